#include "app/document/studies.h"

#include "app/views/catalog.h"

namespace sx {
namespace {

constexpr int kMostKept = 12;  // results of one view

}  // namespace

Studies::Studies(Workbench& bench) : bench_(&bench) {
  bench.track(refitter_, QT_TRANSLATE_NOOP("sx::Tr", "Refitting on resamples…"));
  connect(&bench.document, &Document::setup_changed, this, &Studies::drop_outdated);
}

Studies::Finding Studies::find(const View& view, const ViewInput& input) {
  const auto [place, added] = works_.try_emplace(view.name);
  Work& work = place->second;
  work.view = view;
  if (added) {
    bench_->track(work.worker, view.study.activity, [this, &work] {
      work.newest = {{}, Tr::tr("Cancelled.")};
      Q_EMIT found(work.view.name);
    });
  }
  const Experiment key = view.study.key(input);
  if (const auto done = std::ranges::find(work.done, key, &std::pair<Experiment, Draw>::first);
      done != work.done.end())
    return {done->second};
  if (work.key != key) start(work, key, input);
  return work.newest;
}

Draw Studies::result(const View& view, const ViewInput& input) const {
  const auto work = works_.find(view.name);
  if (work == works_.end()) return {};
  const auto done =
      std::ranges::find(work->second.done, view.study.key(input), &std::pair<Experiment, Draw>::first);
  return done == work->second.done.end() ? Draw() : done->second;
}

void Studies::start(Work& work, const Experiment& key, const ViewInput& input) {
  work.key = key;
  work.newest = {};
  const auto hand_over = [this, &work, key](const Finding& finding, bool last) {
    work.newest = finding;
    if (last) work.done.emplace_back(key, finding.draw);
    if (length(work.done) > kMostKept) work.done.pop_front();
    Q_EMIT found(work.view.name);
  };
  work.worker.run(
      [hand_over, input, run = work.view.study.run](const Worker::Post& post) {
        Draw newest;
        run(input, [&](const Draw& draw) {
          newest = draw;
          post([=] { hand_over({draw}, false); });
        });
        post([=] { hand_over({newest}, true); });
      },
      [hand_over](const Note& cause) { hand_over({{}, cause.text()}, false); });
}

void Studies::forget_failure(const QString& name) {
  const auto work = works_.find(name);
  if (work != works_.end() && !work->second.newest.failure.isEmpty()) work->second.key.reset();
}

void Studies::drop_outdated() {
  const ViewInput input = bench_->view_input();
  const bool same_source = source_.lock() == input.setup->source;
  source_ = input.setup->source;
  for (auto& [name, work] : works_) {
    if (!same_source) work.done.clear();
    if (!work.key || (same_source && applies(work.view, input) && work.view.study.key(input) == work.key))
      continue;
    work.worker.cancel();
    work.key.reset();
  }
  if (refitted_ == input.setup) return;
  refitter_.cancel();
  refitted_.reset();
  refits_.clear();
  refit();
}

void Studies::show_refits_of(const std::optional<View>& view) {
  refitting_ = view;
  refit();
}

void Studies::refit() {
  Document& document = bench_->document;
  const std::vector<ModelPtr> shown = refitting_ ? refits_ : std::vector<ModelPtr>{};
  if (document.annotations().ensemble != shown)
    document.annotate([&](Annotations& a) { a.ensemble = shown; });
  if (!refitting_ || refitted_ || !document.snapshot()) return;
  refitted_ = document.setup();
  refitter_.run([this, setup = refitted_, run = refitting_->refit](const Worker::Post& post) {
    run(*setup, [&](const std::vector<ModelPtr>& fits) {
      post([this, fits] {
        refits_ = fits;
        refit();
      });
    });
  });
}

}  // namespace sx
