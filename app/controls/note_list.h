// The notes on the data, under headings from the most to the least pressing.
#pragma once

#include <QScrollArea>

#include "app/document/document.h"

namespace sx {

class NoteList : public QScrollArea {
  Q_OBJECT
 public:
  explicit NoteList(Document& document);

  void refresh();

 private:
  Document* document_;
};

// For the button that opens it.
QString notes_summary(const Notes& notes);

}  // namespace sx
