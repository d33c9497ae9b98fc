// A Gaussian mixture by expectation and maximisation. A step shares out the rows, and fits each bell to its
// share.
#include "core/models/catalog.h"
#include "core/models/sklearn/estimator.h"
#include "core/models/unsupervised/mixture.h"
#include "core/models/unsupervised/starts.h"
#include "core/models/unsupervised/unsupervised.h"
#include "core/notes/training.h"

namespace sx {
namespace {

constexpr int kMostBells = 50;
constexpr int kMostFullFeatures = 300;

class MixtureModel final : public ClusterModel {
 public:
  MixtureModel(DatasetPtr data, Mixture mixture, double log_likelihood)
      : ClusterModel(std::move(data), length(mixture.bells)),
        mixture_(std::move(mixture)),
        log_likelihood_(log_likelihood) {}

  [[nodiscard]] Criterion criterion() const override {
    return {"log_likelihood", Tr::tr("Log-likelihood"), log_likelihood_};
  }
  [[nodiscard]] bool has_regions() const override { return true; }

  [[nodiscard]] double bic() const override {
    const double width = data().train.features.cols;
    const double spread = mixture_.bells[0]->covariance.empty() ? width : width * (width + 1) / 2;
    return (count() * (1 + width + spread) - 1) * std::log(data().train.size()) - 2 * log_likelihood_;
  }

  [[nodiscard]] bool collapsed() const override {
    const int width = data().train.features.cols;
    return count() > 1 && width <= kMostNarrowFeatures &&
           std::ranges::min(mixture_.weights) * data().train.size() <= fewest_rows(width);
  }

  [[nodiscard]] Overlays overlays() const override {
    Overlays shapes;
    for (int c = 0; c < count(); ++c) {
      if (data().train.features.cols <= kMostFullFeatures) shapes.emplace_back(mixture_.bells[c]->ellipse(c));
      shapes.emplace_back(Centre{mixture_.bells[c]->mean, c});
    }
    return shapes;
  }

  [[nodiscard]] Explanation explain(const Vector& features) const override {
    const Prediction said = predict_one(*this, features);
    Grid grid{{Tr::tr("cluster"), Tr::tr("weight"), Tr::tr("probability")}, {}};
    for (int c = 0; c < count(); ++c)
      grid.rows.push_back({labels()[c].name, percent(mixture_.weights[c]), percent(said.support()(0, c))});
    return {{Tr::tr("Each cluster's probability is in proportion to its weight times its density here.")},
            {grid},
            {}};
  }

 private:
  void assign(Block features, const Prediction& out) const override {
    const OutBlock shares = out.support().slice(0, features.rows).columns(0, count());
    mixture_.responsibilities(data().encoding, features, shares);
    kernel::leader(out.support().slice(0, features.rows), out.value(), out.lead());
  }
  [[nodiscard]] bool soft() const override { return true; }

  Mixture mixture_;
  double log_likelihood_;
};

class MixtureTrainer final : public Trainer {
 public:
  MixtureTrainer(DatasetPtr data, const Settings& settings) : data_(std::move(data)), settings_(settings) {}

  [[nodiscard]] int64_t epoch_limit() const override { return settings_.whole("epochs"); }
  void adjust(const Settings& settings) override { settings_ = settings; }

  void advance(const Steps& /*steps*/) override {
    begin();
    if (!expected_) expected_.emplace(data_->encoding, data_->train.features, mixture_);
    Mixture next = expected_->maximum(mixture_, settings_.number("smoothing"));
    expected_.emplace(data_->encoding, data_->train.features, next);
    mixture_ = std::move(next);
    before_ = std::exchange(likelihood_, expected_->log_likelihood);
    ++steps_;
  }

  void exchange(Archive& archive) override {
    if (!archive.restoring()) begin();
    std::vector<Array> bells;
    for (const DensityPtr& bell : mixture_.bells) bells.push_back(bell->packed());
    archive.shared("bells", bells);
    archive.resizable("weights", mixture_.weights);
    archive.numbers({{"likelihood", &likelihood_}, {"before", &before_}, {"steps", &steps_}});
    if (!archive.restoring()) return;
    Archive::require(length(bells) == settings_.whole("clusters") &&
                     bells.size() == mixture_.weights.size() && std::ranges::min(mixture_.weights) > 0);
    expected_.reset();
    mixture_.bells.clear();
    for (const Array& bell : bells) {
      Archive::require(bell->size() == bells[0]->size() && all_finite(*bell));
      mixture_.bells.push_back(
          std::make_shared<const Density>(Density::unpacked(*bell, data_->train.features.cols)));
    }
  }

  [[nodiscard]] bool converged() const override {
    return steps_ > 0 &&
           std::abs(likelihood_ - before_) < settings_.number("tolerance") * data_->train.size();
  }
  [[nodiscard]] ModelPtr model() const override {
    begin();
    return std::make_shared<MixtureModel>(data_, mixture_, likelihood_);
  }

