#include "app/plots/animation.h"

#include "app/plots/gif.h"
#include "core/math/job.h"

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

}  // namespace

void save_gif(Poster poster, double zoom, const QString& path,
              const std::function<QImage(const Page&)>& paint) {
  poster = with_projection(std::move(poster));
  poster.charts.clear();  // those of the history are the ones that move
  std::erase_if(poster.scenes, [](const Scene& scene) { return !scene.snapshot; });
  for (Scene& scene : poster.scenes) scene.skipping = true;
  std::vector<std::unique_ptr<Run>> runs;
  double epochs = 0;
  for (const Scene& scene : poster.scenes) {
    Run& run = *runs.emplace_back(std::make_unique<Run>(scene.plan, scene.snapshot->timeline));
    if (run.timeline().end == 0) run.finish();
    epochs = std::max(epochs, static_cast<double>(last_step(run)) / run.steps_per_epoch());
  }
  const std::vector<int64_t> steps = steps_up_to(epochs * runs[0]->steps_per_epoch());
  std::vector<FrameBuilder> builders;
  Gif gif(poster.size * zoom);
  for (int frame = 0; frame < length(steps); ++frame) {
    report_progress(static_cast<double>(frame) / length(steps));
    const QuietScope quiet;
    for (int i = 0; i < length(runs); ++i) {
      poster.scenes[i].snapshot =
          as_it_stood(*runs[i], steps[frame] * runs[i]->steps_per_epoch() / runs[0]->steps_per_epoch());
      poster.scenes[i].playing = frame + 1 < length(steps);
    }
    gif.add(paint(lay_out(poster, zoom, false, builders)),
            frame + 1 == length(steps) ? 250 : std::min(80, 600 / length(steps)));
  }
  save_bytes(gif.finish(), path);
}

}  // namespace sx
