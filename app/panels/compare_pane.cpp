#include "app/panels/compare_pane.h"

#include "app/plots/charts.h"

namespace sx {
namespace {

Explanation scores_table(const Playback& playback, Scores& whole) {
  const Dataset& data = playback.setup->data();
  Explanation table{{}, {{{score_name(data), Tr::tr("train"), Tr::tr("test"), Tr::tr("at"), {}}, {}}}};
  std::erase_if(whole, [&](const auto& kept) {
    return std::ranges::none_of(playback.snapshots,
                                [&](const SnapshotPtr& run) { return run && run->model == kept.first; });
  });
  for (int i = 0; i < length(playback.snapshots); ++i) {
    const QString letter = QChar('A' + i);
    table.lines << Tr::tr("%1: %2").arg(letter, playback.setup->plans[i].title());
    const SnapshotPtr& run = playback.snapshots[i];
    if (!run) continue;
    const auto score = [&](const Rows& rows) {
      return rows.size() > 0 ? score_of(run->model->tally(rows), rows, data.classifies()) : Score{};
    };
    if (!whole.contains(run->model))
      whole[run->model] = {score(run->plan.data->train), score(run->plan.data->test)};
    const auto text = [&](int part) {
      return data.classifies() ? percent(whole[run->model][part].value)
                               : brief(whole[run->model][part].value, 3);
    };
    table.grids[0].rows.push_back(
        {letter, text(0), text(1),
         run->closed_form && run->finished()
             ? Tr::tr("solved exactly")
             : run->epoch_name() + ' ' + grouped(static_cast<qint64>(run->epoch())),
         run->finished() && !run->demonstrates ? outcome_text(run->timeline.outcome) : QString()});
  }
  return table;
}

}  // namespace

void pin_run(Document& document) {
  document.edit(Tr::tr("pin a run"), [](Experiment& experiment) {
    if (length(experiment.pinned) < kMostPinned) experiment.pinned.push_back(experiment.recipe);
  });
}

ComparePane::ComparePane(Workbench& bench) : LedgerPane("compare", Tr::tr("Compare"), bench) {
  auto* line = box_layout<QHBoxLayout>(nullptr, {6, 2, 6, 2}, 2);
  layout_->addLayout(line);
  for (int i = 0; i < kMostPinned; ++i) {
    line->addWidget(unpin_.emplace_back(
        tool_button(Tr::tr("Unpin %1").arg(QChar('B' + i)), Tr::tr("Stop comparing this run."), [this, i] {
          document_->edit(Tr::tr("unpin a run"), [i](Experiment& experiment) {
            if (i < length(experiment.pinned)) experiment.pinned.erase(experiment.pinned.begin() + i);
          });
        })));
  }
  line->addStretch();
}

void ComparePane::refresh(const SnapshotPtr& /*run*/) {
  for (int i = 0; i < kMostPinned; ++i) unpin_[i]->setVisible(i + 1 < length(document_->setup()->plans));
  compute([playback = document_->playback(), scores = scores_] { return scores_table(playback, *scores); },
          [this](const Explanation& table) { ledger_->show_explanation(table); });
}

}  // namespace sx
