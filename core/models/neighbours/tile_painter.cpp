#include "core/models/neighbours/tile_painter.h"

namespace sx {

TilePainter::TilePainter(const KnnModel& model, const Sheet& sheet, const Band& band,
                         const PixelLattice& lattice)
    : model_(model),
      sheet_(sheet),
      band_(band),
      lattice_(lattice),
      classifies_(model.classes() > 0),
      ballot_(model.ballot()),
      one_(1, model.classes()),
      pixels_(kPolledPixels, 3),
      polled_(kPolledPixels, std::max(1, model.classes())),
      votes_(polled_.cols) {}

std::pair<double, double> TilePainter::value_and_lead(const Vector& votes) const {
  return classifies_ ? decide(votes, model_.data().class_weights) : std::pair(votes[0] / model_.k, 0.0);
}

void TilePainter::paint_vote(const MapTile& tile, TileCandidates& candidates, double y) {
  candidates.vote(model_, y, candidates.needed);
  const auto [value, lead] = value_and_lead(candidates.votes);
  for (int j = tile.top; j < tile.top + tile.height; ++j) {
    std::fill_n(band_.value.col(j) + tile.left, tile.width, value);
    std::fill_n(band_.lead.col(j) + tile.left, tile.width, lead);
  }
}

void TilePainter::ask_each(const MapTile& tile) {
  point_.resize(sheet_.origin.size());
  for (int j = tile.top; j < tile.top + tile.height; ++j) {
    for (int i = tile.left; i < tile.left + tile.width; ++i) {
      for (int f = 0; f < length(point_); ++f) point_[f] = sheet_.at(i, band_.top + j, f);
      model_.index.nearest(point_.data(), model_.k, found_);
      ballot_.write(found_, one_, 0);
      band_.value(i, j) = *one_.value();
      band_.lead(i, j) = *one_.lead();
    }
  }
}

void TilePainter::poll(const MapTile& tile, const TileCandidates& candidates, double bound, double rounding) {
  voters_.clear();
  for (const Candidate& c : candidates.open) {
    for (int i = 0; i < c.count; ++i) {
      const double y = std::isnan(c.y) ? model_.data().train.y()[model_.index.rows_at(c.site)[i]] : c.y;
      voters_.push_back({c.u, c.v, c.height, classifies_ ? 1 : y, classifies_ ? static_cast<int>(y) : 0});
    }
  }
  for (int j = 0, at = 0; j < tile.height; ++j) {
    for (int i = 0; i < tile.width; ++i, ++at) {
      pixels_(at, 0) = (tile.left + i - lattice_.origin_u) * lattice_.pitch_u;
      pixels_(at, 1) = (tile.top + j - lattice_.origin_v) * lattice_.pitch_v;
    }
  }
  kernel::poll_nearest({voters_, candidates.needed, bound, rounding}, pixels_.top(tile.area()), polled_);
  for (int j = tile.top, at = 0; j < tile.top + tile.height; ++j) {
    for (int i = tile.left; i < tile.left + tile.width; ++i, ++at) {
      for (int c = 0; c < polled_.cols; ++c) votes_[c] = candidates.votes[c] + polled_(at, c);
      std::tie(band_.value(i, j), band_.lead(i, j)) = value_and_lead(votes_);
      if (pixels_(at, 2) == 0) ask_each({i, j, 1, 1});
    }
  }
}

}  // namespace sx
