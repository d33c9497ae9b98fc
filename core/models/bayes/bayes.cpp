// Gaussian Bayes: p(class | x) ∝ p(class)·N(x; μ, Σ), with Σ diagonal (naive) or full. A step fits one class.
#include "core/math/job.h"
#include "core/math/solve.h"
#include "core/models/catalog.h"
#include "core/models/sklearn/estimator.h"
#include "core/notes/training.h"

namespace sx {
namespace {

constexpr int kMostCovariedFeatures = 500;

struct Gaussian {
  int rows = 0;
  Vector mean;
  Vector variances;
  Vector covariance;  // if full
  Vector whitening;   // if full, the affine weights that turn x − μ into independent unit normals
  double log_determinant = 0;

  // As one array: the rows, the log determinant, then the four lists in turn.
  [[nodiscard]] Array packed() const {
    Vector all{static_cast<double>(rows), log_determinant};
    for (const Vector* part : {&mean, &variances, &covariance, &whitening})
      all.insert(all.end(), part->begin(), part->end());
    return std::make_shared<const Vector>(std::move(all));
  }
  static Gaussian unpacked(const Vector& all, ptrdiff_t size) {
    const bool full = length(all) > 2 + 2 * size;
    Archive::require(length(all) == 2 + size * (full ? 3 + 2 * size : 2) && all[0] >= 0 &&
                     all[0] <= kMostRows);
    Gaussian bell{.rows = static_cast<int>(all[0]), .log_determinant = all[1]};
    const auto lists = all.begin() + 2;
    bell.mean.assign(lists, lists + size);
    bell.variances.assign(lists + size, lists + 2 * size);
    if (full) bell.covariance.assign(lists + 2 * size, lists + size * (2 + size));
    if (full) bell.whitening.assign(lists + size * (2 + size), all.end());
    return bell;
  }

  // Writes log N(x; μ, Σ), less the constant that all classes share.
  void log_density(Block x, double* out) const {
    const Matrix centred(x.rows, x.cols);
    for (int f = 0; f < x.cols; ++f) {
      const double unit = whitening.empty() ? 1 / std::sqrt(variances[f]) : 1;
      std::transform(x.col(f), x.col(f) + x.rows, centred.col(f),
                     [unit, centre = mean[f]](double v) { return (v - centre) * unit; });
    }
    const Matrix z = whitening.empty() ? centred : Matrix(x.rows, x.cols);
    if (!whitening.empty()) kernel::affine(centred, whitening.data(), z);
    std::fill_n(out, x.rows, log_determinant);
    for (int f = 0; f < x.cols; ++f)
      std::transform(out, out + x.rows, z.col(f), out, [](double sum, double v) { return sum + v * v; });
    std::transform(out, out + x.rows, out, [](double sum) { return -0.5 * (sum < 1e300 ? sum : 1e300); });
  }
};
using GaussianPtr = std::shared_ptr<const Gaussian>;

// The maximum-likelihood mean and (co)variances of some rows.
Gaussian moments_of(Block x, bool full) {
  Gaussian result{x.rows, Vector(x.cols), Vector(x.cols), {}, {}};
  const Scatter scatter = full ? scatter_of(x) : Scatter{};
  for (const double product : scatter.products) result.covariance.push_back(product / x.rows);
  parallel_for(x.cols, [&](int f) {
    const Scatter own = full ? Scatter{} : scatter_of(x.columns(f, 1));
    result.mean[f] = full ? scatter.means[f] : own.means[0];
    result.variances[f] = std::max(0.0, full ? scatter(f, f) : own(0, 0)) / x.rows;
  });
  return result;
}

// Adds `extra` to every variance, and keeps each direction's above `least`.
GaussianPtr smoothed(Gaussian bell, double extra, double least) {
  const int size = length(bell.mean);
  for (double& variance : bell.variances) variance = std::max(variance + extra, least);
  if (bell.covariance.empty()) {
    for (const double variance : bell.variances) bell.log_determinant += std::log(variance);
    return std::make_shared<const Gaussian>(std::move(bell));
  }
  for (int f = 0; f < size; ++f) bell.covariance[static_cast<size_t>(f) * (size + 1)] = bell.variances[f];
  const Spectrum axes = spectrum_of(bell.covariance, size);
  for (int a = 0; a < size; ++a) {
    const double variance = std::max(axes.values[a], least);
    bell.log_determinant += std::log(variance);
    bell.whitening.push_back(0);
    for (const double v : axes.vectors[a]) bell.whitening.push_back(v / std::sqrt(variance));
  }
  return std::make_shared<const Gaussian>(std::move(bell));
}

// A class that is not fitted yet has the bell of all the rows together.
class BayesModel final : public Model {
 public:
  BayesModel(DatasetPtr data, std::vector<GaussianPtr> fitted, GaussianPtr pooled)
      : Model(std::move(data), Loss::Log),
        fitted_(std::move(fitted)),
        pooled_(std::move(pooled)),
        priors_(class_priors(this->data())) {}

