#include "core/models/svm/svm_kernel.h"

#include "core/math/job.h"
#include "core/models/svm/svm_kernel.h"

namespace sx {
namespace {

// All the gaps at once are one product of matrices, which is far faster than a column at a time.
bool keeps_all_gaps(const Dataset& data) {
  return data.train.features.cols > 64 && data.train.size() <= 10'000 &&
         fits_in_memory(16.0 * data.train.size() * data.train.size());
}

// A column for each training row, in the panels' units.
struct AllGaps {
  Matrix storage;
  BasicBlock<float> gaps;
};
const AllGaps& all_gaps(const Dataset& data, const PanelUnits& single) {
  return data.cached([&] {
    const Block x = data.train.features;
    const Panels panels(x, single);
    const Matrix storage(blocks_of(x.rows, 2), x.rows);
    const BasicBlock<float> gaps{reinterpret_cast<float*>(storage.data), x.rows, x.rows, 2 * storage.stride};
    parallel_blocks(x.rows, 120, [&](int first, int count) {
      panels.measure(Queries(x.slice(first, count), single), 0, 1 / single.gap_unit(),
                     gaps.columns(first, count));
    });
    return AllGaps{storage, gaps};
  });
}

}  // namespace

Spread spread_of(const Dataset& data) {
  Spread spread;
  for (const Summary& summary : feature_summaries(data)) {
    spread.variance += std::pow(summary.deviation, 2);
    spread.longest += std::pow(std::max(-summary.range.low, summary.range.high), 2);
  }
  return spread;
}

SvmKernel::SvmKernel(const Dataset& data, const Settings& settings)
    : kind(static_cast<Kind>(names().indexOf(settings.choice("kernel")))),
      gamma(settings.number("gamma")),
      power(settings.whole("power")) {
  // Rounding moves a kernel value by about γ·variance·1e-7, and a decision by C times that.
  const double rounding =
      1e-7 * std::max(1.0, gamma * spread_of(data).variance) * std::max(1.0, settings.number("c"));
  if (kind == Kind::Rbf && data.train.features.cols > kWide && 100 * rounding <= settings.number("tolerance"))
    single = &data.cached([&] { return PanelUnits(data.train.features, Norm::Euclidean, false); });
}

double SvmKernel::with_itself(double squared_norm) const {
  if (kind == Kind::Rbf) return 1;
  return kind == Kind::Linear ? squared_norm : std::pow(gamma * squared_norm + 1, power);
}

void SvmKernel::column(Block x, const Vector& point, double* out) const {
  if (kind == Kind::Rbf) return kernel::gaussian(x, point.data(), gamma, out);
  const bool linear = kind == Kind::Linear;
  Vector weights{linear ? 0.0 : 1.0};
  for (const double v : point) weights.push_back(linear ? v : gamma * v);
  kernel::affine(x, weights.data(), {out, x.rows, 1, 0});
  if (!linear) kernel::raise(out, x.rows, power);
}

KernelColumns::KernelColumns(const Dataset& data, const SvmKernel& kernel, std::vector<int> rows)
    : data_(&data), kernel_(kernel), rows_(std::move(rows)) {
  if (kernel.single != nullptr && keeps_all_gaps(data)) return;
  const Matrix own =
      length(rows_) == data.train.size() ? data.train.features : gather_rows(data.train.features, rows_);
  if (kernel.single != nullptr) panels_.emplace(own, *kernel.single);
  if (kernel.single == nullptr) exact_ = own;
}

double KernelColumns::diagonal(int i) const {
  double squares = 0;
  for (int f = 0; f < exact_.cols; ++f) squares += exact_(i, f) * exact_(i, f);
  return kernel_.with_itself(squares);
}

void KernelColumns::write(int i, double* out) const {
  if (kernel_.single == nullptr) return kernel_.column(exact_, exact_.row(i), out);
  if (panels_) {
    panels_->measure(Queries(data_->train.features.slice(rows_[i], 1), *kernel_.single), 0, -kernel_.gamma,
                     OutBlock{out, length(rows_), 1, 0});
  } else {
    std::ranges::transform(
        rows_, out,
        [gaps = all_gaps(*data_, *kernel_.single).gaps.col(rows_[i]),
         factor = -kernel_.gamma * kernel_.single->gap_unit()](int row) { return factor * gaps[row]; });
  }
  kernel::exponential(out, length(rows_));
  out[i] = 1;
}

}  // namespace sx
