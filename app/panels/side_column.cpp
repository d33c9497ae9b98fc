#include "app/panels/side_column.h"

#include <QTabBar>

#include "app/panels/compare_pane.h"
#include "app/panels/error_panes.h"
#include "app/panels/picture_panes.h"
#include "app/panels/tune_panes.h"
#include "app/panels/weight_panes.h"
#include "app/plots/charts.h"

namespace sx {

SideColumn::SideColumn(Workbench& bench, const std::function<FramePtr()>& main_frame)
    : QSplitter(Qt::Vertical),
      document_(&bench.document),
      score_(new Figure(Tr::tr("Score chart"))),
      loss_(new Figure(Tr::tr("Loss chart"))),
      family_(new FamilyPane(bench)),
      tabs_(new QTabWidget) {
  setObjectName("side");
  setHandleWidth(1);
  score_->setObjectName("score");
  loss_->setObjectName("loss");
  auto* charts = new QWidget;
  auto* layout = box_layout<QVBoxLayout>(charts, {}, 0);
  for (QWidget* chart : std::initializer_list<QWidget*>{score_, loss_, family_}) layout->addWidget(chart, 1);
  family_->hide();
  addWidget(charts);
  addWidget(tabs_);
  setSizes({1000, 1000});
  tabs_->setAccessibleName(Tr::tr("Side views"));
  tabs_->tabBar()->setAccessibleName(Tr::tr("Side views"));
  tabs_->tabBar()->setDrawBase(false);
  tabs_->setFocusPolicy(Qt::TabFocus);
  tabs_->setAutoFillBackground(true);
  tabs_->setBackgroundRole(QPalette::Base);

  add_group(Tr::tr("Step"), Tr::tr("The last step, with its real numbers."), {new StepPane(bench)});
  add_group(Tr::tr("Ask"), Tr::tr("Click the plot or type values to see a prediction and its reasons."),
            {new AskPane(bench)});
  add_group(Tr::tr("Structure"), Tr::tr("The network or the tree. Point at a neuron, or click a node."),
            {new GraphPane(bench, main_frame)});
  add_group(
      Tr::tr("Weights"), Tr::tr("What each feature counts for."),
      {new WeightPicturesPane(bench), new WeightsPane(bench), new PathPane(bench), new SpacePane(bench)});
  add_group(Tr::tr("Errors"), Tr::tr("Where the model goes wrong."),
            {new ConfusionPane(bench, true), new ConfusionPane(bench, false), new MistakesPane(bench),
             new RocPane(bench), new PredictedPane(bench)});
  add_group(Tr::tr("Tune"), Tr::tr("How the error depends on one parameter."),
            {new SweepPane(bench), new BiasPane(bench)});
  add_group(Tr::tr("Compare"), Tr::tr("The scores of the pinned runs."), {new ComparePane(bench)});

  for (const Figure* chart : {score_, loss_}) {
    connect(chart, &Figure::picked, this, [this](Point at) {
      if (const SnapshotPtr run = document_->snapshot())
        document_->player.seek(std::llround(at.x) * run->steps_per_epoch);
    });
  }
  connect(document_, &Document::playback_changed, this, &SideColumn::show_charts);
  connect(document_, &Document::playback_changed, this, &SideColumn::show_tabs);
}

void SideColumn::add_group(const QString& title, const QString& help, const std::vector<Pane*>& panes) {
  auto* page = new QWidget;
  const Group& group =
      groups_.emplace_back(Group{panes, new QWidget, new QButtonGroup(page), new QStackedWidget});
  auto* layout = box_layout<QVBoxLayout>(page, {}, 0);
  auto* line = box_layout<QHBoxLayout>(group.bar, {8, 4, 8, 2}, 2);
  layout->addWidget(group.bar);
  layout->addWidget(group.stack, 1);
  for (Pane* pane : panes) {
    QToolButton* button = tool_button(pane->title(), pane->title());
    button->setCheckable(true);
    button->setChecked(pane == panes[0]);
    button->setFont(plot_font(12));
    group.buttons->addButton(button, group.stack->addWidget(pane));
    line->addWidget(button);
  }
  line->addStretch();
  group.bar->hide();
  connect(group.buttons, &QButtonGroup::idToggled, group.stack, [stack = group.stack](int id, bool on) {
    if (on) stack->setCurrentIndex(id);
  });
  tabs_->setTabToolTip(tabs_->addTab(page, title), help);
}

void SideColumn::show_charts() {
  const std::vector<SnapshotPtr>& runs = document_->playback().snapshots;
  const bool family = runs[0] && family_->offered(*runs[0]);
  family_->setVisible(family);
  loss_->setVisible(!family);
  score_->set_drawing(history_chart(runs, Charted::Score, Theme::current()));
  if (!family) loss_->set_drawing(history_chart(runs, Charted::Loss, Theme::current()));
}

void SideColumn::show_tabs() {
  if (!document_->setup()) return;
  const SnapshotPtr run = document_->snapshot();
  for (int g = 0; g < length(groups_); ++g) {
    const Group& group = groups_[g];
    std::vector<int> offered;
    for (int p = 0; p < length(group.panes); ++p) {
      if (run ? group.panes[p]->offered(*run) : g == 0) offered.push_back(p);
      group.buttons->button(p)->setVisible(!offered.empty() && offered.back() == p);
    }
    const auto named = std::ranges::find(group.panes, wanted_, &Pane::objectName);
    if (tabs_->isTabVisible(g) == offered.empty()) {
      if (tabs_->currentIndex() == g) tabs_->setCurrentIndex(0);
      tabs_->setTabVisible(g, !offered.empty());
    }
    if (offered.empty()) continue;
    if (named != group.panes.end()) {
      group.buttons->button(static_cast<int>(named - group.panes.begin()))->setChecked(true);
      tabs_->setCurrentIndex(g);
      wanted_.clear();
    }
    if (std::ranges::count(offered, group.buttons->checkedId()) == 0)
      group.buttons->button(offered[0])->setChecked(true);
    group.bar->setVisible(length(offered) > 1);
  }
}

bool SideColumn::offers(const QString& name) const {
  for (const Group& group : groups_) {
    const auto named = std::ranges::find(group.panes, name, &Pane::objectName);
    if (named != group.panes.end())
      return !group.buttons->button(static_cast<int>(named - group.panes.begin()))->isHidden();
  }
  return false;
}

void SideColumn::show_pane(const QString& name) {
  wanted_ = name;
  if (document_->settled()) show_tabs();
}

}  // namespace sx
