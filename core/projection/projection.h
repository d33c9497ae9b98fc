// A projection places each row in the plane, and lifts each point of the plane back to a whole row. The map
// is always the model's own prediction for the lifted row.
#pragma once
#include "core/models/model.h"
#include "core/projection/view.h"

namespace sx {

// An axis counts in units of `unit` from the input's coordinate.
struct Axis {
  int input = kNoAxis;
  QString title;
  bool ticked = false;             // whether its numbers mean anything to the reader
  QStringList levels;              // of a category, at 0, 1, 2…
  DatePart part = DatePart::None;  // where its numbers are dates
  Scale unit;
  Vector direction;      // in feature space, per unit; zero for a category and in an atlas
  bool spread = false;   // its values are so few that rows would hide each other
  bool stepped = false;  // fewer still, so each has a cell within which the lifted row does not change

  [[nodiscard]] double stretch() const;  // the distance in feature space of one unit
  // The input's coordinate at a place along the axis.
  [[nodiscard]] double coordinate(double place) const;
};

// The way in which a feature grows.
struct FeatureArrow {
  QString name;
  Point slope;      // of the feature, per unit of each axis
  double strength;  // its correlation with the plane
};

// A rectangle of pixels.
struct PixelBox {
  int left, top, width, height;

  [[nodiscard]] int area() const { return width * height; }
  [[nodiscard]] std::vector<PixelBox> quarters() const;
};

// The lifted rows of some pixels. Each tile of the patch holds those of one box, line by line.
struct LiftedPixels {
  Patch patch;
  std::vector<PixelBox> boxes;
};

class Projection {
 public:
  virtual ~Projection() = default;

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] bool is_curve() const { return axes.is_curve(); }

  // The lifted row, as the model takes it and as a coordinate on every input.
  [[nodiscard]] virtual Vector features(Point p) const = 0;
  [[nodiscard]] virtual Vector coordinates(Point p) const { return data_->encoding.decode(features(p)); }
  [[nodiscard]] virtual LiftedPixels lift(const Viewport& view, const PixelBox& box) const = 0;
  // Where the lift is linear, but for stepped axes: the change in the features per unit of each axis.
  [[nodiscard]] virtual std::optional<std::array<Vector, 2>> slopes() const { return {}; }

  virtual void locate(const Rows& rows, int side, double* out) const = 0;
  // Of a row that need not be in the table. An atlas puts it among rows that the model treats alike.
  [[nodiscard]] virtual Point place(const Vector& features, const Model& model) const = 0;

  [[nodiscard]] virtual QString caption() const = 0;
  [[nodiscard]] virtual std::vector<FeatureArrow> arrows() const { return {}; }

  const Axes axes;
  std::array<Axis, 2> axis;

 protected:
  Projection(DatasetPtr data, Axes chosen);

 private:
  DatasetPtr data_;
};
using ProjectionPtr = std::shared_ptr<const Projection>;

// The axes must fit the data.
ProjectionPtr project(const DatasetPtr& data, const Axes& axes);

}  // namespace sx
