#include "core/projection/guide.h"

#include <QElapsedTimer>

#include "core/math/job.h"

namespace sx {
namespace {

Plan on_fewer_rows(const Plan& plan) {
  const Dataset& data = *plan.data;
  std::vector<int> ids;
  const double share = static_cast<double>(plan.algorithm.preview_rows) / data.train.size();
  for (const std::vector<int>& members : strata_of(*data.table, data.roles, data.train.ids)) {
    for (const int pick : even_sample(length(members), static_cast<int>(share * length(members)) + 1))
      ids.push_back(members[pick]);
  }
  std::ranges::sort(ids);
  return replan(plan, std::make_shared<Dataset>(data, data.rows_of(*data.table, ids)), plan.settings.given());
}

}  // namespace

Guide guide_for(const Plan& plan, const SnapshotPtr& run, double seconds) {
  if (!plan.data->has_target()) return {.data = plan.data, .needs_plane = plan.algorithm.needs_plane};
  const bool thinned = std::isfinite(seconds) && plan.data->train.size() > plan.algorithm.preview_rows;
  if (run && (run->demonstrates ? !thinned : run->finished())) return {plan.data, run->model};
  const QuietScope quiet;
  QElapsedTimer timer;
  timer.start();
  std::optional<Plan> smaller;
  try {
    if (thinned) smaller = on_fewer_rows(plan);
  } catch (const Error&) {
    smaller.reset();  // its settings need all the rows
  }
  Run ahead(smaller.value_or(plan), false);
  const auto done = [&] { return ahead.trainer().demonstrates() || ahead.finished(); };
  while (!done() && static_cast<double>(timer.elapsed()) < 1000 * seconds)
    ahead.advance(ahead.steps_per_epoch());
  return {plan.data, ahead.model(), smaller || !done()};
}

}  // namespace sx
