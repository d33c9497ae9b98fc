#include <QFile>

#include "core/notes/training.h"
#include "tests/core/models/fitted.h"
#include "tests/core/seeded.h"

namespace sx {
namespace {

Vector diabetes_weights(const QString& options) {
  return fit(from_sample("diabetes", "--test 0 " + options)->plan())->weights()->values;
}

Vector file_coefficients(const Model& model) {
  Vector values;
  for (const auto& [factors, value] :
       in_file_units(model.data().encoding, model.data().terms, model.weights()->of(0)))
    values.push_back(value);
  return values;
}

// Features that share a common part, which makes coordinate descent work for its answer.
QByteArray correlated_table(Random& random, int rows, int features) {
  return table_of(rows, [&](int) {
    const double common = random.normal();
    Vector row;
    for (int j = 0; j < features; ++j) row.push_back(common + random.normal());
    row.push_back(3 + 2 * row[0] - row[1] + random.normal());
    return row;
  });
}

}  // namespace

TEST(Regression, DiabetesMatchesTheReferenceFits) {
  EXPECT_THAT(diabetes_weights("--model linear"), near({152.133484, -0.4761, -11.4069, 24.7265, 15.4294,
                                                        -37.6800, 22.6762, 4.8061, 8.4220, 35.7344, 3.2167},
                                                       6e-5));
  EXPECT_THAT(diabetes_weights("--model ridge --lambda 100"),
              near({152.133484, 0.4361, -8.4331, 21.3766, 13.3369, -2.0665, -3.7073, -8.9759, 5.7228, 18.6514,
                    4.7304},
                   6e-5));
  const Vector lasso = diabetes_weights("--model lasso --lambda 2000");
  EXPECT_THAT(
      lasso, near({152.133484, 0, -7.1086, 24.5681, 12.9387, -2.1600, 0, -9.9042, 0, 22.8138, 1.4617}, 6e-5));
  EXPECT_EQ(std::ranges::count(lasso, 0.0), 3);
}

TEST(Regression, FeaturesEnterTheLassoInTheKnownOrder) {
  const Plan plan = from_sample("diabetes", "--test 0 --model lasso")->plan();
  const double zeroing = plan.settings.find("lambda")->mark;
  EXPECT_NEAR(zeroing, 39'921.47, 0.01);
  Vector lambdas;
  for (int i = 0; i < 400; ++i) lambdas.push_back(zeroing * std::pow(0.98, i));
  std::vector<int> entered;
  for (const Weights& weights : plan.algorithm.path(plan.data, plan.settings, lambdas)) {
    for (int column = 1; column <= 10; ++column) {
      if (weights.values[column] != 0 && std::ranges::count(entered, column) == 0) entered.push_back(column);
    }
  }
  // BMI, S5, BP, S3, SEX, S6, S1, S4, S2, AGE
  EXPECT_THAT(entered, testing::ElementsAre(3, 9, 4, 7, 2, 10, 5, 8, 6, 1));
}

TEST(Regression, EveryCertifiedNistValueHasSevenDigits) {
  for (const auto& [name, degree] :
       {std::pair("Norris", 1), {"Longley", 1}, {"Wampler1", 5}, {"Filip", 10}}) {
    QFile file(own_data(QString("nist/%1.dat").arg(name)));
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    const QByteArrayList lines = file.readAll().split('\n');
    Vector certified;
    for (int i = 30; lines[i].trimmed().startsWith('B'); ++i)
      certified.push_back(lines[i].simplified().split(' ')[1].toDouble());
    const Vector found = file_coefficients(
        *fit(from_text(lines.mid(60).join('\n'),
                       QString("--model linear --test 0 --target 1 --degree %1").arg(degree))
                 ->plan()));
    ASSERT_EQ(found.size(), certified.size()) << name;
    for (int i = 0; i < length(found); ++i)
      EXPECT_NEAR(found[i] / certified[i], 1, 1e-7) << name << " B" << i;
  }
}

// The tenth difference of any polynomial of degree 9 is zero, so adding its binomial pattern to one leaves
// that polynomial the least-squares curve.
TEST(Regression, DegreeNineOnYearsIsTheTrueCurve) {
  const auto curve = [](int i) { return 50 + 30 * std::cos(9 * std::acos(i / 15.0 - 1)); };
  const Vector pattern{1, -10, 45, -120, 210, -252, 210, -120, 45, -10, 1};
  const QByteArray table = table_of(
      31, [&](int i) { return Vector{1990.0 + i, curve(i) + (i >= 7 && i < 18 ? pattern[i - 7] / 50 : 0)}; });
  const ModelPtr model = fit(from_text(table, "--model linear --features x1 --test 0 --degree 9")->plan());
  for (int i = 0; i < 31; ++i) EXPECT_NEAR(*ask(*model, {1990.0 + i}).value(), curve(i), 1e-8);
}

TEST(Regression, RedundantColumnsGiveTheShortestWeightsAndANote) {
  const SnapshotPtr end = trained(from_text("a,b,c,y\n1,2,7,5\n2,4,7,7\n3,6,7,12\n4,8,7,12\n",
                                            "--model linear --features a,b,c --test 0 --scale none"));
  // The slope on a alone is 2.6, shared between a and b = 2a in the ratio 1 : 2.
  EXPECT_THAT(end->model->weights()->values, near({2.5, 0.52, 1.04, 0}, 1e-12));
  EXPECT_TRUE(has_note(end->notes, say::kNotUnique));
}

TEST(Regression, MoreTermsThanRowsPassThroughEveryPoint) {
  const SnapshotPtr end = trained(from_text("x,y\n0,3\n1,-1\n2.5,4\n", "--model linear --test 0 --degree 8"));
  EXPECT_THAT(fitted_outputs(*end->model), near({3, -1, 4}, 1e-10));
  EXPECT_TRUE(has_note(end->notes, say::kNotUnique));
}

TEST(Regression, ALargeTableKeepsItsDigitsWhetherOrNotItIsWellConditioned) {
  for (const double apart : {1.0, 1e-6}) {
    Random random(1);
    const QByteArray table = table_of(3000, [&](int) {
      Vector row{1e4 + random.normal()};
      for (int j = 1; j < 20; ++j) row.push_back(row[0] - 1e4 + apart * random.normal());
      row.push_back(std::accumulate(row.begin(), row.end(), 1.0));
      return row;
    });
    const Vector found = file_coefficients(*fit(from_text(table, "--model linear --test 0")->plan()));
    EXPECT_THAT(Vector(found.begin() + 1, found.end()), near(Vector(20, 1), 1e-12 / apart));
  }
}

TEST(Regression, EveryGradientMethodApproachesTheExactRidgeFit) {
  const Vector exact_fit = diabetes_weights("--model ridge --lambda 100");
  for (const auto& [optimizer, tolerance] : {std::pair("momentum", 1e-3),
                                             {"batch", 1e-3},
                                             {"newton", 1e-7},
                                             {"lbfgs", 1e-3},
                                             {"sgd", 5},
                                             {"minibatch", 3},
                                             {"adam", 5}}) {
    EXPECT_THAT(diabetes_weights(QString("--model ridge --lambda 100 --optimizer ") + optimizer),
                near(exact_fit, tolerance))
        << optimizer;
  }
}

TEST(Regression, TheLassoPathPassesThroughEachSingleFit) {
  Random random(7);
  for (const SetupPtr& setup : {from_sample("sine", "--model lasso --degree 7"),
                                from_text(correlated_table(random, 12, 30), "--model lasso")}) {
    const Plan& plan = setup->plan();
    Vector lambdas;
    for (int i = 0; i < 20; ++i) lambdas.push_back(plan.settings.find("lambda")->mark * std::pow(0.7, i));
    const std::vector<Weights> path = plan.algorithm.path(plan.data, plan.settings, lambdas);
    for (int i = 0; i < length(path); ++i) {
      const ModelPtr single = fit(replan(plan, plan.data, {{"lambda", exact(lambdas[i])}}));
      EXPECT_THAT(path[i].values, near(single->weights()->values, 1e-4)) << i;
    }
  }
}

// At the optimum 2·xᵀr is λ·sign(w) for a kept term, and within ±λ for a dropped one.
TEST(Regression, TheLassoMeetsItsOptimalityConditions) {
  expect_for_all_seeds(60, [](unsigned seed) {
    Random random(seed);
    const int rows = 8 + random.below(60);
    const double lambda = rows * std::pow(10, random.uniform(-2, 1));
    const bool intercept = random.below(3) > 0;
    const SnapshotPtr end = trained(from_text(correlated_table(random, rows, 2 + random.below(14)),
                                              QString("--model lasso --test 0 --lambda %1 --intercept %2")
                                                  .arg(exact(lambda), intercept ? "yes" : "no")));
    RC_ASSERT(end->timeline.outcome == Outcome::Converged);
    const Rows& train = end->model->data().train;
    const Vector& w = end->model->weights()->values;
    Vector residuals = fitted_outputs(*end->model);
    for (int i = 0; i < rows; ++i) residuals[i] = train.y()[i] - residuals[i];
    RC_ASSERT(std::abs(intercept ? summarize(residuals).mean : w[0]) < 1e-10);
    for (int j = 0; j < train.terms.cols; ++j) {
      const double pull = 2 * std::inner_product(residuals.begin(), residuals.end(), train.terms.col(j), 0.0);
      RC_ASSERT((w[j + 1] == 0 ? std::abs(pull) - lambda : std::abs(pull - std::copysign(lambda, w[j + 1]))) <
                1e-6 * rows);
    }
  });
}

}  // namespace sx
