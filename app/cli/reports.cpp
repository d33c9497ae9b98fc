#include "app/cli/reports.h"

#include <QElapsedTimer>

#include "app/cli/cluster_reports.h"
#include "app/cli/report_text.h"
#include "app/cli/terminal.h"
#include "core/analysis/assessment.h"
#include "core/analysis/curves.h"
#include "core/analysis/equation.h"
#include "core/analysis/time_series.h"
#include "core/notes/training.h"
#include "core/training/giveaways.h"

namespace sx {
namespace {

QString polynomial_json(const Encoding& encoding, const Polynomial& polynomial) {
  Members terms;
  for (const auto& [factors, value] : std::span(polynomial).subspan(1))
    terms.emplace_back(monomial_name(encoding, factors), json(value));
  return object({{"intercept", json(polynomial[0].second)}, {"terms", object(terms)}});
}

void add_class_scores(const Judgement& judged, const Dataset& data, Members& scores) {
  for (const Metric metric : {Metric::BalancedAccuracy, Metric::Auc, Metric::AveragePrecision})
    if (suits(metric, data)) scores.emplace_back(metric_name(metric), json(judged.value(metric)));
  Members classes;
  for (int c = 0; const ClassScores& own : judged.classes) {
    classes.emplace_back(data.labels[c++].name, object({{"precision", json(own.precision)},
                                                        {"recall", json(own.recall)},
                                                        {"f1", json(own.f1)},
                                                        {"rows", json(own.support)}}));
  }
  scores.emplace_back("classes", object(classes));
}

void add_scores(const QString& part, const Plan& plan, const Judgement& judged, Loss loss, bool whole,
                Members& members, QString& text) {
  if (judged.actual.empty()) return;
  const Dataset& data = *plan.data;
  const Score& score = judged.score;
  Members scores{{"mse", json(score.loss)}, {"rmse", json(std::sqrt(score.loss))}, {"r2", json(score.value)}};
  QString line = QString("RMSE %1, R² %2").arg(brief(std::sqrt(score.loss), 6), brief(score.value, 6));
  if (data.classifies()) {
    scores = {{"accuracy", json(score.value)}, {"baseline", json(judged.baseline)}};
    line = QString("accuracy %1 (always the commonest class: %2)")
               .arg(percent(score.value), percent(judged.baseline));
    if (loss == Loss::Log) {
      scores.emplace_back("log_likelihood", json(-score.loss * length(judged.actual)));
      line += ", log-likelihood " + brief(-score.loss * length(judged.actual), 7);
    }
    if (whole) add_class_scores(judged, data, scores);
  }
  const Metric metric = plan.metric();
  if (std::ranges::count(scores, metric_name(metric), &Members::value_type::first) == 0)
    scores.emplace_back(metric_name(metric), json(judged.value(metric)));
  if (metric != plain_metric(data))
    line += ", " + metric_name(metric) + ' ' + metric_text(metric, judged.value(metric));
  if (const auto interval = part == "test" ? interval_of(metric, judged, data) : std::nullopt) {
    scores.emplace_back("interval", array({json(interval->low), json(interval->high)}));
    line += QString("; 95% interval of %1 on %2 rows: %3")
                .arg(metric_name(metric), grouped(length(judged.actual)), interval_text(metric, *interval));
  }
  members.emplace_back(part, object(scores));
  text += part + ": " + line + '\n';
}

void add_judgement(const Setup& setup, const Snapshot& snapshot, const Assessment& assessment,
                   const FitRequest& request, Notes& notes, Members& members, QString& text) {
  const Dataset& data = setup.data();
  const Model& model = *snapshot.model;
  const Metric metric = snapshot.plan.metric();
  members.emplace_back("measure", json(metric_name(metric)));
  if (const auto& threshold = snapshot.plan.judging.threshold) {
    members.emplace_back("threshold", json(*threshold));
    text += QString("predicts “%1” from a probability of %2\n")
                .arg(printable(data.labels[1].name), exact(*threshold));
  }
  add_scores("train", snapshot.plan, assessment.train, model.loss(), request.whole, members, text);
  add_scores("test", snapshot.plan, assessment.test, model.loss(), request.whole, members, text);
  if (const double later = is_split_across_time(setup) ? score_in_time(setup, snapshot.plan) : kNaN;
      !std::isnan(later)) {
    members.emplace_back("latest", object({{metric_name(metric), json(later)}}));
    text += "latest rows, after training on the earlier ones: " + metric_name(metric) + ' ' +
            metric_text(metric, later) + '\n';
    if (const Note note = flattered_by_time(metric, assessment.test.value(metric), later))
      notes.push_back(note);
  }
  if (request.miss_cost) {
    if (data.classes != 2) throw UsageError(say::kThresholdNeedsTwo, data.target_name());
    const double best =
        cheapest_threshold(cross_validated_ranking(snapshot.plan), *request.miss_cost, sought_class(data));
    members.emplace_back("best_threshold", json(best));
    text += "threshold that cost least in cross-validation: " + exact(best) + '\n';
  }
}

}  // namespace

Report inspect_report(const Table& table, const Roles& roles, const Notes& notes) {
  QStringList columns;
  std::vector<QStringList> rows{{"column", "kind", "role", "missing", "values"}};
  for (int j = 0; j < length(table.columns); ++j) {
    const Column& column = table.columns[j];
    const QString kind = kind_names()[static_cast<int>(column.kind)];
    const QString role =
        j == roles.target
            ? "target"
            : (j == roles.known ? "label"
                                : (std::ranges::count(roles.features, j) > 0 ? "feature" : "ignored"));
    Members members{{"name", json(column.name)},
                    {"kind", json(kind)},
                    {"role", json(role)},
                    {"missing", json(column.missing())}};
    QString values = listed(column.levels, 4);
    const Summary summary = summarize(column.values);
    if (column.kind == Kind::Date && summary.count > 0) {
      members.insert(members.end(), {{"min", json(column.label(summary.range.low))},
                                     {"max", json(column.label(summary.range.high))}});
      values = column.label(summary.range.low) + " to " + column.label(summary.range.high);
    } else if (column.numeric() && summary.count > 0) {
      members.insert(members.end(), {{"mean", json(summary.mean)},
                                     {"min", json(summary.range.low)},
                                     {"max", json(summary.range.high)}});
      values = QString("%1 to %2, mean %3")
                   .arg(brief(summary.range.low, 6), brief(summary.range.high, 6), brief(summary.mean, 6));
    }
    if (column.kind == Kind::Category) members.emplace_back("levels", json(column.levels));
    columns << object(members);
    rows.push_back({column.name, kind, role, QString::number(column.missing()), values});
  }
  const QJsonValue target = roles.target >= 0 ? QJsonValue(table.columns[roles.target].name) : QJsonValue();
  return {document({{"rows", json(table.rows())},
                    {"sheets", json(table.sheets)},
                    {"target", json(target)},
                    {"notes", notes_json(notes)},
                    {"columns", '[' + columns.join(",\n  ") + ']'}}),
          QString("%1 rows, %2 columns\n").arg(grouped(table.rows()), grouped(length(table.columns))) +
              columns_text(rows)};
}

Report fit_report(const Setup& setup, const Snapshot& snapshot, Notes& notes, const FitRequest& request) {
  Timings seconds = request.seconds;
  const Dataset& data = setup.data();
  const Model& model = *snapshot.model;
  const QStringList features = data.feature_columns();
  Members members{{"model", json(setup.plan().algorithm.name)},
                  {"target", data.has_target() ? json(data.target_name()) : "null"},
                  {"features", json(features)}};
  QStringList classes;
  for (int c = 0; c < data.classes; ++c) classes << data.labels[c].name;
  if (data.classifies()) members.emplace_back("classes", json(classes));

  const int left_out = setup.table->rows() - data.train.size() - data.test.size() - data.validation.size();
  Members rows{{"read", json(setup.table->rows())},
               {"train", json(data.train.size())},
               {"test", json(data.test.size())},
               {"left_out", json(left_out)}};
  if (data.validation.size() > 0) rows.emplace_back("validation", json(data.validation.size()));
  const auto epochs =
      static_cast<qint64>(snapshot.demonstrates || snapshot.closed_form ? 0 : snapshot.epoch());
  const QString outcome =
      outcome_name(snapshot.demonstrates ? Outcome::Converged : snapshot.timeline.outcome);
  members.insert(members.end(),
                 {{"rows", object(rows)}, {"epochs", json(epochs)}, {"outcome", json(outcome)}});
  QString text =
      QString("%1 of “%2” from %3\nrows: %4 train, %5 test, %6 left out\n")
          .arg(setup.plan().algorithm.title, printable(data.target_name()), printable(listed(features)),
               grouped(data.train.size()), grouped(data.test.size()), grouped(left_out));
  if (!data.has_target())
    text = QString("%1 from %2\nrows: %3 used, %4 left out\n")
               .arg(setup.plan().algorithm.title, printable(listed(features)), grouped(data.train.size()),
                    grouped(left_out));
  if (data.roles.known >= 0) members.emplace_back("label", json(known_labels(data).name));
  if (!snapshot.demonstrates && !(snapshot.instant && snapshot.timeline.outcome == Outcome::Converged))
    text += QString("%1 at %2 %3").arg(outcome, setup.plan().algorithm.epoch_name, grouped(epochs)) +
            (snapshot.step.counter.isEmpty() ? "" : ", " + snapshot.step.counter) + '\n';

  if (const Weights* weights = model.weights()) {
    QStringList scaled;
    QStringList raw;
    for (int k = 0; k < weights->outputs; ++k) {
      scaled << polynomial_json(data.encoding, on_scaled_terms(data.terms, weights->of(k)));
      raw << polynomial_json(data.encoding, in_file_units(data.encoding, data.terms, weights->of(k)));
    }
    members.insert(members.end(), {{"weights", array(scaled)}, {"coefficients", array(raw)}});
    for (const QString& equation : equations_of(model, {.most_terms = 30}))
      text += printable(equation) + '\n';
  }
  QElapsedTimer clock;
  clock.start();
  if (const UnsupervisedModel* found = as_unsupervised(model)) {
    add_findings(*found, members, text);
    if (!seconds.empty()) seconds.emplace_back("score", static_cast<double>(clock.nsecsElapsed()) / 1e9);
  } else {
    const Assessment assessment = Assessment::of(snapshot.model);
    if (!seconds.empty()) seconds.emplace_back("score", static_cast<double>(clock.nsecsElapsed()) / 1e9);
    add_judgement(setup, snapshot, assessment, request, notes, members, text);
  }
  members.emplace_back("giveaways", json(giveaways_in(data).columns));
  members.emplace_back("notes", notes_json(notes));
  Members timings;
  for (const auto& [stage, time] : seconds) {
    timings.emplace_back(stage, json(time));
    text += QString("%1: %2 s\n").arg(stage, brief(time, 3));
  }
  if (!timings.empty()) members.emplace_back("seconds", object(timings));
  return {document(members), text};
}

Report sweep_report(const Plan& plan, const std::vector<Sweep>& sweeps,
                    const std::pair<QString, Vector>& second) {
  const Sweep& best = sweeps[best_of(sweeps)];
  const QString measure = metric_name(best.metric);
  const bool paired = !second.first.isEmpty();
  const bool trained = !std::isnan(best.points[0].train);
  QStringList points;
  std::vector<QStringList> rows{{best.parameter, measure, "deviation"}};
  if (paired) rows[0].insert(1, second.first);
  if (trained) rows[0] << "train";
  for (int j = 0; j < length(sweeps); ++j) {
    for (const SweepPoint& point : sweeps[j].points) {
      Members own{
          {"value", json(point.value)}, {"mean", json(point.mean)}, {"deviation", json(point.deviation)}};
      rows.push_back({exact(point.value), brief(point.mean, 5), brief(point.deviation, 3)});
      if (paired) own.emplace_back("second", json(second.second[j]));
      if (paired) rows.back().insert(1, exact(second.second[j]));
      if (trained) own.emplace_back("train", json(point.train));
      if (trained) rows.back() << brief(point.train, 5);
      points << object(own);
    }
  }
  const double value = best.points[best.best].value;
  Members members{{"model", json(plan.algorithm.name)},
                  {"parameter", json(best.parameter)},
                  {"folds", json(best.folds)},
                  {"measure", json(measure)},
                  {"best", json(value)}};
  QString verdict = QString("best: %1 = %2").arg(best.parameter, exact(value));
  if (paired) {
    members.insert(members.end(),
                   {{"second", json(second.first)}, {"best_second", json(second.second[best_of(sweeps)])}});
    verdict += QString(", %1 = %2").arg(second.first, exact(second.second[best_of(sweeps)]));
  }
  if (trained) {
    members.emplace_back("more_rows_help", json(still_learning(best)));
    verdict = still_learning(best) ? "more rows should help" : "more rows would help little";
  }
  members.emplace_back("points", '[' + points.join(",\n  ") + ']');
  return {document(members), columns_text(rows) + verdict + '\n'};
}

}  // namespace sx
