#include "core/math/solve.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/QR>
#include <Eigen/SVD>

#include <optional>

#include "core/math/job.h"
#include "core/math/kernels.h"
#include "core/math/random.h"

namespace sx {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

Vector to_vector(const VectorXd& v) { return {v.begin(), v.end()}; }

// The normal equations lose log10(condition) digits; this leaves ten.
std::optional<LeastSquares> from_scatter(const Scatter& scatter) {
  constexpr double kWorstCondition = 1e6;
  const int d = scatter.size - 1;
  const Eigen::Map<const MatrixXd> all(scatter.products.data(), d + 1, d + 1);
  const MatrixXd gram = all.topLeftCorner(d, d);
  LeastSquares result{scatter.means, spectrum_of({gram.data(), gram.data() + gram.size()}, d), {}};
  if (!(result.gram.values.back() * kWorstCondition > result.gram.values.front())) return std::nullopt;
  const Vector moments = to_vector(all.col(d).head(d));
  for (const Vector& v : result.gram.vectors) result.moments.push_back(dot(v, moments));
  return result;
}

// The triangle R of a QR decomposition; adding two stacks and reduces them.
struct Triangle {
  MatrixXd r;

  static Triangle of(const MatrixXd& rows) {
    const Eigen::HouseholderQR<MatrixXd> qr(rows);
    return {qr.matrixQR().topRows(std::min(rows.rows(), rows.cols())).triangularView<Eigen::Upper>()};
  }
  Triangle& operator+=(const Triangle& other) {
    check_cancelled();
    MatrixXd stacked(r.rows() + other.r.rows(), r.cols());
    stacked << r, other.r;
    return *this = of(stacked);
  }
};

LeastSquares from_rows(Block x, const double* y, bool intercept) {
  const int d = x.cols;
  const auto column = [&](int j) { return j < d ? x.col(j) : y; };
  LeastSquares result{Vector(d + 1), {}, {}};
  for (int j = 0; intercept && j <= d; ++j)
    result.means[j] = summarize({column(j), static_cast<size_t>(x.rows)}).mean;
  const MatrixXd r = parallel_sum<Triangle>(x.rows, std::max(2048, 8 * d), [&](int first, int count) {
                       MatrixXd rows(count, d + 1);
                       for (int j = 0; j <= d; ++j)
                         rows.col(j) =
                             Eigen::Map<const VectorXd>(column(j) + first, count).array() - result.means[j];
                       return Triangle::of(rows);
                     }).r;
  // Rank is judged on columns of equal length, so that a column in small units does not pass for noise.
  const VectorXd norms = r.leftCols(d).colwise().norm().transpose().cwiseMax(1e-300);
  Eigen::ColPivHouseholderQR<MatrixXd> pivoted(r.leftCols(d) * norms.cwiseInverse().asDiagonal());
  const Eigen::Index rank = pivoted.setThreshold(1e-13).rank();
  if (rank == 0) return result;
  check_cancelled();
  Eigen::BDCSVD<MatrixXd> svd;
  svd.setSwitchSize(64);  // Jacobi rotations below this: slower, but exact on columns of unlike size
  svd.compute(r.leftCols(d), Eigen::ComputeThinU | Eigen::ComputeThinV);
  for (Eigen::Index i = 0; i < rank; ++i) {
    const double s = svd.singularValues()[i];
    if (!std::isnormal(s * s)) break;
    result.gram.values.push_back(s * s);
    result.gram.vectors.push_back(to_vector(svd.matrixV().col(i)));
    result.moments.push_back(s * svd.matrixU().col(i).dot(r.col(d)));
  }
  return result;
}

}  // namespace

