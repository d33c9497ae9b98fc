// One suite for every algorithm that needs no target, and then what is particular to each.
#include <tbb/global_control.h>

#include <QRegularExpression>

#include "core/analysis/clusters.h"
#include "core/models/unsupervised/silhouette.h"
#include "core/notes/preparing.h"
#include "core/notes/training.h"
#include "core/training/changes.h"
#include "tests/core/fixtures.h"
#include "tests/core/models/fitted.h"

namespace sx {
namespace {

QStringList unsupervised_names() {
  QStringList names;
  for (const Algorithm& algorithm : catalog()) {
    if (algorithm.does(Task::Cluster)) names << algorithm.name;
  }
  return names;
}

// Three groups, far apart, with the group last.
QByteArray three_groups(int rows, int features = 3, double unit = 1) {
  Random random(5);
  return table_of(rows, [&](int i) {
    Vector row(features);
    for (int f = 0; f < features; ++f) row[f] = unit * (random.normal() + (f % 3 == i % 3 ? 14 : 0));
    row.push_back(i % 3);
    return row;
  });
}

Vector findings_of(const Model& model) {
  Vector all{as_unsupervised(model)->criterion().value};
  for (const Column& column : as_unsupervised(model)->outputs(model.data().train.features))
    all.insert(all.end(), column.values.begin(), column.values.end());
  std::ranges::replace_if(all, [](double value) { return std::isnan(value); }, kUnreached);
  return all;
}

class WithoutTarget : public testing::TestWithParam<QString> {
 protected:
  static Plan plan_on(const QByteArray& table, const QString& options = {}) {
    return from_text(table, "--target y --model " + GetParam() + ' ' + options)->plan();
  }

  static SnapshotPtr watch(const Plan& plan) {
    static const QRegularExpression unreadable(R"(\b(nan|inf)\b|∞|%\d)");
    sx::Run run(plan);
    for (const int steps : {0, 1, 1, 1'000'000}) {
      run.advance(steps);
      const SnapshotPtr shot = run.snapshot();
      const UnsupervisedModel& model = *as_unsupervised(*shot->model);
      EXPECT_TRUE(std::isfinite(model.criterion().value));
      EXPECT_EQ(model.criterion().value, shot->timeline.history[static_cast<int>(shot->epoch())][TrainLoss]);
      EXPECT_TRUE(
          all_finite({predict_all(model, plan.data->train.features).value(), plan.data->train.ids.size()}));
      QStringList lines = shot->step.explain().lines + model.explain(plan.data->train.features.row(0)).lines;
      for (const ClusterProfile& profile : profiles_of(model)) lines << profile.words;
      EXPECT_THAT(lines.filter(unreadable), testing::IsEmpty());
    }
    EXPECT_TRUE(run.finished());
    return run.snapshot();
  }

