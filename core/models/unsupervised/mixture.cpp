#include "core/models/unsupervised/mixture.h"

#include <numbers>

#include "core/math/job.h"
#include "core/models/unsupervised/silhouette.h"
#include "core/models/unsupervised/starts.h"

namespace sx {
namespace {

constexpr double kNegligible = 1e-13;  // a responsibility
constexpr double kLeastVariance = 1e-290;

DensityPtr finished_bell(Density bell, double smoothing) {
  const double widest = std::ranges::max(bell.variances);
  bell.smooth(std::vector<bool>(bell.mean.size()), smoothing,
              std::max({0.5 * smoothing, 1e-15 * widest, kLeastVariance}));
  return std::make_shared<const Density>(std::move(bell));
}

// Adds to one bell's moments. `scratch` is one column wider than the rows.
void add_moments(Block x, const double* responsibilities, const Density& bell, OutBlock scratch,
                 double* moments) {
  std::array<int, kBlockRows> rows{};
  int count = 0;
  double* roots = scratch.col(x.cols);
  for (int i = 0; i < x.rows; ++i) {
    rows[count] = i;
    roots[count] = responsibilities[i];
    count += responsibilities[i] > kNegligible ? 1 : 0;
  }
  if (count == 0) return;
  moments[0] += kernel::sum(roots, count);
  for (int i = 0; i < count; ++i) roots[i] = std::sqrt(roots[i]);
  const OutBlock centred = scratch.slice(0, count).columns(0, x.cols);
  double* products = moments + 1 + x.cols;
  for (int j = 0; j < x.cols; ++j) {
    const double* values = x.col(j);
    double* out = centred.col(j);
    const double mean = bell.mean[j];
    for (int i = 0; i < count; ++i) out[i] = (values[rows[i]] - mean) * roots[i];
    moments[1 + j] += kernel::dot(out, roots, count);
    if (bell.covariance.empty()) products[j] += kernel::dot(out, out, count);
  }
  if (!bell.covariance.empty()) kernel::cross(centred, centred, products, x.cols, true);
}

Mixture around(const Lloyd& lloyd, const Settings& settings) {
  const int k = length(lloyd.sizes);
  const ptrdiff_t width = length(lloyd.centres) / k;
  const double variance = lloyd.inertia / length(lloyd.clusters()) / static_cast<double>(width);
  Mixture mixture{Vector(k, 1.0 / k)};
  for (int c = 0; c < k; ++c) {
    Density bell{.mean = {lloyd.centres.begin() + c * width, lloyd.centres.begin() + (c + 1) * width},
                 .variances = Vector(width, variance)};
    if (settings.choice("covariance") == "full") bell.covariance.resize(width * width);
    mixture.bells.push_back(finished_bell(std::move(bell), settings.number("smoothing")));
  }
  return mixture;
}

struct Trial {
  Mixture start, now;
  double likelihood = -kInfinity;
};

}  // namespace

Mixture Mixture::first(const Dataset& data, const Settings& settings) {
  if (const Vector placed = placed_centres(data, settings); !placed.empty())
    return around(Lloyd(row_store(data), placed), settings);
  const RowStore sample(
      gather_rows(data.train.features,
                  scattered_sample(data.train.size(), std::max(2000, 100 * settings.whole("clusters")))));
  const int rows = sample.columns.rows;
  const bool narrow = sample.columns.cols <= kMostNarrowFeatures;
  std::vector<Trial> trials(settings.whole("starts"));
  // k-means gives the better start on many features. On few it cuts across stretched clusters, so every other
  // start goes without it.
  parallel_for(length(trials), [&](int i) {
    Lloyd lloyd(sample, drawn_centres(sample, settings, i));
    const bool settles = settings.choice("init") == "kmeans++" && (!narrow || i % 2 == 0);
    for (int done = 0; settles && done < 30 && lloyd.changed > 0; ++done) lloyd.iterate();
    trials[i].start = trials[i].now = around(lloyd, settings);
  });

  // After each heat the best quarter go on.
  const auto merit = [&](const Trial& trial) {
    return std::pair(narrow && std::ranges::min(trial.now.weights) * rows > fewest_rows(sample.columns.cols),
                     trial.likelihood);
  };
  for (int steps = narrow ? 15 : 4; length(trials) > 1; steps *= 2) {
    parallel_for(length(trials), [&](int i) {
      Trial& trial = trials[i];
      for (int step = 0; step < steps; ++step) {
        const Expectation expected(data.encoding, sample.columns, trial.now);
        if (expected.log_likelihood - std::exchange(trial.likelihood, expected.log_likelihood) < 1e-4 * rows)
          break;
        trial.now = expected.maximum(trial.now, settings.number("smoothing"));
      }
    });
    std::ranges::stable_sort(trials, std::greater{}, merit);
    trials.resize(blocks_of(length(trials), 4));
  }
  return trials[0].start;
}

double Mixture::responsibilities(const Encoding& encoding, Block x, OutBlock out) const {
  const std::vector<bool> counted(x.cols);
  std::array<double, kBlockRows> tops{};
  tops.fill(-kInfinity);
  for (int c = 0; c < out.cols; ++c) {
    double* scores = out.col(c);
    bells[c]->log_density(encoding, counted, x, scores);
    const double prior = std::log(weights[c]);
    for (int i = 0; i < x.rows; ++i) tops[i] = std::max(tops[i], scores[i] += prior);
  }
  kernel::probabilities(Link::Softmax, out);
  // The likeliest bell's density is its responsibility's share of the whole. A block's shares have one
  // logarithm.
  double sum = -0.5 * x.rows * x.cols * std::log(2 * std::numbers::pi);
  double shares = 1;
  for (int i = 0; i < x.rows; ++i) {
    double share = 0;
    for (int c = 0; c < out.cols; ++c) share = std::max(share, out(i, c));
    sum += tops[i];
    shares *= share;
    if (i % 64 == 63 || i + 1 == x.rows) sum -= std::log(std::exchange(shares, 1));
  }
  return sum;
}

Expectation::Expectation(const Encoding& encoding, Block x, const Mixture& mixture) {
  const int k = length(mixture.bells);
  const size_t each =
      1 + x.cols + std::max(mixture.bells[0]->covariance.size(), mixture.bells[0]->mean.size());
  const int task =
      x.rows > 16 * kBlockRows ? task_rows(x.rows, static_cast<double>(k * each)) : 2 * kBlockRows;
  moments_ = parallel_sum<Sums>(x.rows, task, [&](int start, int rows) {
    Sums part(k * each + 1);
    const Matrix shares(kBlockRows, k);
    const Matrix scratch(kBlockRows, x.cols + 1);
    for (int first = start; first < start + rows; first += kBlockRows) {
      check_cancelled();
      const Block block = x.slice(first, std::min(kBlockRows, start + rows - first));
      part.back() += mixture.responsibilities(encoding, block, shares.top(block.rows));
      for (int c = 0; c < k; ++c)
        add_moments(block, shares.col(c), *mixture.bells[c], scratch, &part[c * each]);
    }
    return part;
  });
  log_likelihood = moments_.back();
}

Mixture Expectation::maximum(const Mixture& before, double smoothing) const {
  Mixture next = before;
  const size_t each = (moments_.size() - 1) / next.bells.size();
  parallel_for(length(next.bells), [&](int c) {
    const Density& old = *before.bells[c];
    const size_t width = old.mean.size();
    const double rows = next.weights[c] = moments_[c * each] + 1e-15;
    if (rows < 1e-9) return;  // no row is left to shape it
    const double* sums = &moments_[c * each + 1];
    const double* products = sums + width;
    Density bell{0, old.mean, Vector(width), Vector(old.covariance.size())};
    for (size_t j = 0; j < width; ++j) {
      bell.mean[j] += sums[j] / rows;
      for (size_t i = 0; i <= j && !old.covariance.empty(); ++i)
        bell.covariance[j * width + i] = bell.covariance[i * width + j] =
            products[j * width + i] / rows - sums[i] / rows * (sums[j] / rows);
      bell.variances[j] =
          std::max(0.0, old.covariance.empty() ? products[j] / rows - std::pow(sums[j] / rows, 2)
                                               : bell.covariance[j * (width + 1)]);
    }
    next.bells[c] = finished_bell(std::move(bell), smoothing);
  });
  const double total = std::reduce(next.weights.begin(), next.weights.end());
  for (double& weight : next.weights) weight /= total;
  return next;
}

}  // namespace sx
