#include <gmock/gmock.h>

#include "core/notes/preparing.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

Vector column_of(Block block, int j) { return {block.col(j), block.col(j) + block.rows}; }
auto near(const Vector& values) { return testing::Pointwise(testing::DoubleNear(1e-12), values); }

// A number with gaps, a category and a number; the last ten of forty rows are `tail`.
QByteArray mixed_table(bool classes, double tail) {
  Random random(1);
  QString text = "a,kind,b,y\n";
  for (int i = 0; i < 40; ++i) {
    const double a = random.normal() + (i >= 30 ? tail : 0);
    const double y = a + random.normal();
    text += QString("%1,%2,%3,%4\n")
                .arg(i % 7 == 0 ? "" : exact(a), i >= 30 && tail != 0 ? "aa" : QString("uuv"[i % 3]),
                     exact(random.uniform() * (i >= 30 ? 1 + tail : 1)),
                     classes ? QString(y > 0 ? "p" : "n") : exact(y));
  }
  return text.toUtf8();
}

}  // namespace

TEST(Dataset, GapsAndScalesComeFromTheTrainingRows) {
  const QByteArray text = "a,y\n1,1.5\n,2\n3,3\n11,4\n23,5\n";
  const SetupPtr minmax = from_text(text, "--split tail --scale minmax");
  EXPECT_THAT(column_of(minmax->data().train.features, 0), near({0, 0.2, 0.2, 1}));
  EXPECT_THAT(column_of(minmax->data().test.features, 0), near({2.2}));
  EXPECT_THAT(minmax->notes(), testing::Contains(Note(say::kFilledGaps, "a", 3.0, 1)));
  EXPECT_THAT(
      column_of(from_text("a,y\n1,1.5\n5,2\n9,3\n", "--split tail --test 0.3")->data().test.features, 0),
      near({3}));
}

TEST(Dataset, LinearModelsLeaveTheCommonestLevelToTheIntercept) {
  const auto names = [](const QString& model) {
    const SetupPtr setup = from_text("c,y\nu,1.5\nv,2\nv,3\n,4\n", "--test 0 --model " + model);
    QStringList all;
    for (const Feature& feature : setup->data().encoding.features) all << feature.name;
    return all.join(' ');
  };
  EXPECT_EQ(names("linear"), "c=u c=(missing)");
  EXPECT_EQ(names("knn"), "c=u c=v c=(missing)");
}

TEST(Dataset, WhatIsLeftOutOrUnseenIsNoted) {
  const SetupPtr setup =
      from_text("a,c,y\n1,u,p\ninf,u,p\n2,v,\n3,v,q\n4,u,q\n4,u,q\n5,w,r\n", "--split tail --test 0.4");
  EXPECT_THAT(setup->data().train.ids, testing::ElementsAre(0, 3, 4));
  EXPECT_THAT(setup->notes(),
              testing::IsSupersetOf({Note(say::kInfiniteRows, 1), Note(say::kNoTargetRows, 1),
                                     Note(say::kUnseenClass, "r"), Note(say::kUnseenCategory, "c", "w"),
                                     Note(say::kRepeatedRows, 1, 2)}));
}

TEST(Dataset, ARandomSplitTakesItsShareOfEachClass) {
  const SetupPtr setup = from_sample("iris");
  const Vector held_out = column_of(setup->data().test.target, 0);
  for (const double label : {0, 1, 2}) EXPECT_EQ(std::ranges::count(held_out, label), 10);
  EXPECT_EQ(from_sample("iris")->data().test.ids, setup->data().test.ids);
  EXPECT_NE(from_sample("iris", "--seed 1")->data().test.ids, setup->data().test.ids);
  EXPECT_EQ(from_sample("iris", "--validation 0.25")->data().test.ids, setup->data().test.ids);
  EXPECT_EQ(from_sample("iris", "--validation 0.25")->data().validation.size(), 30);
}

TEST(Dataset, TestRowsChangeNoFittedValue) {
  for (const Algorithm& algorithm : catalog()) {
    for (const Task task : {Task::Classify, Task::Regress}) {
      if (!algorithm.does(task)) continue;
      const auto fitted = [&](double tail) {
        const ModelPtr model = fit(from_text(mixed_table(task == Task::Classify, tail),
                                             "--split tail --test 0.25 --degree 2 --model " + algorithm.name)
                                       ->plan());
        const Prediction said = predict_all(*model, model->data().train.features);
        const double* values = task == Task::Classify ? said.support().data : said.value();
        return Vector(values, values + 30);
      };
      EXPECT_EQ(fitted(0), fitted(100)) << algorithm.name.toStdString();
    }
  }
}

TEST(Dataset, TermsAreProductsOfScaledFeatures) {
  const SetupPtr setup = from_text("a,b,y\n0,0,1.5\n1,4,2\n2,1,3\n",
                                   "--test 0 --scale minmax --scale-terms no --terms a^2*b,x2");
  EXPECT_EQ(setup->data().term_label(0), "a²·b");
  EXPECT_THAT(column_of(setup->data().train.terms, 0), near({0, 0.25, 0.25}));
  EXPECT_THAT(column_of(setup->data().train.terms, 1), near({0, 1, 0.25}));
  EXPECT_EQ(from_sample("iris", "--degree 3")->data().terms.size(), 34);  // C(4 + 3, 3) − 1
}

TEST(Dataset, LimitsAreRefused) {
  EXPECT_EQ(error_of([] { from_sample("wine", "--degree 15"); }), &say::kTooManyTerms);
  EXPECT_EQ(error_of([] { from_sample("diabetes", "--task classify"); }), &say::kTooManyClasses);
  EXPECT_EQ(error_of([] { from_text("a,y\n1e200,1.5\n2,2\n", "--scale none --test 0"); }),
            &say::kUnscaledTooLarge);
}

TEST(Dataset, AMatrixBeyondMemoryIsRefusedBeforeItIsMade) {
  constexpr int kRows = 1'000'000;  // by 4,367 terms
  if (fits_in_memory(8.0 * kRows * 4367)) GTEST_SKIP() << "this machine could hold it";
  auto table = std::make_shared<Table>();
  Vector values(kRows);
  std::iota(values.begin(), values.end(), 0.5);
  for (const char* name : {"a", "b", "c", "d", "e", "y"})
    table->columns.push_back({.name = name, .values = values});
  EXPECT_EQ(error_of([&] { set_up(with_options({.source = {.stored = table}}, "--degree 11")); }),
            &say::kTooMuchMemory);
}

}  // namespace sx
