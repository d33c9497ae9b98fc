// One class's density: a Gaussian over the numbers, naive or full, times the share of each category's level.
#pragma once

#include "core/features/dataset.h"
#include "core/models/trainer.h"

namespace sx {

struct Density {
  int rows = 0;
  Vector mean;
  Vector variances;
  Vector covariance;  // if full
  Vector whitening;   // if full, the affine weights that turn x − μ into independent unit normals
  double log_determinant = 0;

  // The maximum-likelihood mean and (co)variances of some rows.
  static Density of(Block x, std::span<const int> members, bool full);
  // The covariance of the rows about their own class's mean.
  static Density within(Block x, const std::vector<std::vector<int>>& classes);
  // Adds `extra` to the variance of every number, and keeps each direction's above `least`.
  void smooth(const std::vector<bool>& counted, double extra, double least);

  // As one array: the rows, the log determinant, then the four lists in turn.
  [[nodiscard]] Array packed() const;
  static Density unpacked(const Vector& all, ptrdiff_t size);

  [[nodiscard]] Ellipse ellipse(int label) const;

  // Of an indicator's level, with one more row of each level (Laplace's rule).
  [[nodiscard]] double share(const Encoding& encoding, int feature) const;
  // Writes the logarithm, less the constant that all classes share.
  void log_density(const Encoding& encoding, const std::vector<bool>& counted, Block x, double* out) const;
};
using DensityPtr = std::shared_ptr<const Density>;

}  // namespace sx
