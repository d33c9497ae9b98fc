#include "core/lessons/quantities.h"

#include <QRegularExpression>

#include "core/analysis/assessment.h"
#include "core/analysis/clusters.h"
#include "core/analysis/out_of_bag.h"
#include "core/analysis/sweep.h"
#include "core/models/decision.h"
#include "core/models/unsupervised/silhouette.h"

namespace sx {
namespace {

using Quantities = std::vector<Quantity>;

void add_scores(Quantities& all, const Dataset& data) {
  for (const bool tested : {true, false}) {
    if (tested && data.test.size() == 0) continue;
    const auto rows = [tested](const Snapshot& run) -> const Rows& {
      return tested ? run.plan.data->test : run.plan.data->train;
    };
    const QString prefix = tested ? "test-" : "train-";
    const QString title = tested ? Tr::tr("%1, test") : Tr::tr("%1, train");
    for (int i = 0; i < length(metric_names()); ++i) {
      const auto metric = static_cast<Metric>(i);
      if (suits(metric, data))
        all.push_back({prefix + metric_name(metric), title.arg(metric_title(metric)), is_share(metric),
                       [=](const Snapshot& run) { return metric_of(metric, *run.model, rows(run)); },
                       sense_of(metric) > 0});
    }
    all.push_back({prefix + "loss", title.arg(Tr::tr("Loss")), false,
                   [=](const Snapshot& run) { return run.model->tally(rows(run)).loss / rows(run).size(); }});
  }
  if (data.classes != 2) return;
  for (const int label : {1, 0}) {
    all.push_back({label == 1 ? "misses" : "false-alarms",
                   Tr::tr("“%1” rows that it gets wrong").arg(data.labels[label].name), false,
                   [label](const Snapshot& run) {
                     return 1.0 * judge(*run.model, run.plan.data->held_out()).confusion[label][1 - label];
                   }});
  }
  all.push_back({"threshold", Tr::tr("Threshold"), false,
                 [](const Snapshot& run) { return threshold_of(*run.model); }});
}

void add_findings(Quantities& all, const UnsupervisedModel& shown) {
  const auto of = [](auto measure) {
    return [measure](const Snapshot& run) { return measure(*as_unsupervised(*run.model)); };
  };
  const Criterion criterion = shown.criterion();
  all.push_back({QString(criterion.name).replace('_', '-'), criterion.title, criterion.share,
                 of([](const auto& model) { return model.criterion().value; }),
                 criterion.share || !std::isnan(shown.bic())});
  if (shown.components() != nullptr) return;
  all.insert(all.end(), {{"silhouette", Tr::tr("Silhouette"), false,
                          of([](const auto& model) { return silhouettes_of(model).mean; }), true},
                         {"found", Tr::tr("Clusters found"), false,
                          of([](const auto& model) { return 1.0 * model.clustering()->count; })}});
  if (!known_labels(shown.data()).labels.empty())
    all.push_back({"agreement", Tr::tr("Agreement with the label"), false,
                   of([](const auto& model) { return match_of(model).agreement; }), true});
}

Vector slopes_of(const Snapshot& run) {
  const Weights& weights = *run.model->weights();
  Vector sizes(weights.width() - 1);
  for (int k = 0; k < weights.outputs; ++k) {
    for (int t = 0; t < length(sizes); ++t) sizes[t] = std::max(sizes[t], std::abs(weights.of(k)[t + 1]));
  }
  return sizes;
}

void add_structure(Quantities& all, const Snapshot& shown) {
  const ModelPtr model = without_threshold(shown.model);
  if (model->weights() != nullptr) {
    all.push_back({"terms", Tr::tr("Terms"), false,
                   [](const Snapshot& run) { return 1.0 * run.plan.data->terms.size(); }});
    all.push_back({"kept", Tr::tr("Weights that are not zero"), false, [](const Snapshot& run) {
                     return static_cast<double>(
                         std::ranges::count_if(slopes_of(run), [](double size) { return size > 0; }));
                   }});
    all.push_back({"largest-weight", Tr::tr("Largest weight"), false,
                   [](const Snapshot& run) { return summarize(slopes_of(run)).range.high; }});
  }
  if (model->graph(1).leaves > 0)
    all.push_back({"leaves", Tr::tr("Leaves"), false,
                   [](const Snapshot& run) { return 1.0 * run.model->graph(1).leaves; }});
  if (shown.plan.algorithm.ensemble == Ensemble::Resamples && !shown.plan.data->preparation.log_target)
    all.push_back({"out-of-bag", Tr::tr("Out-of-bag score"), shown.plan.data->classifies(),
                   [](const Snapshot& run) {
                     const Trace scores =
                         OutOfBag(plain_metric(*run.plan.data)).of(*without_threshold(run.model));
                     return scores.y.empty() ? kNaN : scores.y.back();
                   },
                   true});
  for (const Overlay& overlay : model->overlays()) {
    if (const auto* marked = std::get_if<MarkedRows>(&overlay))
      all.push_back({"support-vectors", Tr::tr("Support vectors"), false,
                     [count = length(marked->rows)](const Snapshot&) { return 1.0 * count; }});
  }
}

bool holds(const Goal& goal, double value) {
  const double slack = 1e-9 * std::abs(goal.value);
  return (goal.test == Goal::Test::AtMost || value >= goal.value - slack) &&
         (goal.test == Goal::Test::AtLeast || value <= goal.value + slack);
}

}  // namespace

QString Quantity::text(double value) const {
  if (share && std::isfinite(value)) return percent(value);
  return std::abs(value) < 1e9 && (value == std::round(value) || std::abs(value) >= 1000)
             ? grouped(std::llround(value))
             : brief(value, 3);
}

std::vector<Quantity> quantities_of(const Snapshot& shown) {
  Quantities all;
  const UnsupervisedModel* found = as_unsupervised(*shown.model);
  found != nullptr ? add_findings(all, *found) : add_scores(all, *shown.plan.data);
  add_structure(all, shown);
  const auto ended = [](Outcome outcome) {
    return [outcome](const Snapshot& run) {
      return run.finished() && run.timeline.outcome == outcome ? 1.0 : 0.0;
    };
  };
  all.insert(all.end(),
             {{"epoch", Tr::tr("Epochs so far"), false, [](const Snapshot& run) { return run.epoch(); }},
              {"converged", Tr::tr("Converged"), false, ended(Outcome::Converged), true},
              {"diverged", Tr::tr("Diverged"), false, ended(Outcome::Diverged), true},
              {"rows", Tr::tr("Training rows"), false,
               [](const Snapshot& run) { return 1.0 * run.plan.data->train.size(); }}});
  std::vector<Parameter> parameters = shown.plan.settings.table;
  if (shown.plan.algorithm.linear) parameters.push_back(sweepable(shown.plan)[0]);
  for (const Parameter& parameter : parameters) {
    if (parameter.shown && parameter.choices.empty())
      all.push_back({parameter.name, parameter.label, false,
                     [value = parameter.value](const Snapshot&) { return value; }});
  }
  return all;
}

StepReading read_step(const LessonStep& step, const std::vector<SnapshotPtr>& runs, const Options& choices,
                      const QString& language) {
  const auto find = [&](const QString& spelled) -> std::optional<std::pair<Quantity, double>> {
    const bool other = spelled.size() > 2 && spelled[1] == ':';
    const int index = other ? spelled[0].unicode() - 'A' : 0;
    if (index < 0 || index >= length(runs) || !runs[index]) return {};
    for (Quantity quantity : quantities_of(*runs[index])) {
      if (quantity.name != spelled.mid(other ? 2 : 0)) continue;
      if (other) quantity.title.prepend(spelled.left(2) + ' ');
      return std::pair(quantity, quantity.of(*runs[index]));
    }
    if (choices.contains(spelled)) return std::pair(Quantity{}, choices.at(spelled).toDouble());
    return {};
  };
  const auto filled = [&](const Wording& wording) {
    static const QRegularExpression braces(R"(\{([\w:-]+)\})");
    const QString text = wording.in(language);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : braces.globalMatch(text)) {
      const auto found = find(match.captured(1));
      if (!found) continue;
      result += text.mid(done, match.capturedStart() - done) + found->first.text(found->second);
      done = match.capturedEnd();
    }
    return result + text.mid(done);
  };
  StepReading reading{!step.goals.empty() && runs[0] && runs[0]->has_learned(),
                      {},
                      filled(step.text),
                      filled(step.explanation)};
  for (const Goal& goal : step.goals) {
    const auto [quantity, value] =
        find(goal.quantity).value_or(std::pair(Quantity{.title = goal.quantity}, kNaN));
    const bool met = holds(goal, value);
    const bool all_met = std::exchange(reading.reached, reading.reached && met);
    const bool flag = goal.test != Goal::Test::AtMost && goal.value == 1 && quantity.name.endsWith("verged");
    const QString sign = QString("≥≤=")[static_cast<int>(goal.test)];
    // A goal for the very slider that is offered would give the answer away, until it is all that is left.
    const bool told = !step.controls.contains(goal.quantity) || (all_met && !met && !reading.goals.empty());
    if (!quantity.title.isEmpty() && told)
      reading.goals << (met ? "✓ " : "○ ") + (flag ? quantity.title
                                                   : Tr::tr("%1 %2 %3 (now %4)")
                                                         .arg(quantity.title, sign, quantity.text(goal.value),
                                                              quantity.text(value)));
  }
  return reading;
}

}  // namespace sx
