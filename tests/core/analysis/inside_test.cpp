// What the views of a model's inside are drawn from.
#include <gmock/gmock.h>

#include <numbers>

#include "core/analysis/bent_space.h"
#include "core/analysis/landscape.h"
#include "core/analysis/out_of_bag.h"
#include "core/analysis/trajectory.h"
#include "core/picture/relief.h"
#include "core/training/changes.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

// With x = ±1, y = ±2 and no intercept, J = (w − 2)² and g = 2(w − 2).
Vector first_steps(const QString& options, int count) {
  Run run(from_text("x,y\n-1,-2\n1,2\n",
                    "--task regress --test 0 --intercept no --tolerance 0 --learning-rate 0.1 " + options)
              ->plan());
  Vector seen;
  for (int i = 0; i < count; ++i) {
    run.advance(1);
    seen.push_back(run.model()->weights()->values[1]);
  }
  return seen;
}

}  // namespace

TEST(Optimizers, TakeTheStepsWorkedOutByHand) {
  EXPECT_THAT(first_steps("--optimizer momentum --beta 0.5", 3),
              Pointwise(DoubleNear(1e-12), Vector{0.4, 0.92, 1.396}));
  EXPECT_THAT(first_steps("--optimizer adagrad", 2),
              Pointwise(DoubleNear(1e-7), Vector{0.1, 0.1 + 0.38 / std::sqrt(16 + 14.44)}));
  const double first = 0.4 / std::sqrt(1.6);
  const double slope = 2 * (2 - first);
  EXPECT_THAT(first_steps("--optimizer rmsprop", 2),
              Pointwise(DoubleNear(1e-7),
                        Vector{first, first + 0.1 * slope / std::sqrt(1.44 + 0.1 * slope * slope)}));
  EXPECT_THAT(first_steps("--optimizer batch --start-weight-a 2 --start-a 7", 1),
              Pointwise(DoubleNear(1e-12), Vector{6}));
}

TEST(Optimizers, AnUpdateIsTheSumOfItsArrows) {
  for (const char* beta : {"1", "0.8"}) {
    sx::Run run(from_sample("exams", QString("--beta ") + beta)->plan());
    run.advance(4);
    const SnapshotPtr shot = run.snapshot();
    const WeightUpdate& update = shot->step.update;
    const Vector slope = shot->plan.algorithm.objective(shot->plan.data, shot->plan.settings)
                             ->evaluate(update.before)
                             .gradient;
    for (int i = 0; i < 3; ++i) {
      EXPECT_NEAR(update.downhill[i], -shot->plan.settings.number("learning-rate") * slope[i], 1e-12);
      EXPECT_NEAR(update.before[i] + update.downhill[i] + update.carried[i],
                  shot->model->weights()->values[i], 1e-12);
    }
  }
}

TEST(Optimizers, APlacedStartIsSharedByComparedRunsAndGoesWithTheWeights) {
  Experiment experiment = from_sample("exams", "--degree 2")->experiment;
  const auto change = [&](const Remedy& changes) {
    change_experiment(experiment, changes, set_up(experiment).get());
  };
  change({{kPin, {}}, {kPin, "tree"}, {"optimizer", "adam"}});
  change({{"start-weight-a", "6"}, {"start-a", "3"}});
  EXPECT_EQ(set_up(experiment)->plans[1].start()->model()->weights()->values[5], 3);
  EXPECT_TRUE(experiment.pinned[1].parameters.empty());
  change({{"degree", "1"}});
  EXPECT_EQ(set_up(experiment)->plan().start()->model()->weights()->values, Vector(3));
}

TEST(Trajectory, HoldsEachUpdateAndForgetsABranchThatWasLeft) {
  const Plan plan = from_sample("exams", "--optimizer sgd --test 0 --epochs 40 --tolerance 0")->plan();
  sx::Run run(plan);
  Trajectory trajectory;
  const auto expect_true_to_the_run = [&] {
    trajectory.follow(*run.snapshot());
    sx::Run replay(plan, run.timeline());
    for (const Waypoint& point : trajectory.waypoints()) {
      replay.seek(point.step);
      ASSERT_EQ(point.weights, replay.model()->weights()->values) << point.step;
    }
    EXPECT_EQ(trajectory.waypoints().back().step, run.timeline().end);
  };
  run.advance(7);
  expect_true_to_the_run();
  EXPECT_EQ(length(trajectory.waypoints()), 8);
  run.finish();
  expect_true_to_the_run();
  run.seek(5);
  Options faster = plan.settings.given();
  faster["learning-rate"] = "1";
  run.change(replan(plan, plan.data, faster).settings);
  run.advance(30);
  expect_true_to_the_run();
}

