// Measures and explanations against scikit-learn and SHAP, whose answers models/oracles/explain.py wrote.
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/explanation/attribution.h"
#include "core/explanation/columns.h"
#include "core/explanation/counterfactual.h"
#include "core/explanation/dependence.h"
#include "core/explanation/importance.h"
#include "tests/core/models/fitted.h"

namespace sx {
namespace {

const QString kTree = "--target value --model tree --depth 12 --leaf-size 5";

QJsonValue explained(const QString& key) {
  QFile file(SOURCE_DIR "/tests/core/models/oracles/explained.json");
  EXPECT_TRUE(file.open(QIODevice::ReadOnly));
  return QJsonDocument::fromJson(file.readAll())[key];
}

Vector numbers(const QString& key) {
  Vector found;
  for (const auto& value : explained(key).toArray()) found.push_back(value.toDouble());
  return found;
}

ModelPtr fitted(const QString& options) {
  return fit(set_up(with_options({.source = Source::file(SOURCE_DIR "/tests/core/models/oracles/320.csv")},
                                 "--features a,b,c,d --scale none --split tail --test 0.25 " + options))
                 ->plan());
}

// By the definition: each coalition's worth is the mean output with the others taken from the background.
Vector enumerated(const Model& model, const Vector& row, const Matrix& background) {
  const auto worth = [&](unsigned coalition) {
    const Matrix mixed = gather_rows(background, indices(background.rows));
    for (int f = 0; f < 4; ++f)
      if (((coalition >> f) & 1U) != 0) std::fill_n(mixed.col(f), mixed.rows, row[f]);
    return summarize(outputs_of(model, mixed, 1)).mean;
  };
  const Vector shares{1.0 / 4, 1.0 / 12, 1.0 / 12, 1.0 / 4};
  Vector values{0, 0, 0, 0, worth(0)};
  for (unsigned coalition = 0; coalition < 16; ++coalition) {
    for (unsigned f = 0; f < 4; ++f) {
      if (((coalition >> f) & 1U) == 0)
        values[f] += shares[std::popcount(coalition)] * (worth(coalition | (1U << f)) - worth(coalition));
    }
  }
  return values;
}

// y = 3·x1 + x3, with x2 a near copy of x1 and x4 noise.
SetupPtr with_copy(const QString& options) {
  Random random(1);
  return from_text(table_of(600,
                            [&](int) -> Vector {
                              const double a = random.normal();
                              const double b = random.normal();
                              return {a, a + 0.001 * random.normal(), b, random.normal(), 3 * a + b};
                            }),
                   "--features x1,x2,x3,x4 --target y " + options);
}

}  // namespace

TEST(Measures, AreThoseOfScikitLearn) {
  for (const QString target : {"two", "three", "value"}) {
    const ModelPtr model = fitted(
        target == "value" ? kTree : "--model logistic --optimizer newton --lambda 2 --target " + target);
    const QJsonObject expected = explained(target).toObject();
    ASSERT_GE(expected.size(), 3);
    for (const QString& name : expected.keys()) {
      ASSERT_TRUE(metric_names().contains(name)) << qPrintable(name);
      EXPECT_NEAR(metric_of(static_cast<Metric>(metric_names().indexOf(name)), *model, model->data().test),
                  expected[name].toDouble(), 1e-6)
          << qPrintable(target + ' ' + name);
    }
  }
}

TEST(PartialDependence, IsThatOfScikitLearn) {
  const ModelPtr model = fitted(kTree);
  EXPECT_THAT(dependence_of(*model, 1, 0, numbers("grid"), model->data().train.features).mean,
              near(numbers("dependence"), 1e-10));
}

TEST(ShapleyValues, OfATreeAreThoseOfShap) {
  const ModelPtr model = fitted(kTree);
  const Attribution found =
      attribution_of(model, gather_rows(model->data().test.features, indices(20)), 0, 1);
  EXPECT_TRUE(found.exact);
  EXPECT_THAT(row_major(found.values), near(numbers("shapley"), 1e-9));
}

TEST(ShapleyValues, AgreeWithEnumeration) {
  const ModelPtr svm = fitted("--target two --model svm");
  const Matrix row = gather_rows(svm->data().test.features, std::vector{0});
  const Matrix background = svm->data().train.sample(10).features;
  EXPECT_THAT(sampled_contributions(*svm, row, 1, background, 2000).row(0),
              near(enumerated(*svm, row.row(0), background), 0.01));
  const ModelPtr linear = fitted("--target value --model ridge --degree 2");
  EXPECT_THAT(attribution_of(linear, row, 0, 1).values.row(0),
              near(enumerated(*linear, row.row(0), linear->data().train.features), 1e-9));
}

TEST(ShapleyValues, AddUpToThePredictionOfEveryModel) {
  for (const Algorithm& algorithm : catalog()) {
    for (const bool classifies : {false, true}) {
      if (!algorithm.does(classifies ? Task::Classify : Task::Regress) || algorithm.name == "perceptron")
        continue;
      const ModelPtr model =
          fitted("--model " + algorithm.name + (classifies ? " --target two" : " --target value"));
      const Matrix row = gather_rows(model->data().test.features, std::vector{3});
      const Attribution found = attribution_of(model, row, classifies ? 1 : 0, 1e6);
      const double sum = found.output(0);
      EXPECT_NEAR(found.unit == Attribution::Unit::LogOdds ? 1 / (1 + std::exp(-sum)) : sum,
                  outputs_of(*model, row, 1)[0], 1e-6)
          << qPrintable(algorithm.name);
    }
  }
}

TEST(Importance, ShufflesNearDuplicatesTogether) {
  const ModelPtr model = fit(with_copy("--model ridge")->plan());
  const std::vector<Importance> ranked = importances_of(*model, Metric::R2, 1e9).ranked();
  ASSERT_EQ(ranked.size(), 3);
  // Shuffling a term of variance v adds 2v to the squared error, of a total variance of 10.
  EXPECT_EQ(name_of(ranked[0], model->data()), "x1 + x2");
  EXPECT_NEAR(ranked[0].mean, 1.8, 0.3);
  EXPECT_NEAR(ranked[1].mean, 0.2, 0.07);
  EXPECT_NEAR(ranked[2].mean, 0, 0.001);
  EXPECT_EQ(undetermined_terms(model->data(), 0), (std::vector{true, true, false, false}));
}

TEST(Importance, ShufflesATotalWithItsParts) {
  Random random(2);
  const QByteArray text = table_of(300, [&](int) -> Vector {
    const Vector x{random.normal(), random.normal(), random.normal()};
    return {x[0], x[1], x[2], x[0] + x[2], x[0] + x[1]};
  });
  EXPECT_EQ(near_duplicates(from_text(text, "--features x1,x2,x3,x4 --target y")->data()),
            (std::vector<std::vector<int>>{{0, 2, 3}}));
}

TEST(Counterfactual, ChangesOnlyTheColumnThatDecidesAndJustEnough) {
  const QByteArray text = table_of(200, [](int i) -> Vector {
    return {(i * 37 % 200) / 10.0, i % 7 * 1.5, i * 37 % 200 < 100 ? 0. : 1.};
  });
  const ModelPtr model = fit(from_text(text, "--features x1,x2 --model tree --test 0")->plan());
  EXPECT_THAT(counterfactual_of(*model, {4, 3}).value_or(Vector()),
              testing::ElementsAre(testing::AllOf(testing::Gt(9.95), testing::Lt(10.5)), 3));
}

}  // namespace sx
