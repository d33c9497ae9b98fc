// Random use and degenerate tables. MONKEY_ACTIONS and MONKEY_SEED in the environment choose a longer run.
#include "app/figures/animation.h"
#include "core/math/random.h"
#include "core/project/numbers.h"
#include "core/project/predictions.h"
#include "core/project/script.h"
#include "tests/app/driver.h"

namespace sx {
namespace {

std::vector<std::pair<QString, QByteArray>> degenerate_tables() {
  const auto table = [](const QByteArray& header, int rows, const std::function<QString(int)>& row) {
    QByteArray text = header + '\n';
    for (int i = 0; i < rows; ++i) text += row(i).toUtf8() + '\n';
    return text;
  };
  const auto numbers = [](int i, int count) {
    QStringList cells;
    for (int c = 0; c < count; ++c) cells << QString::number(scramble(1000 * i + c) % 997);
    return cells.join(',');
  };
  return {
      {"one_row", "a,b,y\n1,2,3.5\n"},
      {"identical",
       table("a,b,class", 12, [](int i) { return QString("1,1,%1").arg(i % 2 == 0 ? "x" : "y"); })},
      {"lonely_class",
       table("a,b,class", 15,
             [&](int i) { return numbers(i, 2) + (i == 14 ? ",z" : (i % 2 == 0 ? ",x" : ",y")); })},
      {"one_feature",
       table("a,class", 15, [&](int i) { return numbers(i, 1) + (i % 2 == 0 ? ",x" : ",y"); })},
      {"extreme",
       table("a,b,class", 20,
             [](int i) { return QString("%1e300,%2e-300,c%3").arg(i - 9).arg(i * i % 7).arg(i % 2); })},
      {"extreme_target",
       table("a,y", 20, [](int i) { return QString("%1e-300,%2.5e299").arg(i - 9).arg(i * i % 17); })},
      {"hundred_classes",
       table("a,b,class", 300, [&](int i) { return numbers(i, 2) + QString(",c%1").arg(i % 100); })},
      {"thousand_columns", table(numbers(0, 1000).replace(',', "x,").toUtf8() + "x,class", 12,
                                 [&](int i) { return numbers(i + 1, 1000) + QString(",c%1").arg(i % 2); })},
      {"names", table("<img src=x>&amp;," + QByteArray(3000, 'w') + ",colour,y", 24, [&](int i) {
         return numbers(i, 2) + QString(",<i>%1,%2.5").arg(i % 3).arg(i * 7 % 23);
       })}};
}

class Monkey : public Driver {
 protected:
  template <class Widget>
  Widget* any() {
    QWidget* top = QApplication::activeModalWidget();
    QList<Widget*> all = (top != nullptr ? top : window.get())->findChildren<Widget*>();
    all.removeIf([](const Widget* w) { return !w->isVisible() || !w->isEnabled(); });
    return all.value(random_.below(length(all)));
  }
  QPoint inside(const QWidget& widget) {
    return {1 + random_.below(widget.width() - 1), 1 + random_.below(widget.height() - 1)};
  }

  void answer(QDialog& dialog) {
    auto* files = qobject_cast<QFileDialog*>(&dialog);
    if (auto* question = qobject_cast<QMessageBox*>(&dialog))
      return question->buttons()[random_.below(length(question->buttons()))]->click();
    if (files == nullptr) return dialog.done(random_.below(2));
    // An animation is left to its own test, being slow.
    if (random_.below(4) == 0 || files->nameFilters()[0].contains("gif")) return files->reject();
    const QFileInfoList known =
        QDir(folder.path()).entryInfoList({"*.csv", "*.separatrix", "*.lesson"}, QDir::Files);
    answer_file_dialog(files->acceptMode() == QFileDialog::AcceptOpen
                           ? known[random_.below(length(known))].filePath()
                           : folder.filePath(QString("saved%1").arg(++saved_)));
  }

  void use_menu() {
    QList<QAction*> actions = window->menuBar()->findChildren<QAction*>();
    actions.removeIf([](const QAction* a) {
      return !a->isEnabled() || a->menu() != nullptr || a->objectName() == "pairs" ||
             a->objectName() == "notes";
    });
    actions[random_.below(length(actions))]->trigger();
  }

