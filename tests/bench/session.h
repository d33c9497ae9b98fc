// The real window, as the benchmarks drive and time it.
#pragma once

#include <QtWidgets>

#include "app/window/main_window.h"

namespace sx {

using Clock = QElapsedTimer;
inline double milliseconds(const Clock& clock) { return static_cast<double>(clock.nsecsElapsed()) / 1e6; }
inline void print_row(const QStringList& cells) {
  QTextStream(stdout) << "| " << cells.join(" | ") << " |\n";
}
inline QString rounded(double value) { return QString::number(value, 'f', 0); }

// Counts the paints of the main plot that show a new frame, and finds the longest gap in the event loop.
class Session : public QObject {
 public:
  explicit Session(const QStringList& arguments) {
    window.resize(1440, 860);
    window.start(CommandLine::parse(QStringList{"separatrix"} + arguments));
    window.show();
    plot().installEventFilter(this);
    pulse_.setTimerType(Qt::PreciseTimer);
    connect(&pulse_, &QTimer::timeout, this, [this] {
      stall = std::max(stall, milliseconds(since_pulse_));
      since_pulse_.start();
    });
    since_pulse_.start();
    pulse_.start(2);
    read = until([this] { return document().setup() != nullptr; });
    stall = 0;
    pictured = until([this] { return painted_ != nullptr; });
    arranged = until([this] { return !document().view().pending; });
    until([this] { return shown(); });
    opening_stall = std::exchange(stall, 0);
  }

  MapView& plot() const { return window.dashboard().plot(); }
  Document& document() { return window.bench.document; }
  Slider& slider(const QString& name) const {
    return *window.findChild<Control*>(name)->findChild<Slider*>();
  }

  // Whether the exact picture of the document as it stands is on the screen.
  bool shown() {
    const std::optional<Scene> wanted = plot().scene();
    return document().idle() && wanted && wanted->snapshot && painted_ && painted_->exact &&
           painted_->scene.snapshot == wanted->snapshot && painted_->scene.view == wanted->view &&
           !wanted->view.pending && painted_->scene.annotations.selection == wanted->annotations.selection &&
           painted_->scene.size == wanted->size;
  }
  bool idle() {
    return shown() && !window.bench.busy() &&
           std::ranges::all_of(window.findChildren<Pane*>(), &Pane::up_to_date);
  }

  // Milliseconds until it holds.
  static double until(const std::function<bool()>& done) {
    Clock clock;
    for (clock.start(); !done() && clock.elapsed() < 120'000;)
      QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return milliseconds(clock);
  }
  static void wait(int duration) {
    Clock clock;
    clock.start();
    until([&] { return clock.elapsed() >= duration; });
  }

  MainWindow window;
  int frames = 0;
  int paints = 0;
  double stall = 0;
  double read = 0, pictured = 0, arranged = 0,
         opening_stall = 0;  // each of the first three from the one before

 protected:
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() != QEvent::Paint) return false;
    ++paints;
    const FramePtr before = std::exchange(painted_, plot().frame());
    if (before && painted_ && before->scene.snapshot != painted_->scene.snapshot) ++frames;
    return false;
  }

 private:
  FramePtr painted_;
  QTimer pulse_;
  Clock since_pulse_;
};

}  // namespace sx
