// Each test checks what one lesson's text claims.
#include "core/training/lessons.h"

#include <gmock/gmock.h>

#include "core/analysis/bias_variance.h"
#include "core/training/changes.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

// The finished runs of a lesson: as it opens, then after each of its tries.
struct Taken {
  explicit Taken(const QString& name) {
    const std::vector<Lesson> all = lessons();
    const Lesson& lesson = all.at(std::ranges::find(all, name, &Lesson::name) - all.begin());
    for (int i = -1; i < length(lesson.tries); ++i) {
      Experiment experiment = lesson.experiment();
      if (i >= 0) change_experiment(experiment, lesson.tries[i].changes);
      setups.push_back(set_up(experiment));
      runs.push_back(trained(setups.back()));
    }
  }

  [[nodiscard]] const Model& model(int i) const { return *runs.at(i)->model; }
  [[nodiscard]] Score train(int i) const { return score_on(model(i), model(i).data().train); }
  [[nodiscard]] Score test(int i) const { return score_on(model(i), model(i).data().test); }
  [[nodiscard]] double loss_at(int i, int epoch) const { return runs[i]->timeline.history[epoch][TrainLoss]; }
  [[nodiscard]] Vector slopes(int i) const {
    return {model(i).weights()->values.begin() + 1, model(i).weights()->values.end()};
  }
  [[nodiscard]] QString survivors(int i) const {
    QStringList names;
    for (int t = 0; t < length(slopes(i)); ++t) {
      if (slopes(i)[t] != 0) names << model(i).data().term_label(t);
    }
    return names.join(',');
  }

  std::vector<SetupPtr> setups;
  std::vector<SnapshotPtr> runs;
};

constexpr double kLeastExamLoss = 0.180597302;  // scikit-learn, without a penalty

}  // namespace

TEST(Lessons, AreShortAndTranslated) {
  const std::vector<Lesson> english = lessons();
  const std::vector<Lesson> chinese = lessons("zh_CN");
  ASSERT_GE(length(english), 16);
  const auto texts = [](const Lesson& lesson) {
    QStringList all = QStringList{lesson.title} + lesson.paragraphs;
    for (const LessonStep& step : lesson.tries) all << step.label;
    return all;
  };
  for (int i = 0; i < length(english); ++i) {
    const Lesson& lesson = english[i];
    SCOPED_TRACE(lesson.name.toStdString());
    EXPECT_TRUE(
        QString("step ask weights path space errors sweep bias graph").split(' ').contains(lesson.view));
    EXPECT_LE(lesson.paragraphs.join(' ').split(' ').size(), 75);
    EXPECT_GE(length(lesson.tries), 2);
    for (const LessonStep& step : lesson.tries) EXPECT_LE(step.label.size(), 30);
    for (int t = 0; t < length(texts(lesson)); ++t) {
      EXPECT_FALSE(texts(lesson)[t].isEmpty());
      EXPECT_NE(texts(chinese[i])[t], texts(lesson)[t]);
    }
  }
}

TEST(Lessons, TriesWorkInAnyOrder) {
  const auto outcome = [](Experiment experiment, const LessonStep& step) {
    change_experiment(experiment, step.changes);
    const Plan plan = set_up(experiment)->plan();
    Options shown = options_of(Recipe{plan.algorithm.name, plan.data->preparation});
    shown["features"] = QString::number(plan.data->roles.features.size());
    for (const Parameter& p : plan.settings.table) shown[p.name] = p.shown ? p.text() : QString();
    return shown;
  };
  for (const Lesson& lesson : lessons()) {
    for (const LessonStep& first : lesson.tries) {
      Experiment tried = lesson.experiment();
      change_experiment(tried, first.changes);
      for (const LessonStep& second : lesson.tries)
        EXPECT_EQ(outcome(tried, second), outcome(lesson.experiment(), second));
    }
  }
}

