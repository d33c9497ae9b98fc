#include "app/cli/reports.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>

#include "app/cli/terminal.h"
#include "core/analysis/assessment.h"
#include "core/analysis/equation.h"
#include "core/analysis/time_series.h"
#include "core/training/giveaways.h"

namespace sx {
namespace {

// QJsonObject sorts its keys, and terms must stay in the model's order; so objects are joined from JSON text.
using Members = std::vector<std::pair<QString, QString>>;

QString json(const QJsonValue& value) {
  return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}
QString json(const QStringList& items) { return json(QJsonArray::fromStringList(items)); }
QString array(const QStringList& values) { return '[' + values.join(", ") + ']'; }

QString object(const Members& members, const QString& gap = " ") {
  QStringList parts;
  for (const auto& [name, value] : members) parts << json(name) + ": " + value;
  return '{' + parts.join(',' + gap) + '}';
}

QString document(const Members& members) { return object(members, "\n ") + '\n'; }

QString notes_json(const Notes& notes) {
  QStringList texts;
  for (const Note& note : notes) texts << note.text();
  return json(texts);
}

QString polynomial_json(const Encoding& encoding, const Polynomial& polynomial) {
  Members terms;
  for (const auto& [factors, value] : std::span(polynomial).subspan(1))
    terms.emplace_back(monomial_name(encoding, factors), json(value));
  return object({{"intercept", json(polynomial[0].second)}, {"terms", object(terms)}});
}

// In a terminal, East Asian characters take two cells.
qsizetype shown_width(const QString& text) {
  return text.size() + std::ranges::count_if(text, [](QChar c) {
           const char16_t u = c.unicode();
           return (u >= 0x2E80 && u <= 0xD7A3) || (u >= 0xFF01 && u <= 0xFF60);
         });
}

QString columns_text(const std::vector<QStringList>& rows) {
  std::vector<qsizetype> widths(rows[0].size());
  for (const QStringList& row : rows) {
    for (int j = 0; j < row.size(); ++j) widths[j] = std::max(widths[j], shown_width(row[j]));
  }
  QString text;
  for (const QStringList& row : rows) {
    for (int j = 0; j < row.size(); ++j)
      text +=
          printable(row[j]) + (j + 1 < row.size() ? QString(widths[j] + 2 - shown_width(row[j]), ' ') : "\n");
  }
  return text;
}

void add_scores(const QString& part, const Model& model, const Rows& rows, Members& members, QString& text) {
  if (rows.size() == 0) return;
  const Dataset& data = model.data();
  const Score score = score_of(model.tally(rows), rows, data.classifies());
  Members scores{{"mse", json(score.loss)}, {"rmse", json(std::sqrt(score.loss))}, {"r2", json(score.value)}};
  QString line = QString("RMSE %1, R² %2").arg(brief(std::sqrt(score.loss), 6), brief(score.value, 6));
  if (data.classifies()) {
    const double baseline = baseline_accuracy(data, rows);
    scores = {{"accuracy", json(score.value)}, {"baseline", json(baseline)}};
    line =
        QString("accuracy %1 (always the commonest class: %2)").arg(percent(score.value), percent(baseline));
    if (model.loss() == Loss::Log) {
      scores.emplace_back("log_likelihood", json(-score.loss * rows.size()));
      line += ", log-likelihood " + brief(-score.loss * rows.size(), 7);
    }
  }
  if (const auto interval = &rows == &data.test ? score_interval(model, rows) : std::nullopt) {
    scores.emplace_back("interval", array({json(interval->low), json(interval->high)}));
    line += QString("; on only %1 rows, the 95% interval of %2 is %3")
                .arg(grouped(rows.size()), data.classifies() ? "the accuracy" : "R²",
                     interval_text(*interval, data.classifies()));
  }
  members.emplace_back(part, object(scores));
  text += part + ": " + line + '\n';
}

}  // namespace

Report inspect_report(const Table& table, const Roles& roles, const Notes& notes) {
  QStringList columns;
  std::vector<QStringList> rows{{"column", "kind", "role", "missing", "values"}};
  for (int j = 0; j < length(table.columns); ++j) {
    const Column& column = table.columns[j];
    const QString kind = kind_names()[static_cast<int>(column.kind)];
    const QString role =
        j == roles.target ? "target" : (std::ranges::count(roles.features, j) > 0 ? "feature" : "ignored");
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

Report fit_report(const Setup& setup, const Snapshot& snapshot, Notes& notes, Timings seconds) {
  const Dataset& data = setup.data();
  const Model& model = *snapshot.model;
  const QStringList features = data.feature_columns();
  Members members{{"model", json(setup.plan().algorithm.name)},
                  {"target", json(data.target_name())},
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
  add_scores("train", model, data.train, members, text);
  add_scores("test", model, data.test, members, text);
  if (!seconds.empty()) seconds.emplace_back("score", static_cast<double>(clock.nsecsElapsed()) / 1e9);
  if (const Score later = is_split_across_time(setup) ? score_in_time(setup, snapshot.plan) : Score{};
      !std::isnan(later.value)) {
    members.emplace_back("latest", object({{data.classifies() ? "accuracy" : "r2", json(later.value)}}));
    text += "latest rows, after training on the earlier ones: " +
            (data.classifies() ? "accuracy " + percent(later.value) : "R² " + brief(later.value, 6)) + '\n';
    if (const Note note = flattered_by_time(
            data, score_of(model.tally(data.test), data.test, data.classifies()).value, later.value))
      notes.push_back(note);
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

Report sweep_report(const Plan& plan, const Sweep& sweep) {
  const QString measure = plan.data->classifies() ? "accuracy" : "mse";
  QStringList points;
  std::vector<QStringList> rows{{sweep.parameter, measure, "deviation"}};
  for (const SweepPoint& point : sweep.points) {
    points << object(
        {{"value", json(point.value)}, {"mean", json(point.mean)}, {"deviation", json(point.deviation)}});
    rows.push_back({exact(point.value), brief(point.mean, 5), brief(point.deviation, 3)});
  }
  const double best = sweep.points[sweep.best].value;
  return {document({{"model", json(plan.algorithm.name)},
                    {"parameter", json(sweep.parameter)},
                    {"folds", json(sweep.folds)},
                    {"measure", json(measure)},
                    {"best", json(best)},
                    {"points", '[' + points.join(",\n  ") + ']'}}),
          columns_text(rows) + QString("best: %1 = %2\n").arg(sweep.parameter, exact(best))};
}

}  // namespace sx