double dot(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

Vector solve_symmetric(const Vector& a, const Vector& b) {
  const int size = length(b);
  MatrixXd matrix = Eigen::Map<const MatrixXd>(a.data(), size, size);
  // Softmax, and collinear terms without a penalty, leave flat directions.
  matrix.diagonal() = matrix.diagonal().array() * (1 + 1e-11) + 1e-200;
  return to_vector(matrix.ldlt().solve(Eigen::Map<const VectorXd>(b.data(), size)));
}

Spectrum spectrum_of(const Vector& symmetric, int size) {
  const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(
      MatrixXd(Eigen::Map<const MatrixXd>(symmetric.data(), size, size)));
  Spectrum result;
  for (int i = size - 1; i >= 0; --i) {
    result.values.push_back(solver.eigenvalues()[i]);
    result.vectors.push_back(to_vector(solver.eigenvectors().col(i)));
  }
  return result;
}

Regression regress(Block x, Block y, double least) {
  const Scatter scatter = scatter_of(x);
  const Matrix centred(x.rows, x.cols);
  for (int j = 0; j < x.cols; ++j) {
    for (int i = 0; i < x.rows; ++i) centred(i, j) = x(i, j) - scatter.means[j];
  }
  const std::vector<Vector> moments = cross_products(y, centred);
  const Spectrum spectrum = spectrum_of(scatter.products, x.cols);
  Regression fit{{}, std::vector(x.cols, Vector(y.cols))};
  for (const Summary& summary : summarize_columns(y)) fit.intercepts.push_back(summary.mean);
  for (int e = 0; e < x.cols && spectrum.values[e] > least * x.rows; ++e) {
    Vector along(y.cols);
    for (int j = 0; j < x.cols; ++j)
      kernel::add_scaled(spectrum.vectors[e][j] / spectrum.values[e], moments[j].data(), y.cols,
                         along.data());
    for (int j = 0; j < x.cols; ++j)
      kernel::add_scaled(spectrum.vectors[e][j], along.data(), y.cols, fit.slopes[j].data());
  }
  for (int j = 0; j < x.cols; ++j)
    kernel::add_scaled(-scatter.means[j], fit.slopes[j].data(), y.cols, fit.intercepts.data());
  return fit;
}

std::pair<double, Vector> top_eigenpair(int size, const std::function<Vector(const Vector&)>& multiply) {
  Random random(0);
  Vector v(size);
  for (double& entry : v) entry = random.uniform(0.5, 1.5);
  double value = 0;
  for (int i = 0; i < 300; ++i) {
    check_cancelled();
    const double norm = Eigen::Map<const VectorXd>(v.data(), size).stableNorm();
    if (norm == 0) return {0, v};
    for (double& entry : v) entry /= norm;
    const bool settled = i > 1 && std::abs(norm - value) <= 1e-5 * norm;
    value = norm;
    if (settled || i == 299) break;
    v = multiply(v);
  }
  return {value, v};
}

Vector LeastSquares::solve(double lambda) const {
  const int d = length(means) - 1;
  Vector w(d + 1);
  for (int i = 0; i < rank(); ++i) {
    const double along = moments[i] / (gram.values[i] + lambda);
    for (int j = 0; j < d; ++j) w[j + 1] += along * gram.vectors[i][j];
  }
  w[0] = means[d];
  for (int j = 0; j < d; ++j) w[0] -= w[j + 1] * means[j];
  return w;
}

NormalEquations::NormalEquations(Block x, const double* y, const std::function<const Scatter&()>& scatter) {
  if (x.rows > x.cols) {
    const Scatter& all = scatter();
    means_ = all.means;
    for (int j = 0; j < x.cols; ++j) {
      const auto column = all.products.begin() + static_cast<ptrdiff_t>(j) * all.size;
      products_.insert(products_.end(), column, column + x.cols);
      right_.push_back(all(j, x.cols));
    }
    return;
  }
  for (const Summary& summary : summarize_columns(x)) means_.push_back(summary.mean);
  means_.push_back(summarize({y, static_cast<size_t>(x.rows)}).mean);
  for (int i = 0; i < x.rows; ++i) right_.push_back(y[i] - means_.back());
  centred_ = Matrix(x.cols, x.rows);
  parallel_blocks(x.rows, 32, [&](int first, int count) {
    for (int j = 0; j < x.cols; ++j) {
      for (int i = first; i < first + count; ++i) centred_(j, i) = x(i, j) - means_[j];
    }
  });
  products_.resize(static_cast<size_t>(x.rows) * x.rows);
  add_gram(centred_, products_.data());
  // Centred rows add up to zero. A constant fills that flat direction, in which the target has no part.
  Eigen::Map<MatrixXd> gram(products_.data(), x.rows, x.rows);
  gram.array() += gram.diagonal().mean() / x.rows;
}

std::optional<Vector> NormalEquations::solve(double lambda) const {
  check_cancelled();
  const int size = length(right_);
  MatrixXd matrix = Eigen::Map<const MatrixXd>(products_.data(), size, size).transpose();
  matrix.diagonal().array() += lambda;
  const Eigen::LLT<Eigen::Ref<MatrixXd>> factors(matrix);
  if (factors.info() != Eigen::Success || !(factors.rcond() > 1e-8)) return std::nullopt;
  Vector slopes = to_vector(factors.solve(Eigen::Map<const VectorXd>(right_.data(), size)));
  if (centred_.cols > 0) {
    const Matrix combined = times(centred_, {slopes});
    slopes.assign(combined.data, combined.data + combined.rows);
  }
  slopes.insert(slopes.begin(), means_.back() - dot(slopes, means_));
  return slopes;
}

LeastSquares least_squares(Block x, const double* y, bool intercept,
                           const std::function<const Scatter&()>& scatter) {
  const bool large = static_cast<double>(x.rows) * x.cols * x.cols > 1e6;
  if (intercept && large && x.rows > x.cols) {
    if (auto fast = from_scatter(scatter())) return std::move(*fast);
  }
  return from_rows(x, y, intercept);
}

}  // namespace sx
