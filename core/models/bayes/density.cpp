#include "core/models/bayes/density.h"

#include "core/math/job.h"
#include "core/math/kernels.h"
#include "core/math/solve.h"
#include "core/models/bayes/density.h"

namespace sx {

Density Density::of(Block x, std::span<const int> members, bool full) {
  Density result{length(members), Vector(x.cols), Vector(x.cols), {}, {}};
  if (full) {
    const Scatter scatter = scatter_of(gather_rows(x, members));
    for (const double product : scatter.products) result.covariance.push_back(product / result.rows);
  }
  parallel_for(x.cols, [&](int f) {
    const Matrix values = gather_rows(x.columns(f, 1), members);
    const Summary summary = summarize({values.data, members.size()});
    result.mean[f] = summary.mean;
    result.variances[f] = summary.deviation * summary.deviation;
  });
  return result;
}

Density Density::within(Block x, const std::vector<std::vector<int>>& classes) {
  Density result{x.rows, Vector(x.cols), Vector(x.cols), Vector(static_cast<size_t>(x.cols) * x.cols), {}};
  for (const std::vector<int>& members : classes) {
    if (members.empty()) continue;
    const Vector products = scatter_of(gather_rows(x, members)).products;
    for (size_t i = 0; i < products.size(); ++i) result.covariance[i] += products[i] / x.rows;
  }
  for (size_t f = 0; f < result.variances.size(); ++f)
    result.variances[f] = result.covariance[f * (x.cols + 1)];
  return result;
}

void Density::smooth(const std::vector<bool>& counted, double extra, double least) {
  const int size = length(mean);
  for (int f = 0; f < size; ++f) {
    variances[f] = std::max(variances[f] + extra, least);
    if (covariance.empty() && !counted[f]) log_determinant += std::log(variances[f]);
  }
  if (covariance.empty()) return;
  for (ptrdiff_t f = 0; f < size; ++f) {
    for (ptrdiff_t g = 0; counted[f] && g < size; ++g)
      covariance[f * size + g] = covariance[g * size + f] = 0;
    covariance[f * (size + 1)] = counted[f] ? 0 : variances[f];
    if (counted[f]) log_determinant -= std::log(least);  // which its flat direction adds below
  }
  const Spectrum axes = spectrum_of(covariance, size);
  for (int a = 0; a < size; ++a) {
    const double variance = std::max(axes.values[a], least);
    log_determinant += std::log(variance);
    whitening.push_back(0);
    for (const double v : axes.vectors[a]) whitening.push_back(v / std::sqrt(variance));
  }
}

Array Density::packed() const {
  Vector all{static_cast<double>(rows), log_determinant};
  for (const Vector* part : {&mean, &variances, &covariance, &whitening})
    all.insert(all.end(), part->begin(), part->end());
  return std::make_shared<const Vector>(std::move(all));
}

Density Density::unpacked(const Vector& all, ptrdiff_t size) {
  const bool full = length(all) > 2 + 2 * size;
  Archive::require(length(all) == 2 + size * (full ? 3 + 2 * size : 2) && all[0] >= 0 && all[0] <= kMostRows);
  Density density{.rows = static_cast<int>(all[0]), .log_determinant = all[1]};
  const auto lists = all.begin() + 2;
  density.mean.assign(lists, lists + size);
  density.variances.assign(lists + size, lists + 2 * size);
  if (full) density.covariance.assign(lists + 2 * size, lists + size * (2 + size));
  if (full) density.whitening.assign(lists + size * (2 + size), all.end());
  return density;
}

Ellipse Density::ellipse(int label) const {
  const size_t size = mean.size();
  Ellipse result{mean, covariance, label};
  result.covariance.resize(size * size);
  for (size_t f = 0; f < size; ++f) result.covariance[f * (size + 1)] = variances[f];
  return result;
}

double Density::share(const Encoding& encoding, int feature) const {
  const Feature& own = encoding.features[feature];
  return (std::clamp(own.scale.invert(mean[feature]), 0.0, 1.0) * rows + 1) /
         (rows + encoding.inputs[own.input].feature_count);
}

void Density::log_density(const Encoding& encoding, const std::vector<bool>& counted, Block x,
                          double* out) const {
  // −2·log p is summed.
  std::fill_n(out, x.rows, log_determinant);
  const Matrix centred(x.rows, whitening.empty() ? 0 : x.cols);
  for (int f = 0; f < x.cols; ++f) {
    if (counted[f]) {
      const Scale scale = encoding.features[f].scale;
      std::transform(out, out + x.rows, x.col(f), out,
                     [scale, cost = -2 * std::log(share(encoding, f))](double sum, double v) {
                       return sum + cost * scale.invert(v);
                     });
    } else if (whitening.empty()) {
      kernel::add_squares(x.col(f), mean[f], 1 / variances[f], x.rows, out);
    } else {
      std::transform(x.col(f), x.col(f) + x.rows, centred.col(f),
                     [centre = mean[f]](double v) { return v - centre; });
    }
  }
  const Matrix z(x.rows, centred.cols);
  if (!whitening.empty()) kernel::affine(centred, whitening.data(), z);
  for (int f = 0; f < z.cols; ++f) kernel::add_squares(z.col(f), 0, 1, x.rows, out);
  std::transform(out, out + x.rows, out,
                 [](double sum) { return -0.5 * (std::abs(sum) < 1e300 ? sum : 1e300); });
}

}  // namespace sx
