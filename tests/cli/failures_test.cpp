#include <QDir>

#include "tests/cli/program.h"

namespace {

class Failures : public Program {
 protected:
  Failures() { write("t.csv", "u,v,side\n-2,1,left\n-1,3,left\n1,2,right\n2,5,right\n3,4,right\n"); }
};

TEST_F(Failures, AWrongCallEndsWithTwoAndNamesTheFault) {
  const std::vector<std::pair<QString, QString>> calls{
      {"fit", "Usage: separatrix fit FILE"},
      {"fit t.csv t.csv", "Usage: separatrix fit FILE"},
      {"fitt t.csv", "--help"},
      {"fit t.csv --colour red", "colour"},
      {"fit t.csv --k", "--k"},
      {"fit t.csv --k 3", "--k does not apply to the model logistic"},
      {"fit t.csv --model knn --degree 2", "--degree does not apply to the model knn"},
      {"fit t.csv --model knn --k 1.5", "whole number"},
      {"fit t.csv --model oracle", "logistic"},
      {"fit t.csv --model lasso --task classify", "cannot classify"},
      {"fit t.csv --learning-rate nan", "--learning-rate"},
      {"fit t.csv --test 1", "--test"},
      {"fit t.csv --target w", "“w”"},
      {"fit t.csv --terms 'u*w'", "w"},
      {"fit t.csv --encoding Klingon", "Klingon"},
      {"fit t.csv --rows 10", "generated"},
      {"fit --sample nothing", "nothing"},
      {"fit t.csv --output a.png", "--output does not apply"},
      {"fit t.csv --history t.csv", "Choose another name"},
      {"fit t.csv --save ./t.csv", "Choose another name"},
      {"sweep t.csv", "--over is needed"},
      {"sweep t.csv --over k=1..3", "--over"},
      {"sweep t.csv --over lambda=1,2 --folds 1", "--folds"},
      {"predict a.separatrix", "Usage: separatrix predict"},
      {"predict a.separatrix t.csv --k 3", "--k does not apply"},
      {"export a.separatrix", "--output is needed"},
  };
  for (const auto& [call, cause] : calls) expect_failure(2, call, cause);
}

TEST_F(Failures, ABadFileOrFitEndsWithOneAndNamesTheCause) {
  write("empty.csv", "");
  write("binary.csv", QByteArray("a,b\n1,\0\n", 8));
  write("one.csv", "u,class\n1,a\n2,a\n3,a\n");
  write("other.csv", "u,w\n1,2\n");
  output("fit t.csv --save a.separatrix");
  write("cut.separatrix", read("a.separatrix").chopped(1));
  write("newer.separatrix", read("a.separatrix").replace(12, 1, "\x09"));
  const std::vector<std::pair<QString, QString>> calls{
      {"inspect absent.csv", "absent.csv"},
      {"inspect .", "folder"},
      {"fit empty.csv", "empty"},
      {"fit binary.csv", "line 2"},
      {"fit one.csv", "only one class"},
      {"fit t.csv --model knn --k 9 --test 0", "k is 9, but there are only 5"},
      {"fit t.csv --model linear --target side", "side"},
      {"sweep t.csv --over lambda=1,2 --folds 9", "9 folds"},
      {"fit t.csv --save absent/a.separatrix", "absent/a.separatrix"},
      {"predict t.csv t.csv", "not a Separatrix project"},
      {"predict a.separatrix other.csv", "“v”"},
      {"predict cut.separatrix t.csv", "damaged"},
      {"export newer.separatrix --output a.py", "newer"},
  };
  for (const auto& [call, cause] : calls) expect_failure(1, call, cause);
}

TEST_F(Failures, ADivergedFitEndsWithOneAndFiniteNumbers) {
  const Ending ending = run("fit --sample line --optimizer batch --learning-rate 1000 --json");
  EXPECT_EQ(ending.status, 1);
  EXPECT_TRUE(ending.err.contains("lower learning rate"));
  const QJsonValue report = QJsonDocument::fromJson(ending.out.toUtf8()).object();
  EXPECT_EQ(report["outcome"], "diverged");
  EXPECT_TRUE(report["weights"][0]["intercept"].isDouble());
}

TEST_F(Failures, AFullStandardOutputIsAnError) {
  output("fit t.csv --save a.separatrix");
  for (const char* call : {"inspect t.csv", "fit t.csv --json", "predict a.separatrix t.csv"})
    expect_failure(1, call, "standard output", "exec > /dev/full");
}

// A limit on the size of files stands in for a full disk.
TEST_F(Failures, AFullDiskLeavesTheOldFilesIntact) {
  output("fit --sample iris --save iris.separatrix");
  const QStringList calls{"fit --sample iris --save old", "fit --sample iris --history old",
                          "export iris.separatrix --output old"};
  for (const QString& call : calls) {
    write("old", "precious");
    expect_failure(1, call, "old", "trap '' XFSZ; ulimit -f 4");
    EXPECT_EQ(read("old"), "precious");
    EXPECT_EQ(QDir(path({})).entryList(QDir::Files), (QStringList{"iris.separatrix", "old", "t.csv"}));
  }
}

TEST_F(Failures, AKillWhileSavingLeavesTheOldFileIntact) {
  write("old", "precious");
  EXPECT_EQ(run("fit --sample iris --save old", "ulimit -c 0; ulimit -f 4").status, -1);
  EXPECT_EQ(read("old"), "precious");
}

TEST_F(Failures, InputsPastALimitAreRefusedWithinLittleMemoryOnLinux) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  GTEST_SKIP() << "a sanitizer cannot run under a cap on address space";
#endif
  write("huge.csv", "a,b\n");
  ASSERT_TRUE(QFile::resize(path("huge.csv"), (qint64{1} << 31) + 1));  // sparse
  write("long.csv", "a,b\n" + QByteArray("1,2\n").repeated(10'000'001));
  write("wide.csv", (QByteArray("1,").repeated(5000) + "1\n").repeated(3));
  QByteArray labels = "a,class\n";
  for (int i = 0; i < 404; ++i) labels += QByteArray::number(i) + ",c" + QByteArray::number(i % 101) + '\n';
  write("labels.csv", labels);
  const std::vector<std::pair<QString, QString>> calls{
      {"fit huge.csv", "2 GiB"},
      {"fit long.csv", "10,000,000"},
      {"fit wide.csv", "5,000"},
      {"fit labels.csv", "100"},
      {"fit --sample wine --degree 10", "5,000"},
      {"fit --sample moons --rows 1000000 --degree 15", "memory"},
  };
  for (const auto& [call, cause] : calls) expect_failure(1, call, cause, "ulimit -v 1500000");
}

}  // namespace
