// What the main plot is asked to show (a Scene), and the finished picture of it (a Frame).
#pragma once
#include "app/drawing/drawing.h"
#include "app/drawing/markers.h"
#include "app/map/annotations.h"
#include "app/map/pictures.h"
#include "core/picture/contour.h"
#include "core/projection/agreement.h"
#include "core/training/run.h"

namespace sx {

struct Scene {
  Plan plan;
  TablePtr source;       // before any edits
  SnapshotPtr snapshot;  // null where the plan has no run
  Viewpoint view;
  Annotations annotations;
  ModelPtr truth;
  Theme theme;
  QString title;  // among others that are compared
  QSize size;     // of the whole figure
  double ratio = 1;
  bool skipping = false;  // steps pass between frames, so marking the rows of one would only flicker
  bool playing = false;
  bool at_full_pace = false;  // then only the first, quick picture is drawn
  bool with_points = true;

  // Null while there is nothing to show of it, such as before the first step from zero weights.
  [[nodiscard]] ModelPtr model() const;
  static Scene of(const Setup& setup, int index, SnapshotPtr snapshot, const Viewpoint& view,
                  const Theme& theme);
};

// A boundary or a curve, in the cells of a grid laid over the view.
struct Outline {
  Segments segments;
  Point scale{1, 1};  // device pixels for each cell
  Stroke stroke;
};

struct Thumbnail {
  QRectF box;
  Picture picture;
};

struct Frame {
  Scene scene;
  ProjectionPtr projection;
  QMargins margins;
  Viewport view;  // in device pixels
  std::shared_ptr<const Points> points;
  Prediction said;  // by the full model, for each mark; empty while that is still to come
  std::vector<Outline> outlines;
  Overlays overlays;
  std::vector<Point> centres;  // the place of each Centre among those
  std::vector<Thumbnail> thumbnails;
  std::function<double(Point)>
      map_at;  // a pixel's class or value; unset until the model's exact map is there
  Agreement agreement;
  QStringList equations;
  bool exact = false;
  bool shaded = false;   // whether each pixel shows what the model says
  bool gliding = false;  // the points are between two projections
  bool vector = false;
  QImage image;  // the map alone for a vector file, else everything inside the axes

  [[nodiscard]] const Cloud& cloud() const { return *points->cloud; }
  [[nodiscard]] QPointF to_logical(Point p) const;
};
using FramePtr = std::shared_ptr<const Frame>;

bool has_equal_aspect(const Viewpoint& view, const Plan& plan);
// The ranges that a view shows in an area of this size.
std::array<Range, 2> ranges_of(const Scene& scene, const Projection& projection, const Cloud& cloud,
                               QSizeF area);

}  // namespace sx