TEST(Landscape, IsTheLossThatEachModelWouldHave) {
  for (const SetupPtr& setup :
       {from_sample("diabetes", "--model lasso --lambda 500"), from_sample("exams", "--lambda 3"),
        from_sample("pictures", "--model perceptron"),
        from_sample("moons", "--model mlp --epochs 5 --lambda 0")}) {
    const Plan& plan = setup->plan();
    const auto objective = plan.algorithm.objective(plan.data, plan.settings);
    const WeightPlane plane = WeightPlane::of_two(*trained(setup)->model->all_weights(), 1, 2);
    const Landscape landscape =
        landscape_of(*objective, plane, {-3, 5}, {-1, 2}, {.quadratic = !plan.data->classifies()});
    const Vector w = plane.weights_at({5, 2});
    double penalty = 0;
    for (const double weight : std::span(w).subspan(1))
      penalty += plan.settings.sparse() ? std::abs(weight) : weight * weight;
    const double expected = score_on(*objective->model(w), plan.data->train).loss +
                            plan.settings.penalty() * penalty / plan.data->train.size();
    EXPECT_NEAR(landscape.values[landscape.side - 1], expected, 1e-9 * (1 + expected))
        << plan.algorithm.name.toStdString();
  }
}

TEST(Landscape, ThePenaltyBallTouchesItsLowestContourAtTheSolution) {
  for (const auto& [model, lambda] : {std::pair("ridge", "500"), {"lasso", "500"}, {"lasso", "22000"}}) {
    const SnapshotPtr end = trained(from_sample(
        "diabetes", QString("--features bmi,glucose --test 0 --model %1 --lambda %2").arg(model, lambda)));
    const Vector& w = end->model->weights()->values;
    const bool l1 = end->plan.settings.sparse();
    const Landscape landscape =
        landscape_of(*end->plan.algorithm.objective(end->plan.data, end->plan.settings),
                     WeightPlane::of_two(w, 1, 2), {-60, 60}, {-60, 60}, {true, false});
    const Point touch =
        lowest_on(landscape, norm_ball(l1 ? std::abs(w[1]) + std::abs(w[2]) : std::hypot(w[1], w[2]), l1));
    EXPECT_LT(std::hypot(touch.x - w[1], touch.y - w[2]), 0.7) << model << lambda;
  }
}

TEST(Landscape, ThePlaneOfAFlatOrStraightPathHoldsAllOfIt) {
  for (const double bend : {1, 0}) {
    std::vector<Vector> points;
    for (const double t : {0, 1, 2, 3, 4}) points.push_back({t, 5 - t, bend * t * t, t + bend * t * t});
    std::vector<const Vector*> path;
    for (const Vector& point : points) path.push_back(&point);
    const WeightPlane plane = WeightPlane::of_paths({path});
    EXPECT_NEAR(plane.share, 1, 1e-9);
    EXPECT_LT(plane.place(points[0]).x, 0);
    for (const Vector& point : points)
      EXPECT_THAT(plane.weights_at(plane.place(point)), Pointwise(DoubleNear(1e-7), point));
  }
}

TEST(BentSpace, TheLastLayersBoundaryIsStraightAndTrue) {
  for (const char* options : {"--degree 2", "--model mlp --epochs 60", "--model svm"}) {
    const ModelPtr model = trained(from_sample("circles", options))->model;
    const BentSpace space = bent_space(*model, 100);
    const Prediction said = predict_all(*model, gather_rows(model->data().train.features, space.picks));
    const auto [a, b] = space.boundary.at(0);
    int agreeing = 0;
    for (int i = 0; const Point& p : space.layers.back().rows)
      agreeing += ((b.x - a.x) * (p.y - a.y) > (b.y - a.y) * (p.x - a.x)) == (said.value()[i++] == 1) ? 1 : 0;
    EXPECT_THAT(agreeing, testing::AnyOf(0, 100)) << options;
  }
}

TEST(TreeInside, CandidatesAndNodesAreAsWorkedOutByHand) {
  const SnapshotPtr end = trained(from_text("a,b,y\n1,1,p\n2,3,p\n3,2,q\n4,4,q\n", "--test 0 --model tree"));
  const CandidateCuts cuts = end->step.candidates();
  EXPECT_EQ(cuts.curves.at(0).question, "a ≤ 2.5");
  EXPECT_THAT(cuts.curves[0].gain, Pointwise(DoubleNear(1e-12), Vector{1.0 / 6, 0.5, 1.0 / 6}));
  EXPECT_THAT(cuts.curves.at(1).gain, Pointwise(DoubleNear(1e-12), Vector{1.0 / 6, 0, 1.0 / 6}));
  EXPECT_EQ(end->model->graph(3).nodes[0].shares, (Vector{0.5, 0.5}));
  const Graph graph =
      trained(from_text("x,y\n1,0\n2,2\n3,10\n4,14.5\n", "--test 0 --model tree --depth 1"))->model->graph(3);
  EXPECT_THAT((Vector{graph.nodes[0].impurity, graph.nodes[1].impurity, graph.nodes[2].impurity}),
              Pointwise(DoubleNear(1e-9), Vector{34.671875, 1, 5.0625}));
}

