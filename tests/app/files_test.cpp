// Getting tables in and results out, and never losing work.
#include "app/controls/export_dialog.h"
#include "app/controls/import_dialog.h"
#include "tests/app/driver.h"

namespace sx {
namespace {

const QByteArray kTable = "width,height,kind\n1,5,tall\n2,6,tall\n1,7,tall\n5,1,wide\n6,2,wide\n7,1,wide\n";

class Filing : public Driver {
 protected:
  QByteArray exported(const QString& action, const QString& name) {
    trigger(action);
    answer_file_dialog(folder.filePath(name));
    if (auto* options = window->findChild<ExportDialog*>()) options->accept();
    settle();
    return read(folder.filePath(name));
  }
  QString problem() {
    return window->dashboard().problem->isVisible() ? window->dashboard().problem->text() : QString();
  }
};

TEST_F(Filing, ABadFileIsNamedAndWhatWasOpenStaysOpen) {
  launch({write("good.csv", kTable)});
  for (const auto& [path, cause] : {std::pair(write("empty.csv", ""), "empty"),
                                    {folder.filePath("absent.csv"), "absent.csv"},
                                    {write("one.csv", "a,kind\n1,x\n2,x\n"), "one.csv"},
                                    {write("cut.separatrix", "\x89SEPARATRIX\n"), "damaged"}}) {
    window->files.open_path(path);
    settle();
    EXPECT_THAT(problem(), Says(cause));
    EXPECT_EQ(dataset().target_name(), "kind");
    EXPECT_EQ(dataset().table->rows(), 6);
  }
}

TEST_F(Filing, ABadArgumentStillLeavesSomethingToPlay) {
  launch({folder.filePath("absent.csv")});
  EXPECT_THAT(problem(), Says("absent.csv"));
  EXPECT_NE(document().snapshot(), nullptr);
}

TEST_F(Filing, ABadValueIsRefusedAndTheControlGoesBack) {
  launch({write("good.csv", kTable), "--model", "knn", "--k", "3"});
  type("k", "many");
  EXPECT_THAT(problem(), Says("many"));
  EXPECT_EQ(find<QLineEdit>({}, find<Control>("k"))->text(), "3");
  type("k", "99");
  EXPECT_THAT(window->dashboard().diagnosis->text(), Says("99"));
  type("k", "1");
  EXPECT_NE(document().snapshot(), nullptr);
}

TEST_F(Filing, TablesArriveByDropPasteAndTheRecentList) {
  launch();
  QMimeData mime;
  mime.setUrls({QUrl::fromLocalFile(write("dropped.csv", kTable))});
  QDragEnterEvent enter({500, 300}, Qt::CopyAction, &mime, Qt::LeftButton, {});
  QDropEvent drop({500, 300}, Qt::CopyAction, &mime, Qt::LeftButton, {});
  for (QEvent* event : std::initializer_list<QEvent*>{&enter, &drop})
    QApplication::sendEvent(window.get(), event);
  settle();
  EXPECT_EQ(dataset().table->rows(), 6);
  QApplication::clipboard()->setText("a\tb\tclass\n1\t2\tx\n3\t4\ty\n5\t7\tx\n");
  trigger("paste");
  settle();
  EXPECT_EQ(dataset().table->rows(), 3);
  auto* recent = window->findChild<QMenu*>("recent");
  Q_EMIT qobject_cast<QMenu*>(recent->parent())->aboutToShow();
  recent->actions().at(0)->trigger();
  settle();
  EXPECT_EQ(dataset().table->rows(), 6);
}

TEST_F(Filing, OtherBytesBringTheImportDialogAndReloadKeepsItsAnswer) {
  launch();
  const QByteArray latin =
      "gr\xF6\xDF"
      "e;kind\n1;a\n2;a\n3;b\n4;b\n";
  window->files.open_path(write("latin.csv", latin));
  settle();
  auto* dialog = find<ImportDialog>();
  pick(find<QComboBox>({}, find<Control>("encoding", dialog)), "Windows-1252");
  wait_until([&] { return find<TableGrid>({}, dialog)->model()->rowCount() == 4; });
  click("Open", dialog);
  settle();
  EXPECT_EQ(dataset().table->columns[0].name, "größe");
  type("lambda", "3");
  write("latin.csv", latin + "5;b\n");
  trigger("reload");
  settle();
  EXPECT_EQ(dataset().table->rows(), 5);
  EXPECT_EQ(run().plan.settings.number("lambda"), 3);
}

TEST_F(Filing, ReloadingNeverPutsEditsOnOtherRows) {
  launch({write("good.csv", kTable)});
  trigger("draw");
  settle();
  QTest::mouseClick(&plot(), Qt::LeftButton, {}, pixel_of({4, 4}));
  settle();
  write("good.csv", kTable + "9,1,wide\n8,1,wide\n");
  trigger("reload");
  settle();
  EXPECT_THAT(dataset().table->columns[0].values, testing::ElementsAre(1, 2, 1, 5, 6, 7, 9, 8));
  trigger("undo");
  settle();
  EXPECT_THAT(dataset().table->columns[0].values,
              testing::ElementsAre(1, 2, 1, 5, 6, 7, testing::DoubleNear(4, 0.05)));
}

TEST_F(Filing, SavingWaitsForAnEditAndUndoTakesBackOnlyThat) {
  launch({write("good.csv", kTable)});
  type("lambda", "2");
  document().set({{"lambda", "3"}});
  trigger("undo");
  settle();
  EXPECT_EQ(run().plan.settings.number("lambda"), 2);
  exported("save", "work.separatrix");
  document().set({{"lambda", "4"}});
  trigger("save");
  wait_until([this] { return !document().modified(); });
  EXPECT_EQ(load_project(folder.filePath("work.separatrix")).setup->plan().settings.number("lambda"), 4);
  play_to_the_end();
  EXPECT_TRUE(document().modified());
}

TEST_F(Filing, OneClickTreatsAFarOutValueAsMissing) {
  QByteArray text = "level,y\n";
  for (int i = 0; i < 60; ++i)
    text += QByteArray::number(i % 10 == 0 ? -999 : 20 + i / 7.0) + ',' + QByteArray::number(i * 0.37) + '\n';
  launch({write("levels.csv", text)});
  click("Treat -999");
  settle();
  EXPECT_EQ(dataset().table->columns[0].missing(), 6);
}

TEST_F(Filing, FiguresAreSavedInEveryFormatWithTextAsText) {
  launch(
      {write("marked.csv", QByteArray(kTable).replace("width", "<b>w</b> & co")), "--test", "0", "--play"});
  EXPECT_EQ(QImage::fromData(exported("save-plot", "plot.png")).size(), plot().size() * 2);
  QXmlStreamReader svg(exported("save-dashboard", "all.svg"));
  QStringList texts;
  while (!svg.atEnd()) {
    if (svg.readNext() == QXmlStreamReader::Characters) texts << svg.text().toString();
  }
  EXPECT_FALSE(svg.hasError());
  EXPECT_THAT(texts, testing::IsSupersetOf({"<b>w</b> & co", "Accuracy per epoch"}));
  EXPECT_TRUE(exported("save-plot", "plot.pdf").startsWith("%PDF"));
  EXPECT_TRUE(exported("save-animation", "run.gif").startsWith("GIF89a"));
  EXPECT_GT(QImageReader(folder.filePath("run.gif")).imageCount(), 5);
  trigger("copy-plot");
  settle();
  EXPECT_EQ(QApplication::clipboard()->image().size(), plot().size() * 2);
}

TEST_F(Filing, NumbersCodeAndPredictionsAreSaved) {
  const QString table = write("good.csv", kTable);
  launch({table, "--test", "0", "--epochs", "7", "--tolerance", "0", "--play"});
  EXPECT_EQ(exported("save-history", "history.csv").count('\n'), 9);
  EXPECT_THAT(QString(exported("save-weights", "weights.csv")), Says("height"));
  EXPECT_THAT(QString(exported("save-script", "fit.py")), Says("LogisticRegression"));
  trigger("copy-latex");
  EXPECT_THAT(QApplication::clipboard()->text(), Says("\\text{width}"));
  trigger("predict");
  answer_file_dialog(write("new.csv", "height,width\n9,1\n1,9\n"));
  answer_file_dialog(folder.filePath("predicted.csv"));
  settle();
  EXPECT_THAT(QString(read(folder.filePath("predicted.csv"))),
              testing::AllOf(Says("9,1,tall"), Says("1,9,wide")));
  window->file_tasks.write(table, [](const Worker::Post&) { FAIL() << "the source must not be written"; });
  EXPECT_THAT(problem(), Says("good.csv"));
}

TEST_F(Filing, ClosingAsksAndTheSavedProjectOpensWhole) {
  const QString table = write("good.csv", kTable);
  launch({table, "--test", "0", "--play"});
  trigger("pin");
  type("lambda", "2");
  trigger("zoom-out");
  settle();
  const QImage picture = plot().frame()->image;
  EXPECT_FALSE(window->close());
  click("Cancel", find<QMessageBox>());
  EXPECT_FALSE(window->close());
  click("Save", find<QMessageBox>());
  answer_file_dialog(folder.filePath("work"));
  wait_until([this] { return !window->isVisible(); });
  QFile::remove(table);
  launch({folder.filePath("work.separatrix")});
  EXPECT_EQ(plot().frame()->image, picture);
  EXPECT_EQ(document().setup()->plans.size(), 2);
  EXPECT_TRUE(window->close());
}

TEST_F(Filing, WorkIsOfferedBackAfterACrash) {
  launch({write("good.csv", kTable)});
  type("lambda", "7");
  const QDir kept(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery",
                  "*.separatrix");
  wait_until([&] { return !QDir(kept.path(), "*.separatrix").isEmpty(); });
  EXPECT_EQ(Recovery::orphan(), "");
  QFile::copy(kept.entryInfoList().at(0).filePath(),
              kept.filePath("crashed.separatrix"));  // as a killed program leaves it
  launch();
  click("Bring it back");
  settle();
  EXPECT_EQ(run().plan.settings.number("lambda"), 7);
  trigger("sample iris");
  click("Discard", find<QMessageBox>());
  settle();
  EXPECT_FALSE(document().modified());
  window.reset();
  EXPECT_EQ(Recovery::orphan(), "");
}

}  // namespace
}  // namespace sx
