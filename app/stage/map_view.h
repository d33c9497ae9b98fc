// The map of one run: drawn on a worker, and zoomed, panned, asked and drawn on with the pointer.
#pragma once
#include "app/document/workbench.h"
#include "app/map/frame_builder.h"
#include "app/stage/figure.h"

namespace sx {

class MapView : public Figure {
  Q_OBJECT
 public:
  // `index` is that of the plan in the Setup.
  MapView(Workbench& bench, int index);

  [[nodiscard]] const FramePtr& frame() const { return frame_; }
  [[nodiscard]] std::optional<Scene> scene() const;
  [[nodiscard]] Poster poster() const override;
  void zoom(double factor, std::optional<QPointF> around) override;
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
  [[nodiscard]] std::function<Readout()> reader_at(QPointF pixel) const override;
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
  enum class Drag : uint8_t { Click, Pan, Select, Paint, Centre };
  void refresh();
  void show_frame();
  // Whether the frame is of the document's present table and axes, so that the pointer may act on it.
  [[nodiscard]] bool current() const;
  [[nodiscard]] std::vector<int> rows_near(QPointF pixel, double radius, int most) const;
  void set_ranges(const std::array<Range, 2>& ranges);
  void pan(const Canvas& from, QPointF shift);

  void apply_brush(QPointF pixel, bool first);
  [[nodiscard]] int centre_near(QPointF pixel) const;  // −1 for none
  [[nodiscard]] std::vector<Vector> shown_centres() const;
  // Starts the run again from `held_centres_`, with one of them, or one more, at this pixel.
  void place_centre(int index, QPointF pixel);

  int index_;
  FramePtr frame_;
  SnapshotPtr drawn_;  // last asked for
  std::shared_ptr<FrameBuilder> builder_ = std::make_shared<FrameBuilder>();
  bool skipping_ = false;
  bool at_full_pace_ = false;
  bool playing_ = false;
  Drag drag_ = Drag::Click;
  QPointF pressed_at_;
  Canvas pressed_on_;
  int held_row_ = -1;
  int held_centre_ = -1;
  std::vector<Vector> held_centres_;
  Worker selector_;

  Worker painter_{400, Urgency::Picture};
};

}  // namespace sx
