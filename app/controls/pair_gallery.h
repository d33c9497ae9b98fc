// Thumbnails of the pairs of axes that say most about the target, best first.
#pragma once
#include <QListWidget>

#include "app/document/document.h"

namespace sx {

class PairGallery : public QListWidget {
  Q_OBJECT
 public:
  explicit PairGallery(Document& document);
  void refresh();

 private:
  Document* document_;
  DatasetPtr shown_;
  Worker worker_;
};

}  // namespace sx
