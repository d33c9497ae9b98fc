// The drawing tools, and the class or value that they paint. Shown while drawing.
#pragma once
#include <QButtonGroup>

#include "app/document/workbench.h"
#include "app/widgets/form.h"

namespace sx {

class DrawBar : public QWidget {
  Q_OBJECT
 public:
  explicit DrawBar(Workbench& bench);

 private:
  void refresh();

  Workbench* bench_;
  QButtonGroup tools_;
  QComboBox* classes_;
  QLineEdit* value_;
  QToolButton* columns_;
  std::vector<Label> labels_;
};

// Each tool's name and help, from Tool::Add on.
std::vector<std::pair<QString, QString>> tool_names();

}  // namespace sx
