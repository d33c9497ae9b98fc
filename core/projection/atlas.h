// The atlas: rows stand where an Arrangement put them, and a point is lifted to a blend of the anchors around
// it. Numbers are blended; categories are those of the nearest anchor, so that the result is a real row.
#pragma once
#include "core/models/neighbours/neighbours.h"
#include "core/projection/projection.h"

namespace sx {

class Atlas final : public Projection {
 public:
  // Anchors with weights that add up to 1, the nearest first.
  struct Share {
    int anchor;
    double weight;
  };
  using Shares = std::vector<Share>;

  Atlas(DatasetPtr data, Axes chosen);

  [[nodiscard]] Vector features(Point p) const override;
  [[nodiscard]] LiftedPixels lift(const Viewport& view, const PixelBox& box) const override;
  void locate(const Rows& rows, int side, double* out) const override;
  [[nodiscard]] Point place(const Vector& features, const Model& model) const override;
  [[nodiscard]] QString caption() const override;

  [[nodiscard]] Point place_of(int anchor) const { return {places_(anchor, 0), places_(anchor, 1)}; }
  [[nodiscard]] Range extent(int side) const { return summarize_columns(places_)[side].range.padded(0); }
  // Before the nearest anchor's freedom limits them.
  [[nodiscard]] Shares shares_at(Point p) const;
  [[nodiscard]] Vector blend(Shares shares, double freedom) const;

 private:
  class Lifter;
  void weigh(std::span<const Neighbour> nearest, Share* shares) const;

  const Arrangement& arrangement_;
  int anchors_;
  int reach_;  // how many anchors a point looks at
  Matrix places_;
  NeighbourIndex index_;
  Matrix rows_;  // a column of numbers for each anchor and then, if there are categories, one of indicators
};

}  // namespace sx
