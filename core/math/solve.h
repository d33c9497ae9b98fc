// Dense decompositions. Square matrices are column-major Vectors. Only solve.cpp includes Eigen.
#pragma once
#include <functional>
#include <optional>

#include "core/math/statistics.h"

namespace sx {

double dot(const Vector& a, const Vector& b);

// Solves A·x = b for a symmetric A that is positive definite or nearly so.
Vector solve_symmetric(const Vector& a, const Vector& b);

struct Spectrum {
  Vector values;                // largest first
  std::vector<Vector> vectors;  // unit length
};
Spectrum spectrum_of(const Vector& symmetric, int size);

// Least squares of each column of y on a few columns x, ignoring any direction of x with less variance than
// `least`.
struct Regression {
  Vector intercepts;
  std::vector<Vector> slopes;  // for each column of x
};
Regression regress(Block x, Block y, double least);

// The top eigenpair of a positive semi-definite operator, by power iteration.
std::pair<double, Vector> top_eigenpair(int size, const std::function<Vector(const Vector&)>& multiply);

// The singular value decomposition of a least-squares problem, from which any λ is solved at once.
struct LeastSquares {
  Vector means;    // of the columns, then of y; zeros without an intercept
  Spectrum gram;   // squared singular values above the rank threshold, with their right vectors
  Vector moments;  // Xᵀy along each of those vectors

  // (intercept, slopes…) minimising Σ(y − ŷ)² + λΣw²; the shortest such slopes where they are not unique.
  [[nodiscard]] Vector solve(double lambda) const;
  [[nodiscard]] int rank() const { return length(gram.values); }
};
// The same weights for one λ by Cholesky's method, which on many columns is far faster. None where the
// problem is too ill-conditioned for that.
class NormalEquations {
 public:
  // The cross-products are those of the columns, or of the rows where the columns outnumber them.
  NormalEquations(Block x, const double* y, const std::function<const Scatter&()>& scatter);
  [[nodiscard]] std::optional<Vector> solve(double lambda) const;
  [[nodiscard]] int rank() const { return centred_.cols > 0 ? centred_.cols - 1 : length(right_); }

 private:
  Vector means_, products_, right_;
  Matrix centred_;  // a column for each row, where the products are of the rows
};

// From the cross-products where their condition allows, else by Householder QR of the rows.
LeastSquares least_squares(Block x, const double* y, bool intercept,
                           const std::function<const Scatter&()>& scatter);

}  // namespace sx
