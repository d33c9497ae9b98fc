#include "core/math/components.h"

#include <bit>
#include <utility>

#include "core/math/job.h"
#include "core/math/kernels.h"
#include "core/math/random.h"
#include "core/math/solve.h"

namespace sx {
namespace {

constexpr int kExactWidth = 128;
constexpr int kSampleRows = 3000;

void make_orthonormal(std::vector<Vector>& vectors) {
  for (auto next = vectors.begin(); next != vectors.end(); ++next) {
    const auto normalise = [&](double least) {
      const double norm = std::sqrt(dot(*next, *next));
      for (double& entry : *next) entry = norm > least ? entry / norm : 0;
    };
    normalise(0);
    for (auto earlier = vectors.begin(); earlier != next; ++earlier)
      kernel::add_scaled(-dot(*next, *earlier), earlier->data(), length(*next), next->data());
    normalise(1e-7);  // what is left of a direction that the others span is rounding
  }
}

// The leading eigenpairs of xᵀx, where x is centred and of modest size.
Spectrum leading_spectrum(Block x, int count) {
  Random random(0);
  std::vector<Vector> basis(count + 8, Vector(x.cols));
  for (Vector& v : basis) std::ranges::generate(v, [&] { return random.uniform(-1, 1); });
  for (int pass = 0; pass < 6; ++pass) {
    basis = cross_products(x, times(x, basis));
    make_orthonormal(basis);
  }
  const Scatter within = scatter_of(times(x, basis));
  Spectrum spectrum = spectrum_of(within.products, within.size);
  for (Vector& v : spectrum.vectors) {
    const Vector mix = std::exchange(v, Vector(x.cols));
    for (int b = 0; b < length(basis); ++b) kernel::add_scaled(mix[b], basis[b].data(), x.cols, v.data());
  }
  return spectrum;
}

void orient(Vector& v) {
  if (std::ranges::max(v, {}, [](double e) { return std::abs(e); }) < 0)
    std::ranges::transform(v, v.begin(), std::negate{});
}

// Lanczos's method, at right angles to the `found` eigenvectors: the matrix is tridiagonal in the basis of
// its own products.
std::pair<double, Vector> next_eigenpair(const Vector& symmetric, int size, const std::vector<Vector>& found,
                                         double trace) {
  Random random(found.size());
  Vector v(size), diagonal, beside;
  std::ranges::generate(v, [&] { return random.normal(); });
  std::vector<Vector> basis = found;
  for (double norm = deflate(v, basis);;) {
    check_cancelled();
    for (double& entry : v) entry /= norm;
    v = product_of(symmetric, basis.emplace_back(v));
    diagonal.push_back(dot(v, basis.back()));
    deflate(v, basis);
    beside.push_back(norm = deflate(v, basis));  // twice, since the first leaves rounding
    const ptrdiff_t steps = length(diagonal);
    const bool exhausted = length(basis) == size || norm <= 1e-14 * trace;
    if (!exhausted && steps % std::max<ptrdiff_t>(8, std::bit_floor<size_t>(steps / 4)) != 0) continue;

    Vector small(steps * steps);
    for (ptrdiff_t i = 0; i < steps; ++i) {
      small[i * (steps + 1)] = diagonal[i];
      if (i > 0) small[i * (steps + 1) - 1] = small[i * (steps + 1) - steps] = beside[i - 1];
    }
    const Spectrum within = spectrum_of(small, length(diagonal));
    if (!exhausted && std::abs(norm * within.vectors[0].back()) > 1e-13 * trace) continue;
    Vector result(size);
    for (int i = 0; i < steps; ++i)
      kernel::add_scaled(within.vectors[0][i], basis[found.size() + i].data(), size, result.data());
    return {within.values[0], result};
  }
}

}  // namespace

Vector Components::weights() const {
  Vector all;
  for (const Vector& direction : directions) {
    all.push_back(-dot(centre, direction));
    all.insert(all.end(), direction.begin(), direction.end());
  }
  return all;
}

Components principal_components(Block rows, int count) {
  Components result;
  Spectrum spectrum;
  double total = 0;
  if (rows.cols <= kExactWidth) {
    const Scatter scatter = scatter_of(rows);
    spectrum = spectrum_of(scatter.products, scatter.size);
    total = std::accumulate(spectrum.values.begin(), spectrum.values.end(), 0.0);
    result.centre = scatter.means;
  } else {
    const Matrix sample = gather_rows(rows, even_sample(rows.rows, kSampleRows));
    const std::vector<Summary> summaries = summarize_columns(sample);
    double unit = 0;
    for (const Summary& summary : summaries) unit = std::hypot(unit, summary.deviation);
    for (int f = 0; f < rows.cols; ++f) {
      result.centre.push_back(summaries[f].mean);
      for (double& v : std::span(sample.col(f), sample.rows))
        v = unit > 0 ? (v - summaries[f].mean) / unit : 0;
    }
    spectrum = leading_spectrum(sample, count);
    total = sample.rows;
  }
  for (int i = 0; i < std::min(count, length(spectrum.values)); ++i) {
    Vector& v = result.directions.emplace_back(spectrum.vectors[i]);
    orient(v);
    result.shares.push_back(total > 0 ? std::max(0.0, spectrum.values[i] / total) : 0);
  }
  return result;
}

double deflate(Vector& v, std::span<const Vector> basis) {
  for (const Vector& unit : basis)
    kernel::add_scaled(-kernel::dot(v.data(), unit.data(), length(v)), unit.data(), length(v), v.data());
  return std::accumulate(v.begin(), v.end(), 0.0,
                         [](double norm, double entry) { return std::hypot(norm, entry); });
}

Vector product_of(const Vector& symmetric, const Vector& v) {
  Vector product(v.size());
  parallel_blocks(length(v), 128, [&](int first, int count) {
    for (int j = first; j < first + count; ++j)
      product[j] = kernel::dot(&symmetric[j * v.size()], v.data(), length(v));
  });
  return product;
}

Spectrum leading_eigenpairs(const Vector& symmetric, int size, int count) {
  Spectrum spectrum;
  if (size <= kExactWidth || (size <= 1000 && 15 * count > size)) spectrum = spectrum_of(symmetric, size);
  double trace = 0;
  for (size_t i = 0; i < symmetric.size(); i += size + 1) trace += symmetric[i];
  while (length(spectrum.values) < count) {
    const auto [value, vector] = next_eigenpair(symmetric, size, spectrum.vectors, trace);
    spectrum.values.push_back(value);
    spectrum.vectors.push_back(vector);
  }
  spectrum.values.resize(count);
  spectrum.vectors.resize(count);
  for (double& value : spectrum.values) value = std::max(0.0, value);
  std::ranges::for_each(spectrum.vectors, orient);
  return spectrum;
}

}  // namespace sx