  void use_control() {
    const int kind = random_.below(4);
    if (auto* list = any<QComboBox>(); list != nullptr && list->count() > 0 && kind < 2) {
      list->setCurrentIndex(random_.below(list->count()));
      Q_EMIT list->activated(list->currentIndex());
    } else if (auto* box = any<QLineEdit>(); box != nullptr && kind == 2) {
      const QStringList texts{"0", "1", "-3", "0.5", "7", "1e300", "nan", "x", " "};
      box->selectAll();
      QTest::keyClicks(box, texts[random_.below(length(texts))]);
      QTest::keyClick(box, Qt::Key_Return);
    } else if (auto* pushed = any<QAbstractButton>(); pushed != nullptr) {
      const auto* tool = qobject_cast<QToolButton*>(pushed);
      if (tool == nullptr || tool->menu() == nullptr) pushed->click();  // a menu would wait for a choice
    }
  }

  void drag_something() {
    const QPointer<QWidget> target =
        random_.below(2) == 0 ? static_cast<QWidget*>(any<Figure>()) : any<Slider>();
    if (target.isNull() || target->width() < 3) return;
    // A million generated rows would leave no time for anything else.
    const int reach = target->parent()->objectName() == "rows" ? 2 : 1;
    const auto place = [&] { return QPoint(inside(*target).x() / reach + 1, inside(*target).y()); };
    QTest::mousePress(target, Qt::LeftButton, random_.below(8) == 0 ? Qt::ShiftModifier : Qt::NoModifier,
                      place());
    for (int moves = random_.below(4); moves > 0 && target; --moves) {
      QTest::mouseMove(target, place());
      QCoreApplication::processEvents();
    }
    target ? QTest::mouseRelease(target, Qt::LeftButton, {}, place())
           : QTest::mouseRelease(window.get(), Qt::LeftButton);
  }

  void act() {
    if (!window->isVisible()) launch();
    if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) return answer(*dialog);
    const int kind = random_.below(100);
    if (kind < 25) return use_menu();
    if (kind < 50) return use_control();
    if (kind < 80) return drag_something();
    if (kind < 88) return document().player.play();
    if (kind < 92) return document().undo();
    if (kind < 95) return window->resize(900 + random_.below(600), 560 + random_.below(400));
    if (kind < 98) return stage().open_tab(tabbed_homes()[random_.below(length(tabbed_homes()))]);
    trigger("open");
  }

  void visit_every_view() {
    for (const View& view : std::vector(stage().offered())) {
      // These refit hundreds of times, so they are left to the one quick model that does both tasks.
      if (view.home <= Home::Charts || (view.home == Home::Tune && run().plan.algorithm.name != "knn"))
        continue;
      show_view(view.name);
      window->grab();
    }
    document().arrange([](ViewLayout& layout) { layout = {}; });
    Poster poster = stage().poster(true);
    poster.input.size = {330, 260};
    const Page page = Composition(poster).page(1, true);
    for (const char* format : {"svg", "pdf"}) EXPECT_FALSE(paint_vectors(page, format).isEmpty());
    EXPECT_THAT(window->dashboard().status->text() + plot().frame()->equations.join(' '),
                testing::Not(testing::AnyOf(Says("nan"), Says("inf"))));
    EXPECT_EQ(window->size(), QSize(1280, 720));
  }

  void export_everything() {
    EXPECT_EQ(parse_project(project_bytes(document().project())).setup->table->rows(),
              dataset().table->rows());
    if (!document().snapshot()) return;
    export_script(run(), {}, folder.filePath("fit.py"));
    QBuffer numbers;
    numbers.open(QIODevice::WriteOnly);
    write_history(run(), numbers);
    write_weights(*run().model, numbers);
    write_predictions(*run().model, document().experiment().source, numbers);
    EXPECT_FALSE(QString(numbers.data()).contains(QRegularExpression(R"(\b(nan|inf)\b)")));
  }

