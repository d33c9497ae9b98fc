// The scores of the current run and the pinned ones, in one table.
#include "app/drawing/text_page.h"
#include "app/views/chart_parts.h"
#include "app/views/view.h"
#include "core/analysis/clusters.h"
#include "core/models/unsupervised/silhouette.h"
#include "core/training/changes.h"
#include "core/training/titles.h"

namespace sx {
namespace {

QStringList scores_of(const Snapshot& run, Metric metric) {
  if (const UnsupervisedModel* model = as_unsupervised(*run.model))
    return {brief(silhouettes_of(*model).mean, 3),
            model->data().roles.known >= 0 ? brief(match_of(*model).agreement, 3) : run.step.counter};
  const Dataset& data = *run.plan.data;
  QStringList texts;
  for (const Rows* rows : {&data.train, &data.test})
    texts << metric_text(metric, metric_of(metric, *run.model, *rows));
  return texts;
}

Drawing draw(const ViewInput& input) {
  auto& scores = input.remembered<std::map<std::pair<ModelPtr, Metric>, QStringList>>();
  const Metric metric = input.plan().metric();
  std::erase_if(scores, [&](const auto& kept) {
    return std::ranges::none_of(
        input.runs, [&](const SnapshotPtr& run) { return run && run->model == kept.first.first; });
  });
  Grid grid{{metric_title(metric), Tr::tr("train"), Tr::tr("test"), Tr::tr("at"), {}}, {}};
  if (!input.data().has_target())
    grid.header = QStringList{{},
                              Tr::tr("silhouette"),
                              input.data().roles.known >= 0 ? Tr::tr("agreement") : QString(),
                              Tr::tr("at"),
                              {}};
  QStringList titles = titles_of(input.setup->plans);
  std::vector<Offer> offers;
  for (int i = 0; i < length(input.runs); ++i) {
    const QString letter = QChar('A' + i);
    titles[i] = Tr::tr("%1: %2").arg(letter, titles[i]);
    if (i > 0)
      offers.push_back({Tr::tr("Unpin %1").arg(letter),
                        Tr::tr("Stop comparing this run."),
                        {{kUnpin, QString::number(i - 1)}}});
    const SnapshotPtr& run = input.runs[i];
    if (!run) continue;
    if (!scores.contains({run->model, metric})) scores[{run->model, metric}] = scores_of(*run, metric);
    grid.rows.push_back(QStringList{letter} << scores[{run->model, metric}] << position_text(*run)
                                            << (run->finished() && !run->demonstrates && !run->closed_form
                                                    ? outcome_text(run->timeline.outcome)
                                                    : QString()));
  }
  TextPage page(input.theme, input.size);
  page.add_grid(grid);
  page.add_lines(titles);
  Drawing drawing = page.drawing();
  drawing.offers = offers;
  return drawing;
}

}  // namespace

View compare_view() {
  return {.name = "compare",
          .title = Tr::tr("Pinned runs"),
          .home = Home::Compare,
          .scope = Scope::Any,
          .applies = [](const ViewInput& input) { return length(input.runs) > 1; },
          .draw = draw};
}

}  // namespace sx
