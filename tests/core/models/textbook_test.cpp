// The worked examples of Machine Learning in Action and 《白话机器学习的数学》.
#include "core/models/descent/objective.h"
#include "core/models/neighbours/knn_model.h"
#include "tests/core/models/fitted.h"

namespace sx {
namespace {

SetupPtr harrington(const QString& options) {
  return from_reference("books/简单分类数据.txt",
                        "--model logistic --scale none --test 0 --lambda 0 --optimizer batch " + options);
}

SnapshotPtr tateishi(const QString& file, const QString& options = {}) {
  return trained(from_reference("books/" + file,
                                "--model logistic --test 0 --lambda 0 --optimizer batch --init zeros "
                                "--learning-rate 0.02 --epochs 5000 --tolerance 0 " +
                                    options));
}

Vector parabola_weights() { return {-2.581351, 1.538550, -3.933081, 2.427290}; }

}  // namespace

TEST(Textbook, FourPointsByHand) {
  const SetupPtr setup =
      from_text("a,b,y\n1,1.1,0\n1,1,0\n0,0,1\n0,0.1,1\n", "--model knn --k 3 --scale none --test 0");
  const KnnModel model(setup->plan().data, setup->plan().settings);
  std::vector<Neighbour> found;
  found = model.find(Matrix::of_row(Vector{1, 1.1}), 4)[0];
  Vector distances(4);
  Vector votes;
  for (const Neighbour& neighbour : found) {
    distances[neighbour.index] = model.index.distance(neighbour.gap);
    if (length(votes) < 3) votes.push_back(setup->data().train.y()[neighbour.index]);
  }
  EXPECT_THAT(distances, near({0, 0.1, 1.486607, 1.414214}, 1e-6));
  EXPECT_EQ(votes, (Vector{0, 0, 1}));
  const Prediction said = predict_all(model, setup->data().train.features);
  EXPECT_EQ(Vector(said.value(), said.value() + 4), (Vector{0, 0, 1, 1}));
}

TEST(Textbook, DatingSite) {
  NEEDS_REFERENCE_DATA();
  const auto wrong_rows = [](const QString& options) {
    const SetupPtr setup =
        from_reference("books/datingTestSet2.txt", "--model knn --split tail --test 0.1 " + options);
    const Rows& test = setup->data().test;
    EXPECT_EQ(test.size(), 100);
    const Prediction said = predict_all(*fit(setup->plan()), test.features);
    std::vector<int> rows;
    for (int i = 0; i < test.size(); ++i) {
      if (said.value()[i] != test.y()[i]) rows.push_back(test.ids[i] + 1);
    }
    return rows;
  };
  EXPECT_THAT(wrong_rows("--k 5 --scale minmax"), testing::ElementsAre(910, 919, 932, 939, 951));
  EXPECT_EQ(length(wrong_rows("--k 3 --scale minmax")), 6);
  EXPECT_EQ(length(wrong_rows("--k 11 --scale minmax")), 9);
  EXPECT_EQ(length(wrong_rows("--k 5 --scale none")), 18);
}

TEST(Textbook, LikelihoodAndItsNumericGradientAtTheStart) {
  NEEDS_REFERENCE_DATA();
  const SetupPtr setup = harrington("--init ones --epochs 0");
  const SnapshotPtr end = trained(setup);
  const Vector& w = end->model->weights()->values;
  EXPECT_EQ(w, (Vector{0, 1, 1}));
  EXPECT_NEAR(-100 * end->timeline.history[0][TrainLoss], -540.408126, 1e-6);
  const LinearObjective objective(setup->plan().data, setup->plan().settings);
  Vector slopes;
  for (int i = 0; i < 3; ++i) slopes.push_back(-100 * objective.numeric_slope(w, i));
  EXPECT_THAT(slopes, near({-33.286852, -19.344393, -510.072132}, 1e-6));
}

TEST(Textbook, NumericAscentRisesAndFallsWithoutDiverging) {
  NEEDS_REFERENCE_DATA();
  const SnapshotPtr end = trained(harrington(
      "--init ones --gradient numeric --learning-rate 1 --intercept-rate 10 --tolerance 0 --epochs 100"));
  ASSERT_EQ(end->timeline.outcome, Outcome::EpochLimit);
  Vector seen;
  for (int epoch = 1; epoch < 100; epoch += 10)
    seen.push_back(-100 * end->timeline.history[epoch][TrainLoss]);
  EXPECT_THAT(seen, near({-849.7506, -9.8535, -103.7370, -28.9351, -12.8900, -9.3522, -9.3253, -9.3237,
                          -9.3241, -9.3251},
                         1e-4));
}

TEST(Textbook, NewtonFindsTheMaximum) {
  NEEDS_REFERENCE_DATA();
  const SnapshotPtr end = trained(harrington("--optimizer newton"));
  EXPECT_EQ(end->timeline.outcome, Outcome::Converged);
  EXPECT_NEAR(-end->model->tally(end->model->data().train).loss, -9.315761, 1e-6);
  EXPECT_THAT(end->model->weights()->values, near({14.752147, 1.253583, -2.002673}, 1e-6));
}

TEST(Textbook, PerceptronTellsWideFromTall) {
  NEEDS_REFERENCE_DATA();
  sx::Run run(from_reference("books/images1.csv",
                             "--model perceptron --scale none --test 0 --intercept no --shuffle no "
                             "--init zeros --learning-rate 1 --epochs 10")
                  ->plan());
  run.step_forward();
  EXPECT_EQ(run.model()->weights()->values, (Vector{0, -153, -432}));
  run.finish();
  const ModelPtr model = run.model();
  EXPECT_EQ(run.snapshot()->step.counter, "updates: 10");
  EXPECT_EQ(model->weights()->values, (Vector{0, 613, -640}));
  EXPECT_EQ(score_on(*model, model->data().train).value, 1);
  EXPECT_EQ(model->data().target_label(*ask(*model, {100, 300}).value()), "-1");
  EXPECT_EQ(model->data().target_label(*ask(*model, {400, 120}).value()), "1");
}

TEST(Textbook, LogisticOnStandardisedImages) {
  NEEDS_REFERENCE_DATA();
  const ModelPtr model = tateishi("images2.csv")->model;
  EXPECT_THAT(model->weights()->values, near({-0.303781, 4.550431, -3.396597}, 1e-6));
  EXPECT_NEAR(ask(*model, {200, 100}).support()(0, 1), 0.917209, 1e-6);
  EXPECT_NEAR(ask(*model, {100, 200}).support()(0, 1), 0.029622, 1e-6);
}

TEST(Textbook, NoLineSeparatesTheParabola) {
  NEEDS_REFERENCE_DATA();
  EXPECT_DOUBLE_EQ(tateishi("data3.csv")->timeline.history[5000][TrainScore], 0.8);
}

TEST(Textbook, ASquareTermDoes) {
  NEEDS_REFERENCE_DATA();
  const SnapshotPtr end = tateishi("data3.csv", "--terms x1,x2,x1^2 --scale-terms no");
  EXPECT_THAT(end->model->weights()->values, near(parabola_weights(), 1e-6));
  const auto accuracy = [&](int epoch) { return end->timeline.history[epoch][TrainScore]; };
  EXPECT_THAT((Vector{accuracy(100), accuracy(500), accuracy(1000)}), near({0.85, 0.95, 1}, 1e-12));
  int perfect = 0;
  while (perfect < 5000 && accuracy(perfect) < 1) ++perfect;
  EXPECT_EQ(perfect, 693);
}

TEST(Textbook, StochasticDescentEndsBesideBatchDescent) {
  NEEDS_REFERENCE_DATA();
  const SnapshotPtr end =
      tateishi("data3.csv", "--terms x1,x2,x1^2 --scale-terms no --optimizer sgd --learning-rate 0.001");
  EXPECT_THAT(end->model->weights()->values, near(parabola_weights(), 0.01));
  EXPECT_EQ(end->timeline.history[5000][TrainScore], 1);
}

}  // namespace sx
