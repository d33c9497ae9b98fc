// Writes the votes of a tile's pixels into a band of the k-NN map.
#pragma once

#include "core/models/neighbours/tile_candidates.h"

namespace sx {

class TilePainter {
 public:
  static constexpr int kPolledPixels = 64;

  TilePainter(const KnnModel& model, const Sheet& sheet, const Band& band, const PixelLattice& lattice);

  // Alike all over, the rest of the votes going to `y`.
  void paint_vote(const MapTile& tile, TileCandidates& candidates, double y);
  // At most kPolledPixels side by side. Every site within the squared distance `bound` of one is a candidate.
  void poll(const MapTile& tile, const TileCandidates& candidates, double bound, double rounding);
  void ask_each(const MapTile& tile);

 private:
  [[nodiscard]] std::pair<double, double> value_and_lead(const Vector& votes) const;

  const KnnModel& model_;
  const Sheet& sheet_;
  const Band& band_;
  const PixelLattice& lattice_;
  bool classifies_;
  Ballot ballot_;
  Prediction one_;
  Matrix pixels_, polled_;
  Vector votes_, point_;
  std::vector<kernel::Voter> voters_;
  std::vector<Neighbour> found_;
};

}  // namespace sx
