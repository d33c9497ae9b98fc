// Principal components: the directions in which rows spread most.
#pragma once
#include "core/math/matrix.h"
#include "core/math/solve.h"

namespace sx {

struct Components {
  Vector centre;
  std::vector<Vector> directions;  // of unit length, the widest first
  Vector shares;                   // of the variance

  // (intercept, weights…) for each direction in turn, which give a row's distance along it.
  [[nodiscard]] Vector weights() const;
};

// Exact for narrow rows. For wide ones, by subspace iteration on an even sample.
Components principal_components(Block rows, int count);

// The first `count` eigenpairs of a symmetric matrix that has no negative eigenvalue, to full precision. The
// largest entry of each vector is positive.
Spectrum leading_eigenpairs(const Vector& symmetric, int size, int count);

// Takes from `v` its part along each of some orthonormal vectors, and returns the length of what is left.
double deflate(Vector& v, std::span<const Vector> basis);
Vector product_of(const Vector& symmetric, const Vector& v);

}  // namespace sx
