// What a model's training table settles about another file that holds rows for it.
#pragma once
#include <QSet>

#include <functional>

#include "core/table/table.h"

namespace sx {

struct Schema {
  // The training table's column that one of the new file's stands for, if any.
  struct Match {
    const Column* column = nullptr;
    bool needed = false;  // by the model; any other column is only passed through
  };

  QStringList names;     // of its columns
  QSet<QString> labels;  // a line that begins with one is a row, though it may look like a footnote
  // Is given the new table once its columns are named, before it has rows. May throw Error.
  std::function<std::vector<Match>(const Table&)> match;
};

}  // namespace sx