  void predict(Block features, const Prediction& out) const override {
    const OutBlock scores = out.support().slice(0, features.rows);
    for (int c = 0; c < classes(); ++c) {
      bell(c).log_density(features, scores.col(c));
      std::transform(scores.col(c), scores.col(c) + scores.rows, scores.col(c),
                     [prior = std::log(priors_[c])](double v) { return v + prior; });
    }
    finish_scores(out, features.rows, Link::Softmax);
  }

  [[nodiscard]] Overlays overlays() const override {
    Overlays ellipses;
    const size_t size = pooled_->mean.size();
    for (int c = 0; size <= kMostCovariedFeatures && c < length(fitted_); ++c) {
      Ellipse ellipse{bell(c).mean, bell(c).covariance, c};
      ellipse.covariance.resize(size * size);
      for (size_t f = 0; f < size; ++f) ellipse.covariance[f * (size + 1)] = bell(c).variances[f];
      ellipses.emplace_back(std::move(ellipse));
    }
    return ellipses;
  }

  [[nodiscard]] Explanation explain(const Vector& features) const override {
    const Prediction said = predict_one(*this, features);
    const double constant = -0.5 * length(features) * std::log(2 * std::numbers::pi);
    Grid grid{{Tr::tr("class"), Tr::tr("prior"), Tr::tr("log density"), Tr::tr("probability")}, {}};
    for (int c = 0; c < classes(); ++c) {
      double density = 0;
      bell(c).log_density(Matrix::of_row(features), &density);
      grid.rows.push_back(
          {data().labels[c].name, brief(priors_[c]), brief(density + constant), brief(said.support()(0, c))});
    }
    return {{Tr::tr("Prior times density is greatest for “%1”.").arg(data().target_label(*said.value()))},
            {grid},
            {}};
  }

 private:
  [[nodiscard]] const Gaussian& bell(int label) const {
    return label < length(fitted_) ? *fitted_[label] : *pooled_;
  }

  std::vector<GaussianPtr> fitted_;
  GaussianPtr pooled_;
  Vector priors_;
};

class BayesTrainer final : public Trainer {
 public:
  BayesTrainer(DatasetPtr data, const Settings& settings)
      : data_(std::move(data)),
        full_(settings.choice("covariance") == "full"),
        members_(rows_by_class(*data_)) {
    Gaussian all = moments_of(data_->train.features, false);
    const double widest = std::ranges::max(all.variances) > 1e-280 ? std::ranges::max(all.variances) : 1;
    extra_ = settings.number("smoothing") * widest;
    least_ = 1e-15 * widest;
    add(smoothed(std::move(all), extra_, least_));
  }

  [[nodiscard]] int64_t epoch_limit() const override { return data_->classes; }
  void advance(const Steps& /*steps*/) override { fit_first(std::min(used_ + 1, data_->classes)); }

  void exchange(Archive& archive) override {
    std::vector<Array> saved(packed_.begin(), packed_.begin() + used_ + 1);
    archive.shared("bells", saved);
    Archive::require(!saved.empty() && length(saved) <= data_->classes + 1);
    used_ = length(saved) - 1;
    if (std::ranges::mismatch(saved, packed_).in1 == saved.end()) return;
    std::vector<GaussianPtr> bells;
    bells.reserve(saved.size());
    for (const Array& array : saved)
      bells.push_back(
          std::make_shared<const Gaussian>(Gaussian::unpacked(*array, data_->train.features.cols)));
    bells_ = std::move(bells);
    packed_ = std::move(saved);
  }

