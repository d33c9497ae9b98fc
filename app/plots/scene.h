// What the main plot is asked to show (a Scene), and the finished picture of it (a Frame).
#pragma once
#include "app/document/document.h"
#include "app/plots/drawing.h"
#include "app/plots/markers.h"
#include "core/picture/contour.h"

namespace sx {

struct Scene {
  Plan plan;
  TablePtr source;       // before any edits
  SnapshotPtr snapshot;  // null where the plan has no run
  View view;
  Annotations annotations;
  ModelPtr truth;
  Theme theme;
  QString title;  // among others that are compared
  QSize size;     // of the whole figure
  double ratio = 1;
  bool skipping = false;  // steps pass between frames, so marking the rows of one would only flicker

  // Null while there is nothing to show of it, such as before the first step from zero weights.
  [[nodiscard]] ModelPtr model() const;

  static Scene of(const Setup& setup, int index, SnapshotPtr snapshot, const View& view, const Theme& theme);
};

// A boundary or a curve, in the cells of a grid laid over the view.
struct Outline {
  Segments segments;
  Point scale{1, 1};  // device pixels for each cell
  Stroke stroke;
};

struct Frame {
  Scene scene;
  std::shared_ptr<const Plane> plane;
  QMargins margins;
  Viewport view;  // in device pixels
  std::shared_ptr<const Points> points;
  Prediction said;  // by the full model, for each mark; empty while that is still to come
  std::vector<Outline> outlines;
  Overlays overlays;
  double agreement = kNaN;
  QStringList equations;
  bool exact = false;
  bool vector = false;
  QImage image;  // the map alone for a vector file, else everything inside the axes

  [[nodiscard]] const Cloud& cloud() const { return *points->cloud; }
  [[nodiscard]] QPointF to_logical(Point p) const;
};
using FramePtr = std::shared_ptr<const Frame>;

bool has_equal_aspect(const View& view, const Plan& plan);
// The ranges that a view shows in an area of this size.
std::array<Range, 2> ranges_of(const Scene& scene, const Plane& plane, const Cloud& cloud, QSizeF area);

}  // namespace sx
