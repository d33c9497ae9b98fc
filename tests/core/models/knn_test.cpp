#include "core/notes/training.h"
#include "tests/core/models/fitted.h"
#include "tests/core/seeded.h"

namespace sx {
namespace {

// Anything from a coarse lattice, full of duplicates and equal distances, to points in general position.
Plan awkward_neighbours(Random& random) {
  const int rows = 12 + random.below(random.below(4) == 0 ? 2000 : 100);
  const int features = 2 + random.below(2);
  const int classes = 2 + random.below(random.below(2) == 0 ? 1 : 10);
  const int lattice = std::array{3, 8, 32, 1 << 20}[random.below(4)];
  const QByteArray table = table_of(rows, [&](int i) {
    Vector row;
    for (int j = 0; j < features; ++j) row.push_back(random.below(lattice) * 8.0 / lattice);
    row.push_back(i < 2 || random.below(4) == 0 ? i % classes : static_cast<int>(row[0] * classes / 8));
    return row;
  });
  const auto either = [&](const char* usual, const char* other) {
    return random.below(4) > 0 ? usual : other;
  };
  QStringList options{"--model knn --scale none --test 0 --k",
                      QString::number(1 + random.below(std::min(rows, 40)))};
  options << "--task" << either("classify", "regress") << "--weights" << either("uniform", "distance");
  options << "--metric" << either("euclidean", "manhattan") << "--balanced" << either("no", "yes");
  return from_text(table, options.join(' '))->plan();
}

// By sorting every training row.
Vector brute_force(const Plan& plan, const Vector& point) {
  const Dataset& data = *plan.data;
  const bool euclidean = plan.settings.choice("metric") == "euclidean";
  std::vector<std::pair<double, int>> order;
  for (int i = 0; i < data.train.size(); ++i) {
    double sum = 0;
    for (int f = 0; f < length(point); ++f)
      sum += std::pow(std::abs(data.train.features(i, f) - point[f]), euclidean ? 2 : 1);
    order.emplace_back(sum, i);
  }
  std::ranges::sort(order);
  Vector votes(std::max(1, data.classes));
  double total = 0;
  for (const auto& [gap, row] : std::span(order).first(plan.settings.whole("k"))) {
    double weight = 1;
    if (plan.settings.choice("weights") == "distance")
      weight = order[0].first == 0 ? static_cast<double>(gap == 0) : std::pow(gap, euclidean ? -0.5 : -1);
    const double y = data.train.y()[row];
    if (data.classifies()) weight *= data.class_weights[static_cast<int>(y)];
    votes[data.classifies() ? static_cast<int>(y) : 0] += data.classifies() ? weight : weight * y;
    total += weight;
  }
  for (double& vote : votes) vote /= total;
  return votes;
}

}  // namespace

TEST(Neighbours, AreThoseFoundBySortingEveryRow) {
  expect_for_all_seeds(100, [](unsigned seed) {
    Random random(seed);
    const Plan plan = awkward_neighbours(random);
    const ModelPtr model = fit(plan);
    for (int query = 0; query < 5; ++query) {
      Vector point(plan.data->train.features.cols);
      for (double& value : point) value = random.below(20) / 2.0 - 1;
      RC_ASSERT(
          testing::Value(outputs_of(*model, Matrix::of_row(point)), near(brute_force(plan, point), 1e-12)));
    }
  });
}

TEST(Neighbours, TheMapEqualsPredictingEachPixel) {
  expect_for_all_seeds(200, [](unsigned seed) {
    Random random(seed);
    const ModelPtr model = fit(awkward_neighbours(random));
    // Pitches that are powers of two put pixels exactly on the lines of equal distance.
    const double pitch = std::ldexp(random.below(2) == 0 ? 1 : random.uniform(1, 2), -random.below(8));
    Sheet sheet{{4 - 20 * pitch, 4 + 18 * pitch, 3}, {pitch, 0, 0}, {0, -pitch * (1 + random.below(2)), 0}};
    if (random.below(5) == 0) sheet.down[0] = pitch / 3;
    for (Vector* part : {&sheet.origin, &sheet.across, &sheet.down})
      part->resize(model->data().train.features.cols);
    RC_ASSERT(band_errors(*model, sheet, 41, 37) == 0);
  });
}

TEST(Neighbours, TiesGoToTheEarlierRowAndThenTheFirstClass) {
  const auto at_zero = [](int k) {
    const SetupPtr setup =
        from_text("x,y\n1,b\n-1,a\n9,b\n", QString("--model knn --scale none --test 0 --k %1").arg(k));
    return setup->data().target_label(*ask(*fit(setup->plan()), {0}).value());
  };
  EXPECT_EQ(at_zero(1), "b");
  EXPECT_EQ(at_zero(2), "a");
}

TEST(Neighbours, MoreThanThereAreRowsIsRefused) {
  EXPECT_TRUE(from_sample("four-points", "--model knn --test 0 --k 5")->plan().blocker.is(say::kKAboveRows));
}

}  // namespace sx