TEST(Lessons, Neighbours) {
  const Taken lesson("neighbours");
  const Block points = lesson.model(0).data().train.features;
  const Vector stated{0, 1, 4.24, 4.47};
  for (int i = 0; i < 4; ++i) EXPECT_NEAR(std::hypot(points(i, 0) - 1, points(i, 1) - 1), stated[i], 0.005);
  EXPECT_DOUBLE_EQ(ask(lesson.model(0), {1, 1}).support()(0, 0), 2.0 / 3);
  EXPECT_EQ(*ask(lesson.model(3), {5, 3}).value(), 0);
}

TEST(Lessons, Scaling) {
  const Taken lesson("scaling");
  EXPECT_EQ(lesson.model(0).data().train.size(), 900);
  EXPECT_DOUBLE_EQ(lesson.test(0).value, 0.30);  // all three from scikit-learn
  EXPECT_DOUBLE_EQ(lesson.test(1).value, 0.93);
  EXPECT_DOUBLE_EQ(lesson.test(2).value, 0.93);
}

TEST(Lessons, Perceptron) {
  const Taken lesson("perceptron");
  const auto slope = [&](int i) { return lesson.slopes(i)[0] / lesson.slopes(i)[1]; };
  for (int i = 0; i < 3; ++i) EXPECT_EQ(lesson.train(i).value, 1);
  EXPECT_GT(std::abs(slope(1) - slope(0)), 0.01);
  EXPECT_NEAR(slope(2), slope(0), 1e-12);
  EXPECT_NEAR(lesson.slopes(2)[0], lesson.slopes(0)[0] / 10, 1e-9);
}

TEST(Lessons, Likelihood) {
  const Taken lesson("likelihood");
  EXPECT_NEAR(lesson.train(0).loss, kLeastExamLoss, 0.002);
  EXPECT_THAT(lesson.slopes(1), testing::Pointwise(testing::DoubleNear(0.1), lesson.slopes(0)));
  EXPECT_NEAR(lesson.train(2).loss, kLeastExamLoss, 1e-8);
  EXPECT_LT(lesson.runs[2]->epoch(), 10);
}

TEST(Lessons, Logistic) {
  const Taken lesson("logistic");
  EXPECT_EQ(lesson.runs[0]->timeline.outcome, Outcome::Converged);
  EXPECT_EQ(lesson.runs[1]->timeline.outcome, Outcome::EpochLimit);
  EXPECT_GT(lesson.train(1).loss, 1.5 * lesson.train(0).loss);
}

TEST(Lessons, CurvedBoundary) {
  const Taken lesson("curved-boundary");
  EXPECT_LT(std::max(lesson.train(0).value, lesson.test(0).value), 0.8);
  EXPECT_GT(std::min(lesson.train(1).value, lesson.test(1).value), 0.9);
  EXPECT_NEAR(lesson.train(2).value, lesson.train(0).value, 0.03);
}

TEST(Lessons, Stochastic) {
  const Taken lesson("stochastic");
  const auto risen = [&](int i) {
    double sum = 0;
    for (int epoch = 0; epoch < 30; ++epoch)
      sum += std::max(0.0, lesson.loss_at(i, epoch + 1) - lesson.loss_at(i, epoch));
    return sum;
  };
  EXPECT_EQ(risen(0), 0);
  EXPECT_GT(lesson.loss_at(0, 30), 1.5 * kLeastExamLoss);
  EXPECT_LT(lesson.loss_at(1, 2), lesson.loss_at(0, 30));
  EXPECT_GT(risen(1), 10 * risen(2));
}

TEST(Lessons, BiasAndVariance) {
  const Taken lesson("bias-variance");
  const auto parts = [&](int i) { return decompose(*lesson.setups[i], lesson.setups[i]->plan()); };
  EXPECT_GT(parts(1).bias, 5 * parts(1).variance);
  EXPECT_GT(parts(3).variance, 5 * parts(3).bias);
  EXPECT_LT(parts(2).error, std::min(parts(1).error, parts(3).error));
}

