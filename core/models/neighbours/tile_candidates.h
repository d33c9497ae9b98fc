// The sites that may be among the nearest of some pixel of a tile, and how a smaller tile narrows them down.
#pragma once

#include "core/models/neighbours/knn_model.h"

namespace sx {

struct MapTile {
  int left, top, width, height;

  [[nodiscard]] int area() const { return width * height; }
};

// Where the pixels lie in feature space: the distance between them, and the one from which sites are
// measured.
struct PixelLattice {
  double pitch_u = 0, pitch_v = 0;
  double origin_u = 0, origin_v = 0;
};

// A site as seen from the sheet: its foot at (u, v), and its squared height above it.
struct Candidate {
  double u, v, height;
  double y;  // the target that all its rows share, or NaN
  int site;
  int count;
};

struct TileCandidates {
  std::vector<Candidate> open;  // neighbours of some pixels, perhaps
  Vector votes;                 // of the rows that are neighbours of every pixel
  int needed = 0;               // k less those

  [[nodiscard]] bool unanimous() const {
    return std::ranges::all_of(open, [&](const Candidate& c) { return c.y == open[0].y; });
  }
  [[nodiscard]] bool single() const {
    return std::ranges::all_of(open, [](const Candidate& c) { return c.count == 1; });
  }
  void vote(const KnnModel& model, double y, int rows) {
    votes[model.classes() > 0 ? static_cast<int>(y) : 0] += model.classes() > 0 ? rows : rows * y;
    needed -= rows;
  }
  // Lets the first rows of a site vote.
  void count(const KnnModel& model, const Candidate& candidate, int rows);
};

class CandidateFilter {
 public:
  CandidateFilter(const KnnModel& model, const PixelLattice& lattice) : model_(model), lattice_(lattice) {}

  // From those of a tile that holds this one. Returns the rounding of squared distances there.
  double narrow(const TileCandidates& above, const MapTile& tile, TileCandidates& here);

 private:
  // The least gap that at least `needed` rows do not exceed.
  double kth_gap(const TileCandidates& candidates);

  const KnnModel& model_;
  const PixelLattice& lattice_;
  Vector gaps_, slack_, scratch_;
  std::vector<Neighbour> ranked_;
};

}  // namespace sx
