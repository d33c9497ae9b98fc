#include "core/math/components.h"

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
    if (std::ranges::max(v, {}, [](double e) { return std::abs(e); }) < 0)
      std::ranges::transform(v, v.begin(), std::negate{});
    result.shares.push_back(total > 0 ? std::max(0.0, spectrum.values[i] / total) : 0);
  }
  return result;
}

}  // namespace sx