  // For each run on show, on some of the training rows.
  bool reopens_the_same() {
    const Playback shown = document().playback();
    if (!shown.setup || std::exchange(reopened_, shown.snapshots) == shown.snapshots) return true;
    const Project opened = parse_project(project_bytes(document().project()));
    const auto predictions = [](const Model& model) {
      const Rows& rows = model.data().train;
      const Prediction said = predict_all(model, gather_rows(rows.features, even_sample(rows.size(), 100)));
      Vector all = row_major(said.support());
      all.insert(all.end(), said.value(), said.value() + std::min(rows.size(), 100));
      std::ranges::replace_if(all, [](double v) { return std::isnan(v); }, kInfinity);
      return all;
    };
    for (int i = 0; i < length(shown.snapshots); ++i) {
      if (shown.snapshots[i] &&
          predictions(*shown.snapshots[i]->model) !=
              predictions(*sx::Run(opened.setup->plans[i], *opened.timelines[i]).model()))
        return false;
    }
    return true;
  }

 private:
  std::vector<SnapshotPtr> reopened_;
  Random random_{static_cast<uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED"))};
  int saved_ = 0;
};

TEST_F(Monkey, RandomUseLeavesNoStalePicture) {
  for (const auto& [name, text] : degenerate_tables()) write(name + ".csv", text);
  for (const char* name : {"wine.csv", "digits.csv"}) write(name, read(QString(":/data/") + name));
  launch();
  QTimer escape;  // from the file dialog's own questions, which block
  QObject::connect(&escape, &QTimer::timeout, [] {
    auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (question != nullptr && qobject_cast<QFileDialog*>(question->parent()) != nullptr) {
      question->done(QMessageBox::No);
    }
  });
  escape.start(100);
  for (int i = 1; i <= std::max(300, qEnvironmentVariableIntValue("MONKEY_ACTIONS")); ++i) {
    act();
    QTest::qWait(i % 4);
    ASSERT_TRUE(reopens_the_same()) << i;
    if (i % 100 != 0 || !window->isVisible()) continue;
    document().player.pause();
    settle();  // a lesson that is opening brings its own layout
    document().arrange([](ViewLayout& layout) { layout = {}; });
    settle();
    ASSERT_EQ(document().experiment(), document().setup()->experiment) << i;
    ASSERT_EQ(plot().frame()->image, FrameBuilder().exact(*plot().scene(), false)->image) << i;
  }
}

class Degenerate : public Monkey, public testing::WithParamInterface<std::pair<QString, QByteArray>> {};

TEST_P(Degenerate, GoesThroughEveryModelViewAndExport) {
  launch({write("table.csv", GetParam().second), "--split", "tail"});
  if (GetParam().first == "identical") {
    EXPECT_THAT(window->dashboard().problem->text(), testing::AllOf(Says("table.csv"), Says("no feature")));
    return;
  }
  ASSERT_EQ(document().experiment().source.title, "table.csv")
      << window->dashboard().problem->text().toStdString();
  trigger("table");
  for (const Algorithm& algorithm : catalog()) {
    if (algorithm.only == Task::Cluster && dataset().has_target()) choose("target", "No target");
    if (!algorithm.does(dataset().roles.task)) continue;
    SCOPED_TRACE(algorithm.name.toStdString());
    document().player.rewind();  // or the next model would play by itself
    choose("model", algorithm.title);
    for (int epoch = 0; epoch < 3 && document().snapshot(); ++epoch) trigger("epoch");
    settle();
    visit_every_view();
    for (int kind = length(projection_names()) - 1; kind >= 0 && length(dataset().encoding.inputs) > 2;
         --kind) {
      if (!window->findChild<QAction*>("projection " + projection_names()[kind])->isEnabled()) continue;
      trigger("projection " + projection_names()[kind]);
      settle();
      EXPECT_EQ(document().view().chosen(), static_cast<ProjectionKind>(kind));
      EXPECT_TRUE(all_finite(plot().frame()->cloud().x) && all_finite(plot().frame()->cloud().y));
    }
    export_everything();
  }
}

INSTANTIATE_TEST_SUITE_P(, Degenerate, testing::ValuesIn(degenerate_tables()),
                         [](const auto& table) { return table.param.first.toStdString(); });

}  // namespace
}  // namespace sx
