// The main plot of one run: drawn on a worker, and zoomed, panned, asked and drawn on with the pointer.
#pragma once
#include "app/document/workbench.h"
#include "app/plots/figure.h"
#include "app/plots/frame_builder.h"

namespace sx {

class SceneView : public Figure {
  Q_OBJECT
 public:
  // `index` is that of the plan in the Setup.
  SceneView(Workbench& bench, int index);

  [[nodiscard]] const FramePtr& frame() const { return frame_; }
  [[nodiscard]] std::optional<Scene> scene() const;
  [[nodiscard]] Composer composer() const override;
  void zoom(double factor, std::optional<QPointF> around = {});
  // Whether there is an exact map that hides something of the rows.
  [[nodiscard]] bool can_disagree() const;
  void select_disagreeing();

 Q_SIGNALS:
  // A click, with the lifted row there or the row under it.
  void asked(const sx::Probe& probe, bool on_row);
  void announced(const QString& text);
  void slice_wanted(const sx::Vector& coordinates);
  void frame_shown();

 protected:
  void point_at(std::optional<QPointF> pixel) override;
  void press(QPointF pixel, Qt::KeyboardModifiers modifiers) override;
  void drag(QPointF pixel) override;
  void release(QPointF pixel) override;
  void fill_menu(QMenu& menu, QPointF pixel) override;
  void paint_over(QPainter& painter) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  bool event(QEvent* event) override;

 private:
  enum class Drag : uint8_t { Click, Pan, Select, Paint };
  void refresh();
  void show_frame();
  // Whether the frame is of the document's present table and axes, so that the pointer may act on it.
  [[nodiscard]] bool current() const;
  [[nodiscard]] std::vector<int> rows_near(QPointF pixel, double radius, int most) const;
  void set_ranges(const std::array<Range, 2>& ranges);
  void pan(const Canvas& from, QPointF shift);
  void select(const QRectF& box);
  void apply_brush(QPointF pixel, bool first);

  Workbench* bench_;
  Document* document_;
  int index_;
  FramePtr frame_;
  SnapshotPtr drawn_;  // last asked for
  std::shared_ptr<FrameBuilder> builder_ = std::make_shared<FrameBuilder>();
  bool skipping_ = false;
  bool playing_ = false;
  Drag drag_ = Drag::Click;
  QPointF pressed_at_;
  Canvas pressed_on_;
  int held_row_ = -1;
  Worker selector_;
  Worker reader_{100, Urgency::Training};
  Worker painter_{400, Urgency::Picture};
};

}  // namespace sx
