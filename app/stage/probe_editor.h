// The row that the model is asked about: a box for each input, or for pictures a pad to draw on.
#pragma once

#include <QScrollArea>

#include "app/document/document.h"
#include "app/widgets/form.h"
#include "app/widgets/pad.h"

namespace sx {

class ProbeEditor : public QWidget {
  Q_OBJECT
 public:
  explicit ProbeEditor(Document& document);

  // In as many columns as fit, and at most about half the room's height.
  void refresh(QSize room);

 private:
  [[nodiscard]] Vector coordinates() const;

  Document* document_;
  Pad* pad_;
  QComboBox* pages_;
  QScrollArea* inputs_;
  Form* form_;
};

}  // namespace sx
