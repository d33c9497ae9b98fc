// Bayes' rule: p(class | x) ∝ p(class)·p(x | class). A step fits one class.
#include "core/math/job.h"
#include "core/math/solve.h"
#include "core/models/bayes/density.h"
#include "core/models/catalog.h"
#include "core/models/sklearn/estimator.h"
#include "core/notes/training.h"

namespace sx {
namespace {

constexpr int kMostCovariedFeatures = 500;

// A class that is not fitted yet has the bell of all the rows together.
class BayesModel final : public Model {
 public:
  BayesModel(DatasetPtr data, std::vector<DensityPtr> fitted, DensityPtr pooled, std::vector<bool> counted)
      : Model(std::move(data), Loss::Log),
        fitted_(std::move(fitted)),
        pooled_(std::move(pooled)),
        counted_(std::move(counted)),
        priors_(class_priors(this->data())) {}

  void predict(Block features, const Prediction& out) const override {
    const OutBlock scores = out.support().slice(0, features.rows);
    for (int c = 0; c < classes(); ++c) {
      bell(c).log_density(data().encoding, counted_, features, scores.col(c));
      std::transform(scores.col(c), scores.col(c) + scores.rows, scores.col(c),
                     [prior = std::log(priors_[c])](double v) { return v + prior; });
    }
    finish_scores(out, features.rows, Link::Softmax);
  }

  [[nodiscard]] Overlays overlays() const override {
    Overlays ellipses;
    for (int c = 0; length(pooled_->mean) <= kMostCovariedFeatures && c < length(fitted_); ++c)
      ellipses.emplace_back(bell(c).ellipse(c));
    return ellipses;
  }

  [[nodiscard]] Explanation explain(const Vector& features) const override {
    const Prediction said = predict_one(*this, features);
    const double constant =
        -0.5 * static_cast<double>(std::ranges::count(counted_, false)) * std::log(2 * std::numbers::pi);
    Grid grid{{Tr::tr("class"), Tr::tr("prior"), Tr::tr("log density"), Tr::tr("probability")}, {}};
    for (int c = 0; c < classes(); ++c) {
      double density = 0;
      bell(c).log_density(data().encoding, counted_, Matrix::of_row(features), &density);
      grid.rows.push_back(
          {data().labels[c].name, brief(priors_[c]), brief(density + constant), brief(said.support()(0, c))});
    }
    return {{Tr::tr("Prior times density is greatest for “%1”.").arg(data().target_label(*said.value()))},
            {grid},
            {}};
  }

 private:
  [[nodiscard]] const Density& bell(int label) const {
    return label < length(fitted_) ? *fitted_[label] : *pooled_;
  }

  std::vector<DensityPtr> fitted_;
  DensityPtr pooled_;
  std::vector<bool> counted_;
  Vector priors_;
};

class BayesTrainer final : public Trainer {
 public:
  BayesTrainer(DatasetPtr data, const Settings& settings)
      : data_(std::move(data)),
        full_(settings.choice("covariance") == "full"),
        shares_(settings.choice("covariance") == "shared"),
        members_(rows_by_class(*data_)) {
    Density all{data_->train.size()};
    double widest = 0;
    for (int f = 0; const Summary& summary : feature_summaries(*data_)) {
      counted_.push_back(counts_levels(settings) && data_->encoding.features[f++].level >= 0);
      all.mean.push_back(summary.mean);
      all.variances.push_back(summary.deviation * summary.deviation);
      if (!counted_.back()) widest = std::max(widest, all.variances.back());
    }
    if (widest <= 1e-280) widest = 1;
    extra_ = settings.number("smoothing") * widest;
    least_ = 1e-15 * widest;
    add(smoothed(std::move(all)));
  }

  [[nodiscard]] int64_t epoch_limit() const override { return data_->classes; }
  void advance(const Steps& /*steps*/) override { fit_first(std::min(used_ + 1, data_->classes)); }

  void exchange(Archive& archive) override {
    std::vector<Array> saved(packed_.begin(), packed_.begin() + used_ + 1);
    archive.shared("bells", saved);
    Archive::require(!saved.empty() && length(saved) <= data_->classes + 1);
    used_ = length(saved) - 1;
    if (std::ranges::mismatch(saved, packed_).in1 == saved.end()) return;
    std::vector<DensityPtr> bells;
    bells.reserve(saved.size());
    for (const Array& array : saved)
      bells.push_back(std::make_shared<const Density>(Density::unpacked(*array, data_->train.features.cols)));
    bells_ = std::move(bells);
    packed_ = std::move(saved);
  }

