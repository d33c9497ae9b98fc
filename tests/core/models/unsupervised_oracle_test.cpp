// Models without a target against scikit-learn, from equal starts. oracles/clusters.py holds the cases and
// wrote the answers.
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/analysis/clusters.h"
#include "core/models/unsupervised/silhouette.h"
#include "tests/core/fixtures.h"
#include "tests/core/models/fitted.h"

namespace sx {
namespace {

const QString kFolder = SOURCE_DIR "/tests/core/models/oracles/";

Vector numbers_of(const QJsonValue& list) {
  Vector numbers;
  for (const auto& value : list.toArray()) numbers.push_back(value.toDouble());
  return numbers;
}

std::vector<QJsonObject> cases_with(const QString& key) {
  QFile file(kFolder + "clusters.json");
  EXPECT_TRUE(file.open(QIODevice::ReadOnly));
  std::vector<QJsonObject> cases;
  for (const auto& entry : QJsonDocument::fromJson(file.readAll())["cases"].toArray()) {
    if (entry.toObject().contains(key)) cases.push_back(entry.toObject());
  }
  EXPECT_FALSE(cases.empty());
  return cases;
}

void for_each_case(const QString& key,
                   const std::function<void(const UnsupervisedModel&, const QJsonValue&)>& check) {
  for (const QJsonObject& oracle : cases_with(key)) {
    SCOPED_TRACE(qPrintable(oracle["table"].toString() + ' ' + oracle["options"].toString().left(60)));
    const Experiment experiment{.source = Source::file(kFolder + oracle["table"].toString())};
    check(*as_unsupervised(*fit(
              set_up(with_options(experiment, "--target label --scale none " + oracle["options"].toString()))
                  ->plan())),
          oracle[key]);
  }
}

Vector clusters_of(const UnsupervisedModel& model) {
  return {model.clustering()->of_row.begin(), model.clustering()->of_row.end()};
}

// Column by column from `first` on, for the first ten rows.
Vector first_outputs(const UnsupervisedModel& model, int first) {
  Vector values;
  const std::vector<Column> columns = model.outputs(model.data().train.features.top(10));
  for (const Column& column : std::span(columns).subspan(first))
    values.insert(values.end(), column.values.begin(), column.values.end());
  return values;
}

}  // namespace

TEST(ScikitLearnClusters, HaveTheSameLabels) {
  for_each_case("labels", [](const auto& model, const auto& labels) {
    EXPECT_EQ(clusters_of(model), numbers_of(labels));
  });
  for_each_case("cores", [](const auto& model, const auto& cores) {
    const Clustering& found = *model.clustering();
    EXPECT_EQ(length(found.of_row) - std::ranges::count(found.of_row, kNoise) -
                  std::ranges::count(found.border, true),
              cores.toInt());
  });
}

TEST(ScikitLearnClusters, AreGivenToTheSameRowsWhenTheyComeAgain) {
  for (const char* key : {"labels", "groups"}) {
    for_each_case(key, [](const auto& model, const auto&) {
      Vector expected = clusters_of(model);
      std::ranges::replace(expected, kNoise, model.clustering()->count);
      EXPECT_EQ(model.outputs(model.data().features_of(model.data().train.ids))[0].values, expected);
    });
  }
}

TEST(ScikitLearnClusters, MergeInTheSameOrder) {
  const auto renumbered = [](const Vector& clusters) {
    std::vector<int> seen, numbers;
    for (const double cluster : clusters) numbers.push_back(index_in(seen, static_cast<int>(cluster)));
    return numbers;
  };
  for_each_case("groups", [&](const auto& model, const auto& groups) {
    EXPECT_EQ(renumbered(clusters_of(model)), renumbered(numbers_of(groups)));
  });
  for_each_case("heights", [](const auto& model, const auto& expected) {
    Vector heights;
    for (int m = length(model.dendrogram()->merges) - 1; m >= 0; m -= 10)
      heights.push_back(model.dendrogram()->merges[m].height);
    EXPECT_THAT(heights, near(numbers_of(expected), 1e-9));
  });
}

TEST(ScikitLearnClusters, ScoreTheSame) {
  for_each_case("criterion", [](const auto& model, const auto& value) {
    EXPECT_NEAR(model.criterion().value, value.toDouble(), 1e-6);
  });
  for_each_case(
      "bic", [](const auto& model, const auto& value) { EXPECT_NEAR(model.bic(), value.toDouble(), 1e-6); });
  for_each_case("silhouette", [](const auto& model, const auto& value) {
    EXPECT_NEAR(silhouettes_of(model).mean, value.toDouble(), 1e-9);
  });
  for_each_case("agreement", [](const auto& model, const auto& value) {
    EXPECT_NEAR(match_of(model).agreement, value.toDouble(), 1e-12);
  });
  for_each_case("probabilities", [](const auto& model, const auto& values) {
    EXPECT_THAT(first_outputs(model, 1), near(numbers_of(values), 1e-8));
  });
}

TEST(ScikitLearnComponents, AreTheSame) {
  for_each_case("shares", [](const auto& model, const auto& shares) {
    EXPECT_THAT(model.components()->shares, near(numbers_of(shares), 1e-10));
  });
  for_each_case("scores", [](const auto& model, const auto& scores) {
    EXPECT_THAT(first_outputs(model, 0), near(numbers_of(scores), 1e-7));
  });
  for_each_case("loadings", [](const auto& model, const auto& expected) {
    Vector loadings;
    for (const Vector& direction : model.components()->directions)
      loadings.insert(loadings.end(), direction.begin(), direction.end());
    EXPECT_THAT(loadings, near(numbers_of(expected), 1e-8));
  });
}

TEST(ScikitLearnClusters, AreNoTighterFromTenStartsThanOursByDefault) {
  for (const QJsonObject& oracle : cases_with("sample")) {
    const QString sample = oracle["sample"].toString();
    const QString options = QString("--model kmeans --clusters %1 --target %2")
                                .arg(oracle["clusters"].toInt())
                                .arg(from_sample(sample)->data().target_name());
    EXPECT_LE(as_unsupervised(*fit(from_sample(sample, options)->plan()))->criterion().value,
              1.005 * oracle["inertia"].toDouble())
        << qPrintable(options);
  }
}

}  // namespace sx
