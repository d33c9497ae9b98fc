#include "app/figures/animation.h"

#include "app/figures/gif.h"
#include "core/analysis/sweep.h"
#include "core/math/job.h"
#include "core/notes/project.h"
#include "core/training/changes.h"
#include "core/training/titles.h"

namespace sx {
namespace {

int64_t last_step(const Run& run) {
  return run.timeline().outcome == Outcome::Running ? run.timeline().end : run.timeline().result;
}

// Each a constant factor later than the one before.
std::vector<int64_t> steps_up_to(double last) {
  constexpr int kFrames = 60;
  constexpr double kHeadStart = 5;
  std::vector<int64_t> steps;
  for (int i = 0; i <= kFrames; ++i)
    steps.push_back(std::llround(kHeadStart * std::expm1(std::log1p(last / kHeadStart) * i / kFrames)));
  steps.erase(std::ranges::unique(steps).begin(), steps.end());
  return steps;
}

// Without what came later, so that the charts grow.
SnapshotPtr as_it_stood(Run& run, int64_t step) {
  run.seek(std::min(step, last_step(run)));
  auto then = std::make_shared<Snapshot>(*run.snapshot());
  then->timeline.end = run.position();
  then->timeline.history.truncate(static_cast<int>(then->epoch()) + 1);
  std::erase_if(then->timeline.changes, [&](const Change& change) { return change.step > step; });
  return then;
}

// Is given the frame's number, how many there are, and its counter.
using Show = std::function<void(int, int, const QString&)>;

void replay(ViewInput& input, const Show& show) {
  std::vector<std::unique_ptr<Run>> runs(input.runs.size());
  double epochs = 0;
  for (int i = 0; i < length(runs); ++i) {
    if (!input.runs[i]) continue;
    Run& run = *(runs[i] = std::make_unique<Run>(input.setup->plans[i], input.runs[i]->timeline));
    if (run.timeline().end == 0) run.finish();
    epochs = std::max(epochs, static_cast<double>(last_step(run)) / run.steps_per_epoch());
  }
  const std::vector<int64_t> steps = steps_up_to(epochs * runs[0]->steps_per_epoch());
  for (int frame = 0; frame < length(steps); ++frame) {
    for (int i = 0; i < length(runs); ++i) {
      if (runs[i])
        input.runs[i] =
            as_it_stood(*runs[i], steps[frame] * runs[i]->steps_per_epoch() / runs[0]->steps_per_epoch());
    }
    input.playing = frame + 1 < length(steps);
    const Snapshot& furthest = **std::ranges::max_element(
        input.runs, {}, [](const SnapshotPtr& run) { return run ? run->epoch() : -1; });
    show(frame, length(steps), position_text(furthest));
  }
}

// From the left of the chart to its right.
void sweep_parameter(ViewInput& input, const Drawing& chart, const Show& show) {
  Parameter parameter = *chart.sets;
  const auto [low, high] = std::minmax(chart.x.range.low, chart.x.range.high);
  Vector values = values_across(parameter, 24);
  if (!chart.value_at)
    std::erase_if(values, [&](double value) { return value < low * 0.999 || value > high * 1.001; });
  if (chart.x.range.size() < 0) std::ranges::reverse(values);
  for (int frame = 0; frame < length(values); ++frame) {
    parameter.value = values[frame];
    Experiment experiment = input.setup->experiment;
    change_experiment(experiment, {{parameter.name, exact(parameter.value)}}, input.setup.get());
    input.setup = set_up(experiment, input.setup.get());
    {
      const QuietScope quiet;
      Run run(input.plan(), false);
      if (!run.trainer().demonstrates()) run.finish();
      input.runs[0] = run.snapshot();
    }
    show(frame, length(values), parameter.caption());
  }
}

}  // namespace

void save_gif(Poster poster, double zoom, double seconds, const QString& path,
              const std::function<QImage(const Page&)>& paint) {
  if (!poster.input.runs[0]) throw Error(say::kNothingTrained);
  poster.counted = true;
  poster.grows = false;
  Composition composition(poster);
  const Plotter::Placed still = composition.page(zoom, false).drawings;
  const auto chart =
      std::ranges::find_if(still, [](const auto& placed) { return placed.second.sets.has_value(); });
  const bool stepped =
      std::ranges::any_of(still, [](const auto& placed) { return placed.second.steps_per_x > 0; });
  Gif gif(poster.input.size * zoom);
  const Show show = [&](int frame, int frames, const QString& counter) {
    report_progress(static_cast<double>(frame) / frames);
    const QuietScope quiet;
    const int centiseconds = std::max(2, static_cast<int>(100 * seconds / std::max(frames, 8)));
    gif.add(paint(composition.page(zoom, false, counter)), frame + 1 == frames ? 250 : centiseconds);
  };
  chart == still.end() || stepped ? replay(composition.input, show)
                                  : sweep_parameter(composition.input, chart->second, show);
  save_bytes(gif.finish(), path);
}

}  // namespace sx