  static void expect_groups_found(const Snapshot& end) {
    const UnsupervisedModel& model = *as_unsupervised(*end.model);
    EXPECT_GT(model.components() != nullptr ? model.criterion().value : match_of(model).agreement, 0.9);
  }
};
INSTANTIATE_TEST_SUITE_P(Catalog, WithoutTarget, testing::ValuesIn(unsupervised_names()),
                         [](const auto& name) { return name.param.toStdString(); });

}  // namespace

TEST_P(WithoutTarget, FindsPlainGroupsWithItsDefaults) {
  for (const auto& [rows, features] : {std::pair(300, 3), {6000, 3}, {90, 600}}) {
    const Plan plan = plan_on(three_groups(rows, features));
    EXPECT_EQ(plan.data->train.size(), rows);
    EXPECT_EQ(plan.data->train.features.cols, features);
    expect_groups_found(*watch(plan));
  }
}

TEST_P(WithoutTarget, UnitsNearTheEndsOfTheRangeChangeNothing) {
  for (const double unit : {1e300, 1e-300}) expect_groups_found(*watch(plan_on(three_groups(90, 3, unit))));
  for (const double unit : {1e50, 1e-50})
    expect_groups_found(*watch(plan_on(three_groups(90, 3, unit), "--scale none")));
  watch(plan_on(three_groups(90, 3, 1e-300), "--scale none"));
}

TEST_P(WithoutTarget, OneRowEqualRowsAndOneColumn) {
  watch(plan_on("a,b,y\n1,2,7\n", "--features a,b"));
  watch(plan_on(table_of(12, [](int i) { return Vector{2, 5, i % 3 + 0.0}; }), "--features x1,x2"));
  watch(plan_on(table_of(40, [](int i) { return Vector{i % 2 + 0.0, i % 5 + 0.0}; })));
}

TEST_P(WithoutTarget, TakesEveryChoiceAndTheLeastOfEachNumber) {
  const Plan plan = plan_on(three_groups(40));
  for (const Parameter& p : plan.settings.table) {
    for (const QString& value : p.choices.empty() ? QStringList{exact(p.valid.low)} : p.choices) {
      SCOPED_TRACE(qPrintable(p.name + '=' + value));
      if (!p.listed) watch(replan(plan, plan.data, {{p.name, value}}));
    }
    EXPECT_THROW(replan(plan, plan.data, {{p.name, "word"}}), UsageError);
  }
}

TEST_P(WithoutTarget, OneSeedGivesOneFitOnAnyNumberOfThreads) {
  const auto findings = [](int threads) {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    return findings_of(*fit(from_sample("moons", "--rows 7000 --model " + GetParam())->plan()));
  };
  EXPECT_TRUE(findings(1) == findings(4));
}

TEST_P(WithoutTarget, RewindsAndGoesOnFromASavedStepAsItWouldHave) {
  const Plan plan = from_sample("stretched", "--rows 200 --model " + GetParam())->plan();
  sx::Run run(plan);
  std::vector<Vector> seen;
  std::vector<Timeline> saved;
  for (; !run.finished() && length(seen) < 8; run.advance(1)) {
    seen.push_back(findings_of(*run.model()));
    saved.push_back(run.timeline());
  }
  run.finish();
  const Vector end = findings_of(*run.model());
  ASSERT_GT(length(seen), 1);
  for (int step = length(seen) - 1; step >= 0; --step) {
    run.seek(step);
    EXPECT_EQ(findings_of(*run.model()), seen[step]) << step;
    sx::Run resumed(plan, saved[step]);
    resumed.finish();
    EXPECT_EQ(findings_of(*resumed.model()), end) << step;
  }
}

TEST(KMeans, SkippingRowsChangesNothing) {
  // Lloyd's iteration as the textbook has it, beside a run in which most rows are soon left alone.
  sx::Run run(from_sample("moons", "--rows 3000 --model kmeans --clusters 9 --init random")->plan());
  const Block x = run.plan().data->train.features;
  std::vector<Vector> centres;
  for (const Overlay& overlay : run.model()->overlays()) centres.push_back(std::get<Centre>(overlay).at);
  for (; !run.finished(); run.advance(1)) {
    std::vector<Vector> sums(centres.size(), Vector(3));
    double inertia = 0;
    for (int i = 0; i < x.rows; ++i) {
      const auto gap = [&](const Vector& c) {
        return std::pow(x(i, 0) - c[0], 2) + std::pow(x(i, 1) - c[1], 2);
      };
      const auto nearest = std::ranges::min_element(centres, {}, gap);
      inertia += gap(*nearest);
      Vector& sum = sums[nearest - centres.begin()];
      sum = {sum[0] + x(i, 0), sum[1] + x(i, 1), sum[2] + 1};
    }
    ASSERT_NEAR(as_unsupervised(*run.model())->criterion().value, inertia, 1e-9 * inertia);
    std::ranges::transform(sums, centres.begin(),
                           [](const Vector& sum) { return Vector{sum[0] / sum[2], sum[1] / sum[2]}; });
  }
  EXPECT_GT(run.position(), 10);
}

TEST(KMeans, ACentreWithNoRowsIsPutToUse) {
  const ModelPtr model = fit(
      from_text(three_groups(60), "--model kmeans --target y --centres 7,7,0,0,0,14,900,900,900")->plan());
  EXPECT_THAT(as_unsupervised(*model)->clustering()->sizes(), testing::Each(20));
}

TEST(KMeans, ByDefaultFindsAsManyClustersAsThereAreGroups) {
  EXPECT_EQ(
      from_text(three_groups(900), "--task cluster --features x1,x2,x3")->plan().settings.whole("clusters"),
      3);
}

TEST(Mixture, NoStepLowersTheLikelihood) {
  const History history =
      trained(from_sample("moons", "--model mixture --clusters 5 --init random"))->timeline.history;
  ASSERT_GT(history.size(), 10);
  for (int step = 1; step < history.size(); ++step)
    EXPECT_GT(history[step][TrainLoss], history[step - 1][TrainLoss] - 1e-6);
}

TEST(Components, OfEqualVarianceAreAllFound) {
  // Wide enough for Lanczos's method, which on its own finds one of each repeated eigenvalue.
  constexpr size_t kSize = 200;
  Vector matrix(kSize * kSize);
  for (size_t i = 0; i < kSize; ++i)
    matrix[i * (kSize + 1)] = i % 70 == 3 ? 5 : 1.0 / (1.0 + static_cast<double>(i));
  EXPECT_THAT(leading_eigenpairs(matrix, kSize, 5).values, near({5, 5, 5, 1, 0.5}, 1e-10));
}

TEST(Limits, AreMetWithARemedyThatWorks) {
  for (const auto& [options, code] :
       {std::pair("--rows 50001 --model hierarchy", &say::kTooManyToMerge),
        {"--rows 20001 --model hierarchy --linkage average", &say::kTooManyToMerge},
        {"--rows 200000 --model dbscan --radius 2", &say::kRadiusTooWide},
        {"--rows 5 --model mixture --clusters 6", &say::kClustersAboveRows},
        {"--model kmeans --centres 1,2,3", &say::kWrongCentres},
        {"--model pca --components 3", &say::kComponentsAboveFeatures}}) {
    const SetupPtr setup = from_sample("blobs", options);
    ASSERT_EQ(setup->plan().blocker.code, code) << options;
    Experiment mended = setup->experiment;
    change_experiment(mended, setup->plan().blocker.remedy, setup.get());
    EXPECT_FALSE(set_up(mended, setup.get())->plan().blocker) << options;
  }
}

TEST(Profiles, NameWhatSetsEachClusterApart) {
  QByteArray text = "name,income,age,home\n";
  for (int i = 0; i < 40; ++i)
    text += "p" + QByteArray::number(i) + (i < 30 ? ",100," : ",500,") + (i % 2 == 0 ? "30" : "31") +
            (i < 30 ? ",rents\n" : ",owns\n");
  const ModelPtr model =
      fit(from_text(text, "--model kmeans --clusters 2 --centres 100,30.5,0,1,500,30.5,1,0")->plan());
  const ClusterProfile& rich = profiles_of(*as_unsupervised(*model)).at(1);
  EXPECT_EQ(rich.rows, 10);
  for (const char* part : {"igh income (500, overall 200)", "owns (100%, overall 25.0%)"})
    EXPECT_TRUE(rich.words.contains(part)) << qPrintable(rich.words);
  EXPECT_FALSE(rich.words.contains("age") || rich.words.contains("rents"));
  EXPECT_TRUE(row_name(model->data(), rich.typical[0]).startsWith("p3"));
}

TEST(NoTarget, IsTheDefaultOnlyWhereNothingAsksForOne) {
  const auto states = [](const char* first, const char* last) {
    QByteArray text = first + QByteArray(",murder,assault,") + last + '\n';
    for (int i = 0; i < 30; ++i)
      text += "state " + QByteArray::number(i) + ',' + QByteArray::number(i * 7 % 30 + 0.5) + ',' +
              QByteArray::number(i * i + 0.5) + ',' + QByteArray::number(i * 11 % 30 + 0.5) + '\n';
    return text;
  };
  const SetupPtr setup = from_text(states("", "theft"));
  EXPECT_EQ(setup->data().roles.task, Task::Cluster);
  EXPECT_EQ(setup->data().train.features.cols, 3);
  EXPECT_TRUE(has_note(setup->notes(), say::kWithoutTarget));
  for (const char* options : {"--model knn", "--degree 2", "--target theft", "--measure mae"})
    EXPECT_EQ(from_text(states("", "theft"), options)->data().target_name(), "theft") << options;
  EXPECT_EQ(from_text(states("", "price"))->data().target_name(), "price");
  EXPECT_EQ(from_text(states("pupil", "theft"))->data().target_name(), "theft");
}

TEST(NoTarget, KeepsALabelOutOfTheFeaturesOnlyIfItIsNamed) {
  const SetupPtr all = from_sample("iris", "--task cluster");
  EXPECT_EQ(length(all->data().roles.features), 5);
  EXPECT_TRUE(has_note(all->notes(), say::kLabelAsFeature));
  EXPECT_EQ(length(from_sample("iris", "--task cluster --target species")->data().roles.features), 4);
  // A row that lacks only its label is clustered all the same.
  EXPECT_EQ(known_labels(from_text("a,b,y\n1,2,u\n3,4,\n5,7,v\n6,1,u\n", "--task cluster --target y")->data())
                .of_row,
            (std::vector{0, -1, 1, 0}));
}

TEST(NoTarget, NamesAFeatureThatRepeatsTheKnownLabel) {
  Random random(3);
  const QByteArray table = table_of(
      200, [&](int i) { return Vector{random.normal(), random.normal(), 5.0 * (i % 2), i % 2 + 0.0}; });
  EXPECT_TRUE(has_note(from_text(table, "--task cluster --target y")->notes(), say::kGiveaway));
}

TEST(Mixture, BicDoesNotFavourBellsThatHaveShrunkOntoAFewRows) {
  const Plan plan = from_text(three_groups(60, 4), "--model mixture --target y")->plan();
  const ClusterSweep sweep = sweep_clusters(plan, "clusters", {1, 2, 3, 4, 10, 15}, kMostRows);
  EXPECT_EQ(sweep.fits[sweep.best].value, 3);
}

}  // namespace sx
