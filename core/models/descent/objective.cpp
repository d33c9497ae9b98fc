#include "core/models/descent/objective.h"

#include "core/math/job.h"
#include "core/math/solve.h"
#include "core/models/linear/linear_model.h"

namespace sx {
namespace {

struct PartialSums {
  Tally tally;
  Sums gradient;

  PartialSums& operator+=(const PartialSums& other) {
    tally += other.tally;
    gradient += other.gradient;
    return *this;
  }
};

Vector linear_penalty_mask(const Dataset& data) {
  const int width = data.terms.size() + 1;
  Vector mask(static_cast<size_t>(width) * outputs_for(data), 1);
  for (int i = 0; i < length(mask); i += width) mask[i] = 0;
  return mask;
}

// Of one row's loss, by its score.
double greatest_bend(const Dataset& data) {
  const Link link = link_for(data);
  return link == Link::Squared ? 2
                               : (link == Link::Logistic ? 0.25 : 0.5) * std::ranges::max(data.class_weights);
}

}  // namespace

void add_slopes(Block x, Block residuals, double* gradient) {
  const ptrdiff_t width = x.cols + 1;
  for (int k = 0; k < residuals.cols; ++k) gradient[k * width] += kernel::sum(residuals.col(k), x.rows);
  kernel::cross(x, residuals, gradient + 1, width);
}

Objective::Objective(DatasetPtr data, const Settings& settings, const Vector& penalised)
    : l2(penalised.size()), l1(penalised.size()), intercept(penalised.size()), data_(std::move(data)) {
  Vector& strength = settings.sparse() ? l1 : l2;
  const double lambda = settings.penalty() / data_->train.size();
  for (int i = 0; i < size(); ++i) {
    strength[i] = penalised[i] * lambda;
    intercept[i] = 1 - penalised[i];
  }
}

double Objective::value_of(const Vector& w, const Tally& tally, int rows) const {
  double value = tally.weighted / rows;
  for (int i = 0; i < size(); ++i) value += l2[i] * w[i] * w[i];
  return value;
}

double Objective::l1_penalty(const Vector& w) const {
  double value = 0;
  for (int i = 0; i < size(); ++i) value += l1[i] * std::abs(w[i]);
  return value;
}

void Objective::finish_gradient(const Vector& w, int rows, Vector& gradient) const {
  const double share = 1.0 / rows;
  for (int i = 0; i < length(gradient); ++i) gradient[i] = gradient[i] * share + 2 * l2[i] * w[i];
}

Evaluation Objective::evaluate(const Vector& w, bool with_gradient) const {
  const Rows& train = data_->train;
  // Wide models are worth sharing out even over few rows.
  const int task =
      size() > 1000 && train.size() < 16 * kBlockRows ? kBlockRows / 2 : task_rows(train.size(), size());
  PartialSums sums = parallel_sum<PartialSums>(train.size(), task, [&](int first, int count) {
    PartialSums part{{}, Sums(with_gradient ? size() : 0)};
    part.tally = accumulate(w, train.terms.slice(first, count), train.y() + first,
                            with_gradient ? part.gradient.data() : nullptr);
    return part;
  });
  finish_gradient(w, train.size(), sums.gradient);
  return {sums.tally, value_of(w, sums.tally, train.size()), std::move(sums.gradient)};
}

double Objective::value_on(const Vector& w, const Rows& rows) const {
  return value_of(w, accumulate(w, rows.terms, rows.y(), nullptr), rows.size()) + l1_penalty(w);
}

// The terms of some rows, then their targets.
Matrix Objective::gather(std::span<const int> rows) const {
  const Block by_row = terms_by_row(*data_);
  for (const int row : rows) prefetch_row(by_row, row);
  const Matrix batch(length(rows), by_row.rows - 1);
  // A few rows at a time, so that each line of the batch is written whole.
  for (int first = 0; first < batch.rows; first += kLanes) {
    std::array<const double*, kLanes> from{};
    for (int i = 0; i < kLanes; ++i) from[i] = by_row.col(rows[std::min(first + i, batch.rows - 1)]) + 1;
    for (int j = 0; j < batch.cols; ++j) {
#pragma GCC unroll 8
      for (int i = 0; i < kLanes; ++i) batch(first + i, j) = from[i][j];
    }
  }
  return batch;
}

void Objective::estimate(const Vector& w, std::span<const int> rows, Vector& gradient) {
  // A batch with enough work is taken in two halves, whatever the number of cores.
  const bool halved = rows.size() >= 64 && rows.size() * size() > 200'000;
  const int share = halved ? blocks_of(length(rows), 2 * kLanes) * kLanes : length(rows);
  other_half_.resize(halved ? size() : 0);
  const auto take = [&](int first, int count) {
    Vector& sums = first == 0 ? gradient : other_half_;
    const Matrix batch = gather(rows.subspan(first, count));
    std::ranges::fill(sums, 0);
    accumulate(w, batch.columns(0, batch.cols - 1), batch.col(batch.cols - 1), sums.data());
  };
  halved ? parallel_blocks(length(rows), share, take) : take(0, share);
  kernel::add_scaled(1, other_half_.data(), length(other_half_), gradient.data());
  finish_gradient(w, length(rows), gradient);
}

double Objective::numeric_slope(Vector w, int index, std::span<const int> rows, double step) const {
  const Matrix batch = rows.empty() ? Matrix() : gather(rows);
  const auto value = [&] {
    if (rows.empty()) return evaluate(w, false).value;
    return value_of(w, accumulate(w, batch.columns(0, batch.cols - 1), batch.col(batch.cols - 1), nullptr),
                    batch.rows);
  };
  check_cancelled();
  const double here = value();
  w[index] += step;
  return (value() - here) / step;
}

LinearObjective::LinearObjective(const DatasetPtr& data, const Settings& settings)
    : Objective(data, settings, linear_penalty_mask(*data)),
      link_(link_for(*data)),
      outputs_(outputs_for(*data)) {}

Tally LinearObjective::accumulate(const Vector& w, Block x, const double* y, double* gradient) const {
  Tally tally;
  const Matrix scores(std::min(x.rows, kBlockRows), outputs_);
  for (int start = 0; start < x.rows; start += kBlockRows) {
    const OutBlock z = scores.top(std::min(kBlockRows, x.rows - start));
    for (int i = 0; i < z.rows; i += kLanes) __builtin_prefetch(y + start + i);
    kernel::affine(x.slice(start, z.rows), w.data(), z);
    tally += kernel::link(link_, z, y + start, data().class_weights.data());
    if (gradient != nullptr) add_slopes(x.slice(start, z.rows), z, gradient);
  }
  return tally;
}

// One row and one output is the inner loop of stochastic descent, too short for the block kernels.
void LinearObjective::estimate(const Vector& w, std::span<const int> rows, Vector& gradient) {
  if (by_row_.data == nullptr) by_row_ = terms_by_row(data());
  if (rows.size() > 1 || outputs_ > 1) return Objective::estimate(w, rows, gradient);
  const int width = size();
  const double* x = by_row_.col(rows[0]);
  const double y = x[width];
  const double z = std::transform_reduce(x, x + width, w.data(), 0.0);
  const double slope = link_ == Link::Squared
                           ? 2 * (z - y)
                           : (1 / (1 + std::exp(-z)) - y) * data().class_weights[static_cast<int>(y)];
  for (int j = 0; j < width; ++j) gradient[j] = slope * x[j] + 2 * l2[j] * w[j];
}

void LinearObjective::prefetch(int row) const {
  if (by_row_.data != nullptr) prefetch_row(by_row_, row);
}

// Block (a, b) is Xᵀ·diag(p_a·(δ_ab − p_b))·X, with a column of ones before X.
Vector LinearObjective::hessian(const Vector& w) const {
  const Rows& train = data().train;
  const int width = data().terms.size() + 1;
  const size_t cells = static_cast<size_t>(size()) * size();
  Sums sums = parallel_sum<Sums>(
      train.size(), task_rows(train.size(), static_cast<double>(cells)), [&](int first, int count) {
        Sums part(cells);
        const Matrix p(kBlockRows, outputs_ + 1);
        const Matrix weighted(kBlockRows, width);
        for (int start = first; start < first + count; start += kBlockRows) {
          check_cancelled();
          const int n = std::min(kBlockRows, first + count - start);
          const Block x = train.terms.slice(start, n);
          kernel::affine(x, w.data(), p.top(n).columns(0, outputs_));
          if (link_ != Link::Squared)
            kernel::probabilities(link_, p.top(n).columns(0, std::max(2, outputs_)));
          for (int b = 0; b < outputs_; ++b) {
            for (int a = 0; a <= b; ++a) {
              double* bend = weighted.col(0);
              for (int i = 0; i < n; ++i) {
                bend[i] = link_ == Link::Squared
                              ? 2
                              : p(i, a) * (outputs_ == 1 ? p(i, 1) : (a == b ? 1 : 0) - p(i, b)) *
                                    data().class_weights[static_cast<int>(train.y()[start + i])];
              }
              for (int j = 1; j < width; ++j)
                std::transform(bend, bend + n, x.col(j - 1), weighted.col(j), std::multiplies{});
              double* corner = part.data() + static_cast<ptrdiff_t>(b * width) * size() + a * width;
              for (int j = 0; j < width; ++j)
                corner[static_cast<ptrdiff_t>(j) * size()] += kernel::sum(weighted.col(j), n);
              if (a == b) {
                kernel::cross(x, weighted.top(n).columns(1, width - 1), corner + size() + 1, size(), true);
              } else {
                kernel::cross(x, weighted.top(n), corner + 1, size());
              }
            }
          }
        }
        return part;
      });
  for (double& entry : sums) entry /= train.size();
  for (int i = 0; i < size(); ++i) sums[static_cast<size_t>(i) * (size() + 1)] += 2 * l2[i];
  mirror_upper(sums, size());
  return sums;
}

ModelPtr LinearObjective::model(const Vector& w) const {
  return std::make_shared<LinearModel>(shared_data(), link_ == Link::Squared ? Loss::Squared : Loss::Log, w);
}

QString LinearObjective::label(int index) const { return weight_label(data(), index); }

std::shared_ptr<Objective> linear_objective(const DatasetPtr& data, const Settings& settings) {
  return std::make_shared<LinearObjective>(data, settings);
}

double row_curvature(const Dataset& data) {
  return data.cached([&] {
    const Block x = data.train.terms;
    double squares = 0;
    for (int j = 0; j < x.cols; ++j) kernel::cross(x.columns(j, 1), x.columns(j, 1), &squares, 1);
    return greatest_bend(data) * (1 + squares / x.rows);
  });
}

double curvature_of(const Dataset& data) {
  return data.cached([&] {
    const Block x = data.train.terms;
    const int d = x.cols;
    // (1, X)ᵀ(1, X)·v / n, from the cross-products where there are few terms and from the rows otherwise.
    const auto from_scatter = [&](const Vector& v) {
      const Scatter& scatter = data.scatter();
      Vector product(d + 1, std::inner_product(v.begin() + 1, v.end(), scatter.means.begin(), v[0]));
      for (int i = 0; i < d; ++i) {
        product[i + 1] *= scatter.means[i];
        for (int j = 0; j < d; ++j) product[i + 1] += scatter(j, i) * v[j + 1] / x.rows;
      }
      return product;
    };
    const auto from_rows = [&](const Vector& v) -> Vector {
      return parallel_sum<Sums>(x.rows, task_rows(x.rows, d), [&](int first, int count) {
        Sums part(d + 1);
        const Matrix z(count, 1);
        kernel::affine(x.slice(first, count), v.data(), z);
        add_slopes(x.slice(first, count), z, part.data());
        for (double& entry : part) entry /= x.rows;
        return part;
      });
    };
    return greatest_bend(data) *
           (d <= 300 ? top_eigenpair(d + 1, from_scatter) : top_eigenpair(d + 1, from_rows)).first;
  });
}

}  // namespace sx
