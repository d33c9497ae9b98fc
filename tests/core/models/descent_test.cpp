#include "core/models/network/network.h"
#include "core/notes/training.h"
#include "core/table/generators.h"
#include "tests/core/models/fitted.h"

namespace sx {
namespace {

// Against central differences, over all rows, over a batch of all rows, and summed row by row.
void expect_true_gradient(Objective& objective) {
  Random random(3);
  Vector w(objective.size());
  for (double& value : w) value = 0.4 * random.normal();
  Vector numeric;
  for (int i = 0; i < length(w); ++i)
    numeric.push_back((objective.numeric_slope(w, i, {}, 1e-6) + objective.numeric_slope(w, i, {}, -1e-6)) /
                      2);
  EXPECT_THAT(objective.evaluate(w).gradient, near(numeric, 1e-6));

  const std::vector<int> rows = indices(objective.data().train.size());
  Vector estimate(w.size());
  objective.estimate(w, rows, estimate);
  EXPECT_THAT(estimate, near(numeric, 1e-6));
  Vector mean(w.size());
  for (const int& row : rows) {
    objective.estimate(w, {&row, 1}, estimate);
    for (int i = 0; i < length(w); ++i) mean[i] += estimate[i] / length(rows);
  }
  EXPECT_THAT(mean, near(numeric, 1e-6));
}

// Regression, two unequal classes and three, each over more than one block of rows.
QStringList descent_samples() { return {"cubic --rows 333", "parabola --rows 333", "blobs --rows 335"}; }

Plan descent_plan(const QString& sample, const QString& options) {
  return from_sample(sample.section(' ', 0, 0),
                     sample.section(' ', 1) + " --lambda 2 --balanced yes " + options)
      ->plan();
}

Plan linear_plan(const QString& sample) {
  return descent_plan(sample, sample.startsWith("cubic") ? "--degree 3 --model ridge" : "--degree 3");
}

}  // namespace

TEST(Gradient, OfALinearModelAgreesWithTheNumericOne) {
  for (const QString& sample : descent_samples()) {
    SCOPED_TRACE(sample.toStdString());
    const Plan plan = linear_plan(sample);
    LinearObjective objective(plan.data, plan.settings);
    expect_true_gradient(objective);
  }
}

TEST(Gradient, ByBackPropagationAgreesWithTheNumericOne) {
  for (const QString& sample : descent_samples()) {
    for (const QString& activation : activation_names()) {
      for (const QString shape :
           {"--layers 1 --neurons 1", "--layers 3 --neurons 5", "--layers 6 --neurons 3"}) {
        SCOPED_TRACE(QStringList({sample, activation, shape}).join(' ').toStdString());
        const Plan plan =
            descent_plan(sample, QString("--model mlp --activation %1 %2").arg(activation, shape));
        expect_true_gradient(*network_objective(plan.data, plan.settings));
      }
    }
  }
}

TEST(Gradient, ChangesAsTheHessianSays) {
  for (const QString& sample : descent_samples()) {
    const Plan plan = linear_plan(sample);
    const LinearObjective objective(plan.data, plan.settings);
    Vector w(objective.size());
    for (int i = 0; i < length(w); ++i) w[i] = std::sin(i) / 2;
    Vector numeric;
    for (int j = 0; j < length(w); ++j) {
      Vector up = w;
      Vector down = w;
      up[j] += 1e-5;
      down[j] -= 1e-5;
      std::ranges::transform(objective.evaluate(up).gradient, objective.evaluate(down).gradient,
                             std::back_inserter(numeric), [](double a, double b) { return (a - b) / 2e-5; });
    }
    EXPECT_THAT(objective.hessian(w), near(numeric, 1e-7)) << sample.toStdString();
  }
}

TEST(Defaults, LogisticConvergesOnEverySampleAtEveryDegree) {
  QStringList samples;
  for (const Generator& generator : generators()) samples << generator.name;
  for (const auto& [name, title] : sample_tables()) samples << name;
  for (const QString& sample : samples) {
    const SetupPtr plain = from_sample(sample);
    for (int degree = 1; plain->data().classifies() && degree <= highest_degree(plain->data().encoding, 10);
         ++degree) {
      sx::Run run(from_sample(sample, QString("--degree %1").arg(degree))->plan(), false);
      run.finish();
      EXPECT_EQ(run.timeline().outcome, Outcome::Converged) << sample.toStdString() << " at " << degree;
    }
  }
}

TEST(Defaults, EveryOptimizerGetsCloseToNewtonsOptimum) {
  for (const QString sample : {"moons", "iris"}) {
    const Plan newton = from_sample(sample, "--degree 2 --optimizer newton")->plan();
    const LinearObjective objective(newton.data, newton.settings);
    const double least = objective.evaluate(fit(newton)->weights()->values).value;
    for (const QString& optimizer : newton.settings.find("optimizer")->choices) {
      const ModelPtr model = fit(replan(newton, newton.data, {{"optimizer", optimizer}}));
      EXPECT_THAT(objective.evaluate(model->weights()->values).value - least,
                  testing::AllOf(testing::Ge(0), testing::Lt(0.02)))
          << optimizer.toStdString();
    }
  }
}

TEST(Defaults, TheNetworkSolvesTheSpiral) {
  for (int seed = 0; seed < 5; ++seed) {
    const ModelPtr model = fit(from_sample("spiral", QString("--model mlp --seed %1").arg(seed))->plan());
    EXPECT_GE(score_on(*model, model->data().train).value, 0.98) << seed;
    EXPECT_GE(score_on(*model, model->data().test).value, 0.9) << seed;
  }
}

TEST(Descent, WithoutAPenaltySeparableClassesGetANoteAndNeverConverge) {
  const SnapshotPtr end = trained(from_sample("four-points", "--test 0 --lambda 0 --optimizer newton"));
  EXPECT_EQ(end->timeline.outcome, Outcome::EpochLimit);
  EXPECT_TRUE(has_note(end->notes, say::kSeparable));
  EXPECT_TRUE(all_finite(end->model->weights()->values));
}

TEST(Descent, NewtonRefusesTheL1Penalty) {
  EXPECT_EQ(error_of([] { from_sample("moons", "--optimizer newton --penalty l1"); }), &say::kNewtonWithL1);
}

}  // namespace sx
