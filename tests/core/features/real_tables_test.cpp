#include <gmock/gmock.h>

#include <QBuffer>
#include <QDate>
#include <QTimeZone>

#include "core/analysis/assessment.h"
#include "core/analysis/sweep.h"
#include "core/analysis/time_series.h"
#include "core/notes/preparing.h"
#include "core/notes/reading.h"
#include "core/project/predictions.h"
#include "core/project/project.h"
#include "core/projection/projection.h"
#include "core/training/giveaways.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

using testing::DoubleNear;

QByteArray table_of(const QString& header, int rows, const std::function<QVariantList(int, Random&)>& row) {
  Random random(3);
  QString text = header + '\n';
  for (int i = 0; i < rows; ++i) {
    QStringList cells;
    for (const QVariant& cell : row(i, random)) cells << cell.toString();
    text += cells.join(',') + '\n';
  }
  return text.toUtf8();
}

QDate day(int i) { return QDate(2020, 1, 1).addDays(i); }

// A trend, and more on Saturdays.
const QByteArray kSales = table_of("day,sales", 100, [](int i, Random&) -> QVariantList {
  return {day(i), 2 * i + (day(i).dayOfWeek() == 6 ? 30 : 0)};
});

double test_score(const SetupPtr& setup) { return score_on(*fit(setup->plan()), setup->data().test).value; }

// Of a saved and reopened run.
Vector predictions(const SetupPtr& setup, const QByteArray& rows) {
  const Project project =
      parse_project(project_bytes({setup, opening_view(setup->data()), {trained(setup)->timeline}}));
  QBuffer out;
  out.open(QIODevice::WriteOnly);
  write_predictions(*project.trained()->model, {.pasted = std::make_shared<QByteArray>(rows)}, out);
  const Table table = read_table(out.data(), {.dates = DateOrder::DayFirst});
  return table.columns[table.find("prediction")].values;
}

}  // namespace

TEST(DateParts, AreThoseThatTheSpanSupports) {
  const auto inputs = [](int rows, int hours) {
    return from_text(table_of("t,y", rows,
                              [=](int i, Random& random) -> QVariantList {
                                return {QDateTime(day(0), {0, 0}, QTimeZone::utc())
                                            .addSecs(3600LL * hours * i)
                                            .toString("yyyy-MM-dd HH:mm"),
                                        random.normal()};
                              }))
        ->data()
        .input_names()
        .join('+');
  };
  EXPECT_EQ(inputs(20, 1), "t");
  EXPECT_EQ(inputs(200, 1), "t+t (hour)");
  EXPECT_EQ(inputs(365, 24), "t+t (weekday)");
  EXPECT_EQ(inputs(150, 7 * 24), "t+t (month)");
  EXPECT_EQ(inputs(4000, 5), "t+t (hour)+t (weekday)+t (month)");
}

TEST(DateParts, ReachNewRowsInAnySpelling) {
  // 2 January 2021 is a Saturday, 367 days on.
  EXPECT_THAT(predictions(from_text(kSales), "day\n2 Jan 2021\n2021-01-03\n"),
              testing::ElementsAre(DoubleNear(764, 1e-6), DoubleNear(736, 1e-6)));
  const QByteArray american = table_of(
      "day,sales", 60, [](int i, Random&) -> QVariantList { return {day(i).toString("MM/dd/yyyy"), i}; });
  EXPECT_THAT(predictions(from_text(american), "day\n02/03/2020\n"),
              testing::ElementsAre(DoubleNear(33, 1e-6)));
}

TEST(DateParts, ADateAndAValueOpenAsACurveOfTheModelsOwnPredictions) {
  const SetupPtr setup = from_text(kSales);
  const Axes axes = opening_view(setup->data()).axes;
  ASSERT_TRUE(axes.is_curve());
  const double first = setup->table->columns[0].values[0];
  for (const auto& [days, sales] : {std::pair(2, 4), std::pair(3, 36)})
    EXPECT_NEAR(
        *predict_one(*fit(setup->plan()), project(setup->plan().data, axes)->features({first + days, 0}))
             .value(),
        sales, 1e-6);
}

TEST(DateParts, ADoubtfulDateStopsOnlyARunThatWouldUseIt) {
  const QByteArray text = "d,a,y\n01/02/2024,1,2.5\n03/02/2024,2,3\n05/02/2024,4,7\n";
  EXPECT_EQ(error_of([&] { from_text(text); }), &say::kAmbiguousDate);
  EXPECT_EQ(error_of([&] { from_text(text, "--features a"); }), nullptr);
  EXPECT_EQ(from_text(text, "--dates mdy")->data().input_names(), (QStringList{"d", "a"}));
}

