// A widget that shows a Drawing, magnified as the window is, with a readout at the pointer. The arrow keys
// and Enter stand in for a mouse. Places are in the drawing's own logical pixels.
#pragma once

#include <QEvent>
#include <QMenu>
#include <QWidget>

#include "app/document/workbench.h"
#include "app/drawing/plotter.h"
#include "app/drawing/pointing.h"
#include "app/figures/poster.h"

namespace sx {

// Asks the window to export a figure.
struct ExportEvent : QEvent {
  enum class Way : uint8_t { Copy, Save, Animate };
  static constexpr auto kType = static_cast<QEvent::Type>(QEvent::User + 1);

  ExportEvent(Poster what, Way how) : QEvent(kType), poster(std::move(what)), way(how) {}

  Poster poster;
  Way way;
};

// One pixel in the direction of an arrow key; none for any other key.
QPointF arrow_step(int key);

class Figure : public QWidget {
  Q_OBJECT
 public:
  Figure(const QString& name, Workbench& bench);

  virtual void set_drawing(Drawing drawing);
  void say(const QString& message) { set_drawing(Drawing::saying(Theme::current(), message)); }
  [[nodiscard]] const Drawing& drawing() const { return *drawing_; }
  [[nodiscard]] QSize room() const;
  [[nodiscard]] double ratio() const { return devicePixelRatio() * magnification(); }
  [[nodiscard]] Canvas canvas() const { return drawing_->canvas(room().expandedTo(drawing_->extent)); }
  [[nodiscard]] const Readout& readout() const { return readout_; }
  [[nodiscard]] virtual Poster poster() const = 0;
  virtual void zoom(double factor, std::optional<QPointF> around) = 0;

 Q_SIGNALS:
  void resized();

 protected:
  // What to say of a place, worked out on another thread; unset for nothing.
  [[nodiscard]] virtual std::function<Readout()> reader_at(QPointF pixel) const = 0;
  virtual void press(QPointF pixel, Qt::KeyboardModifiers modifiers) = 0;
  virtual void drag(QPointF pixel) = 0;
  virtual void release(QPointF pixel) = 0;
  virtual void fill_menu(QMenu& menu, QPointF pixel) = 0;
  virtual void paint_over(QPainter& painter) = 0;
  [[nodiscard]] virtual QPoint scrolled() const { return {}; }

  [[nodiscard]] QPointF place_of(QPointF in_widget) const { return in_widget / magnification() + scrolled(); }
  [[nodiscard]] const std::shared_ptr<const Drawing>& shared_drawing() const { return drawing_; }
  [[nodiscard]] const std::optional<QPointF>& pointer() const { return pointer_; }
  [[nodiscard]] int gesture() const { return gesture_; }  // 0 unless the button is down
  void move_pointer(std::optional<QPointF> pixel);

  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  void focusInEvent(QFocusEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;

  Workbench* bench_;
  Document* document_;

 private:
  void read();
  void set_readout(const Readout& readout);
  void paint_pointer(QPainter& painter);

  std::shared_ptr<const Drawing> drawing_;
  Plotter plotter_;
  std::optional<QPointF> pointer_;
  Readout readout_;
  int gesture_ = 0;
  bool by_keys_ = false;
  Worker reader_{100, Urgency::Training};
};

}  // namespace sx
