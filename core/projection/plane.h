// The linear projections: two columns, two principal components, or two directions that a model uses.
// A point is lifted to the expected row given its two coordinates, by least squares on the training rows,
// with each category at its likeliest level.
#pragma once
#include "core/math/components.h"
#include "core/projection/projection.h"

namespace sx {

class Plane final : public Projection {
 public:
  Plane(DatasetPtr data, Axes chosen);

  [[nodiscard]] Vector features(Point p) const override;
  [[nodiscard]] Vector coordinates(Point p) const override;
  [[nodiscard]] LiftedPixels lift(const Viewport& view, const PixelBox& box) const override;
  [[nodiscard]] std::optional<std::array<Vector, 2>> slopes() const override;
  void locate(const Rows& rows, int side, double* out) const override;
  [[nodiscard]] Point place(const Vector& features, const Model& model) const override;
  [[nodiscard]] QString caption() const override;
  [[nodiscard]] std::vector<FeatureArrow> arrows() const override { return arrows_; }

 private:
  // What the features are regressed on: a column's scaled value, a category's level, or the coordinate
  // itself.
  using Regressors = std::array<double, 2>;
  // The regressors of the stepped axes, then the level of each category. Within one cell the lift is linear.
  using Cell = Vector;

  void describe_column(int side);
  void describe_mixtures();
  void follow_the_data();
  void restore_coordinates(Block sample, Block along);
  void choose_arrows(Block sample, Block along);

  [[nodiscard]] bool mixes() const { return axes.kind != ProjectionKind::Columns; }
  // Along a curve over time, the hour, weekday and month are those of the date.
  [[nodiscard]] bool follows_date(int input) const;
  [[nodiscard]] Regressors regressors(Point p) const;
  [[nodiscard]] double level_at(int input, const Regressors& at) const;
  [[nodiscard]] Cell cell_at(const Regressors& at) const;
  [[nodiscard]] double effect(int side, double regressor, int feature) const;
  // A lifted row is the sum of these two.
  [[nodiscard]] Vector linear_part(const Regressors& at) const;
  [[nodiscard]] Vector cell_part(const Cell& cell) const;

  std::array<Vector, 2> mixtures_;  // (offset, a weight for each feature), where the axes are not columns
  Vector held_;                     // coordinates
  bool follows_ = false;
  std::vector<int> categories_;
  Vector base_;
  std::array<std::vector<Vector>, 2> effects_;  // on the features: per unit, or of each level; empty for none
  std::array<Vector, 2> repairs_;               // on the numbers, per unit by which a row misses a coordinate
  std::vector<FeatureArrow> arrows_;
};

// (offset, a weight for each feature) to and from a direction of an Arrangement.
Vector in_file_terms(const Encoding& encoding, const Vector& mixture);
Vector in_feature_terms(const Encoding& encoding, const Vector& direction);

const Components& principal_plane(const Dataset& data);

}  // namespace sx
