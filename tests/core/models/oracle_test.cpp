// Against scikit-learn at equal settings. oracles/make.py holds the cases and wrote the answers.
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "tests/core/models/fitted.h"

namespace sx {
namespace {

QString oracle_path(const QString& name) { return SOURCE_DIR "/tests/core/models/oracles/" + name; }

std::vector<QJsonObject> oracle_cases(const QString& having) {
  QFile file(oracle_path("expected.json"));
  EXPECT_TRUE(file.open(QIODevice::ReadOnly));
  std::vector<QJsonObject> cases;
  for (const auto& entry : QJsonDocument::fromJson(file.readAll())["cases"].toArray()) {
    if (entry.toObject().contains(having)) cases.push_back(entry.toObject());
  }
  EXPECT_FALSE(cases.empty());
  return cases;
}

ModelPtr oracle_fit(const QJsonObject& oracle, int seed) {
  const Experiment experiment{.source = Source::file(oracle_path(oracle["table"].toString())),
                              .seed = static_cast<uint64_t>(seed)};
  const QString shared = QString("--features a,b,c,d --scale none --split tail --test %1 ")
                             .arg(oracle["held_out"][seed].toDouble());
  return fit(set_up(with_options(experiment, shared + oracle["options"].toString()))->plan());
}

}  // namespace

TEST(ScikitLearn, GivesTheSameOutputsWhereTheFitIsDetermined) {
  for (const QJsonObject& oracle : oracle_cases("outputs")) {
    Vector expected;
    for (const auto& value : oracle["outputs"].toArray()) expected.push_back(value.toDouble());
    const ModelPtr model = oracle_fit(oracle, 0);
    Vector found = outputs_of(*model, model->data().test.features);
    found.resize(expected.size());
    EXPECT_THAT(found, near(expected, oracle["tolerance"].toDouble()))
        << qPrintable(oracle["options"].toString());
  }
}

TEST(ScikitLearn, ScoresTheSameOverSeveralSeedsWhereItIsNot) {
  for (const QJsonObject& oracle : oracle_cases("score")) {
    Vector scores;
    for (int seed = 0; seed < oracle["held_out"].toArray().size(); ++seed) {
      const ModelPtr model = oracle_fit(oracle, seed);
      scores.push_back(score_on(*model, model->data().test).value);
    }
    EXPECT_NEAR(summarize(scores).mean, oracle["score"].toDouble(), oracle["tolerance"].toDouble())
        << qPrintable(oracle["options"].toString());
  }
}

}  // namespace sx
