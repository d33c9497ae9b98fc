#include "app/panels/figure_pane.h"

namespace sx {

FigurePane::FigurePane(const char* name, const QString& title, Workbench& bench, int patience,
                       const char* busy)
    : Pane(name, title, bench, patience, busy),
      figure_(new Figure(title)),
      controls_(box_layout<QHBoxLayout>(nullptr, {}, 6)) {
  layout_->addLayout(controls_);
  layout_->addWidget(figure_, 1);
  connect(figure_, &Figure::picked, this, [this](Point at, int gesture) {
    if (figure_->drawing().cursors.empty()) return;
    const double value =
        std::clamp(against_.whole ? std::round(at.x) : QString::number(at.x, 'g', 2).toDouble(),
                   against_.slider.low, against_.slider.high);
    document_->set({{against_.name, exact(value)}}, gesture);
  });
}

QComboBox* FigurePane::add_list(const QString& name, const QString& help) {
  QComboBox* list = new_list();
  describe(list, name, help);
  controls_->setContentsMargins(12, 3, 12, 1);
  controls_->addWidget(list, 1);
  connect(list, &QComboBox::activated, this, &FigurePane::request);
  return list;
}

void FigurePane::show_against(const Parameter& parameter, Drawing chart) {
  chart.cursors = {{against_.name == parameter.name ? against_.value : parameter.value}};
  figure_->set_drawing(std::move(chart));
}

void FigurePane::move_cursor(const Parameter& parameter) {
  const Drawing& shown = figure_->drawing();
  if (std::exchange(against_, parameter).value != parameter.value && !shown.cursors.empty())
    show_against(parameter, shown);
}

}  // namespace sx
