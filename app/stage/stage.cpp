#include "app/stage/stage.h"

#include <QApplication>

#include "app/widgets/glyphs.h"

namespace sx {
namespace {

constexpr int kRoomForAll = 1500;  // the window's width from which the side column stays beside two views

// Views of one tab have short titles, which need it to be understood.
QString full_title(const View& view) {
  const QString tab = tab_text(view.home).first;
  return tab.isEmpty() || tab == view.title ? view.title : Tr::tr("%1: %2").arg(tab, view.title);
}

}  // namespace

Stage::Stage(Workbench& bench, Studies& studies, bool presenting)
    : map(new MapArea(bench, presenting)),
      side(new SideColumn(bench.document)),
      bench_(&bench),
      document_(&bench.document),
      studies_(&studies),
      presenting_(presenting),
      halves_(new QBoxLayout(QBoxLayout::LeftToRight, this)),
      half_(new QWidget) {
  halves_->setContentsMargins({});
  halves_->setSpacing(0);
  halves_->addWidget(map, 1);
  halves_->addWidget(half_, 1);
  half_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  half_->hide();
  auto* column = box_layout<QVBoxLayout>(half_, {}, 0);
  if (!presenting) {
    auto* heading = box_layout<QHBoxLayout>(nullptr, {12, 5, 6, 0}, 4);
    QToolButton* back = glyph_button(Glyph::Close, Tr::tr("Send back to the side"), "V");
    back->setObjectName("unstage");
    connect(back, &QToolButton::clicked, this, [this] { toggle(document_->layout().alone); });
    heading->addWidget(make_chooser());
    heading->addStretch();
    heading->addWidget(back);
    column->addLayout(heading);
  }
  column->addLayout(slot_ = box_layout<QVBoxLayout>(nullptr, {}, 0), 1);
  connect(document_, &Document::setup_changed, this, [this] {
    offered_ = views_for(bench_->view_input());
    arrange();
  });
  connect(document_, &Document::layout_changed, this, &Stage::arrange);
  connect(&bench.course, &Course::stepped, this, &Stage::arrange);
  connect(map, &MapArea::asked, this, [this] {
    if (document_->annotations().flips) return;  // the view of one row is open, and explains it
    const auto asking = std::ranges::find_if(offered_, &View::asks);
    if (asking != offered_.end()) show_view(asking->name);
  });
  connect(&bench, &Workbench::brush_changed, this, [this] {
    if (bench_->brush().tool != Tool::None)
      document_->arrange([](ViewLayout& layout) { layout.alone = false; });
  });
}

QWidget* Stage::make_chooser() {
  auto* chooser = new QWidget;
  auto* line = box_layout<QHBoxLayout>(chooser, {}, 4);
  QComboBox* list = new_list();
  list->setObjectName("staged");
  list->setFixedWidth(px(presenting_ ? 170 : 230));
  describe(list, Tr::tr("View on the stage"),
           Tr::tr("The view on the stage. Page Down and Page Up go through them all."));
  QToolButton* beside = tool_button(Tr::tr("Map"), Tr::tr("Show the map beside this view."));
  beside->setCheckable(true);
  line->addWidget(list);
  line->addWidget(beside);
  connect(list, &QComboBox::activated, this, [this](int index) {
    document_->arrange(
        [name = index > 0 ? offered_[index].name : QString()](ViewLayout& layout) { layout.staged = name; });
  });
  connect(beside, &QToolButton::clicked, this,
          [this](bool on) { document_->arrange([on](ViewLayout& layout) { layout.alone = !on; }); });
  connect(this, &Stage::arranged, chooser, [=, this] {
    QStringList titles;
    std::ranges::transform(offered_, std::back_inserter(titles), full_title);
    fill_list(*list, titles,
              staged_ != nullptr ? static_cast<int>(titles.indexOf(full_title(staged_->view))) : 0);
    beside->setEnabled(staged_ != nullptr);
    beside->setChecked(!map->isHidden());
  });
  return chooser;
}

Pane* Stage::pane_of(const View& view) {
  Pane*& pane = panes_[view.name];
  if (pane == nullptr) pane = new Pane(view, *bench_, *studies_);
  return pane;
}

// A view that does not apply just now keeps its place in the layout, and comes back when it does.
void Stage::arrange() {
  if (offered_.empty()) return;
  const ViewLayout& layout = document_->layout();
  std::vector<View> others(offered_.begin() + 1, offered_.end());
  const auto found = std::ranges::find(others, layout.staged, &View::name);
  staged_ = found != others.end() ? pane_of(*found) : nullptr;
  if (staged_ != nullptr) others.erase(found);
  const bool alone = staged_ != nullptr && layout.alone;
  const bool folded = presenting_ || (staged_ != nullptr && !alone && window()->width() < px(kRoomForAll));
  fill_with(*slot_, staged_ != nullptr ? std::vector{staged_} : std::vector<Pane*>{});
  half_->setVisible(staged_ != nullptr);
  map->setVisible(!alone);
  side->setVisible(!folded);
  aside_ = side->show_views(others, [this](const View& view) { return pane_of(view); });
  for (const auto& [name, pane] : panes_)
    pane->set_staged(pane == staged_, presenting_ && bench_->course.active());
  if (folded) aside_.clear();

  std::vector<Pane*> shown = aside_;
  if (staged_ != nullptr) shown.push_back(staged_);
  const auto refits =
      std::ranges::find_if(shown, [](const Pane* pane) { return pane->view.refit != nullptr; });
  studies_->show_refits_of(refits != shown.end() && !alone ? std::optional((*refits)->view) : std::nullopt);
  const bool asking =
      std::ranges::any_of(shown, [](const Pane* pane) { return pane->view.asks || pane->view.flips; });
  const bool flips = std::ranges::any_of(shown, [](const Pane* pane) { return pane->view.flips; });
  if (flips != document_->annotations().flips) document_->annotate([&](Annotations& a) { a.flips = flips; });
  if (asking_ && !asking) document_->annotate([](Annotations& a) { a.probe.reset(); });
  asking_ = asking;
  Q_EMIT arranged();
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
  halves_->setDirection(grid_for(2, size()).width() == 2 || width() >= px(680) ? QBoxLayout::LeftToRight
                                                                               : QBoxLayout::TopToBottom);
  window()->installEventFilter(this);
}

bool Stage::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) QMetaObject::invokeMethod(this, &Stage::arrange, Qt::QueuedConnection);
  return false;
}

