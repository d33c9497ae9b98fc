#include "core/projection/choice.h"

#include "core/picture/decision_map.h"
#include "core/projection/agreement.h"
#include "tests/core/models/fitted.h"

namespace sx {
namespace {

Viewpoint automatic_view(const SetupPtr& setup) {
  return worked_out(opening_view(setup->data()),
                    guides_for(*setup, std::vector<SnapshotPtr>(setup->plans.size())));
}

double agreement_on(const Plan& plan, const Axes& axes) {
  const ProjectionPtr projection = project(plan.data, axes);
  return expected_agreement(*fit(plan), *projection, Cloud(*projection), kMostRows);
}

// The sizes of the connected areas of one class, largest first.
std::vector<int> regions_of(DecisionMap map) {
  constexpr uint8_t kCounted = 255;
  std::vector<int> sizes;
  for (int start = 0; start < length(map.label); ++start) {
    const uint8_t own = map.label[start];
    if (own == kCounted) continue;
    int& size = sizes.emplace_back();
    for (std::vector<int> open{start}; !open.empty();) {
      const int at = open.back();
      open.pop_back();
      if (at < 0 || at >= length(map.label) || map.label[at] != own) continue;
      map.label[at] = kCounted;
      ++size;
      open.insert(open.end(), {at - map.width, at + map.width, at % map.width > 0 ? at - 1 : -1,
                               (at + 1) % map.width > 0 ? at + 1 : -1});
    }
  }
  std::ranges::sort(sizes, std::greater{});
  return sizes;
}

TEST(Agreement, IsAveragedOverThePredictedClassesSoABlankMapScoresLittle) {
  const Vector own{0, 0, 0, 0, 0, 0, 0, 0, 2, 2};
  const Agreement blank = agreement_of(own, Vector(10, 0), 3);
  EXPECT_EQ(blank.value, 0.5);
  EXPECT_TRUE(warning_of(blank));
  const Agreement fair = agreement_of(own, Vector{0, 0, 0, 0, 0, 0, 1, 2, 2, 2}, 3);
  EXPECT_EQ(fair.value, (0.75 + 1) / 2);
  EXPECT_FALSE(warning_of(fair));
  EXPECT_NEAR(agreement_of(Vector{1, 2, 3}, Vector{1, 2, 4}, 0).value, 0.5, 1e-12);
}

TEST(Auto, TakesTheSimplestProjectionThatIsTrue) {
  EXPECT_EQ(automatic_view(from_sample("iris")).axes, (Axes{2, 3}));
  EXPECT_EQ(automatic_view(from_sample("diabetes")).axes.kind, ProjectionKind::Plane);
  EXPECT_EQ(automatic_view(from_sample("digits")).axes.kind, ProjectionKind::Atlas);
}

TEST(Auto, GivesDigitsTenSmoothRegions) {
  for (const char* model : {"logistic", "forest", "knn"}) {
    const SetupPtr setup = from_sample("digits", QString("--model ") + model);
    const ProjectionPtr atlas = project(setup->plan().data, automatic_view(setup).axes);
    const Cloud cloud(*atlas);
    const std::vector<int> sizes =
        regions_of(map_of(*fit(setup->plan()), *atlas, {cloud.fitted[0], cloud.fitted[1], 300, 200}));
    ASSERT_GE(length(sizes), 10);
    EXPECT_GT(std::reduce(sizes.begin(), sizes.begin() + 10), 0.98 * 300 * 200) << model;
  }
}

TEST(Auto, IsTrueOfEveryComparedRun) {
  Experiment experiment{.source = Source::sample("breast-cancer")};
  experiment.pinned = {{"tree"}, {"knn", {.scaling = Scaling::None}}};
  const SetupPtr setup = set_up(experiment);
  const Viewpoint view = automatic_view(setup);
  for (const Plan& plan : setup->plans)
    EXPECT_GE(agreement_on(plan, view.axes), 0.95) << plan.algorithm.name.toStdString();
}

TEST(Auto, ReadsNoTestRowsLabel) {
  Experiment experiment = with_options({.source = Source::sample("digits")}, "--split tail --model tree");
  const Viewpoint before = automatic_view(set_up(experiment));
  for (int row = 1500; row < 1797; ++row) experiment.edits[row].cells = {{64, 7.0}};
  EXPECT_EQ(*automatic_view(set_up(experiment)).axes.arrangement, *before.axes.arrangement);
}

TEST(Auto, HoldsStillUnderOtherSettingsUntilItIsUntrue) {
  const Viewpoint view = automatic_view(from_sample("digits", "--model knn --k 5"));
  EXPECT_FALSE(renewed(view, {guide_for(from_sample("digits", "--model knn --k 7")->plan(), nullptr)}));

  const Plan blunt = from_sample("digits", "--model knn --k 400")->plan();
  ASSERT_LT(agreement_on(blunt, view.axes), 0.95);
  const Viewpoint next = renewed(view, {guide_for(blunt, nullptr)}).value();
  EXPECT_GT(agreement_on(blunt, next.axes), 0.97);
  // Most rows stay on their islands.
  const Cloud before(*project(blunt.data, view.axes));
  const Cloud after(*project(blunt.data, next.axes));
  Vector moves;
  for (int i = 0; i < before.size(); ++i)
    moves.push_back(std::hypot(after.x[i] - before.x[i], after.y[i] - before.y[i]));
  EXPECT_LT(median(moves), before.x_range.size() / 15);
}

TEST(Atlas, PlacesRowsBeyondItsAnchorsAmongThoseLikeThem) {
  Random random(5);
  const SetupPtr setup = from_text(table_of(14'000,
                                            [&](int) {
                                              Vector x(6);
                                              for (double& v : x) v = random.normal();
                                              x.push_back(x[0] * x[1] + x[2] * x[3] > 2 ? 1 : 0);
                                              return x;
                                            }),
                                   "--model boosting");
  const Viewpoint view = automatic_view(setup);
  ASSERT_EQ(view.axes.kind, ProjectionKind::Atlas);
  EXPECT_LT(length(view.axes.arrangement->anchors), 12'000);
  EXPECT_GT(agreement_on(setup->plan(), view.axes), 0.97);
}

TEST(Guide, IsOnlyAPreviewWhereTheFitIsNotAwaited) {
  const Plan plan = from_sample("wine")->plan();
  EXPECT_TRUE(guide_for(plan, nullptr, 0).provisional);
  EXPECT_FALSE(guide_for(plan, nullptr).provisional);
  const Guide thinned = guide_for(from_sample("moons", "--rows 5000 --model svm")->plan(), nullptr, 1e6);
  EXPECT_TRUE(thinned.provisional);
  EXPECT_LT(thinned.model->data().train.size(), thinned.data->train.size());
}

}  // namespace
}  // namespace sx
