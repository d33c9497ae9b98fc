// Previews how a file is read, and lets each guess be overruled.
#pragma once
#include <QDialog>
#include <QDialogButtonBox>

#include "app/widgets/form.h"
#include "app/widgets/table_grid.h"
#include "core/training/experiment.h"

namespace sx {

class ImportDialog : public QDialog {
  Q_OBJECT
 public:
  ImportDialog(Experiment experiment, QWidget* parent);
  [[nodiscard]] const Experiment& experiment() const { return experiment_; }
  [[nodiscard]] const Remedy& changes() const { return changes_; }  // that lead to it

 private:
  void change(const QString& name, const QString& value);
  void show_options();
  void refresh();

  Experiment experiment_;
  Remedy changes_;
  QStringList sheets_;
  Form* form_;
  TableGrid* preview_;
  QLabel* message_;
  QDialogButtonBox* buttons_;
  Worker reader_;
};

}  // namespace sx
