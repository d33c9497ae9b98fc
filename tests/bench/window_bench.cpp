// Times the real window: frames a second while training, and how soon each thing a user does is answered.
// Needs a display; `./dev bench` gives it a virtual one. Arguments pick parts: start, frames, drags, layouts,
// threshold, centres, turns, actions, and paces, which may be followed by names of models.
#include <sys/resource.h>

#include <QTemporaryDir>
#include <QTest>
#include <QtWidgets>

#include "app/controls/pair_gallery.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "core/math/random.h"
#include "tests/bench/session.h"

namespace sx {
namespace {

void time_frames(const QString& title, const QString& options) {
  constexpr int kSeconds = 4;
  Session session(options.split(' '));
  session.document().player.set_pace(1);
  session.document().player.play();
  Session::wait(500);
  session.frames = 0;
  session.stall = 0;
  const double first = session.document().snapshot()->epoch();
  Session::wait(1000 * kSeconds);
  print_row({title, rounded(static_cast<double>(session.frames) / kSeconds), rounded(session.stall),
             rounded((session.document().snapshot()->epoch() - first) / kSeconds)});
}

void time_drags() {
  Session session(QString("--sample moons --rows 1000000 --test 0.2 --model knn").split(' '));
  const auto report = [&](const QString& title, const int& counter, const std::function<void(int)>& move) {
    Vector first, exact;
    for (int i = 0; i < 7; ++i) {
      Clock clock;
      clock.start();
      const int before = counter;
      move(i);
      Session::until([&] { return counter > before; });
      first.push_back(milliseconds(clock));
      Session::until([&] { return session.shown(); });
      exact.push_back(milliseconds(clock));
    }
    print_row({title, rounded(median(first)), rounded(std::ranges::max(first)), rounded(median(exact))});
  };
  report("Drag k, from 15 to 200", session.frames,
         [&](int i) { Q_EMIT session.slider("k").dragged(0.51 + 0.49 * i / 6, 1); });
  session.document().set({{"k", "15"}});
  Session::until([&] { return session.shown(); });
  report("Zoom", session.paints, [&](int) { session.plot().zoom(1.1, {}); });
  report("Pan", session.paints,
         [&](int) { QTest::keyClick(&session.plot(), Qt::Key_Left, Qt::ShiftModifier); });
}

// With the histogram in the side column, as when its line is dragged.
void time_threshold(const QString& model) {
  constexpr int kSeconds = 4;
  Session session(("--sample moons --rows 1000000 --test 0.2 --model " + model).split(' '));
  session.document().player.finish();
  session.window.dashboard().stage->show_view("threshold");
  Session::until([&] { return session.idle(); });
  session.frames = 0;
  session.stall = 0;
  int moves = 0;
  QTimer mouse;
  mouse.setTimerType(Qt::PreciseTimer);
  QObject::connect(&mouse, &QTimer::timeout,
                   [&] { session.document().set({{"threshold", exact(0.1 + ++moves % 80 / 100.0)}}, 1); });
  mouse.start(8);
  Session::wait(1000 * kSeconds);
  print_row({model, rounded(static_cast<double>(session.frames) / kSeconds), rounded(session.stall)});
}

// One whole run, and then a centre dragged round in a circle.
void time_centres(const QString& title, double pace) {
  constexpr int kSeconds = 3;
  Session session(
      QString("--sample blobs --rows 1000000 --model kmeans --clusters 12 --init huddled").split(' '));
  Session::until([&] { return session.idle(); });
  session.frames = 0;
  session.document().player.set_pace(pace);
  session.document().player.play();
  const double took = Session::until([&] { return session.document().snapshot()->finished(); });
  QStringList cells{title, rounded(1e3 * session.document().snapshot()->epoch() / took),
                    rounded(1e3 * session.frames / took)};
  Session::until([&] { return session.idle(); });

  MapView& plot = session.plot();
  const QPointF start = plot.canvas().to_pixel(plot.frame()->centres[0]);
  QTest::mousePress(&plot, Qt::LeftButton, {}, start.toPoint());
  double angle = 0;
  QTimer mouse;
  mouse.setTimerType(Qt::PreciseTimer);
  QObject::connect(&mouse, &QTimer::timeout, [&] {
    angle += 0.03;
    const QPointF at = start + 60 * QPointF(std::cos(angle), std::sin(angle));
    QMouseEvent move(QEvent::MouseMove, at, at, Qt::NoButton, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&plot, &move);
  });
  mouse.start(8);
  session.frames = 0;
  Session::wait(1000 * kSeconds);
  print_row(cells << rounded(static_cast<double>(session.frames) / kSeconds) << rounded(session.stall));
}

// A solid view alone on the stage, dragged round. A frame counts only if it is from a new side.
void time_turning(const QString& title, const QString& view, const QString& options) {
  constexpr int kSeconds = 3;
  Session session(options.split(' '));
  session.document().player.finish();
  Session::until([&] { return session.idle(); });
  session.document().arrange([&](ViewLayout& layout) { layout = {view, true, {}, {{"look", "3d"}}}; });
  Figure* figure = session.window.findChild<Pane*>(view)->figure;
  Session::until([&] { return figure->drawing().turns && !session.window.bench.busy(); });
  struct Counter : QObject {
    bool eventFilter(QObject* watched, QEvent* event) override {
      const qint64 now = static_cast<Figure*>(watched)->drawing().field.cacheKey();
      if (event->type() == QEvent::Paint && std::exchange(last, now) != now) ++frames;
      return false;
    }
    qint64 last = 0;
    int frames = 0;
  } counter;
  figure->installEventFilter(&counter);
  QPointF at(200, 200);
  QTest::mousePress(figure, Qt::LeftButton, {}, at.toPoint());
  QTimer mouse;
  mouse.setTimerType(Qt::PreciseTimer);
  QObject::connect(&mouse, &QTimer::timeout, [&] {
    QMouseEvent move(QEvent::MouseMove, at += QPointF(2, 0), at, Qt::NoButton, Qt::LeftButton, {});
    QCoreApplication::sendEvent(figure, &move);
  });
  mouse.start(8);
  session.stall = 0;
  Session::wait(1000 * kSeconds);
  print_row({title, rounded(static_cast<double>(counter.frames) / kSeconds), rounded(session.stall)});
}

struct TableShape {
  QString title;
  int rows, features, classes;
  bool duplicated;
};

QString write_table(const TableShape& shape, const QTemporaryDir& folder) {
  QFile file(folder.filePath("table.csv"));
  file.open(QIODevice::WriteOnly);
  QByteArray line;
  for (int f = 0; f < shape.features; ++f) line += 'f' + QByteArray::number(f) + ',';
  file.write(line + "class\n");
  Random random(1);
  for (int i = 0; i < shape.rows; ++i) {
    const int label = random.below(shape.classes);
    line.clear();
    for (int f = 0; f < shape.features; ++f)
      line += QByteArray::number(random.normal() + 1.5 * std::sin(label * (f + 1.0)), 'f',
                                 shape.duplicated ? 0 : 4) +
              ',';
    file.write(line + 'c' + QByteArray::number(label) + '\n');
  }
  return file.fileName();
}

// Empty where there is none.
QString real_table(const QString& name) {
  const QString path = REFERENCE_DATA "/real/" + name + ".gz";
  return QFileInfo::exists(path) ? path : QString();
}

void time_layouts() {
  const QTemporaryDir folder;
  for (const auto& [title, path] :
       {std::pair("`mnist_test`", real_table("mnist_test.csv")),
        {"`adult`", real_table("adult.csv")},
        {"1M × 10, 5 classes", write_table({{}, 1'000'000, 10, 5, false}, folder)}}) {
    for (const Algorithm& algorithm : catalog()) {
      const bool million = !QString(title).startsWith('`');
      if (path.isEmpty() || !algorithm.does(Task::Classify) ||
          (million && algorithm.preview_rows < kMostRows))
        continue;
      Session session({path, "--model", algorithm.name});
      print_row({title, algorithm.name,
                 projection_names()[static_cast<int>(session.document().view().axes.kind)],
                 rounded(session.read), rounded(session.pictured), rounded(session.arranged),
                 rounded(session.opening_stall)});
    }
  }
}

// A whole run at full pace, beside the time that `fit` takes to train and score.
void time_paces(const QStringList& picked) {
  const std::array<QTemporaryDir, 2> folders;
  for (const auto& [title, path] : {std::pair(QString("mnist_test"), real_table("mnist_test.csv")),
                                    {"adult", real_table("adult.csv")},
                                    {"100 classes", write_table({{}, 10'000, 20, 100, false}, folders[0])},
                                    {"1M × 10", write_table({{}, 1'000'000, 10, 2, false}, folders[1])}}) {
    for (const Algorithm& algorithm : catalog()) {
      if (path.isEmpty() || !algorithm.does(Task::Classify) ||
          (title.startsWith("1M") && algorithm.preview_rows < kMostRows) ||
          (!picked.empty() && !picked.contains(algorithm.name)))
        continue;
      QProcess command;
      command.start(SEPARATRIX_PROGRAM, {"fit", path, "--model", algorithm.name, "--json", "--timings"});
      command.waitForFinished(-1);
      const QJsonValue seconds = QJsonDocument::fromJson(command.readAll())["seconds"];
      const double alone = 1e3 * (seconds["fit"].toDouble() + seconds["score"].toDouble());
      Session session({path, "--model", algorithm.name});
      Session::until([&] { return session.idle(); });
      session.frames = 0;
      session.stall = 0;
      session.document().player.set_pace(1);
      session.document().player.play();
      const double watched = Session::until([&] { return session.document().snapshot()->finished(); });
      print_row({title, algorithm.name, rounded(alone), rounded(watched),
                 QString::number(watched / alone, 'f', 1) + "×", rounded(1e3 * session.frames / watched),
                 rounded(session.stall)});
    }
  }
}

// Each action's name, and the milliseconds until its result is shown.
std::vector<std::pair<QString, double>> time_actions(const QString& path) {
  Clock clock;
  clock.start();
  Session session({path});
  std::vector<std::pair<QString, double>> times{{"Open", milliseconds(clock)}};
  Document& document = session.document();
  Dashboard& dashboard = session.window.dashboard();
  const auto time = [&](const QString& name, const std::function<void()>& act,
                        const std::function<bool()>& done) {
    Session::until([&] { return session.idle(); });
    Session::wait(100);
    clock.start();
    act();
    Session::until(done);
    times.emplace_back(name, milliseconds(clock));
  };
  const auto shown = [&] { return session.shown(); };
  const auto idle = [&] { return session.idle(); };
  const QPoint centre = session.plot().canvas().area.center().toPoint();
  document.player.set_pace(1);
  time(
      "Train to the end", [&] { document.player.play(); },
      [&] { return session.shown() && document.snapshot()->finished(); });
  time(
      "Hover",
      [&] {
        QMouseEvent move(QEvent::MouseMove, centre, centre, Qt::NoButton, {}, {});
        QApplication::sendEvent(&session.plot(), &move);
      },
      [&] { return !session.plot().readout().lines.empty(); });
  time(
      "Select",
      [&] {
        QTest::mousePress(&session.plot(), Qt::LeftButton, Qt::ShiftModifier, centre);
        QTest::mouseRelease(&session.plot(), Qt::LeftButton, Qt::ShiftModifier, centre + QPoint(150, 150));
      },
      shown);
  time("Scrub", [&] { document.player.seek(document.snapshot()->timeline.end / 2); }, shown);
  time("Two columns", [&] { document.set_view(document.view().choosing(ProjectionKind::Columns)); }, shown);
  time(
      "Slice", [&] { dashboard.stage->map->axes->slice_through(document.setup()->data().coordinates(0)); },
      shown);
  time("Confusion matrix", [&] { dashboard.stage->show_view("errors"); }, idle);
  time("Table view", [&] { dashboard.show_table(true); }, shown);
  QMenu* pairs = dashboard.stage->map->axes->pairs_button()->menu();
  const auto* gallery = pairs->findChild<PairGallery*>();
  time(
      "Pair gallery, first nine", [&] { pairs->popup({}); },
      [&] { return !gallery->item(std::min(8, gallery->count() - 1))->icon().isNull(); });
  pairs->close();
  document.set({{"test", "0.3"}});
  time("Undo a new split", [&] { document.undo_stack.undo(); }, shown);
  session.window.bench.set_brush({Tool::Erase});
  time(
      "Erase under the brush",
      [&] {
        QTest::mouseClick(&session.plot(), Qt::LeftButton, {},
                          session.plot().canvas().area.center().toPoint());
      },
      shown);
  time(
      "Bias and variance, first refit", [&] { dashboard.stage->show_view("bias"); },
      [&] { return !document.annotations().ensemble.empty(); });
  times.emplace_back("Longest stall of the GUI thread", session.stall);
  return times;
}

void time_all_actions() {
  const QTemporaryDir folder;
  const std::vector<TableShape> shapes{{"100 × 5", 100, 5, 2, false},
                                       {"10k × 5", 10'000, 5, 2, false},
                                       {"1M × 5", 1'000'000, 5, 2, false},
                                       {"100k × 50", 100'000, 50, 2, false},
                                       {"100k, 10 classes", 100'000, 5, 10, false},
                                       {"1M, duplicated", 1'000'000, 3, 2, true}};
  std::vector<QStringList> rows{{"Action, ms"}, {"---"}};
  for (const TableShape& shape : shapes) {
    rows[0] << shape.title;
    rows[1] << "--:";
    for (int r = 2; const auto& [name, time] : time_actions(write_table(shape, folder))) {
      if (r == length(rows)) rows.push_back({name});
      rows[r++] << rounded(time);
    }
  }
  std::ranges::for_each(rows, print_row);
}

// This program stands in for the real one at starting, since it can tell when the picture is there.
void time_start() {
  const auto run = [](const QString& program, const QStringList& arguments) {
    Clock clock;
    clock.start();
    QProcess child;
    child.start(program, arguments);
    child.waitForReadyRead(-1);
    const double time = milliseconds(clock);
    child.waitForFinished(-1);
    return time;
  };
  Vector times(7);
  for (double& time : times) time = run(QApplication::applicationFilePath(), {"first-picture"});
  print_row({"Start to first picture, iris", rounded(median(times)) + " ms"});
  const QTemporaryDir folder;
  run(SEPARATRIX_PROGRAM, {"fit", write_table({{}, 1'000'000, 10, 2, false}, folder)});
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  print_row({"Peak memory, `fit` on 1M × 10", rounded(static_cast<double>(usage.ru_maxrss) / 1e3) + " MB"});
}

}  // namespace
}  // namespace sx

int main(int argc, char** argv) {
  const QTemporaryDir home;
  qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
  qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
  const QApplication application(argc, argv);
  sx::apply_theme("light");
  const auto wanted = [](const char* part) {
    return QApplication::arguments().size() == 1 || QApplication::arguments().contains(part);
  };
  if (QApplication::arguments().contains("first-picture")) {
    const sx::Session session({"--sample", "iris"});
    sx::print_row({"shown"});
  }
  if (wanted("start")) {
    QTextStream(stdout) << "\n| Whole program | |\n|---|--:|\n";
    sx::time_start();
  }
  if (wanted("frames")) {
    QTextStream(stdout) << "\n| Training, unthrottled | Frames a second | Longest stall, ms | Epochs a "
                           "second |\n|---|--:|--:|--:|\n";
    const QString endless = " --tolerance 0 --epochs 1000000";
    sx::time_frames("Logistic, degree 2, 1M rows", "--sample circles --rows 1000000 --degree 2" + endless);
    sx::time_frames("Logistic, degree 3, 1M rows", "--sample moons --rows 1000000 --degree 3" + endless);
    sx::time_frames("Logistic, degree 6, 100k rows", "--sample spiral --rows 100000 --degree 6" + endless);
    sx::time_frames("Network, 300 rows", "--sample spiral --model mlp" + endless);
    const QTemporaryDir folder;
    for (const auto& [name, source] : {std::pair(QString("digits"), QString("--sample digits")),
                                       {"MNIST", sx::real_table("mnist_test.csv")}}) {
      if (source.isEmpty()) continue;
      sx::time_frames("Logistic, atlas of " + name, source + endless);
      sx::time_frames("Network, atlas of " + name, source + " --model mlp" + endless);
    }
  }
  if (wanted("layouts")) {
    QTextStream(stdout)
        << "\n| Table | Model | Auto takes | Read, ms | Then first picture | Then layout | Longest stall |\n"
           "|---|---|---|--:|--:|--:|--:|\n";
    sx::time_layouts();
  }
  if (wanted("paces")) {
    QTextStream(stdout) << "\n| Table | Model | `fit`, ms | Window, ms | Ratio | Frames a second | Longest "
                           "stall |\n|---|---|--:|--:|--:|--:|--:|\n";
    sx::time_paces(QApplication::arguments().mid(2));
  }
  if (wanted("drags")) {
    QTextStream(stdout)
        << "\n| k-NN on 1M rows | First response, ms | At worst | Exact, ms |\n|---|--:|--:|--:|\n";
    sx::time_drags();
  }
  if (wanted("threshold")) {
    QTextStream(stdout)
        << "\n| Threshold on 1M rows | Frames a second | Longest stall, ms |\n|---|--:|--:|\n";
    for (const char* model : {"logistic", "boosting"}) sx::time_threshold(model);
  }
  if (wanted("centres")) {
    QTextStream(stdout)
        << "\n| k-means on 1M rows | Iterations a second | Frames a second | While dragging a centre "
           "| Longest stall, ms |\n|---|--:|--:|--:|--:|\n";
    sx::time_centres("Brisk pace", 0.5);
    sx::time_centres("Full pace", 1);
  }
  if (wanted("turns")) {
    QTextStream(stdout) << "\n| Turning | Frames a second | Longest stall, ms |\n|---|--:|--:|\n";
    sx::time_turning("Loss surface, stochastic descent", "space", "--sample exams --optimizer sgd");
    sx::time_turning("Loss surface, network on digits", "space", "--sample digits --model mlp");
    sx::time_turning("Probability, 1M rows", "relief", "--sample moons --rows 1000000 --degree 3");
    sx::time_turning("SVM's score and its cut", "relief", "--sample circles --model svm");
  }
  if (wanted("actions")) {
    QTextStream(stdout) << '\n';
    sx::time_all_actions();
  }
}
