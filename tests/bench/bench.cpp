// Our side of compare.py: times one job, prints the best time in seconds and writes the answer as raw
// doubles.
//   separatrix_bench JOB INPUT COLUMNS ANSWER [OPTION VALUE]…
// INPUT is a CSV where COLUMNS is 0 and for `read`, and otherwise raw doubles, one column after another, the
// target last.
#include <QFile>

#include <chrono>
#include <iostream>

#include "core/analysis/leaderboard.h"
#include "core/analysis/sweep.h"
#include "core/explanation/attribution.h"
#include "core/explanation/dependence.h"
#include "core/explanation/importance.h"
#include "core/picture/decision_map.h"
#include "core/training/run.h"

namespace sx {
namespace {

// The same rule as for the peers: at least three runs, and more until a second has gone by.
template <class Work>
auto timed(const Work& work) {
  double best = kInfinity;
  double total = 0;
  for (int runs = 1;; ++runs) {
    const auto start = std::chrono::steady_clock::now();
    auto result = work();
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    best = std::min(best, seconds);
    total += seconds;
    if (runs < 3 || total < 1) continue;
    std::cout << best << '\n';
    return result;
  }
}

Source raw_table(const QString& path, int columns) {
  auto table = std::make_shared<Table>();
  with_file(path, [&](QByteArrayView bytes) {
    const qsizetype rows = bytes.size() / 8 / columns;
    for (int j = 0; j < columns; ++j) {
      Column column{.name = j + 1 < columns ? QString("x%1").arg(j + 1) : "y", .values = Vector(rows)};
      std::memcpy(column.values.data(), bytes.data() + 8 * rows * j, 8 * rows);
      table->columns.push_back(std::move(column));
    }
  });
  return {.stored = table};
}

SetupPtr setup_from(const QString& path, int columns, const QStringList& options) {
  Experiment experiment{.source = columns == 0 ? Source::file(path) : raw_table(path, columns)};
  for (qsizetype i = 0; i + 1 < options.size(); i += 2) set_option(experiment, options[i], options[i + 1]);
  return set_up(experiment);
}

// The same rows with nothing cached, so that every run pays for its own bins, ranks and cross-products.
Plan afresh(const Plan& plan) {
  return replan(plan, std::make_shared<Dataset>(*plan.data, plan.data->train), plan.settings.given());
}

// The weights of a linear model, else the score on the test rows.
Vector time_fit(const Plan& plan) {
  return timed([&] { return fit(afresh(plan)); })->weights()->values;
}

// With the scores of every epoch, as the window has them. The weights, then the training accuracy.
Vector time_epochs(const Plan& plan) {
  const SnapshotPtr end = timed([&] {
    Run run(afresh(plan));
    run.finish();
    return run.snapshot();
  });
  Vector answer = end->model->weights()->values;
  answer.push_back(end->timeline.history[end->timeline.history.size() - 1][TrainScore]);
  return answer;
}

// The class of each pixel.
Vector time_map(const Plan& plan) {
  const ModelPtr model = fit(plan);
  const ProjectionPtr plane = project(plan.data, {});
  const DecisionMap map = timed([&] { return map_of(*model, *plane, {{-3, 3}, {-2.4, 2.4}, 1000, 800}); });
  return {map.label.begin(), map.label.end()};
}

// Each row's two coordinates.
Vector time_layout(const Plan& plan) {
  Vector answer;
  for (const Place& place : timed([&] { return embed(plan.data->train.features, {.compact = true}); }))
    answer.insert(answer.end(), place.begin(), place.end());
  return answer;
}

// The slopes at 100 values of λ, from the one that zeroes them all down to a thousandth of it.
Vector time_path(const Plan& plan) {
  Vector lambdas;
  for (int i = 0; i < 100; ++i)
    lambdas.push_back(plan.settings.find("lambda")->mark * std::pow(1e-3, i / 99.0));
  const std::vector<Weights> path = timed([&] {
    const Plan fresh = afresh(plan);
    return plan.algorithm.path(fresh.data, fresh.settings, lambdas);
  });
  Vector answer;
  for (const Weights& weights : path)
    answer.insert(answer.end(), weights.values.begin() + 1, weights.values.end());
  return answer;
}

// The mean accuracy at each k.
Vector time_sweep(const Plan& plan) {
  const Vector values = parse_sweep(plan, "k=1..50").second;
  Vector answer;
  for (const SweepPoint& point : timed([&] { return sweep(plan, "k", values, 5); }).points)
    answer.push_back(point.mean);
  return answer;
}

// The mean of each column.
Vector time_read(const QString& path) {
  const TablePtr table = timed([&] { return load_table(Source::file(path), 0); });
  Vector answer;
  for (const Column& column : table->columns) answer.push_back(summarize(column.values).mean);
  return answer;
}

// Each column's loss of AUC.
Vector time_importance(const Plan& plan) {
  const ModelPtr model = fit(plan);
  Vector answer;
  for (const Importance& one : timed([&] { return importances_of(*model, Metric::Auc, kInfinity); }).columns)
    answer.push_back(one.mean);
  return answer;
}

// On the first column, over 5,000 rows.
Vector time_dependence(const Plan& plan) {
  const ModelPtr model = fit(plan);
  return timed([&] { return dependence_of(*model, 0, 1, kInfinity); }).mean;
}

// Of the test rows.
Vector time_shapley(const Plan& plan) {
  const ModelPtr model = fit(plan);
  return row_major(timed([&] { return attribution_of(model, plan.data->test.features, 1, 0); }).values);
}

// The scores, best first.
Vector time_leaderboard(const Setup& setup) {
  Vector answer;
  for (const Standing& standing : timed([&] { return leaderboard(setup, 5); }).standings)
    answer.push_back(standing.mean);
  return answer;
}

int bench(const QStringList& words) {
  const std::map<QString, Vector (*)(const Plan&)> jobs{{"fit", time_fit},
                                                        {"epochs", time_epochs},
                                                        {"map", time_map},
                                                        {"layout", time_layout},
                                                        {"path", time_path},
                                                        {"sweep", time_sweep},
                                                        {"importance", time_importance},
                                                        {"dependence", time_dependence},
                                                        {"shapley", time_shapley}};
  const QString job = words.value(0);
  if (words.size() < 4 || (job != "read" && job != "leaderboard" && !jobs.contains(job))) {
    std::cerr << "Usage: separatrix_bench JOB INPUT COLUMNS ANSWER [OPTION VALUE]…\n";
    return 2;
  }
  const SetupPtr setup = job == "read" ? nullptr : setup_from(words[1], words[2].toInt(), words.mid(4));
  Vector answer;
  if (job == "leaderboard") {
    answer = time_leaderboard(*setup);
  } else {
    answer = setup ? jobs.at(job)(setup->plan()) : time_read(words[1]);
  }
  QFile file(words[3]);
  const bool written =
      file.open(QIODevice::WriteOnly) &&
      file.write(reinterpret_cast<const char*>(answer.data()), qint64{8} * length(answer)) > 0;
  return written ? 0 : 1;
}

}  // namespace
}  // namespace sx

int main(int argc, char** argv) {
  try {
    return sx::bench(QStringList(argv + 1, argv + argc));
  } catch (const sx::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
