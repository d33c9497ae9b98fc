// The score and the loss of each epoch, for one run or for several that are compared.
#include "app/views/chart_parts.h"
#include "core/analysis/metric_history.h"
#include "core/analysis/out_of_bag.h"
#include "core/analysis/trajectory.h"

namespace sx {
namespace {

enum class Charted : uint8_t { Score, Loss };

// Such as "learning rate 0.5".
QString describe_change(const Settings& before, const Settings& after) {
  for (const Parameter& now : after.table) {
    if (before.number(now.name) != now.value) return now.label + ' ' + brief(now.value, 2);
  }
  return {};
}

std::vector<Cursor> cursors_of(const Snapshot& run) {
  const Timeline& timeline = run.timeline;
  std::vector<Cursor> cursors;
  const auto epoch_of = [&](int i) {
    return static_cast<double>(timeline.changes[i].step) / run.steps_per_epoch;
  };
  const double near = timeline.history.size() / 25.0;
  // A drag is many changes, and is marked where it ends.
  for (int i = 1; i < length(timeline.changes); ++i) {
    if (i + 1 == length(timeline.changes) || epoch_of(i + 1) - epoch_of(i) > near)
      cursors.push_back({epoch_of(i),
                         describe_change(*timeline.changes[i - 1].settings, *timeline.changes[i].settings),
                         true});
  }
  if (timeline.position < timeline.end) cursors.push_back({run.epoch()});
  return cursors;
}

void add_series(Drawing& chart, const QString& name, Trace trace, const QPen& pen) {
  if (std::ranges::none_of(trace.y, [](double y) { return std::isfinite(y); })) return;
  const bool few = length(trace.x) < 12;
  chart.series.push_back({.name = name,
                          .trace = std::move(trace),
                          .colour = pen.color(),
                          .width = pen.widthF(),
                          .dash = pen.style(),
                          .dotted = few});
}

void fit_history(Drawing& chart, Charted what) {
  chart.fit_y(what == Charted::Loss);
  if (what == Charted::Score && chart.y.range.low < -0.5 && chart.y.range.high > 0)
    chart.y.range = {-0.5, 1.08};  // R² has no floor
  if (what == Charted::Score) return;
  // Where every line ends far below the peak, or the peak is far above where they began, the rest would lie
  // flat.
  Vector firsts, lasts;
  for (const Series& line : chart.series) {
    firsts.push_back(line.trace.y.front());
    lasts.push_back(line.trace.y.back());
  }
  if (const double level = std::min(summarize(firsts).range.high, summarize(lasts).range.high);
      level > 1e-10 * chart.y.range.high && chart.y.range.high > 300 * level) {
    chart.y.ticks = PlotAxis::Ticks::Logarithmic;
    chart.fit_y();
  }
}

// The steps towards a closed form are no models to choose among, so only the solution has a test score.
Trace test_trace(const Snapshot& run, Trace trace) {
  if (!run.closed_form || trace.x.empty()) return trace;
  if (run.timeline.outcome == Outcome::Running) return {};
  return {{0, trace.x.back()}, {trace.y.back(), trace.y.back()}};
}

struct ChartMemory {
  std::map<int, MetricHistory> metrics;
  std::map<int, Trajectory> updates;
  OutOfBag out_of_bag{Metric::Accuracy};
  std::pair<std::shared_ptr<const Settings>, Metric> bagged;  // the settings that its run began with
};

// While a run is young, each update is scored, and not only each epoch.
bool charts_updates(const Snapshot& run) {
  return run.model->all_weights() != nullptr && !run.instant && run.timeline.end > 0 &&
         run.timeline.end <= Trajectory::single_steps(run, true);
}

// A score holds until the next update changes it.
Trace update_trace(Trajectory& updates, const Snapshot& run, Charted what, bool tested) {
  updates.follow(run, true);
  Trace trace;
  const auto add = [&](int64_t step, double value) {
    trace.x.push_back(static_cast<double>(step) / run.steps_per_epoch);
    trace.y.push_back(value);
  };
  int64_t last = 0;
  for (const Waypoint& point : updates.waypoints()) {
    const Score& score = tested ? point.test : point.train;
    if (point.step > last + 1) add(point.step - 1, trace.y.back());
    add(last = point.step, what == Charted::Score ? score.value : score.loss);
  }
  if (run.timeline.end > last) add(run.timeline.end, trace.y.back());
  return trace;
}

// The trees vote without a threshold, so where one acts on the measure there is no such score.
Trace out_of_bag_trace(ChartMemory& memory, const Snapshot& run, Metric metric) {
  if (run.plan.algorithm.ensemble != Ensemble::Resamples ||
      (run.plan.judging.threshold && depends_on_threshold(metric)))
    return {};
  const std::pair key(run.timeline.changes[0].settings, metric);
  if (std::exchange(memory.bagged, key) != key) memory.out_of_bag = OutOfBag(metric);
  return memory.out_of_bag.of(*without_threshold(run.model));
}

QString measure_of(const Snapshot& run) {
  const UnsupervisedModel* found = as_unsupervised(*run.model);
  return found != nullptr ? found->criterion().title : loss_name(run.model->loss());
}

Drawing history_chart(const ViewInput& input, Charted what) {
  const std::vector<SnapshotPtr>& runs = input.runs;
  const Theme& theme = input.theme;
  const Snapshot& lead = *runs[0];
  const Dataset& data = *lead.plan.data;
  const bool score = what == Charted::Score;
  const Measure train = score ? TrainScore : TrainLoss;
  // A demonstration counts its right answers so far, and nothing else.
  const bool recorded = !score || MetricHistory::is_recorded(lead);
  const Metric metric = recorded ? plain_metric(data) : lead.plan.metric();
  auto& memory = input.remembered<ChartMemory>();
  const auto trace_of = [&](int i, bool tested) {
    const Snapshot& run = *runs[i];
    if (recorded && charts_updates(run)) return update_trace(memory.updates[i], run, what, tested);
    Trace trace = recorded ? run.timeline.history.trace(tested ? (score ? TestScore : TestLoss) : train)
                           : (run.demonstrates ? Trace{} : memory.metrics[i].of(run)[tested ? 1 : 0]);
    return tested ? test_trace(run, std::move(trace)) : trace;
  };
  const UnsupervisedModel* found = as_unsupervised(*lead.model);
  Drawing chart{.theme = theme,
                .title = score ? metric_title(metric) : measure_of(lead),
                .x = {lead.epoch_name(),
                      {0, std::clamp(static_cast<double>(lead.epoch_limit), 1.0, 10.0)},
                      PlotAxis::Ticks::Whole},
                .y = score || (found != nullptr && found->criterion().share)
                         ? score_axis(found != nullptr ? Metric::Accuracy : metric)
                         : PlotAxis{},
                .cursors = cursors_of(lead),
                .steps_per_x = lead.steps_per_epoch};
  chart.x.titled = false;
  QStringList counted;  // compared runs may count different things
  for (const SnapshotPtr& run : runs) {
    if (run && !counted.contains(run->epoch_name())) counted << run->epoch_name();
  }
  chart.x.title = counted.join(" / ");
  chart.title = lead.closed_form ? Tr::tr("%1 while solving").arg(chart.title)
                                 : (lead.demonstrates ? Tr::tr("%1 so far, by %2") : Tr::tr("%1 per %2"))
                                       .arg(chart.title, chart.x.title);
  if (length(runs) > 1) {
    const bool tested = data.test.size() > 0;
    if (found == nullptr) chart.title = (tested ? Tr::tr("%1, test") : Tr::tr("%1, train")).arg(chart.title);
    for (int i = 0; i < length(runs); ++i) {
      if (runs[i] && (score || measure_of(*runs[i]) == measure_of(lead)))
        add_series(chart, QChar('A' + i), trace_of(i, tested), theme.spare_pen(i, data));
      if (runs[i] && !score && measure_of(*runs[i]) != measure_of(lead))
        chart.keys.push_back({Tr::tr("(%1 has another loss)").arg(QChar('A' + i))});
    }
  } else {
    const History& history = lead.timeline.history;
    if (recorded)
      add_series(chart, Tr::tr("earlier run"), lead.timeline.abandoned.trace(train),
                 QPen(theme.tint(theme.muted, 0.3), 1.5));
    if (!score)
      add_series(chart, Tr::tr("validation"), history.trace(ValidationLoss),
                 QPen(theme.muted, 1.6, Qt::DashLine));
    if (score)
      add_series(chart, Tr::tr("out of bag"), out_of_bag_trace(memory, lead, metric),
                 theme.spare_pen(0, data, 1.6));
    add_series(chart, found != nullptr ? Tr::tr("all rows") : Tr::tr("train"), trace_of(0, false),
               QPen(theme.train(), 2.4));
    add_series(chart, lead.closed_form ? Tr::tr("final test") : Tr::tr("test"), trace_of(0, true),
               QPen(theme.test(), 2));
  }

  if (recorded && length(runs) == 1 && charts_updates(lead)) {
    chart.title = Tr::tr("%1 per update").arg(score ? metric_title(metric) : loss_name(lead.model->loss()));
    chart.x = {lead.epoch_name(), {0, 20.0 / lead.steps_per_epoch}};
  }
  if (chart.series.empty()) chart.message = Tr::tr("Press play.");
  for (const Series& line : chart.series)
    chart.x.range.high = std::max(chart.x.range.high, line.trace.x.back());
  found != nullptr ? chart.fit_y(std::isnan(found->bic())) : fit_history(chart, what);
  return chart;
}

}  // namespace

View accuracy_view() {
  return {.name = "accuracy", .title = Tr::tr("Score chart"), .draw = [](const ViewInput& input) {
            return history_chart(input, Charted::Score);
          }};
}

View loss_view() {
  return {
      .name = "loss", .title = Tr::tr("Loss chart"), .scope = Scope::Any, .draw = [](const ViewInput& input) {
        return history_chart(input, Charted::Loss);
      }};
}

}  // namespace sx
