// Asks how a figure is to be saved: its size, its caption and, for an animation, its speed.
#pragma once

#include <QDialog>

#include "app/figures/poster.h"
#include "app/widgets/form.h"

namespace sx {

class ExportDialog : public QDialog {
  Q_OBJECT
 public:
  // `format` is the file's ending.
  ExportDialog(Poster poster, const QString& format, QWidget* parent);

  [[nodiscard]] Poster poster() const;
  [[nodiscard]] double zoom() const { return settings_.number("zoom"); }
  [[nodiscard]] double seconds() const { return settings_.number("seconds"); }

 private:
  void resolve(const Options& given);

  Poster poster_;
  QString format_;
  Settings settings_;
  Form* form_;
  QLabel* outcome_;
};

}  // namespace sx
