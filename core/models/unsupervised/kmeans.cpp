// k-means: a step gives each row to its nearest centre, and moves each centre to the mean of its rows.
#include "core/models/catalog.h"
#include "core/models/sklearn/estimator.h"
#include "core/models/unsupervised/starts.h"
#include "core/models/unsupervised/unsupervised.h"

namespace sx {
namespace {

constexpr int kLongestTrail = 40;

// The centres after some iterations, then the inertia, the rows that changed cluster, and each cluster's
// size.
struct Iteration {
  static constexpr int kFacts = 2;
  Array packed;
  ptrdiff_t k;

  static Array of(const Lloyd& lloyd) {
    Vector all = lloyd.centres;
    all.insert(all.end(), {lloyd.inertia, 1.0 * lloyd.changed});
    all.insert(all.end(), lloyd.sizes.begin(), lloyd.sizes.end());
    return std::make_shared<const Vector>(std::move(all));
  }
  [[nodiscard]] Vector centres() const { return {packed->begin(), packed->end() - k - kFacts}; }
  [[nodiscard]] Vector centre(int c) const {
    const ptrdiff_t width = (length(*packed) - k - kFacts) / k;
    return {packed->begin() + c * width, packed->begin() + (c + 1) * width};
  }
  [[nodiscard]] double inertia() const { return packed->end()[-k - 2]; }
  [[nodiscard]] qint64 changed() const { return std::llround(packed->end()[-k - 1]); }
  [[nodiscard]] qint64 size(int c) const { return std::llround(packed->end()[c - k]); }
};

double distance_between(const Vector& a, const Vector& b) {
  return std::inner_product(
      a.begin(), a.end(), b.begin(), 0.0, [](double x, double y) { return std::hypot(x, y); }, std::minus{});
}

class KMeansModel final : public ClusterModel {
 public:
  KMeansModel(DatasetPtr data, int k, std::vector<Array> trail)
      : ClusterModel(std::move(data), k), trail_(std::move(trail)), now_{trail_.back(), k} {}

  [[nodiscard]] Criterion criterion() const override {
    return {"inertia", Tr::tr("Inertia"), now_.inertia()};
  }
  [[nodiscard]] bool has_regions() const override { return true; }

  [[nodiscard]] Overlays overlays() const override {
    Overlays centres;
    for (int c = 0; c < count(); ++c) {
      Centre centre{now_.centre(c), c};
      for (int i = 0; i < length(trail_); i += 1 + i / (kLongestTrail / 4))
        centre.trail.push_back(Iteration{trail_[i], count()}.centre(c));
      centres.emplace_back(std::move(centre));
    }
    return centres;
  }

  [[nodiscard]] Explanation explain(const Vector& features) const override {
    Grid grid{{Tr::tr("cluster"), Tr::tr("distance to its centre")}, {}};
    for (int c = 0; c < count(); ++c)
      grid.rows.push_back({labels()[c].name, brief(distance_between(features, now_.centre(c)))});
    return {{Tr::tr("It joins the nearest centre. Distances are in scaled units.")}, {grid}, {}};
  }

 private:
  void assign(Block features, const Prediction& out) const override {
    const Matrix gaps(features.rows, count() + 1);
    double* next = gaps.col(count());
    kernel::squared_gaps(features, now_.packed->data(), gaps.columns(0, count()));
    kernel::nearest_two(gaps.columns(0, count()), out.value(), out.lead(), next);
    std::transform(next, next + features.rows, out.lead(), out.lead(),
                   [](double second, double first) { return (second - first) / (second + 1e-300); });
  }

  std::vector<Array> trail_;
  Iteration now_;
};

class KMeansTrainer final : public Trainer {
 public:
  KMeansTrainer(DatasetPtr data, const Settings& settings)
      : data_(std::move(data)), settings_(settings), k_(settings.whole("clusters")) {
    adjust(settings);
  }

  [[nodiscard]] int64_t epoch_limit() const override { return epochs_; }
  void adjust(const Settings& settings) override { epochs_ = settings.whole("epochs"); }

