#include "core/analysis/coefficient_path.h"

#include "core/analysis/sweep.h"
#include "core/math/job.h"

namespace sx {

CoefficientPath coefficient_path(const Plan& plan, int count) {
  const Parameter* lambda = plan.settings.find(Role::Penalty);
  if (lambda == nullptr || !plan.algorithm.linear) return {};
  CoefficientPath path{values_across(*lambda, plan.algorithm.path != nullptr ? count : count / 4), {}};
  std::ranges::reverse(path.lambdas);
  if (plan.algorithm.path != nullptr)
    return {path.lambdas, plan.algorithm.path(plan.data, plan.settings, path.lambdas)};
  // The path is of solutions, so it is found with the default optimizer.
  Options options;
  for (const Parameter& kept : plan.settings.table) {
    if (kept.role == Role::Norm || kept.role == Role::Constraint) options[kept.name] = kept.text();
  }
  const Plan plain = replan(plan, plan.data, options);
  path.weights.resize(path.lambdas.size());
  parallel_for_with_progress(length(path.lambdas), [&](int i) {
    const QuietScope quiet;
    path.weights[i] = *fit(vary(plain, lambda->name, path.lambdas[i]))->weights();
  });
  return path;
}

}  // namespace sx
