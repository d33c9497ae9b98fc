#include "app/views/loss_survey.h"

#include "app/views/chart_parts.h"

namespace sx {
namespace {

// By the default optimizer. Empty for a model that has no one solution, or where finding it would be slow.
Vector solution_of(const ViewInput& input) {
  const Plan& plan = input.plan();
  const Model& model = *input.run().model;
  if (!plan.algorithm.linear || model.loss() == Loss::Perceptron ||
      1.0 * plan.data->train.size() * length(*model.all_weights()) > 3e7)
    return {};
  Options options;
  for (const Parameter& kept : plan.settings.table) {
    if (kept.role == Role::Penalty || kept.role == Role::Norm || kept.role == Role::Constraint)
      options[kept.name] = kept.text();
  }
  Run run(replan(plan, plan.data, options), false);
  run.finish();
  return run.timeline().outcome == Outcome::Converged ? *run.model()->all_weights() : Vector();
}

bool holds(Range outer, Range inner) {
  return outer.low <= inner.low && inner.high <= outer.high && outer.size() < 2.2 * inner.size();
}

}  // namespace

// At first, the weights of the two axes of the map.
std::vector<Choice> weight_choices(const ViewInput& input, bool or_path) {
  const Dataset& data = input.data();
  const bool linear = input.plan().algorithm.linear;
  const int count = length(*input.run().model->all_weights());
  const auto objective =
      linear ? nullptr : input.plan().algorithm.objective(input.plan().data, input.plan().settings);
  QStringList names;
  for (int i = 0; i < std::min(count, linear ? 2000 : 200); ++i)
    names << (linear ? weight_name(data, i) : objective->label(i));
  const auto weight_of = [&](int axis, int otherwise) {
    for (int t = 0; axis >= 0 && t < std::min(data.terms.size(), length(names) - 1); ++t) {
      const Monomial& factors = data.terms.list[t].factors;
      if (length(factors) == 1 && data.encoding.features[factors[0]].input == axis) return t + 1;
    }
    return otherwise % length(names);
  };
  const int first = weight_of(input.viewpoint.axes.x, 1);
  const int second = weight_of(input.viewpoint.axes.y, 2);
  Choice x{"x", Tr::tr("The first of the two weights."), names, names, first};
  const Choice y{"y",
                 Tr::tr("The second of the two weights."),
                 names,
                 {},
                 second != first ? second : (first + 1) % length(names)};
  if (!or_path || count == 2) return {x, y};
  x.values.prepend(kPathPlane);
  x.captions.prepend(Tr::tr("The plane of the path"));
  // Beside standardised features the intercept hardly affects their weights, so a slice through two is
  // enough.
  const bool sliced = input.run().instant || (count == 3 && data.preparation.scaling == Scaling::Standard);
  x.usual = sliced ? first + 1 : 0;
  return input.chosen(x) == 0 ? std::vector{x} : std::vector{x, y};
}

LandscapeOptions landscape_options(const ViewInput& input) {
  return {.quadratic = input.plan().algorithm.linear && !input.data().classifies(),
          .effort = input.playing ? 1e8 : 4e8};
}

void LossSurvey::take_up(const ViewInput& input) {
  const Plan& plan = input.plan();
  if (plan_ && plan_->data == plan.data && same_weights(*plan_, plan) &&
      plan_->settings.penalty() == plan.settings.penalty() &&
      plan_->settings.sparse() == plan.settings.sparse())
    return;
  objective_ = plan.algorithm.objective(plan.data, plan.settings);
  solution_.reset();
  landscape = {};
  plan_ = plan;
}

// Around the solution if that is known, and wide enough for the paths, short of following one that runs away.
std::array<Range, 2> LossSurvey::frame(double aspect) const {
  std::array<Vector, 2> seen;
  const auto add = [&](Point p) {
    seen[0].push_back(p.x);
    seen[1].push_back(p.y);
  };
  if (weights_) add({0, 0});
  for (const auto& [run, trajectory] : trajectories_) add(plane.place(trajectory.waypoints()[0].weights));
  double reach = kInfinity;
  if (lowest) {
    reach = 0;
    for (int i = 0, count = length(seen[0]); i < count; ++i) {
      add({2 * lowest->x - seen[0][i], 2 * lowest->y - seen[1][i]});
      reach = std::max(reach, 2 * std::hypot(seen[0][i] - lowest->x, seen[1][i] - lowest->y));
    }
  }
  for (const auto& [run, trajectory] : trajectories_) {
    for (const Waypoint& point : trajectory.waypoints()) {
      const Point p = plane.place(point.weights);
      if (!lowest || std::hypot(p.x - lowest->x, p.y - lowest->y) <= reach) add(p);
    }
  }
  std::array ranges{summarize(seen[0]).range, summarize(seen[1]).range};
  // Equal units keep the slope at right angles to the contours. Weights of unlike sizes would be squeezed to
  // a line.
  const double half = std::max(ranges[0].size() / aspect, ranges[1].size()) / 2;
  if (!weights_ || plan_->data->preparation.scaling != Scaling::None || half == 0 ||
      std::min(ranges[0].size() / aspect, ranges[1].size()) > half / 20) {
    const double least = half > 0 ? half : 1;
    ranges = {Range{ranges[0].at(0.5) - least * aspect, ranges[0].at(0.5) + least * aspect},
              Range{ranges[1].at(0.5) - least, ranges[1].at(0.5) + least}};
  }
  return ranges;
}

bool LossSurvey::follow(const ViewInput& input, std::optional<std::pair<int, int>> weights, double aspect) {
  take_up(input);
  int64_t steps = 0;
  std::vector<std::vector<const Vector*>> lines;
  std::erase_if(trajectories_, [&](const auto& entry) { return entry.first >= length(input.runs); });
  for (int i = 0; i < length(input.runs); ++i) {
    if (!input.runs[i] || (i > 0 && !same_weights(input.runs[i]->plan, input.plan()))) {
      trajectories_.erase(i);
      continue;
    }
    trajectories_[i].follow(*input.runs[i]);
    steps += input.runs[i]->timeline.end;
    lines.emplace_back();
    for (const Waypoint& point : trajectories_[i].waypoints()) lines.back().push_back(&point.weights);
  }
  if (!weights && *lines[0].front() == *lines[0].back()) return false;
  if (weights && !solution_) solution_ = solution_of(input);
  const bool solved = weights && solution_ && !solution_->empty();

  // Without a solution to hold on to, the plane follows the run: in jumps while it plays, and exactly once it
  // rests.
  const bool moved = input.playing ? steps > steps_ + steps_ / 3 || steps < steps_
                                   : steps != steps_ || end_ != *lines[0].back();
  const bool anew = landscape.side == 0 || weights != weights_ || (!solved && moved);
  if (anew) {
    landscape = {};
    std::tie(weights_, steps_, end_) = std::tuple(weights, steps, *lines[0].back());
    plane = weights ? WeightPlane::of_two(solved ? *solution_ : end_, weights->first, weights->second)
                    : WeightPlane::of_paths(lines);
    lowest = solved ? std::optional(plane.place(*solution_)) : std::nullopt;
  }
  const auto [x, y] = frame(aspect);
  if (anew || std::abs(aspect / aspect_ - 1) > 0.02 || !holds(landscape.x, x.padded(0.02)) ||
      !holds(landscape.y, y.padded(0.02))) {
    const double margin = solved ? 0.12 : 0.22;
    landscape =
        landscape_of(*objective_, plane, x.padded(margin), y.padded(margin), landscape_options(input));
    aspect_ = aspect;
  }

  paths.clear();
  for (const auto& [index, trajectory] : trajectories_) {
    const Snapshot& run = *input.runs[index];
    PlanePath& path = paths.emplace_back(PlanePath{index});
    for (const Waypoint& point : trajectory.waypoints()) {
      if (point.step >= run.timeline.position) break;
      path.points.push_back(plane.place(point.weights));
      if (run.steps_per_epoch > 1 && point.step <= trajectory.complete_until()) ++path.singly;
    }
    path.points.push_back(plane.place(*run.model->all_weights()));
  }
  return true;
}

}  // namespace sx
