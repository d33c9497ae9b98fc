#include "app/stage/side_column.h"

namespace sx {

std::vector<Home> tabbed_homes() {
  std::vector<Home> homes;
  for (const View& view : views()) {
    if (view.home > Home::Charts && std::ranges::count(homes, view.home) == 0) homes.push_back(view.home);
  }
  return homes;
}

SideColumn::SideColumn(Document& document)
    : QSplitter(Qt::Vertical),
      document_(&document),
      tab_line_(new QWidget),
      tabs_(new QTabBar),
      sibling_line_(new QWidget),
      more_(tool_button(Tr::tr("More") + " ▾", Tr::tr("The other views of this tab."))) {
  setObjectName("side");
  setHandleWidth(1);
  setAutoFillBackground(true);
  setBackgroundRole(QPalette::Base);
  auto* charts = new QWidget;
  charts->setMinimumHeight(px(140));
  charts_ = box_layout<QVBoxLayout>(charts, {}, 0);
  auto* lower = new QWidget;
  lower->setMinimumHeight(px(150));
  auto* layout = box_layout<QVBoxLayout>(lower, {}, 0);
  auto* line = box_layout<QHBoxLayout>(tab_line_, {2, 0, 0, 0}, 0);
  line->addWidget(tabs_, 1);
  line->addWidget(stage_buttons(document, [this] { return tab_; }));
  auto* buttons = box_layout<QHBoxLayout>(sibling_line_, {8, 4, 8, 0}, 2);
  buttons->addWidget(more_);
  buttons->addStretch();
  more_->setFont(plot_font(px(12)));
  more_->setMenu(new QMenu(more_));
  more_->setPopupMode(QToolButton::InstantPopup);
  sibling_line_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  layout->addWidget(tab_line_);
  layout->addWidget(sibling_line_);
  layout->addLayout(body_ = box_layout<QVBoxLayout>(nullptr, {}, 0), 1);
  addWidget(charts);
  addWidget(lower);
  setSizes({1000, 1000});

  tabs_->setAccessibleName(Tr::tr("Side views"));
  tabs_->setDrawBase(false);
  tabs_->setExpanding(false);

  tabs_->setFocusPolicy(Qt::TabFocus);
  for (const Home home : tabbed_homes())
    tabs_->setTabToolTip(tabs_->addTab(tab_text(home).first), tab_text(home).second);
  connect(tabs_, &QTabBar::currentChanged, this, [this](int index) { open_tab(tabbed_homes()[index]); });
  connect(&siblings_, &QButtonGroup::buttonClicked, this, [this](const QAbstractButton* button) {
    document_->arrange([&](ViewLayout& arranged) { arranged.tab = button->property("view").toString(); });
  });
  connect(&document, &Document::replacing, this, [this] { last_in_.clear(); });
}

void SideColumn::open_tab(Home home) {
  auto found = std::ranges::find(offered_, last_in_[home], &View::name);
  if (found == offered_.end()) found = std::ranges::find(offered_, home, &View::home);
  if (found != offered_.end())
    document_->arrange([name = found->name](ViewLayout& layout) { layout.tab = name; });
}

// Those that do not fit go into a menu, but never the one on show.
void SideColumn::show_siblings() {
  auto* line = static_cast<QBoxLayout*>(sibling_line_->layout());
  for (int i = length(siblings_.buttons()); i < length(in_tab_); ++i) {
    QToolButton* button = tool_button({}, {});
    button->setCheckable(true);
    button->setFont(plot_font(px(12)));
    siblings_.addButton(button, i);
    line->insertWidget(i, button);
  }
  int room = width() - px(16);
  int wanted = 0;
  for (int i = 0; i < length(in_tab_); ++i) {
    QAbstractButton* button = siblings_.button(i);
    button->setText(in_tab_[i].title);
    button->setProperty("view", in_tab_[i].name);
    describe(button, in_tab_[i].title, in_tab_[i].title);
    if (in_tab_[i].name == tab_) button->setChecked(true);
    (in_tab_[i].name == tab_ ? room : wanted) +=
        (in_tab_[i].name == tab_ ? -1 : 1) * (button->sizeHint().width() + px(2));
  }
  if (wanted > room) room -= more_->sizeHint().width();
  more_->menu()->clear();
  for (int i = 0; i < length(siblings_.buttons()); ++i) {
    QAbstractButton* button = siblings_.button(i);
    const bool own = i < length(in_tab_);
    button->setVisible(own && (in_tab_[i].name == tab_ || (room -= button->sizeHint().width() + px(2)) >= 0));
    if (own && button->isHidden())
      more_->menu()->addAction(button->text(), button, &QAbstractButton::click, Qt::QueuedConnection);
  }
  more_->setVisible(!more_->menu()->isEmpty());
  sibling_line_->setVisible(length(in_tab_) > 1);
}

void SideColumn::resizeEvent(QResizeEvent* event) {
  QSplitter::resizeEvent(event);
  show_siblings();
}

std::vector<Pane*> SideColumn::show_views(const std::vector<View>& offered,
                                          const std::function<Pane*(const View&)>& pane_of) {
  offered_ = offered;
  std::vector<Pane*> charts;
  for (const View& view : offered) {
    if (view.home == Home::Charts && length(charts) < 2) charts.push_back(pane_of(view));
  }
  fill_with(*charts_, charts);

  // The view that was asked for, else another of its tab, else the first of all.
  const std::vector<View> all = views();
  const auto asked = std::ranges::find(all, document_->layout().tab, &View::name);
  const auto rank = [&](const View& view) {
    if (view.home <= Home::Charts) return 3;
    return asked == all.end() || view.home != asked->home ? 2 : (view.name == asked->name ? 0 : 1);
  };
  const auto shown = std::ranges::min_element(offered, {}, rank);
  const bool any = shown != offered.end() && rank(*shown) < 3;
  tab_ = any ? shown->name : QString();
  tab_line_->setVisible(any);
  in_tab_.clear();
  std::ranges::copy_if(offered, std::back_inserter(in_tab_),
                       [&](const View& view) { return any && view.home == shown->home; });
  show_siblings();
  fill_with(*body_, any ? std::vector{pane_of(*shown)} : std::vector<Pane*>{});
  if (!any) return charts;

  last_in_[shown->home] = tab_;
  const QSignalBlocker quiet(tabs_);
  for (int i = 0; const Home home : tabbed_homes()) {
    const bool filled = std::ranges::count(offered, home, &View::home) > 0;
    if (tabs_->isTabVisible(i) != filled) tabs_->setTabVisible(i, filled);
    ++i;
  }
  const std::vector<Home> homes = tabbed_homes();
  tabs_->setCurrentIndex(static_cast<int>(std::ranges::find(homes, shown->home) - homes.begin()));
  charts.push_back(pane_of(*shown));
  return charts;
}

}  // namespace sx