TEST(Splits, ByTimeHoldsOutTheLatestWholeDaysWhereverTheyStand) {
  const SetupPtr setup = from_text(
      table_of("day,y", 150,
               [](int i, Random& random) -> QVariantList { return {day(i * 7 % 50), random.normal()}; }),
      "--split time");
  const auto days = [&](const std::vector<int>& rows) {
    Vector values;
    for (const int row : rows) values.push_back(row * 7 % 50);
    return summarize(values).range;
  };
  EXPECT_EQ(days(setup->data().test.ids), (Range{40, 49}));
  EXPECT_EQ(setup->data().test.size(), 30);
  for (const Partition& fold : make_folds(setup->plan(), 3, kMostRows))
    EXPECT_EQ(days(fold.train).high + 1, days(fold.test).low);
  EXPECT_EQ(error_of([] { from_sample("iris", "--split time"); }), &say::kNoTimeColumn);
}

TEST(Splits, ByGroupNeverPartsOne) {
  const SetupPtr setup = from_text(table_of("patient,a,y", 100,
                                            [](int i, Random& random) -> QVariantList {
                                              return {i % 20, random.normal(), random.normal()};
                                            }),
                                   "--split group:patient");
  EXPECT_EQ(setup->data().test.size(), 20);
  EXPECT_EQ(setup->data().input_names(), QStringList{"a"});
  std::vector<Partition> partitions = make_folds(setup->plan(), 4, kMostRows);
  partitions.push_back(setup->data().partition());
  for (const Partition& rows : partitions) {
    for (const int held : rows.test)
      EXPECT_TRUE(std::ranges::none_of(rows.train, [&](int row) { return row % 20 == held % 20; }));
  }
}

TEST(Splits, ARandomOneFlattersAWalk) {
  double price = 0;
  const SetupPtr setup = from_text(table_of("day,price", 500,
                                            [&](int i, Random& random) -> QVariantList {
                                              return {day(i), price += 0.3 + random.normal()};
                                            }),
                                   "--model tree");
  ASSERT_TRUE(is_split_across_time(*setup));
  EXPECT_GT(test_score(setup), 0.95);
  EXPECT_LT(score_in_time(*setup, setup->plan()), 0);  // a tree cannot follow a trend
}

TEST(Categories, HundredsOfLevelsAreKeptAndTheRareOnesPooled) {
  const SetupPtr setup = from_text(table_of("district,y", 3000, [](int i, Random&) -> QVariantList {
    return {QString("d%1").arg(i < 100 ? 200 + i : i % 140), i < 100 ? -7.5 : i % 140};
  }));
  EXPECT_EQ(setup->data().encoding.inputs[0].levels.size(), 141);
  EXPECT_THAT(predictions(setup, "district\nd139\nd250\nnew\n"),
              testing::Pointwise(DoubleNear(1e-6), Vector{139, -7.5, -7.5}));
}

TEST(LogTarget, FitsTheLogarithmAndAnswersInTheFilesUnits) {
  const QByteArray text = table_of("x,y", 200, [](int, Random& random) -> QVariantList {
    const double x = random.normal();
    return {x, 5 * std::exp(x)};
  });
  EXPECT_TRUE(has_note(from_text(text)->notes(), say::kSkewedTarget));
  EXPECT_THAT(predictions(from_text(text, "--log-target yes"), "x\n2\n"),
              testing::ElementsAre(DoubleNear(5 * std::exp(2), 1e-8)));
  for (const Algorithm& algorithm : catalog()) {
    if (!algorithm.does(Task::Regress)) continue;
    const SetupPtr setup = from_text(text, "--log-target yes --model " + algorithm.name);
    EXPECT_THAT(predictions(setup, "x\n0\n"), testing::ElementsAre(DoubleNear(5, 1)))
        << algorithm.name.toStdString();
    const SnapshotPtr run = trained(setup);
    const History& history = run->timeline.history;
    EXPECT_NEAR(history[history.size() - 1][TestScore], score_on(*run->model, setup->data().test).value,
                1e-9);
  }
  EXPECT_EQ(error_of([] { from_text("x,y\n1,2.5\n2,0\n3,4\n", "--log-target yes"); }), &say::kNoLogarithm);
}

TEST(Giveaways, AreNamedWithTheFeaturesThatAreLeft) {
  const QByteArray text =
      table_of("a,b,c,total,logged,flag,churn", 200, [](int, Random& random) -> QVariantList {
        const int a = 1 + random.below(90), b = random.below(90), flag = random.below(2);
        return {a, b, random.normal(), a + b, std::log(a + b), flag, flag == 1 ? "yes" : "no"};
      });
  const auto named = [&](const QString& options) {
    return giveaways_in(from_text(text, options)->data()).columns.join('+');
  };
  EXPECT_EQ(named({}), "flag");
  EXPECT_EQ(named("--target total --features a,b,c"), "a+b");
  EXPECT_EQ(named("--target total --features logged,c"), "logged");
  EXPECT_EQ(named("--target total --features a,c"), "");
  EXPECT_EQ(from_text(text)->notes()[0].remedy, (Remedy{{"features", "a,b,c,total,logged"}}));
}

TEST(Giveaways, SeparableClassesAreNone) {
  for (const auto& [name, title] : sample_tables())
    EXPECT_THAT(giveaways_in(from_sample(name)->data()).columns, testing::IsEmpty()) << name.toStdString();
  const QByteArray apart = table_of("u,v,y", 200, [](int i, Random& random) -> QVariantList {
    return {10 * (i % 2) + random.normal(), random.normal(), i % 2};
  });
  EXPECT_THAT(giveaways_in(from_text(apart)->data()).columns, testing::IsEmpty());
}

