// One suite for every algorithm in the catalog, on each task that it does.
#include <oneapi/tbb/global_control.h>

#include <QRegularExpression>

#include <thread>

#include "core/math/job.h"
#include "core/models/sklearn/estimator.h"
#include "core/notes/project.h"
#include "core/notes/training.h"
#include "tests/core/models/fitted.h"

namespace sx {
namespace {

struct Learner {
  QString model;
  bool classifies;
};

void PrintTo(const Learner& learner, std::ostream* out) {
  *out << learner.model.toStdString() << (learner.classifies ? "_classify" : "_regress");
}

std::vector<Learner> every_learner() {
  std::vector<Learner> all;
  for (const Algorithm& algorithm : catalog()) {
    if (algorithm.does(Task::Classify)) all.push_back({algorithm.name, true});
    if (algorithm.does(Task::Regress)) all.push_back({algorithm.name, false});
  }
  return all;
}

void expect_readable(const Explanation& explanation) {
  static const QRegularExpression unreadable(R"(\b(nan|inf)\b|∞|%\d)",
                                             QRegularExpression::CaseInsensitiveOption);
  EXPECT_FALSE(explanation.lines.empty());
  QStringList words = explanation.lines;
  for (const Grid& grid : explanation.grids) {
    for (const QStringList& row : grid.rows) {
      EXPECT_EQ(row.size(), grid.header.size());
      words << row;
    }
  }
  EXPECT_THAT(words.filter(unreadable), testing::IsEmpty());
}

void expect_drawable(const Overlays& overlays, const Dataset& data) {
  const auto known_rows = testing::Each(testing::AllOf(testing::Ge(0), testing::Lt(data.table->rows())));
  const int features = data.train.features.cols;
  for (const Overlay& overlay : overlays) {
    if (const auto* marked = std::get_if<MarkedRows>(&overlay)) EXPECT_THAT(marked->rows, known_rows);
    if (const auto* links = std::get_if<Links>(&overlay)) EXPECT_THAT(links->rows, known_rows);
    if (const auto* arrow = std::get_if<NormalArrow>(&overlay))
      EXPECT_EQ(length(arrow->weights), features + 1);
    if (const auto* ellipse = std::get_if<Ellipse>(&overlay))
      EXPECT_TRUE(length(ellipse->covariance) == features * features && all_finite(ellipse->covariance));
    if (const auto* cut = std::get_if<Cut>(&overlay))
      EXPECT_TRUE(cut->low.at(cut->feature) < cut->threshold && cut->threshold < cut->high.at(cut->feature));
  }
}

void expect_drawable(const Model& model) {
  const Graph graph = model.graph(16);
  for (const Graph::Edge& edge : graph.edges) EXPECT_LT(std::max(edge.from, edge.to), length(graph.nodes));
  for (const Graph::Node& node : graph.nodes) {
    EXPECT_TRUE(node.level >= 0 && node.feature < model.data().train.features.cols &&
                node.label < model.data().classes);
    if (const ModelPtr part = model.part(node.part))
      EXPECT_LE(std::abs(*predict_one(*part, model.data().train.features.row(0)).value()), 1);
  }
  if (const Vector shares = model.importances(); !shares.empty()) {
    EXPECT_EQ(length(shares), model.data().train.features.cols);
    EXPECT_LT(std::accumulate(shares.begin(), shares.end(), 0.0), 1 + 1e-9);
  }
  expect_drawable(model.overlays(), model.data());
}

// All that a view may ask of a snapshot is finite and well formed.
void expect_sound(const Snapshot& shot) {
  const Model& model = *shot.model;
  EXPECT_NE(shot.timeline.outcome, Outcome::Diverged);
  for (const Rows* rows : {&model.data().train, &model.data().test}) {
    if (rows->size() == 0) continue;
    const Vector outputs = outputs_of(model, rows->features);
    EXPECT_TRUE(all_finite(outputs));
    if (model.probabilistic())
      EXPECT_NEAR(std::accumulate(outputs.begin(), outputs.end(), 0.0), rows->size(), 1e-6);
    const Score score = score_on(model, *rows);
    EXPECT_TRUE(std::isfinite(score.value) && std::isfinite(score.loss));
    expect_readable(model.explain(rows->features.row(0)));
  }
  expect_readable(shot.step.explain());
  expect_drawable(shot.step.overlays, model.data());
  expect_drawable(model);
}

class EveryLearner : public testing::TestWithParam<Learner> {
 protected:
  static Plan plan_on(const QByteArray& table, const QString& options = {}) {
    const QString task = GetParam().classifies ? "classify" : "regress";
    return from_text(table, QString("--model %1 --task %2 %3").arg(GetParam().model, task, options))->plan();
  }

