#include <QDir>
#include <QTemporaryDir>

#include "core/notes/project.h"
#include "core/notes/reading.h"
#include "core/project/envelope.h"
#include "core/project/schema.h"
#include "core/table/csv_writer.h"
#include "tests/core/project/projects.h"
#include "tests/core/seeded.h"

namespace sx {
namespace {

QByteArray sound_file(const QString& options = "--epochs 3") {
  return project_bytes(project_after(from_sample("moons", "--rows 12 " + options), 3));
}

const Code* refusal(const QByteArray& file) {
  return error_of([&] { parse_project(file); });
}

// `path` leads through maps by key and through arrays by index.
QCborValue replaced(const QCborValue& root, const QStringList& path, const QCborValue& value) {
  if (path.empty()) return value;
  QCborValue copy = root;
  const auto step = [&](const auto& key) { copy[key] = replaced(root[key], path.mid(1), value); };
  root.isArray() ? step(path[0].toLongLong()) : step(path[0]);
  return copy;
}

// With a checksum that is right, as another program might write it.
QByteArray rewritten(const QByteArray& file, const QString& path, const QCborValue& value) {
  const QCborValue root = QCborValue::fromCbor(envelope::body_of(file).toByteArray());
  return envelope::around(replaced(root, path.split('/'), value).toCbor());
}

TEST(DamagedProject, IsRefusedWhereverItIsCutShort) {
  const QByteArray file = sound_file();
  ASSERT_EQ(refusal(file), nullptr);
  for (qsizetype size = 0; size < file.size(); ++size)
    ASSERT_EQ(refusal(file.first(size)), &say::kDamagedProject) << size;
  EXPECT_EQ(refusal(file + '\0'), &say::kDamagedProject);
}

TEST(DamagedProject, IsRefusedWhicheverByteChanges) {
  const QByteArray file = sound_file();
  for (qsizetype i = 0; i < file.size(); ++i) {
    QByteArray changed = file;
    changed[i] = static_cast<char>(changed[i] ^ 1);
    ASSERT_NE(refusal(changed), nullptr) << i;
  }
}

TEST(DamagedProject, IsRefusedWhereOnlyItsBodyIsCutShort) {
  const QByteArray body = envelope::body_of(sound_file()).toByteArray();
  for (const quint32 version : {1, 2}) {
    for (qsizetype size = 1; size < body.size(); size += 7)
      ASSERT_EQ(refusal(envelope::around(body.first(size), version)), &say::kDamagedProject) << size;
  }
}

TEST(DamagedProject, IsToldApartFromANewerOne) {
  QByteArray file = sound_file();
  EXPECT_EQ(refusal(rewritten(file, "options/model", "oracle")), &say::kNewerSetting);
  EXPECT_EQ(refusal(rewritten(file, "options/dropout", "0.5")), &say::kNewerSetting);
  file[envelope::kSignature.size()] = envelope::kVersion + 1;
  EXPECT_EQ(refusal(file), &say::kNewerProject);
}

TEST(DamagedProject, IsRefusedWhereItsPartsDisagree) {
  const QByteArray file = sound_file();
  const QString timeline = "runs/0/timeline/";
  const std::vector<std::pair<QString, QCborValue>> faults{
      {"table/columns", QCborArray()},
      {"table/columns/1/values", cbor::of(Vector{1, 2})},
      {"table/columns/1/name", "x1"},
      {"table/columns/0/kind", 1},
      {"table/columns/0/kind", 7},
      {"options/target", "absent"},
      {"preparations", QCborArray()},
      {"preparations/0/split", QByteArray(11, 1)},
      {"preparations/0/split", QByteArray(12, 9)},
      {"preparations/0/inputs/0/column", 1},
      {"preparations/0/inputs/0/features/0/scale", 0.0},
      {"preparations/0/terms/0/factors", QCborArray{2}},
      {"preparations/0/classes/0", "other"},
      {"generator/noise", -1.0},
      {"edits", QCborArray{QCborMap{{"row", 2'000'000'000}}}},
      {"edits", QCborArray{QCborMap{{"row", 1}, {"cells", QCborMap{{9, 1.0}}}}}},
      {"pinned", QCborArray{QCborMap()}},
      {"view/range", cbor::of(Vector{0, kNaN, 0, 1})},
      {"runs", QCborArray()},
      {timeline + "position", 4},
      {timeline + "end", qint64{1} << 40},
      {timeline + "history", cbor::of(Vector{1})},
      {timeline + "changes", QCborArray()},
      {timeline + "checkpoints", QCborArray()},

      {timeline + "checkpoints/3/state/weights", QCborArray{9999}},
      {timeline + "checkpoints/3/state/rate", QCborArray()},
  };
  for (const auto& [path, value] : faults)
    EXPECT_EQ(refusal(rewritten(file, path, value)), &say::kDamagedProject) << path.toStdString();
}

TEST(DamagedProject, IsRefusedWhereItCountsRowsThatAreNotThere) {
  QByteArray file = sound_file("--model knn");  // two test rows, so three checkpoints
  const QString timeline = "runs/0/timeline/";
  EXPECT_EQ(refusal(rewritten(file, timeline + "checkpoints/2/state/rows", cbor::of(Vector{0.5}))),
            &say::kDamagedProject);
  file = rewritten(file, timeline + "history", cbor::of(Vector(size_t{4} * MeasureCount)));
  for (const char* key : {"end", "position"}) file = rewritten(file, timeline + key, 3);
  EXPECT_EQ(refusal(file), &say::kDamagedProject);
}

TEST(DamagedProject, IsRefusedWhereItsModelNoLongerEarnsItsScore) {
  for (const char* model : {"logistic", "knn", "tree", "bayes"}) {
    const QByteArray file = sound_file(QString("--rows 60 --model ") + model);
    const bool refits = model == QString("knn");  // on the rows, which move along with the queries
    const QByteArray moved = refits ? rewritten(file, "preparations/0/inputs/0/features/0/scale", 1e-3)
                                    : rewritten(file, "preparations/0/inputs/1/features/0/offset", 5.0);
    EXPECT_EQ(refusal(moved), &say::kScoreDiffers) << model;
  }
}

// As if a later version split, scaled and grew trees otherwise.
TEST(Project, OpensByWhatItStoresNotByItsOptions) {
  for (const QString model : {"logistic", "tree", "bayes"}) {
    const Project project = project_after(from_sample("iris", "--model " + model), 4);
    QByteArray file = rewritten(project_bytes(project), "options/test", "0.5");
    file = rewritten(file, "options/scale", "minmax");
    // A training row moves, which a refit would follow.
    Vector moved = project.setup->table->columns[3].values;
    for (const int row : project.setup->data().train.ids) moved[row] = 1;
    if (model != "logistic") file = rewritten(file, "table/columns/3/values", cbor::of(moved));
    const ModelPtr opened = parse_project(file).trained()->model;
    EXPECT_EQ(opened->data().test.ids, project.setup->data().test.ids);
    EXPECT_EQ(score_on(*opened, opened->data().test).loss,
              score_on(*project.trained()->model, project.setup->data().test).loss);
  }
}

TEST(DamagedProject, IgnoresKeysThatItDoesNotKnow) {
  EXPECT_EQ(refusal(rewritten(sound_file(), "remarks", "from a later version")), nullptr);
}

TEST(DamagedProject, OpensOrIsRefusedWhateverItsBodyHolds) {
  std::vector<QByteArray> bodies;
  for (const char* model : {"logistic", "perceptron", "svm", "tree", "boosting", "bayes"})
    bodies.push_back(envelope::body_of(sound_file(QString("--model ") + model)).toByteArray());
  expect_for_all_seeds(300, [&](unsigned seed) {
    Random random(seed);
    QByteArray body = bodies[random.below(length(bodies))];
    body[random.below(length(body))] = static_cast<char>(random.bits());
    try {
      const Project project = parse_project(envelope::around(body));
      RC_ASSERT(project.timelines.size() == project.setup->plans.size());
    } catch (const Error& error) {
      RC_ASSERT(!error.note().text().isEmpty());
    }
  });
}

TEST(Saving, LeavesTheOldFileAndNothingElseWhenItFails) {
  const QTemporaryDir folder;
  const QString path = folder.filePath("work.separatrix");
  save_project(project_after(from_sample("iris"), 2), path);
  const auto interrupted = [](QIODevice& out) {
    out.write(QByteArray(100'000, 'x'));
    throw Error(say::kProjectTooLarge);
  };
  EXPECT_EQ(error_of([&] { save_file(path, interrupted); }), &say::kProjectTooLarge);
  EXPECT_EQ(load_project(path).setup->table->rows(), 150);
  EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"work.separatrix"});
}

TEST(Saving, ReportsAFolderThatIsNotThere) {
  const QTemporaryDir folder;
  const Project project = project_after(from_sample("iris"), 0);
  EXPECT_EQ(error_of([&] { save_project(project, folder.filePath("absent/a.separatrix")); }),
            &say::kCannotWrite);
}

TEST(Loading, SaysThatATableIsNoProject) {
  EXPECT_EQ(error_of([] { load_project(SOURCE_DIR "/data/iris.csv"); }), &say::kNotAProject);
}

}  // namespace
}  // namespace sx