Figure& Stage::figure_in_use() const {
  std::vector<Figure*> figures;
  if (staged_ != nullptr) figures.push_back(staged_->figure);
  if (!map->isHidden()) figures.push_back(&map->first());
  for (const Pane* pane : aside_) figures.push_back(pane->figure);
  return **std::ranges::max_element(figures, {}, [](const Figure* figure) {
    return figure->underMouse() ? 2 : (figure->hasFocus() ? 1 : 0);
  });
}

void Stage::zoom(double factor) {
  Figure& used = figure_in_use();
  (used.drawing().zooms || map->isHidden() ? used : map->first()).zoom(factor, {});
}

void Stage::open_tab(Home home) {
  if (!side->isHidden()) return side->open_tab(home);
  const auto found = std::ranges::find(offered_, home, &View::home);
  if (found != offered_.end())
    document_->arrange([name = found->name](ViewLayout& layout) { layout.staged = name; });
}

void Stage::show_view(const QString& name) {
  if (document_->layout().staged != name) document_->arrange([&](ViewLayout& layout) { layout.tab = name; });
}

void Stage::toggle(bool alone) {
  const Figure* used = &figure_in_use();
  const auto pointed =
      std::ranges::find(aside_, used, [](const Pane* pane) -> const Figure* { return pane->figure; });
  QString next = pointed != aside_.end() ? (*pointed)->view.name : side->tab();
  if (pointed == aside_.end() && staged_ != nullptr)
    next = alone == document_->layout().alone ? QString() : staged_->view.name;
  document_->arrange([&](ViewLayout& layout) {
    if (next.isEmpty() && staged_ != nullptr && staged_->view.home != Home::Charts)
      layout.tab = layout.staged;
    layout.staged = next;
    layout.alone = alone && !next.isEmpty();
  });
}

void Stage::show_next(int direction) {
  const auto now = staged_ != nullptr
                       ? std::ranges::find(offered_, staged_->view.name, &View::name) - offered_.begin()
                       : 0;
  const auto next = (now + direction + length(offered_)) % length(offered_);
  document_->arrange(
      [name = next > 0 ? offered_[next].name : QString()](ViewLayout& layout) { layout.staged = name; });
}

Poster Stage::poster(bool with_side) const {
  if (!with_side && staged_ == nullptr) return map->first().poster();
  if (!with_side && map->isHidden()) return staged_->figure->poster();
  Poster result{bench_->view_input()};
  result.input.size = with_side ? QSize(1280, 720) : (size() / magnification()).expandedTo({300, 300});
  if (!map->isHidden()) result.stage << kMapView;
  if (staged_ != nullptr) result.stage << staged_->view.name;
  if (!with_side) return result;
  // Pictures only: a page of text would be cut short.
  for (const Pane* pane : aside_) {
    if (pane->view.home == Home::Charts ||
        (pane->figure->drawing().plain.isEmpty() && pane->figure->drawing().message.isEmpty()))
      result.side << pane->view.name;
  }
  if (aside_.empty()) result.side = dashboard_of(result.input).side;
  for (const QString& name : result.stage) result.side.removeAll(name);
  return result;
}

}  // namespace sx