  // Three classes, or a plane, in the first two of some features.
  static QByteArray easy_table(int rows, int features = 3, double unit = 1) {
    Random random(5);
    return table_of(rows, [&](int i) {
      Vector row(features);
      for (double& value : row) value = random.normal();
      row[0] += i % 3 == 1 ? 6 : 0;
      row[1] += i % 3 == 2 ? 6 : 0;
      const double y = GetParam().classifies ? i % 3 : row[0] - row[1] + 0.2 * random.normal();
      for (double& value : row) value *= unit;
      row.push_back(y);
      return row;
    });
  }

  // Checks the start, the first step and the end, or the last of some epochs.
  static SnapshotPtr watch(const Plan& plan, int64_t epochs = 100'000) {
    sx::Run run(plan);
    for (const int64_t steps : {int64_t{0}, int64_t{1}, epochs * run.steps_per_epoch()}) {
      run.advance(steps);
      expect_sound(*run.snapshot());
    }
    return run.snapshot();
  }

  static double train_score(const Snapshot& shot) {
    return score_on(*shot.model, shot.model->data().train).value;
  }

  static void take_step(Trainer& trainer, int step) {
    trainer.advance({step / trainer.steps_per_epoch(), step % trainer.steps_per_epoch(), 1});
  }

  static State state_after(const Plan& plan, int steps) {
    const std::unique_ptr<Trainer> trainer = plan.start();
    for (int step = 0; step < steps; ++step) take_step(*trainer, step);
    State state;
    Archive archive(state);
    trainer->exchange(archive);
    for (auto& [name, arrays] : state.arrays) {
      for (Array& array : arrays) array = std::make_shared<const Vector>(*array);
    }
    return state;
  }
};

}  // namespace

INSTANTIATE_TEST_SUITE_P(Catalog, EveryLearner, testing::ValuesIn(every_learner()),
                         testing::PrintToStringParamName());

TEST_P(EveryLearner, LearnsAnEasyTableWithItsDefaults) {
  const Plan plan = plan_on(easy_table(300));
  const SnapshotPtr end = watch(plan);
  EXPECT_TRUE(end->finished());
  EXPECT_GT(score_on(*end->model, plan.data->test).value, 0.9);
  EXPECT_EQ(band_errors(*end->model, {{-2.03, 2.01, 0.1}, {0.013, 0, 0}, {0, -0.37, 0}}, 300, 11), 0);
}

TEST_P(EveryLearner, ExplainsItselfAndEachParameter) {
  const Plan plan = plan_on(easy_table(30));
  EXPECT_FALSE(plan.algorithm.help.isEmpty() || plan.algorithm.epoch_name.isEmpty());
  EXPECT_NE(plan.settings.find(plan.algorithm.main_parameter), nullptr);
  EXPECT_FALSE(plan.algorithm.estimator(*plan.data, plan.settings).expression.isEmpty());
  for (const Parameter& parameter : plan.settings.table) {
    SCOPED_TRACE(parameter.name.toStdString());
    EXPECT_FALSE(parameter.shown && (parameter.label.isEmpty() || parameter.help.isEmpty()));
    EXPECT_EQ(parameter.parse(parameter.text()), parameter.default_value);
  }
}

TEST_P(EveryLearner, ChartsTheScoresOfTheModelThatItShows) {
  for (const QString options : {"", "--balanced yes"}) {
    sx::Run run(plan_on(easy_table(100, 3, 1) + "0,0,0,1\n6,0,0,0\n", options));
    for (int epoch = 0; epoch < 6 && !run.finished() && !run.trainer().demonstrates(); ++epoch) {
      const EpochRecord& record = run.timeline().history[epoch];
      const Score train = score_on(*run.model(), run.plan().data->train);
      const Score test = score_on(*run.model(), run.plan().data->test);
      EXPECT_THAT(Vector(record.begin(), record.begin() + 4),
                  near({train.value, test.value, train.loss, test.loss}, 1e-9));
      run.advance(run.steps_per_epoch());
    }
    run.finish();
    const History& history = run.timeline().history;
    EXPECT_NEAR(history[history.size() - 1][TestLoss], score_on(*run.model(), run.plan().data->test).loss,
                1e-9);
  }
}

TEST_P(EveryLearner, OneSeedGivesOneFitOnAnyNumberOfThreads) {
  const QByteArray table = easy_table(7000, 7);
  const auto outputs = [&](int threads) {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    sx::Run run(plan_on(table, "--seed 4"));
    run.advance(int64_t{4} * run.steps_per_epoch());
    return outputs_of(*run.model(), run.plan().data->test.features);
  };
  EXPECT_TRUE(outputs(1) == outputs(4));
}

TEST_P(EveryLearner, ARowsPredictionDoesNotDependOnTheOthers) {
  const Plan plan = plan_on(easy_table(400));
  const ModelPtr model = fit(plan);
  Vector singly;
  for (int i = 0; i < plan.data->train.size(); ++i)
    std::ranges::copy(outputs_of(*model, Matrix::of_row(plan.data->train.features.row(i))),
                      std::back_inserter(singly));
  EXPECT_THAT(fitted_outputs(*model), near(singly, 1e-12));
}

TEST_P(EveryLearner, ASavedStateGoesOnInAFreshTrainerAsItWouldHave) {
  const Plan plan = plan_on(easy_table(90));
  const std::unique_ptr<Trainer> fresh = plan.start();
  const State state = state_after(plan, 1);
  Archive archive(state);
  fresh->exchange(archive);
  sx::Run run(plan);
  run.advance(1);
  EXPECT_EQ(fitted_outputs(*fresh->model()), fitted_outputs(*run.model()));
  take_step(*fresh, 1);
  run.advance(1);
  EXPECT_EQ(fitted_outputs(*fresh->model()), fitted_outputs(*run.model()));
}

TEST_P(EveryLearner, AStateThatWasCutShortIsRefused) {
  const Plan plan = plan_on(easy_table(90));
  State state = state_after(plan, 2);
  if (state.arrays.empty()) state.numbers.begin()->second.pop_back();
  for (auto& [name, arrays] : state.arrays) {
    if (!arrays[0]->empty())
      arrays[0] = std::make_shared<const Vector>(arrays[0]->begin(), arrays[0]->end() - 1);
  }
  Archive archive(std::as_const(state));
  EXPECT_EQ(error_of([&] { plan.start()->exchange(archive); }), &say::kDamagedProject);
}

TEST_P(EveryLearner, RewindsToAnyStepAndEndsTheSame) {
  const Plan plan = plan_on(easy_table(90));
  sx::Run run(plan);
  std::vector<Vector> seen{fitted_outputs(*run.model())};
  for (; !run.finished() && length(seen) < 12; seen.push_back(fitted_outputs(*run.model()))) run.advance(1);
  run.finish();
  for (int step = length(seen) - 1; step >= 0; --step) {
    run.seek(step);
    EXPECT_EQ(fitted_outputs(*run.model()), seen[step]) << step;
  }
  run.finish();
  EXPECT_EQ(fitted_outputs(*run.model()), fitted_outputs(*fit(plan)));
}

// Each attempt is cancelled a little later than the last.
TEST_P(EveryLearner, CancellingLosesNothing) {
  const Plan plan = plan_on(easy_table(3000));
  sx::Run straight(plan);
  sx::Run run(plan);
  const int64_t steps = int64_t{8} * run.steps_per_epoch();
  straight.advance(steps);
  int interruptions = 0;
  for (int attempt = 0; run.position() < straight.position(); ++attempt) {
    Job job{.cancelled = attempt == 0};
    const JobScope scope(&job);
    const std::jthread canceller([&] {
      std::this_thread::sleep_for(std::chrono::microseconds(30 * attempt));
      job.cancelled = true;
    });
    try {
      run.advance(steps - run.position());
    } catch (const Cancelled&) {
      ++interruptions;
    }
  }
  EXPECT_GT(interruptions, 0);
  EXPECT_TRUE(fitted_outputs(*run.model()) == fitted_outputs(*straight.model()));
}

TEST_P(EveryLearner, RefusesEachValueOutsideItsTable) {
  const Plan plan = plan_on(easy_table(30));
  EXPECT_THROW(replan(plan, plan.data, {{"colour", "red"}}), UsageError);
  for (const Parameter& p : plan.settings.table) {
    QStringList wrong{"", "word", "nan", "inf", exact(p.valid.low - 1), exact(2 * p.valid.high)};
    if (p.whole) wrong << exact(p.valid.low + 0.5);
    for (const QString& value : wrong)
      EXPECT_THROW(replan(plan, plan.data, {{p.name, value}}), UsageError)
          << qPrintable(p.name + '=' + value);
  }
}

TEST_P(EveryLearner, TakesEveryChoiceAndTheLeastOfEachNumber) {
  const Plan plan = plan_on(easy_table(40));
  for (const Parameter& p : plan.settings.table) {
    for (const QString& value : p.choices.empty() ? QStringList{exact(p.valid.low)} : p.choices) {
      SCOPED_TRACE(qPrintable(p.name + '=' + value));
      watch(replan(plan, plan.data, {{p.name, value}}), 20);
    }
  }
}

TEST_P(EveryLearner, OneRowOrOneValueOfTheTarget) {
  for (const char* table : {"a,b,y\n1,2,7\n", "a,b,y\n1,2,7\n3,1,7\n4,5,7\n"}) {
    const Plan plan = plan_on(table, "--test 0 --features a,b --target y");
    if (GetParam().classifies) {
      EXPECT_EQ(error_of([&] { fit(plan); }), &say::kOneClass);
    } else {
      EXPECT_THAT(fitted_outputs(*watch(plan)->model), testing::Each(testing::DoubleNear(7, 0.05)));
    }
  }
}

TEST_P(EveryLearner, IdenticalPointsGetOneAnswer) {
  const QByteArray table = table_of(12, [](int i) { return Vector{2, 5, i % 4 == 3 ? 1.0 : 0.0}; });
  const SnapshotPtr end = watch(plan_on(table, "--test 0 --features x1,x2"));
  // A tube's errors count by their size and not their square, so it settles at the median.
  const double expected = end->plan.settings.find("epsilon") != nullptr ? 0 : 0.25;
  if (end->model->probabilistic() || !GetParam().classifies)
    EXPECT_NEAR(fitted_outputs(*end->model).back(), expected, 0.06);
}

TEST_P(EveryLearner, AClassWithOneMember) {
  EXPECT_GT(train_score(*watch(plan_on(easy_table(60) + "-5,-5,0,3\n", "--test 0"))), 0.9);
}

TEST_P(EveryLearner, AClassMissingFromTraining) {
  const Plan plan = plan_on(easy_table(60) + "-5,-5,0,-1\n-6,-5,0,-1\n", "--split tail --test 0.1");
  EXPECT_EQ(plan.data->classes, GetParam().classifies ? 3 : 0);
  EXPECT_LT(score_on(*watch(plan)->model, plan.data->test).value, 1);
}

TEST_P(EveryLearner, AResampleThatLacksClasses) {
  const Plan plan = plan_on(easy_table(30), "--test 0");
  for (const std::vector<int>& ids : {std::vector{0, 1, 3, 4, 4, 6}, std::vector{2, 5, 5, 8, 11}}) {
    const auto data = std::make_shared<Dataset>(*plan.data, plan.data->rows_of(*plan.data->table, ids));
    watch(replan(plan, data, {}), 50);
  }
}

TEST_P(EveryLearner, UnitsNearTheEndsOfTheRangeChangeNothing) {
  const double usual = train_score(*watch(plan_on(easy_table(60)), 30));
  // Rounding sends the SVM's solver another way, to another point within its tolerance.
  const double slack = GetParam().model == "svm" ? 1e-4 : 1e-6;
  for (const double unit : {1e300, 1e-300})
    EXPECT_NEAR(train_score(*watch(plan_on(easy_table(60, 3, unit)), 30)), usual, slack) << unit;
}

TEST_P(EveryLearner, UnscaledExtremesStayFinite) {
  for (const double unit : {1e50, 1e-300}) {
    SCOPED_TRACE(unit);
    sx::Run run(plan_on(easy_table(60, 3, unit), "--scale none"));
    run.advance(int64_t{30} * run.steps_per_epoch());
    EXPECT_TRUE(all_finite(fitted_outputs(*run.model())));
  }
}

TEST_P(EveryLearner, ATestRowFarOutsideTheTrainingRows) {
  watch(plan_on(easy_table(60) + "1e300,-1e300,1e300,1\n", "--split tail"), 30);
}

TEST_P(EveryLearner, AHundredClasses) {
  const QByteArray table = table_of(300, [](int i) {
    const auto [line, column] = std::div(i % 100, 10);
    return Vector{column + std::sin(i) / 9, line + std::cos(i) / 9, i % 100 + 0.0};
  });
  EXPECT_GT(train_score(*watch(plan_on(table, "--test 0"), 100)), 0.03);
}

TEST_P(EveryLearner, AThousandColumns) {
  // Every fourth column tells the classes apart, or is the target with some noise.
  Random random(5);
  const QByteArray table = table_of(60, [&](int i) {
    const double y = GetParam().classifies ? i % 3 : random.normal();
    Vector row(1000);
    for (int j = 0; j < 1000; ++j)
      row[j] =
          0.3 * random.normal() + (j % 4 != 0 ? 0 : (GetParam().classifies ? 2.0 * (j / 4 % 3 == y) : y));
    row.push_back(y);
    return row;
  });
  const SnapshotPtr end = watch(plan_on(table), 100);
  EXPECT_GT(score_on(*end->model, end->model->data().test).value, GetParam().classifies ? 0.9 : 0.5);
}

}  // namespace sx