  void advance(const Steps& /*steps*/) override {
    const std::vector<Array>& past = trail();
    std::optional<Lloyd> lloyd = std::exchange(lloyd_, {});  // a cancelled iteration leaves it unusable
    if (!lloyd) {
      lloyd.emplace(row_store(*data_), back(length(past) > 1 ? 1 : 0).centres());
      if (length(past) > 1) lloyd->resume(back(0).centres(), back(0).inertia());
    }
    lloyd->iterate();
    trail_.push_back(Iteration::of(*lloyd));
    lloyd_ = std::move(lloyd);
  }

  void exchange(Archive& archive) override {
    if (archive.restoring()) lloyd_.reset();
    if (!archive.restoring()) std::ignore = trail();
    archive.shared("iterations", trail_);
    Archive::require(!trail_.empty() && std::ranges::all_of(trail_, [this](const Array& packed) {
      return length(*packed) == k_ * (data_->train.features.cols + 1) + Iteration::kFacts &&
             all_finite(*packed);
    }));
  }

  [[nodiscard]] bool converged() const override { return back(0).changed() == 0; }
  [[nodiscard]] ModelPtr model() const override { return std::make_shared<KMeansModel>(data_, k_, trail()); }

  [[nodiscard]] StepRecord last_step() const override {
    Explanation result{
        {Tr::tr(
            "Assign: each row joins its nearest centre. Move: each centre goes to the mean of its rows.")},
        {},
        {}};
    const Iteration now = back(0);

    if (length(trail_) > 1) {
      const Iteration before = back(1);
      result.lines
          << Tr::tr(
                 "The inertia, which sums the rows' squared distances to their centres, went from %1 to %2.")
                 .arg(brief(before.inertia(), 6), brief(now.inertia(), 6))
          << (now.changed() == 0
                  ? Tr::tr("No row is now nearer to another centre, so nothing will move again.")
                  : Tr::tr("Rows that are now nearer to another centre: %1.").arg(grouped(now.changed())));
      Grid grid{{Tr::tr("cluster"), Tr::tr("rows"), Tr::tr("moved by"), Tr::tr("rows now")}, {}};
      for (int c = 0; c < std::min(k_, kExplainedRows); ++c)
        grid.rows.push_back({QString::number(c + 1), grouped(before.size(c)),
                             brief(distance_between(before.centre(c), now.centre(c)), 3),
                             grouped(now.size(c))});
      result.grids.push_back(grid);
    }
    return {Tr::tr("clusters: %1").arg(k_), {}, [result] { return result; }};
  }

 private:
  // The starts are tried only when they are needed, which for a saved run is never.
  [[nodiscard]] const std::vector<Array>& trail() const {
    if (trail_.empty())
      trail_ = {Iteration::of(lloyd_.emplace(row_store(*data_), first_centres(*data_, settings_)))};
    return trail_;
  }
  [[nodiscard]] Iteration back(int steps) const { return {trail().rbegin()[steps], k_}; }

  DatasetPtr data_;
  Settings settings_;
  int k_;
  int epochs_ = 0;
  mutable std::vector<Array> trail_;
  mutable std::optional<Lloyd> lloyd_;  // as the last iteration left it, if that is at hand
};

void declare_kmeans(Settings& settings, const Dataset& data) {
  add_centres(settings, data, kMostClasses,
              data.train.size() < 1000 && data.train.features.cols < 100 ? 100 : 24);
  settings.add(epochs_parameter(300));
}

}  // namespace

Algorithm kmeans_algorithm() {
  return {.name = "kmeans",
          .title = Tr::tr("k-means"),
          .help = Tr::tr(
              "Gives each row to the nearest of k centres, moves each centre to the mean of its rows, and "
              "repeats. It finds round clusters of like size, and can get stuck after a bad start."),
          .only = Task::Cluster,
          .geometric = true,
          .main_parameter = "clusters",
          .epoch_name = Tr::tr("iteration"),
          .declare = declare_kmeans,
          .start = start_trainer<KMeansTrainer>,
          .estimator = kmeans_estimator,
          .stops_early = [](const Options&) { return false; }};
}

}  // namespace sx
