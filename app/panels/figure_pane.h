// A side view that is one figure, perhaps under a line of controls.
#pragma once
#include "app/panels/form.h"
#include "app/panels/pane.h"
#include "app/plots/figure.h"

namespace sx {

class FigurePane : public Pane {
  Q_OBJECT
 protected:
  FigurePane(const char* name, const QString& title, Workbench& bench, int patience = 1000,
             const char* busy = QT_TRANSLATE_NOOP("sx::Tr", "Working…"));

  void say(const QString& message) override { figure_->say(message); }
  // Shows the Drawing that `work` returns on the worker.
  void draw(const auto& work) {
    compute(work, [this](const Drawing& drawing) { figure_->set_drawing(drawing); });
  }
  QComboBox* add_list(const QString& name, const QString& help);
  // Shows a chart against a parameter, with a cursor at its value that sets it when dragged.
  void show_against(const Parameter& parameter, Drawing chart);
  void move_cursor(const Parameter& parameter);

  Figure* figure_;
  QHBoxLayout* controls_;

 private:
  Parameter against_;
};

}  // namespace sx
