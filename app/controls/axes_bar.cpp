#include "app/controls/axes_bar.h"

#include <QListView>

#include "app/controls/pair_gallery.h"

namespace sx {
namespace {
constexpr int kMostSliders = 100;
}

void train_on_axes(Document& document) {
  QStringList names;
  for (const int input : {document.view().axes.x, document.view().axes.y}) {
    if (input >= 0) names << document.setup()->data().encoding.inputs[input].name;
  }
  document.set({{"features", join_list(names)}});
}

QStringList projection_titles() {
  return {Tr::tr("Auto"),  Tr::tr("Two columns"),         Tr::tr("Principal components"),
          Tr::tr("Plane"), Tr::tr("Atlas, by the model"), Tr::tr("Atlas, by the features")};
}

AxesBar::AxesBar(Document& document)
    : document_(&document),
      kind_(new_list()),
      columns_(new QWidget),
      axes_{new_list(), new_list()},
      pairs_(tool_button(Tr::tr("Pairs") + " ▾",
                         Tr::tr("The pairs of features that say most about the target."))),
      slice_(tool_button(Tr::tr("Slice"),
                         Tr::tr("Hold the other features still, instead of letting them follow the data."),
                         [this] { hold(!document_->view().axes.held); })),
      only_(tool_button(Tr::tr("Only these"),
                        Tr::tr("Train on these axes only, so that the picture is the whole model."),
                        [this] { train_on_axes(*document_); })),
      sliders_(new QScrollArea),
      form_(new Form(2)),
      hint_(paragraph(Tr::tr("Or click a point to slice through its row."), "hint")) {
  auto* layout = box_layout<QVBoxLayout>(this, {10, 5, 8, 5}, 4);
  auto* outer = new QHBoxLayout;
  layout->addLayout(outer);
  describe(
      kind_, Tr::tr("Projection"),
      Tr::tr(
          "How many features become two axes. Auto takes the simplest picture that is true to the model."));
  kind_->setObjectName("projection");
  connect(kind_, &QComboBox::activated, this, [this](int index) {
    document_->set_view(document_->view().choosing(static_cast<ProjectionKind>(index)));
  });
  outer->addWidget(kind_);
  outer->addWidget(columns_, 100);
  outer->addStretch(1);
  auto* line = box_layout<QHBoxLayout>(columns_, {}, 3);
  for (int side = 0; side < 2; ++side) {
    const QString name = side == 0 ? Tr::tr("Horizontal axis") : Tr::tr("Vertical axis");
    describe(axes_[side], name, name);
    axes_[side]->setObjectName(side == 0 ? "x-axis" : "y-axis");
    axes_[side]->setMaximumWidth(px(240));
    line->addWidget(new QLabel(side == 0 ? "→" : "↑"));
    line->addWidget(axes_[side], 3);
    connect(axes_[side], &QComboBox::activated, this, [this, side](int index) { choose(side, index); });
  }
  line->addStretch();
  for (QToolButton* button : {pairs_, slice_, only_}) line->addWidget(button);
  auto* gallery = new PairGallery(document);
  set_popup(pairs_, gallery, [gallery] { gallery->refresh(); });
  slice_->setCheckable(true);
  sliders_->setWidget(form_);
  sliders_->setWidgetResizable(true);
  sliders_->setFrameShape(QFrame::NoFrame);
  sliders_->setFocusPolicy(Qt::NoFocus);
  layout->addWidget(sliders_);
  layout->addWidget(hint_);
  connect(form_, &Form::changed, this, [this](const QString& name, const QString& value) {
    bool number = false;
    Viewpoint view = document_->view();
    view.axes.slice[name.toInt()] = value.toDouble(&number);
    if (!number) view.axes.slice.erase(name.toInt());
    document_->set_view(view);
    refresh();
  });
  connect(&document, &Document::setup_changed, this, &AxesBar::refresh);
  connect(&document, &Document::view_changed, this, &AxesBar::refresh);
  hide();
}

// Each list of columns holds the inputs, then for regression the target.
void AxesBar::refresh() {
  const Dataset& dataset = document_->setup()->data();
  const Viewpoint& view = document_->view();
  const Axes& axes = view.axes;
  const int inputs = length(dataset.encoding.inputs);
  setVisible(inputs > (dataset.regresses() ? 1 : 2));
  fill_list(*kind_, projection_titles(), static_cast<int>(view.chosen()));
  for (const ProjectionKind guided : {ProjectionKind::Plane, ProjectionKind::Atlas})
    qobject_cast<QListView*>(kind_->view())->setRowHidden(static_cast<int>(guided), !dataset.has_target());
  kind_->setFixedWidth(kind_->fontMetrics().horizontalAdvance(kind_->currentText()) + px(34));
  kind_->view()->setMinimumWidth(kind_->view()->sizeHintForColumn(0) + 24);
  kind_->setVisible(inputs > 2 && dataset.train.size() > 0);
  const bool columns = axes.kind == ProjectionKind::Columns && !(view.pending && !view.automatic);
  columns_->setVisible(columns);
  for (int side = 0; side < 2 && columns; ++side) {
    QStringList items = dataset.input_names();
    if (side == 1 && dataset.regresses()) items << Tr::tr("%1 (target)").arg(dataset.target_name());
    const int input = side == 0 ? axes.x : axes.y;
    fill_list(*axes_[side], items, input >= 0 ? input : length(items) - 1);
  }
  const bool sliced = columns && hides_inputs(axes, dataset);
  pairs_->setVisible(inputs > 2 && dataset.has_target());
  slice_->setEnabled(sliced);
  slice_->setChecked(sliced && axes.held);
  if (slice_->isChecked()) slice_->show();
  only_->setEnabled(sliced);
  sliders_->setVisible(slice_->isChecked());
  hint_->setVisible(slice_->isChecked());
  if (slice_->isChecked()) show_sliders();
}

// In a narrow place the names of the axes matter more. The View menu has the rest.
void AxesBar::resizeEvent(QResizeEvent* /*event*/) {
  only_->setVisible(width() >= px(560));
  slice_->setVisible(width() >= px(440) || slice_->isChecked());
}

void AxesBar::show_sliders() {
  const Dataset& dataset = document_->setup()->data();
  const Axes& axes = document_->view().axes;
  std::vector<Entry> entries;
  for (int i = 0; i < length(dataset.encoding.inputs) && length(entries) < kMostSliders; ++i) {
    if (i != axes.x && i != axes.y)
      entries.push_back(coordinate_entry(
          dataset, i, axes.slice.contains(i) ? axes.slice.at(i) : dataset.encoding.inputs[i].typical, true));
  }
  form_->show_entries(entries);
  sliders_->setFixedHeight(std::min(blocks_of(length(entries), 2), 3) * px(29));
}

void AxesBar::choose(int side, int index) {
  const int inputs = length(document_->setup()->data().encoding.inputs);
  Viewpoint view = document_->view().choosing(ProjectionKind::Columns);
  int& chosen = side == 0 ? view.axes.x : view.axes.y;
  int& other = side == 0 ? view.axes.y : view.axes.x;
  if (other == index) other = chosen >= 0 ? chosen : (index + 1) % inputs;
  chosen = index < inputs ? index : kTargetAxis;
  document_->set_view(view);
}

void AxesBar::hold(bool held, const Vector& coordinates) {
  Viewpoint view = document_->view().choosing(ProjectionKind::Columns);
  view.range = document_->view().range;
  view.axes.held = held;
  for (int i = 0; i < length(coordinates); ++i) view.axes.slice[i] = coordinates[i];
  document_->set_view(view);
}

}  // namespace sx