TEST(Giveaways, ATrendIsNoneButADateThatOneClassHasIs) {
  const QByteArray text =
      table_of("year,rain,left_on,churn,people", 100, [](int i, Random& random) -> QVariantList {
        const bool left = random.below(3) == 0;
        return {1900 + i, random.normal(), left ? day(random.below(300)) : QVariant(), left, 1000 + i * i};
      });
  EXPECT_THAT(giveaways_in(from_text(text, "--target people --features year,rain")->data()).columns,
              testing::IsEmpty());
  EXPECT_EQ(giveaways_in(from_text(text)->data()).columns, QStringList{"left_on"});
}

TEST(Intervals, WilsonsIsThatOfTheTables) {
  const SetupPtr setup = from_sample("iris");
  const ModelPtr model = fit(setup->plan());
  ASSERT_NEAR(score_on(*model, setup->data().test).value, 29.0 / 30, 1e-12);
  // SciPy: binomtest(29, 30).proportion_ci(method="wilson")
  const Range interval =
      interval_of(Metric::Accuracy, judge(*model, setup->data().test), setup->data()).value_or(Range{});
  EXPECT_NEAR(interval.low, 0.8333, 1e-4);
  EXPECT_NEAR(interval.high, 0.9941, 1e-4);
}

TEST(Targets, AnUnclearLeadIsAQuestion) {
  const QByteArray cars =
      table_of("Year,Selling_Price,Present_Price,Owner", 60, [](int i, Random& random) -> QVariantList {
        return {2000 + i % 9, random.uniform(), random.uniform(), i % 2};
      });
  const Note question = from_text(cars)->notes()[0];
  EXPECT_EQ(question.remedy, (Remedy{{"target", "Selling_Price"}}));
  EXPECT_THAT(question.alternatives, testing::Contains(Remedy{{"target", "Owner"}}));
  EXPECT_EQ(
      from_text(table_of("label,a", 400,
                         [](int i, Random& random) -> QVariantList { return {i % 100, random.normal()}; }))
          ->data()
          .classes,
      100);
}

TEST(ReferenceTables, GiveTheirStatedResults) {
  NEEDS_REFERENCE_DATA();
  struct Case {
    const char *file, *target;
    int rows, features;
    const char* giveaways = "";
  };
  for (const auto& [file, target, rows, features, giveaways] :
       std::vector<Case>{{"real/Default.xlsx", "default", 10'000, 3},
                         {"tables/Iris.xlsx", "Species", 150, 4},
                         {"real/adult.csv.gz", "x15", 32'561, 14},
                         {"real/ames.csv.gz", "SalePrice", 2930, 79},
                         {"real/houses.csv.gz", "price", 21'613, 18},
                         {"real/mushrooms.csv.gz", "type", 8124, 21},
                         {"real/bikes_hourly.csv.gz", "cnt", 17'379, 15, "casual+registered"},
                         {"real/seaborn_titanic.csv", "survived", 891, 14, "alive"},
                         {"real/airline.arff", "passenger_numbers", 144, 1},
                         {"real/daily-min-temperatures.csv", "Temp", 3650, 1},
                         {"real/car_data.csv", "Selling_Price", 301, 8},
                         {"real/breast-cancer-wisconsin.data", "x11", 699, 9},
                         {"real/heart_scale", "label", 270, 13},
                         {"books/testSet.txt", "x3", 100, 2},
                         {"faults/leak.csv", "churn", 100, 2, "refund_flag"},
                         {"faults/doubled_tabs.txt", "x4", 60, 3},
                         {"faults/sparse.arff", "class", 20, 2}}) {
    SCOPED_TRACE(file);
    const SetupPtr setup = from_reference(file);
    EXPECT_EQ(setup->data().target_name(), target);
    EXPECT_EQ(setup->table->rows(), rows);
    EXPECT_EQ(length(setup->data().roles.features), features);
    EXPECT_EQ(giveaways_in(setup->data()).columns.join('+'), giveaways);
  }
  for (const char* file : {"postcodes.csv", "dates_iso.csv", "dates_repeated.csv", "two_sheets.xlsx"})
    EXPECT_NEAR(test_score(from_reference(QString("faults/") + file, "--split tail")), 1, 1e-9) << file;
  for (const auto& [file, classes] :
       {std::pair("zero_padded_classes", 3), {"long_id_classes", 3}, {"bool_case", 2}})
    EXPECT_EQ(from_reference(QString("faults/%1.csv").arg(file))->data().classes, classes);
  EXPECT_NEAR(test_score(from_reference("real/bikes_by_datetime.csv.gz", "--model boosting")), 0.94, 0.01);
  const SetupPtr few = from_reference("real/ex1data2.txt");
  EXPECT_GT(interval_of(Metric::R2, judge(*fit(few->plan()), few->data().test), few->data())
                .value_or(Range{0, 0})
                .high,
            0.68);
}

}  // namespace sx
