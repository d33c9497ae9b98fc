// What mixed and wide tables call on, against plainer ways to the same answers.
#include "core/analysis/assessment.h"
#include "core/models/svm/svm_model.h"
#include "core/models/trees/histograms.h"
#include "core/models/trees/tree_model.h"
#include "tests/core/models/fitted.h"

namespace sx {
namespace {

// Two numbers, categories of three and twelve levels, and a target that depends on all four.
QByteArray mixed_table(int rows, bool classes) {
  Random random(3);
  QByteArray text = "a,b,few,many,y\n";
  for (int i = 0; i < rows; ++i) {
    const double a = std::round(8 * random.normal());
    const double b = std::round(8 * random.normal());
    const int few = random.below(3);
    const int many = random.below(1 + random.below(12));
    const double y = a / 8 + std::sin(b / 8) + few + std::cos(2.0 * many) + random.normal();
    text += QString("%1,%2,f%3,m%4,%5\n")
                .arg(a)
                .arg(b)
                .arg(few)
                .arg(many)
                .arg(classes ? std::clamp(std::floor(y), 0.0, 2.0) : y)
                .toUtf8();
  }
  return text;
}

// The last column is a class. A share `filled` of the other cells is not 0.
QByteArray wide_table(int rows, int columns, double filled) {
  Random random(5);
  return table_of(rows, [&](int i) {
    Vector row(columns + 1, i % 3);
    for (int j = 0; j < columns; ++j)
      row[j] = random.uniform() < filled ? random.normal() + (j % 3 == i % 3 ? 1 : 0) : 0;
    return row;
  });
}

}  // namespace

TEST(Categories, SearchingByLevelFindsTheTreesOfSearchingEachIndicator) {
  for (const bool classes : {true, false}) {
    for (const QString model : {"tree --depth 5 --leaf-size 15", "boosting --trees 8 --depth 3"}) {
      const auto outputs = [&](const QString& way) {
        return fitted_outputs(
            *fit(from_text(mixed_table(900, classes), "--model " + model + " --categories " + way)->plan()));
      };
      EXPECT_THAT(outputs("levels"), near(outputs("indicators"), 1e-9)) << model.toStdString();
    }
  }
}

TEST(Categories, ATreeAsksAboutALevelByName) {
  const ModelPtr model = fit(from_text("sex,y\nf,a\nm,b\nf,a\nm,b\n", "--model tree --test 0")->plan());
  const Grid path = model->explain(model->data().encoding.encode(Vector{0})).grids[0];
  EXPECT_EQ(path.rows.back()[0], "sex = f");
}

TEST(Categories, ARareLevelIsNoFurtherAwayThanACommonOne) {
  const SetupPtr setup =
      from_text("c,y\nx,a\nx,a\nx,b\nx,b\nx,a\nv,b\nv,a\nrare,b\n", "--model knn --test 0");
  EXPECT_EQ(setup->data().train.features.row(7), (Vector{1, 0, 0}));
  EXPECT_EQ(setup->data().train.features.row(0), (Vector{0, 0, 1}));
}

TEST(Categories, BayesCountsThemByLaplacesRule) {
  // With one more row of each level, p(sun | no) = 3/6 and p(sun | yes) = 2/8; the priors are 3/8 and 5/8.
  const QByteArray table =
      "sky,y\nsun,no\nsun,no\nrain,no\nsun,yes\nrain,yes\nrain,yes\ncloud,yes\ncloud,yes\n";
  for (const QString covariance : {"naive", "full"}) {
    const ModelPtr model = fit(from_text(table, "--model bayes --test 0 --covariance " + covariance)->plan());
    EXPECT_NEAR(ask(*model, {2}).support()(0, 0), 1.5 / (1.5 + 1.25), 1e-12);
    EXPECT_NEAR(ask(*model, {-1}).support()(0, 0), 3.0 / 8, 1e-12) << "an unseen level says nothing";
  }
}

TEST(Categories, DoNotSwampTinyNumbersInAFullCovariance) {
  Random random(4);
  QByteArray table = "u,c,v,d,w,y\n";
  for (int i = 0; i < 200; ++i) {
    const double u = 1e-10 * (random.normal() + i % 2);
    const double v = u + 1e-10 * random.normal();
    table += QString("%1,c%2,%3,d%4,%5,y%6\n")
                 .arg(u)
                 .arg(i % 3)
                 .arg(v)
                 .arg(i % 5)
                 .arg(v - 1e-10 * random.normal())
                 .arg(i % 2)
                 .toUtf8();
  }
  const auto outputs = [&](const QString& options) {
    return fitted_outputs(
        *fit(from_text(table, "--model bayes --covariance full --smoothing 0 " + options)->plan()));
  };
  EXPECT_THAT(outputs("--scale none"), near(outputs("--scale standard"), 1e-9));
}

TEST(Histograms, EqualPlainSumsWhetherOrNotTheCommonestBinIsSkipped) {
  constexpr int kRows = 700;
  for (const double filled : {0.1, 1.0}) {
    Random random(1);
    std::vector<BinnedColumn> columns(150);
    for (BinnedColumn& column : columns) {
      column.ranges.resize(200);
      for (int i = 0; i < kRows; ++i)
        column.codes.push_back(random.uniform() < filled ? random.below(200) : 7);
    }
    const FixedPoint units(kRows, 1, 0.25);
    std::vector<PackedSums> slopes(kRows);
    std::vector<int> rows;
    PackedSums total{};
    Vector slope(size_t{150} * 200), curvature = slope, counts = slope;
    for (int row = 0; row < kRows; row += 1 + random.below(2)) {
      const double g = random.uniform(-1, 1);
      const double h = random.uniform(0, 0.25);
      rows.push_back(row);
      total += slopes[row] = units.of_row(g, h);
      for (int c = 0; c < 150; ++c) {
        const int bin = 200 * c + columns[c].codes[row];
        slope[bin] += g;
        curvature[bin] += h;
        ++counts[bin];
      }
    }
    const Histogram found = RowBins(columns).count(rows, slopes.data(), total, true);
    ASSERT_EQ(found.size(), slope.size());
    for (size_t bin = 0; bin < found.size(); ++bin) {
      ASSERT_NEAR(units.slope(found[bin]), slope[bin], 1e-10);
      ASSERT_NEAR(units.curvature(found[bin]), curvature[bin], 1e-10);
      ASSERT_EQ(units.rows(found[bin]), counts[bin]);
    }
  }
}

TEST(Trees, ManyRowsReachTheLeavesThatEachReachesAlone) {
  for (const QString depth : {"3", "20"}) {
    const ModelPtr model =
        fit(from_text(mixed_table(1500, false), "--model forest --trees 1 --depth " + depth)->plan());
    const Tree tree = dynamic_cast<const TreeModel&>(*model).tree(0);
    for (const int rows : {3, 301, 1200}) {
      const Block x = model->data().train.features.top(rows);
      const Matrix sums(rows, 1);
      tree.add_to(x, sums);
      for (int i = 0; i < rows; ++i) ASSERT_EQ(sums(i, 0), *tree.values(tree.path(x.row(i)).back()));
    }
  }
}

TEST(Wide, TheSvmInSinglePrecisionAgreesWithDouble) {
  for (const auto& [columns, filled] : {std::pair(30, 1.0), {30, 0.2}, {90, 1.0}, {90, 0.2}}) {
    const QByteArray table = wide_table(200, columns, filled);
    const SetupPtr single = from_text(table, "--model svm");
    const SetupPtr exact = from_text(table, "--model svm --tolerance 1e-9");
    ASSERT_NE(SvmKernel(single->data(), single->plan().settings).single, nullptr);
    ASSERT_EQ(SvmKernel(exact->data(), exact->plan().settings).single, nullptr);
    const Block test = single->data().test.features;
    const ModelPtr model = fit(single->plan());
    EXPECT_THAT(outputs_of(*model, test), near(outputs_of(*fit(exact->plan()), test), 1e-3));
    EXPECT_TRUE(all_finite(outputs_of(*model, Matrix::of_row(Vector(columns, 1e200)))));
  }
}

TEST(Wide, RidgeLeavesNoSlopeWithMoreOrFewerRowsThanColumns) {
  for (const auto& [rows, columns] : {std::pair(150, 260), {400, 230}}) {
    for (const double lambda : {0.0, 5.0}) {
      const ModelPtr model =
          fit(from_text(wide_table(rows, columns, 1), "--model ridge --test 0 --lambda " + exact(lambda))
                  ->plan());
      const Rows& train = model->data().train;
      const Vector said = fitted_outputs(*model);
      for (int j = 0; j <= columns; ++j) {
        double slope = j > 0 ? lambda * model->weights()->values[j] : 0;
        for (int i = 0; i < rows; ++i)
          slope += (said[i] - train.y()[i]) * (j > 0 ? train.terms(i, j - 1) : 1);
        ASSERT_NEAR(slope, 0, 1e-8) << rows << ' ' << lambda << ' ' << j;
      }
    }
  }
}

TEST(Wide, LbfgsIsTheDefaultAndEndsWhereNewtonDoes) {
  const QByteArray table = wide_table(800, 30, 1);
  for (const QString intercept : {"yes", "no"}) {
    const QString options = "--lambda 5 --tolerance 1e-8 --intercept " + intercept;
    const SetupPtr setup = from_text(table, options);
    EXPECT_EQ(setup->plan().settings.choice("optimizer"), "lbfgs");
    EXPECT_THAT(fitted_outputs(*fit(setup->plan())),
                near(fitted_outputs(*fit(from_text(table, options + " --optimizer newton")->plan())), 1e-5));
  }
  EXPECT_EQ(from_text(table, "--penalty l1")->plan().settings.choice("optimizer"), "momentum");
}

TEST(Wide, LbfgsReplaysFromItsCheckpoints) {
  sx::Run run(from_text(wide_table(800, 30, 1))->plan());
  run.advance(9);
  const Vector ninth = run.model()->weights()->values;
  run.seek(4);
  run.change(run.plan().settings);
  run.advance(5);
  EXPECT_EQ(run.model()->weights()->values, ninth);
}

TEST(Estimates, ComeOnlyForSlowScoresAndLieNearThem) {
  const ModelPtr quick = fit(from_sample("moons", "--model knn")->plan());
  EXPECT_TRUE(std::isnan(estimated_score(*quick, quick->data().train).value));
  const ModelPtr slow = fit(from_sample("moons", "--model knn --rows 200000 --noise 0.4")->plan());
  EXPECT_NEAR(estimated_score(*slow, slow->data().train).value, score_on(*slow, slow->data().train).value,
              0.025);
}

}  // namespace sx
