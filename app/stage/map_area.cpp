#include "app/stage/map_area.h"

#include "app/controls/draw_bar.h"

namespace sx {

MapArea::MapArea(Workbench& bench, bool presenting)
    : untrue(new Banner(bench.document, false)),
      axes(new AxesBar(bench.document)),
      bench_(&bench),
      document_(&bench.document) {
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  auto* layout = box_layout<QVBoxLayout>(this, {}, 0);
  auto* choosing = new QWidget;
  box_layout<QVBoxLayout>(choosing, {}, 0)->addWidget(axes);
  choosing->setHidden(presenting);
  auto* maps = new QWidget;
  grid_ = box_layout<QGridLayout>(maps, {}, 0);
  for (QWidget* bar :
       std::initializer_list<QWidget*>{inset(untrue, {8, 8, 8, 2}), new DrawBar(bench), choosing})
    layout->addWidget(bar);
  layout->addWidget(maps, 1);
  make_maps();
  connect(document_, &Document::setup_changed, this, &MapArea::make_maps);
}

void MapArea::make_maps() {
  const int count = document_->setup() ? length(document_->setup()->plans) : 1;
  if (count == length(maps_)) return;
  for (; length(maps_) > count; maps_.pop_back()) delete maps_.back();
  while (length(maps_) < count) {
    MapView* added = maps_.emplace_back(new MapView(*bench_, length(maps_)));
    connect(added, &Figure::resized, this, &MapArea::place_maps, Qt::QueuedConnection);
    connect(added, &MapView::announced, this, &MapArea::announced);
    if (length(maps_) == 1) connect(added, &MapView::frame_shown, this, &MapArea::judge_picture);
    connect(added, &MapView::slice_wanted, axes, &AxesBar::slice_through);
    connect(added, &MapView::asked, this, [this](const Probe& probe, bool on_row) {
      if (on_row && axes->slicing()) return axes->slice_through(probe.coordinates);
      document_->annotate([&](Annotations& a) { a.probe = probe; });
      Q_EMIT asked();
    });
  }
  place_maps();
}

void MapArea::place_maps() {
  const int columns = grid_for(length(maps_), grid_->geometry().size()).width();
  for (int i = 0; i < length(maps_); ++i) {
    if (const QLayoutItem* there = grid_->itemAtPosition(i / columns, i % columns);
        there != nullptr && there->widget() == maps_[i])
      continue;
    grid_->removeWidget(maps_[i]);
    grid_->addWidget(maps_[i], i / columns, i % columns);
  }
}

// A projection that the user chose may show next to nothing of the model.
void MapArea::judge_picture() {
  const Frame& frame = *first().frame();
  const Viewpoint& view = frame.scene.view;
  // Without a target, the rows' own colours are the model's word.
  const bool chosen = frame.scene.plan.data->has_target() && !view.automatic && !view.pending &&
                      hides_inputs(view.axes, *frame.scene.plan.data);
  if (chosen && frame.shaded && (!frame.exact || std::isnan(frame.agreement.value))) return;  // not known yet
  untrue->show_note(chosen ? warning_of(frame.agreement) : Note(), Tr::tr("Show a true picture"), [this] {
    const Dataset& dataset = document_->setup()->data();
    document_->set_view(length(dataset.encoding.inputs) > 2 ? document_->view().choosing(ProjectionKind::Auto)
                                                            : opening_view(dataset));
  });
}

}  // namespace sx
