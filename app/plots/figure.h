// A widget that shows a Drawing, with a readout at the pointer. The arrow keys and Enter stand in for a
// mouse.
#pragma once
#include <QMenu>
#include <QWidget>

#include "app/plots/plotter.h"

namespace sx {

struct Frame;

// Drawings side by side, ready to be painted into a file.
struct Page {
  QSize size;
  Plotter::Placed drawings;
  std::shared_ptr<const Frame> main;  // of the first main plot, if there is one
};
// May take a while, and may be called on any thread. With `vector`, markers and lines stay shapes.
using Composer = std::function<Page(double zoom, bool vector)>;

// Asks the window to save or copy a figure.
struct ExportEvent : QEvent {
  static constexpr auto kType = static_cast<QEvent::Type>(QEvent::User + 1);
  ExportEvent(Composer what, bool to_clipboard)
      : QEvent(kType), composer(std::move(what)), copy(to_clipboard) {}
  Composer composer;
  bool copy;
};

// One pixel in the direction of an arrow key; none for any other key.
QPointF arrow_step(int key);

class Figure : public QWidget {
  Q_OBJECT
 public:
  explicit Figure(const QString& name, QWidget* parent = nullptr);

  void set_drawing(Drawing drawing);
  void say(const QString& message) { set_drawing(Drawing::saying(Theme::current(), message)); }
  [[nodiscard]] const Drawing& drawing() const { return drawing_; }
  [[nodiscard]] Canvas canvas() const { return drawing_.canvas(size()); }
  [[nodiscard]] const Readout& readout() const { return readout_; }
  [[nodiscard]] virtual Composer composer() const;

 Q_SIGNALS:
  // Pressed or dragged; one drag has one gesture.
  void picked(sx::Point at, int gesture);
  void pointed(std::optional<sx::Point> at);
  void resized();

 protected:
  virtual void point_at(std::optional<QPointF> pixel);
  virtual void press(QPointF pixel, Qt::KeyboardModifiers modifiers);
  virtual void drag(QPointF pixel);
  virtual void release(QPointF /*pixel*/) {}
  virtual void fill_menu(QMenu& /*menu*/, QPointF /*pixel*/) {}
  virtual void paint_over(QPainter& /*painter*/) {}
  void set_readout(const Readout& readout);
  [[nodiscard]] const std::optional<QPointF>& pointer() const { return pointer_; }
  [[nodiscard]] int gesture() const { return gesture_; }

  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void focusInEvent(QFocusEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;

 private:
  void move_pointer(std::optional<QPointF> pixel);
  void paint_pointer(QPainter& painter);

  Drawing drawing_;
  Plotter plotter_;
  std::optional<QPointF> pointer_;
  Readout readout_;
  int gesture_ = 0;  // while the button is down
  bool by_keys_ = false;
};

}  // namespace sx