  [[nodiscard]] bool converged() const override { return used_ == data_->classes; }
  [[nodiscard]] bool closed_form() const override { return true; }
  [[nodiscard]] ModelPtr model() const override {
    return std::make_shared<BayesModel>(data_, std::vector(bells_.begin() + 1, bells_.begin() + 1 + used_),
                                        bells_[0]);
  }

  [[nodiscard]] StepRecord last_step() const override {
    Explanation result{{Tr::tr("Each step fits a bell curve to the rows of one class.")}, {}, {}};
    if (used_ > 0) {
      const Gaussian& bell = *bells_[used_];
      result.lines << Tr::tr("Rows of “%1”: %2. Its prior is %3.")
                          .arg(data_->labels[used_ - 1].name, grouped(bell.rows),
                               brief(class_priors(*data_)[used_ - 1]));
      Grid grid{{Tr::tr("feature"), Tr::tr("mean"), Tr::tr("deviation")}, {}};
      for (int f = 0; f < std::min(length(bell.mean), kExplainedRows); ++f) {
        const Feature& feature = data_->encoding.features[f];
        grid.rows.push_back({feature.name, brief(feature.scale.offset + feature.scale.scale * bell.mean[f]),
                             brief(feature.scale.scale * std::sqrt(bell.variances[f]))});
      }
      result.grids.push_back(grid);
    }
    return {
        Tr::tr("classes fitted: %1 of %2").arg(used_).arg(data_->classes), {}, [result] { return result; }};
  }

 private:
  void add(const GaussianPtr& bell) {
    packed_.push_back(bell->packed());
    bells_.push_back(bell);
  }

  void fit_first(int classes) {
    while (length(bells_) <= classes) {
      const Matrix rows = gather_rows(data_->train.features, members_[bells_.size() - 1]);
      // A resample may lack a class altogether.
      add(rows.rows == 0 ? GaussianPtr(bells_[0]) : smoothed(moments_of(rows, full_), extra_, least_));
    }
    used_ = classes;
  }

  DatasetPtr data_;
  bool full_;
  std::vector<std::vector<int>> members_;
  double extra_ = 0, least_ = 0;
  std::vector<GaussianPtr> bells_;  // of all the rows, then of each class so far
  std::vector<Array> packed_;       // the same, as checkpoints share them
  int used_ = 0;
};

void declare_bayes(Settings& settings, const Dataset& data) {
  const QString covariance = settings.add_choice(
      {.name = "covariance",
       .label = Tr::tr("Covariance"),
       .help = Tr::tr("Naive takes the features as independent within a class. Full lets its ellipses tilt."),
       .choices = {"naive", "full"}});
  if (covariance == "full" && data.train.features.cols > kMostCovariedFeatures) {
    throw Error(Note(say::kCovarianceTooLarge, kMostCovariedFeatures, data.train.features.cols)
                    .with({{"covariance", "naive"}}));
  }
  // A category's indicator is often constant within a class, and a bell that narrow overrules all the rest.
  const bool indicators = data.preparation.scaling != Scaling::None &&
                          std::ranges::any_of(data.encoding.inputs, &Input::categorical);
  settings.add({.name = "smoothing",
                .label = Tr::tr("Smoothing"),
                .help = Tr::tr("The share of the widest feature's variance that is added to every variance."),
                .role = Role::Complexity,
                .default_value = indicators ? 0.1 : 1e-9,
                .valid = {0, 1e6},
                .slider = {1e-9, 10},
                .logarithmic = true,
                .flexibility = -1});
}

}  // namespace

Algorithm bayes_algorithm() {
  return {
      .name = "bayes",
      .title = Tr::tr("Gaussian Bayes"),
      .help = Tr::tr("Fits a bell curve to each class, and gives a point to the class under which it is most "
                     "likely, allowing for how common each is. There is nothing to iterate. It does well "
                     "where each class is one blob, and badly where it is not."),
      .only = Task::Classify,
      .scale_free = true,
      .main_parameter = "smoothing",
      .epoch_name = Tr::tr("step"),
      .declare = declare_bayes,
      .start = start_trainer<BayesTrainer>,
      .estimator = bayes_estimator,
      .stops_early = [](const Options&) { return false; }};
}

}  // namespace sx