TEST(TreeInside, StepListsEachFeaturesInformationGain) {
  const SnapshotPtr end =
      trained(from_text("a,b,y\n1,1,p\n2,3,p\n3,2,q\n4,4,q\n", "--test 0 --model tree --criterion entropy"));
  // 1 − ¾·H(⅓) for a cut that takes one row off.
  EXPECT_EQ(end->step.explain().grids.back().rows,
            (std::vector<QStringList>{{"a ≤ 2.5", "1"}, {"b ≤ 1.5", "0.3113"}}));
}

TEST(SvmInside, TheRowsOnOrOutsideTheTubeAreTheSupportVectors) {
  const ModelPtr model = trained(from_sample("sine", "--model svm --epsilon 0.3 --tolerance 1e-9"))->model;
  const Rows& train = model->data().train;
  const Overlays overlays = model->overlays();
  const Prediction said = predict_all(*model, train.features);
  std::vector<int> outside;
  for (int i = 0; i < train.size(); ++i) {
    if (std::abs(said.value()[i] - train.y()[i]) > std::get<Tube>(overlays[0]).radius - 1e-6)
      outside.push_back(train.ids[i]);
  }
  EXPECT_THAT(std::get<MarkedRows>(overlays[1]).rows, testing::UnorderedElementsAreArray(outside));
  EXPECT_LT(length(outside), train.size() / 2);
}

TEST(EnsembleInside, MembersMakeUpTheWhole) {
  const ModelPtr forest = trained(from_sample("moons", "--model forest --trees 5 --noise 0.5"))->model;
  const Rows& train = forest->data().train;
  const Member tree = forest->member(3, 0);
  EXPECT_EQ(std::accumulate(tree.draws.begin(), tree.draws.end(), 0), train.size());
  const Prediction said = predict_all(*tree.model, train.features);
  for (int i = 0; i < train.size(); ++i)
    EXPECT_TRUE(tree.draws[i] == 0 || said.value()[i] == train.y()[i]) << "a full tree knows its own rows";

  const ModelPtr boosted = trained(from_sample("sine", "--model boosting --trees 5"))->model;
  const Member last = boosted->member(4, 0);
  EXPECT_NEAR(*ask(*last.earlier, {1}).value() + *ask(*last.model, {1}).value(), *ask(*boosted, {1}).value(),
              1e-12);
  EXPECT_TRUE(OutOfBag(Metric::R2).of(*boosted).y.empty());
}

TEST(EnsembleInside, OutOfBagForetellsTheTestScore) {
  for (const char* sample : {"moons", "sine"}) {
    const ModelPtr forest =
        trained(from_sample(sample, "--model forest --rows 6000 --test 0.5 --noise 0.5 --trees 60"))->model;
    const double estimate = OutOfBag(plain_metric(forest->data())).of(*forest).y.back();
    EXPECT_NEAR(estimate, score_on(*forest, forest->data().test).value, 0.03);
    EXPECT_LT(estimate, score_on(*forest, forest->data().train).value - 0.04);
  }
}

TEST(Relief, CoversItsOutlineOnceAndHidesWhatIsBeneath) {
  constexpr int kSide = 200;
  const Camera above({0.3, std::numbers::pi / 2}, kSide, kSide, 0);
  std::vector<Colour> pixels(size_t{kSide} * kSide, 0xFF000000);
  ReliefPainter painter(above, pixels.data(), kSide, kSide);
  painter.paint({9, std::vector(81, 0.2F), std::vector<Colour>(81, 0xFFFF0000)});
  painter.paint({9, std::vector(81, 0.8F), std::vector<Colour>(81, 0xFF0000FF), 0.5});
  std::erase(pixels, 0xFF000000);
  EXPECT_NEAR(length(pixels), kSide * kSide / 2.0, 60);  // a square whose diagonal is the picture's side
  EXPECT_EQ(std::ranges::count(pixels, pixels[0]), length(pixels));
  EXPECT_TRUE(painter.hides(above.see({0.5, 0.5, 0.1})));
  EXPECT_FALSE(painter.hides(above.see({0.5, 0.5, 0.5})));
}

}  // namespace sx