TEST(Lessons, Ridge) {
  const Taken lesson("ridge");
  const auto size = [&](int i) { return summarize(lesson.slopes(i)).range.size(); };
  EXPECT_EQ(lesson.model(0).data().train.size(), 20);
  EXPECT_GT(size(0), 20 * size(2));
  EXPECT_GT(lesson.train(2).loss, lesson.train(0).loss);
  EXPECT_LT(lesson.test(2).loss, lesson.test(0).loss / 2);
  EXPECT_LT(lesson.train(3).value, 0.1);
  EXPECT_EQ(lesson.survivors(3).split(',').size(), 12);
}

TEST(Lessons, Lasso) {
  const Taken lesson("lasso");
  EXPECT_EQ(lesson.survivors(0).split(',').size(), 7);
  EXPECT_EQ(lesson.survivors(1), "bmi,log_triglycerides");
  EXPECT_EQ(lesson.survivors(3).split(',').size(), 10);
}

TEST(Lessons, Network) {
  const Taken lesson("network");
  EXPECT_LT(std::max(lesson.train(1).value, lesson.test(1).value), 0.8);
  for (const int i : {0, 3}) EXPECT_GT(std::min(lesson.train(i).value, lesson.test(i).value), 0.95);
}

TEST(Lessons, Margins) {
  const Taken lesson("margins");
  const auto supports = [&](int i) { return std::get<MarkedRows>(lesson.model(i).overlays().back()).rows; };
  EXPECT_GT(supports(1).size(), supports(0).size());
  EXPECT_LT(supports(2).size(), supports(0).size());
  EXPECT_GT(lesson.train(3).value, lesson.train(0).value);
  EXPECT_LT(lesson.test(3).value, lesson.test(0).value);

  const Plan& plan = lesson.setups[0]->plan();
  const Dataset& data = *plan.data;
  const auto alone = std::make_shared<Dataset>(data, data.rows_of(*data.table, supports(0)));
  const ModelPtr refitted = fit(replan(plan, alone, {{"gamma", plan.settings.choice("gamma")}}));
  EXPECT_NEAR(score_on(*refitted, data.test).loss, lesson.test(0).loss, 1e-3);
}

TEST(Lessons, Tree) {
  const Taken lesson("tree");
  EXPECT_EQ(lesson.runs[0]->epoch(), 3);
  EXPECT_NEAR(lesson.test(0).value, 0.88, 0.02);
  EXPECT_EQ(lesson.train(3).value, 1);
  EXPECT_LT(lesson.test(3).value, lesson.test(0).value - 0.02);
}

TEST(Lessons, Forest) {
  const Taken lesson("forest");
  EXPECT_LT(lesson.test(2).loss, lesson.test(1).loss * 2 / 3);
  EXPECT_NEAR(lesson.test(3).loss / lesson.test(2).loss, 1, 0.03);
}

TEST(Lessons, Boosting) {
  const Taken lesson("boosting");
  EXPECT_NEAR(lesson.loss_at(0, 0), lesson.model(0).data().train.target_variance, 1e-12);
  EXPECT_EQ(lesson.setups[0]->plan().settings.number("learning-rate"), 0.1);
  const Trace test_loss = lesson.runs[3]->timeline.history.trace(TestLoss);
  EXPECT_NEAR(test_loss.x[std::ranges::min_element(test_loss.y) - test_loss.y.begin()], 50, 10);
  EXPECT_GT(std::min(lesson.test(1).loss, lesson.test(3).loss), 1.3 * lesson.test(2).loss);
  EXPECT_GT(lesson.train(3).value, 0.98);
}

TEST(Lessons, Bayes) {
  const Taken lesson("bayes");
  EXPECT_LT(lesson.test(0).value, 0.6);
  EXPECT_GT(std::min(lesson.train(1).value, lesson.test(1).value), 0.9);
  const auto tilt = [&](int i, int label) {
    return std::get<Ellipse>(lesson.model(i).overlays()[label]).covariance[1];
  };
  EXPECT_EQ(tilt(0, 0), 0);
  EXPECT_LT(tilt(1, 0) * tilt(1, 1), -0.25);
}

}  // namespace sx
