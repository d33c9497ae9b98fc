#include "core/project/numbers.h"

#include "core/project/python.h"
#include "core/table/read.h"
#include "tests/core/project/projects.h"

namespace sx {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

Table history_table(const SetupPtr& setup) {
  return read_table(written_by([&](QIODevice& out) { write_history(*trained(setup), out); }).toUtf8(), {});
}

Table weights_table(const SetupPtr& setup) {
  return read_table(written_by([&](QIODevice& out) { write_weights(*fit(setup->plan()), out); }).toUtf8(),
                    {});
}

TEST(HistoryFile, HasARowForEachEpochFromTheUntrainedModel) {
  const Table table = history_table(from_sample("iris", "--epochs 7 --tolerance 0"));
  EXPECT_EQ(table.names(), (QStringList{"epoch", "train_accuracy", "train_loss", "test_accuracy", "test_loss",
                                        "train_log_likelihood"}));
  EXPECT_EQ(table.columns[0].values, (Vector{0, 1, 2, 3, 4, 5, 6, 7}));
  // Zero weights give each of three classes a third.
  EXPECT_NEAR(table.columns[2].values[0], std::log(3), 1e-12);
  EXPECT_NEAR(table.columns[5].values[0], -120 * std::log(3), 1e-9);
}

TEST(HistoryFile, FollowsGradientDescentByHand) {
  // From w = 0 with J/n = (2 − w)², each step at rate 1/4 halves the distance to 2.
  const Table table = history_table(from_text(
      "x,y\n-1,-2\n1,2\n", "--model linear --optimizer batch --learning-rate 0.25 --epochs 2 --test 0"));
  EXPECT_EQ(table.names(), (QStringList{"epoch", "train_r2", "train_loss"}));
  EXPECT_THAT(table.columns[2].values, Pointwise(DoubleNear(1e-12), Vector{4, 1, 0.25}));
}

TEST(WeightsFile, GivesScaledWeightsAndCoefficientsInTheFilesUnits) {
  // x has mean 3 and deviation 2.
  const Table table = weights_table(from_text("=x,y\n1,6\n5,26\n1,6\n5,26\n", "--model linear --test 0"));
  EXPECT_EQ(table.names(), (QStringList{"output", "term", "weight", "coefficient"}));
  EXPECT_EQ(table.columns[1].label(table.columns[1].values[1]), "'=x");
  EXPECT_THAT(table.columns[2].values, Pointwise(DoubleNear(1e-12), Vector{16, 10}));
  EXPECT_THAT(table.columns[3].values, Pointwise(DoubleNear(1e-12), Vector{1, 5}));
}

TEST(WeightsFile, HasTheTermsOfEachClass) {
  const Table table = weights_table(from_sample("iris"));
  EXPECT_EQ(table.rows(), 3 * 5);
  EXPECT_EQ(table.columns[0].levels.size(), 3);
}

TEST(WeightsFile, GivesImportancesForATree) {
  const Table table =
      weights_table(from_text("a,b,y\n0,0,p\n1,0,p\n0,1,q\n1,1,q\n", "--model tree --test 0"));
  EXPECT_EQ(table.names(), (QStringList{"feature", "importance"}));
  EXPECT_EQ(table.columns[1].values, (Vector{0, 1}));
}

TEST(PythonSource, BreaksLongLinesOnlyBetweenItems) {
  const QString awkward = python::literal(QString("a, \\\", (b").repeated(12));
  EXPECT_EQ(python::wrapped("x, y = [" + awkward + ", " + awkward + ']'),
            "x, y = [" + awkward + ",\n    " + awkward + ']');
}

}  // namespace
}  // namespace sx