  [[nodiscard]] bool converged() const override { return used_ == data_->classes; }
  [[nodiscard]] bool closed_form() const override { return true; }
  [[nodiscard]] ModelPtr model() const override {
    return std::make_shared<BayesModel>(data_, std::vector(bells_.begin() + 1, bells_.begin() + 1 + used_),
                                        bells_[0], counted_);
  }

  [[nodiscard]] StepRecord last_step() const override {
    Explanation result{{Tr::tr("Each step takes the rows of one class, fits a bell curve to each number and "
                               "counts the levels of each category.")},
                       {},
                       {}};
    if (used_ > 0) {
      const Density& bell = *bells_[used_];
      result.lines << Tr::tr("Rows of “%1”: %2. Its prior is %3.")
                          .arg(data_->labels[used_ - 1].name, grouped(bell.rows),
                               brief(class_priors(*data_)[used_ - 1]));
      Grid grid{{Tr::tr("feature"), Tr::tr("mean"), Tr::tr("deviation")}, {}};
      for (int f = 0; f < std::min(length(bell.mean), kExplainedRows); ++f) {
        const Feature& feature = data_->encoding.features[f];
        if (counted_[f]) {
          grid.rows.push_back({feature.name, percent(bell.share(data_->encoding, f)), {}});
          continue;
        }
        grid.rows.push_back({feature.name, brief(feature.scale.offset + feature.scale.scale * bell.mean[f]),
                             brief(feature.scale.scale * std::sqrt(bell.variances[f]))});
      }
      result.grids.push_back(grid);
    }
    return {
        Tr::tr("classes fitted: %1 of %2").arg(used_).arg(data_->classes), {}, [result] { return result; }};
  }

 private:
  [[nodiscard]] DensityPtr smoothed(Density density) const {
    density.smooth(counted_, extra_, least_);
    return std::make_shared<const Density>(std::move(density));
  }

  void add(const DensityPtr& bell) {
    packed_.push_back(bell->packed());
    bells_.push_back(bell);
  }

  [[nodiscard]] DensityPtr density_of(const std::vector<int>& rows) {
    Density own = Density::of(data_->train.features, rows, full_);
    if (!shares_) return smoothed(std::move(own));
    if (!shared_) shared_ = smoothed(Density::within(data_->train.features, members_));
    Density bell = *shared_;
    std::tie(bell.rows, bell.mean) = std::pair(own.rows, own.mean);
    return std::make_shared<const Density>(std::move(bell));
  }

  void fit_first(int classes) {
    while (length(bells_) <= classes) {
      const std::vector<int>& rows = members_[bells_.size() - 1];
      // A resample may lack a class altogether.
      add(rows.empty() ? DensityPtr(bells_[0]) : density_of(rows));
    }
    used_ = classes;
  }

  DatasetPtr data_;
  bool full_, shares_;
  DensityPtr shared_;          // the spread within the classes, once it is needed
  std::vector<bool> counted_;  // whether each feature is an indicator that is counted
  std::vector<std::vector<int>> members_;
  double extra_ = 0, least_ = 0;
  std::vector<DensityPtr> bells_;  // of all the rows, then of each class so far
  std::vector<Array> packed_;      // the same, as checkpoints share them
  int used_ = 0;
};

void declare_bayes(Settings& settings, const Dataset& data) {
  const QString covariance = settings.add_choice(
      {.name = "covariance",
       .label = Tr::tr("Covariance"),
       .help = Tr::tr("Naive takes the features as independent within a class. Full lets its ellipses tilt. "
                      "Shared gives every class the same ellipse, and so straight boundaries."),
       .choices = {"naive", "full", "shared"}});
  if (covariance != "naive" && data.train.features.cols > kMostCovariedFeatures) {
    throw Error(Note(say::kCovarianceTooLarge, kMostCovariedFeatures, data.train.features.cols)
                    .with({{"covariance", "naive"}}));
  }
  add_categories(settings);
  // Among many features some are nearly constant within a class, and a bell that narrow overrules all the
  // rest.
  const bool many = data.preparation.scaling != Scaling::None && length(data.encoding.inputs) > 40;
  settings.add({.name = "smoothing",
                .label = Tr::tr("Smoothing"),
                .help = Tr::tr("The share of the widest feature's variance that is added to every variance."),
                .role = Role::Complexity,
                .default_value = many ? 0.1 : 1e-9,
                .valid = {0, 1e6},
                .slider = {1e-9, 10},
                .logarithmic = true,
                .flexibility = -1});
}

}  // namespace

Algorithm bayes_algorithm() {
  return {.name = "bayes",
          .title = Tr::tr("Gaussian Bayes"),
          .help = Tr::tr("Fits a bell curve to each class and counts its categories, then gives a point to "
                         "the class under which it is most "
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