  [[nodiscard]] StepRecord last_step() const override {
    begin();
    Explanation result{{Tr::tr("E: each row is shared among the clusters, by how likely each makes it. M: "
                               "each cluster takes the weight, the mean and the spread of its shares.")},
                       {},
                       {}};
    if (steps_ > 0)
      result.lines
          << Tr::tr("The log-likelihood went from %1 to %2.").arg(brief(before_, 7), brief(likelihood_, 7));
    Grid grid{{Tr::tr("cluster"), Tr::tr("weight"), Tr::tr("rows' worth"), Tr::tr("spread")}, {}};
    for (int c = 0; c < length(mixture_.bells); ++c) {
      grid.rows.push_back({QString::number(c + 1), percent(mixture_.weights[c]),
                           brief(mixture_.weights[c] * data_->train.size()),
                           brief(std::sqrt(summarize(mixture_.bells[c]->variances).mean), 3)});
    }
    result.grids.push_back(grid);
    return {Tr::tr("clusters: %1").arg(mixture_.bells.size()), {}, [result] { return result; }};
  }

 private:
  // Only when it is needed, which for a saved run is never.
  void begin() const {
    if (!mixture_.bells.empty()) return;
    Mixture first = Mixture::first(*data_, settings_);
    likelihood_ = expected_.emplace(data_->encoding, data_->train.features, first).log_likelihood;
    mixture_ = std::move(first);
  }

  DatasetPtr data_;
  Settings settings_;
  mutable Mixture mixture_;
  mutable std::optional<Expectation> expected_;  // of `mixture_`, if that is at hand
  mutable double likelihood_ = 0;
  double before_ = 0;
  double steps_ = 0;
};

// A bell can shrink onto one value of such a feature, and its likelihood then outweighs all the others.
bool has_stepped_feature(const Dataset& data) {
  const Matrix sample = gather_rows(data.train.features, even_sample(data.train.size(), 500));
  for (int f = 0; f < sample.cols; ++f) {
    Vector values(sample.col(f), sample.col(f) + sample.rows);
    if (3 * std::ranges::count(values, median(values)) > sample.rows ||
        length(distinct_values(values, 10)) <= 10)
      return true;
  }
  return false;
}

void declare_mixture(Settings& settings, const Dataset& data) {
  const int width = data.train.features.cols;
  add_centres(settings, data, kMostBells, width <= kMostNarrowFeatures ? 20 : 4);
  const QString covariance = settings.add_choice(
      {.name = "covariance",
       .label = Tr::tr("Covariance"),
       .help =
           Tr::tr("Full lets each ellipse tilt. Diagonal keeps it along the axes, and needs far fewer rows."),
       .choices = {"full", "diagonal"},
       .default_value = width > 100 || data.train.size() < 5 * width ? 1.0 : 0.0});
  if (covariance == "full" && width > kMostFullFeatures)
    throw Error(Note(say::kMixtureTooWide, kMostFullFeatures, width).with({{"covariance", "diagonal"}}));

  double variance = 0;
  for (const Summary& summary : feature_summaries(data))
    variance += summary.deviation * summary.deviation / width;
  const double unit = variance > 1e-200 ? std::pow(10, std::round(std::log10(variance))) : 1;
  const bool stepped = data.cached([&] { return has_stepped_feature(data); });
  settings.add(
      {.name = "smoothing",
       .label = Tr::tr("Smoothing"),
       .help = Tr::tr("Is added to every variance, so that no cluster can shrink onto a few equal values."),
       .default_value = stepped ? 0.1 * unit : 1e-6 * std::min(1.0, unit),
       .valid = {1e-250, 1e250},
       .slider = {1e-6 * std::min(1.0, unit), unit},
       .logarithmic = true,
       .rare = true});
  Parameter tolerance = tolerance_parameter(1e-5);
  tolerance.help =
      Tr::tr("It has converged once a step gains less than this in log-likelihood for each row.");
  settings.add(tolerance);
  settings.add(epochs_parameter(300));
}

}  // namespace

Algorithm mixture_algorithm() {
  return {
      .name = "mixture",
      .title = Tr::tr("Gaussian mixture"),
      .help = Tr::tr(
          "Takes the rows as drawn from a few bell curves, each with its own weight and shape. A row belongs "
          "to each by degrees. It follows stretched and unequal clusters, which k-means cuts apart."),
      .only = Task::Cluster,
      .geometric = true,
      .main_parameter = "clusters",
      .epoch_name = Tr::tr("iteration"),
      .declare = declare_mixture,
      .start = start_trainer<MixtureTrainer>,
      .estimator = mixture_estimator,
      .stops_early = [](const Options&) { return false; }};
}

}  // namespace sx
