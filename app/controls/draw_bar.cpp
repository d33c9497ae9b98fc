#include "app/controls/draw_bar.h"

#include "app/drawing/markers.h"

namespace sx {
namespace {

QPixmap swatch_of(const Label& label, double ratio) {
  const Theme theme = Theme::current();
  QPixmap pixmap(QSize(16, 16) * ratio);
  pixmap.setDevicePixelRatio(ratio);
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  painter.setRenderHint(QPainter::Antialiasing);
  draw_marker(painter, {8, 8}, {label.style, theme.class_colour(label.style), false, 5}, theme);
  return pixmap;
}

}  // namespace

std::vector<std::pair<QString, QString>> tool_names() {
  return {{Tr::tr("Add"), Tr::tr("Click to add one row.")},
          {Tr::tr("Spray"), Tr::tr("Drag to scatter many rows.")},
          {Tr::tr("Move"), Tr::tr("Drag a row, and the model follows.")},
          {Tr::tr("Relabel"), Tr::tr("Brush over rows to give them the chosen target.")},
          {Tr::tr("Erase"), Tr::tr("Brush over rows to remove them. The file is never changed.")}};
}

DrawBar::DrawBar(Workbench& bench)
    : bench_(&bench),
      classes_(new_list()),
      value_(new QLineEdit),
      columns_(tool_button(Tr::tr("Add on two columns"),
                           Tr::tr("Rows can be added and moved only where the axes are columns."), [this] {
                             bench_->document.set_view(
                                 bench_->document.view().choosing(ProjectionKind::Columns));
                             bench_->set_brush({Tool::Add, bench_->brush().target});
                           })) {
  auto* layout = box_layout<QHBoxLayout>(this, {8, 5, 8, 5}, 3);
  layout->addWidget(columns_);
  for (int id = 1; const auto& [name, help] : tool_names()) {
    QToolButton* button = tool_button(name, help);
    button->setCheckable(true);
    tools_.addButton(button, id++);
    layout->addWidget(button);
  }
  layout->addSpacing(10);
  describe(classes_, Tr::tr("Class"), Tr::tr("The class of the rows that you draw."));
  describe(value_, Tr::tr("Value"), Tr::tr("The target of the rows that you draw."));
  classes_->setObjectName("brush-class");
  for (QWidget* target : std::initializer_list<QWidget*>{classes_, value_}) {
    target->setMaximumWidth(px(130));
    layout->addWidget(target, 1);
  }
  layout->addStretch();
  layout->addWidget(tool_button(Tr::tr("Done"), Tr::tr("Stop drawing."),
                                [this] { bench_->set_brush({Tool::None, bench_->brush().target}); }));
  connect(&tools_, &QButtonGroup::idClicked, this,
          [this](int id) { bench_->set_brush({static_cast<Tool>(id), bench_->brush().target}); });
  connect(classes_, &QComboBox::activated, this,
          [this](int index) { bench_->set_brush({bench_->brush().tool, labels_[index].value}); });
  connect(value_, &QLineEdit::editingFinished, this, [this] {
    bool number = false;
    const double value = value_->text().replace(u'−', '-').toDouble(&number);
    bench_->set_brush(
        {bench_->brush().tool, number && std::isfinite(value) ? value : bench_->brush().target});
  });
  connect(&bench, &Workbench::brush_changed, this, &DrawBar::refresh);
  connect(&bench.document, &Document::setup_changed, this, &DrawBar::refresh);
  connect(&bench.document, &Document::view_changed, this, &DrawBar::refresh);
  hide();
}

void DrawBar::refresh() {
  const Brush brush = bench_->brush();
  setVisible(brush.tool != Tool::None && bench_->document.setup());
  if (isHidden()) return;
  const Dataset& dataset = bench_->document.setup()->data();
  const Axes& axes = bench_->document.view().axes;
  const bool curve = axes.is_curve();
  // Only on columns does a place say what a row's values are.
  const bool placeable = axes.kind == ProjectionKind::Columns || length(dataset.encoding.inputs) <= 2;
  columns_->setVisible(!placeable);
  for (const Tool tool : {Tool::Add, Tool::Spray, Tool::Move}) {
    tools_.button(static_cast<int>(tool))->setEnabled(placeable);
    tools_.button(static_cast<int>(tool))->setVisible(placeable);
  }
  tools_.button(static_cast<int>(Tool::Relabel))->setEnabled(!curve && dataset.has_target());
  QAbstractButton* chosen = tools_.button(static_cast<int>(brush.tool));
  if (!chosen->isEnabled())
    return bench_->set_brush(
        {curve ? Tool::Move : (dataset.has_target() ? Tool::Relabel : (placeable ? Tool::Move : Tool::Erase)),
         brush.target});
  chosen->setChecked(true);

  const bool paints = brush.tool != Tool::Move && brush.tool != Tool::Erase && !curve;
  classes_->setVisible(paints && dataset.classifies());
  value_->setVisible(paints && dataset.regresses());
  value_->setText(brief(brush.target, 6));
  if (!dataset.classifies()) return;
  labels_ = paintable_classes(dataset);
  const auto current = std::ranges::find(labels_, brush.target, &Label::value);
  if (current == labels_.end() && !labels_.empty()) return bench_->set_brush({brush.tool, labels_[0].value});
  QStringList names;
  for (const Label& label : labels_) names << label.name;
  fill_list(*classes_, names, static_cast<int>(current - labels_.begin()));
  for (int i = 0; i < length(labels_); ++i)
    classes_->setItemIcon(i, swatch_of(labels_[i], devicePixelRatio()));
}

}  // namespace sx
