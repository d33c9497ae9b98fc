// DBSCAN. The clusters are found at once, and each step shows one row's neighbourhood, or in a large table
// one cluster.
#include "core/math/job.h"
#include "core/math/random.h"
#include "core/models/catalog.h"
#include "core/models/sklearn/estimator.h"
#include "core/models/unsupervised/density_scan.h"
#include "core/models/unsupervised/silhouette.h"
#include "core/notes/training.h"

namespace sx {
namespace {

constexpr int kMostSingleSteps = 5000;
constexpr double kMostPairs = 4e9;
constexpr double kMostComparisons = 2e12;  // of one feature of two rows
constexpr int kMostIndexedFeatures = 5;

// The clusters, and the order in which the steps show them.
class Scan {
 public:
  Scan(DatasetPtr on, const Settings& settings)
      : data(std::move(on)),
        radius(settings.number("radius")),
        neighbours(settings.whole("neighbours")),
        whole(density_clusters(*data, radius, neighbours)),
        by_row(data->train.size() <= kMostSingleSteps) {
    const std::vector<int> sizes = whole.sizes();
    for (int row = 0; row < data->train.size(); ++row) {
      const int cluster = whole.of_row[row];
      if (cluster == kNoise && by_row) progress.push_back(progress.back());
      if (cluster != progress.back().clusters || whole.border[row]) continue;
      for (int step = 0; step < (by_row ? sizes[cluster] : 1); ++step)
        progress.push_back({cluster + 1, progress.back().rows + (by_row ? 1 : sizes[cluster])});
    }
    if (!by_row) progress.push_back(progress.back());  // the noise
  }

  [[nodiscard]] int steps() const { return length(progress) - 1; }
  [[nodiscard]] bool is_core(int row) const { return whole.of_row[row] >= 0 && !whole.border[row]; }

  // The rows in the file's order, but each cluster spreads from its first core row before the next row's
  // turn.
  [[nodiscard]] const std::vector<int>& visits() const {
    return cache_.get([this] {
      std::vector<int> order;
      std::vector<bool> seen(whole.of_row.size());
      for (int start = 0; start < length(seen); ++start) {
        if (seen[start] || whole.border[start]) continue;
        size_t next = order.size();
        order.push_back(start);
        for (seen[start] = true; next < order.size(); ++next) {
          check_cancelled();
          for (const int row :
               is_core(order[next]) ? rows_around(*data, order[next], radius) : std::vector<int>{}) {
            if (!seen[row] && whole.of_row[row] == whole.of_row[start]) order.push_back(row);
            seen[row] = seen[row] || whole.of_row[row] == whole.of_row[start];
          }
        }
      }
      for (int row = 0; row < length(seen); ++row) {
        if (!seen[row]) order.push_back(row);  // at the radius itself, but for rounding
      }
      return order;
    });
  }

  struct Progress {
    int clusters = 0, rows = 0;
  };
  const DatasetPtr data;
  const double radius;
  const int neighbours;
  const Clustering whole;
  const bool by_row;
  std::vector<Progress> progress{{}};  // after each step

 private:
  Cache cache_;
};

class DbscanModel final : public ClusterModel {
 public:
  DbscanModel(std::shared_ptr<const Scan> scan, int steps)
      : ClusterModel(scan->data, scan->progress[steps].clusters), scan_(std::move(scan)), steps_(steps) {}

  [[nodiscard]] Criterion criterion() const override {
    return {"clustered", Tr::tr("Rows in clusters"), 1.0 * scan_->progress[steps_].rows / data().train.size(),
            true};
  }
  // A slice through many features would pass beside most rows, and call them noise.
  [[nodiscard]] bool has_regions() const override { return length(data().encoding.inputs) <= 2; }
  [[nodiscard]] const Vector* sorted_reaches() const override {
    return &core_distances(data(), scan_->neighbours);
  }
  [[nodiscard]] double cost() const override {
    return 1.0 * data().train.size() * data().train.features.cols;
  }

  [[nodiscard]] Explanation explain(const Vector& features) const override {
    const Cores& known = cores();
    if (!known.index) return {{Tr::tr("No row is a core row, so everything is noise.")}, {}, {}};
    const Neighbour near = known.index->nearest(Matrix::of_row(features), 1)[0][0];
    const int row = data().train.ids[known.rows[near.index]];
    return {{Tr::tr("The nearest core row is %1, at a distance of %2. The radius is %3.")
                 .arg(row_name(data(), row), brief(std::sqrt(near.gap), 3), brief(scan_->radius, 3))},
            {},
            {Links{features, {row}}}};
  }

 private:
  struct Cores {
    std::vector<int> rows;
    std::unique_ptr<NeighbourIndex> index;
    std::map<Vector, int> borders;  // whose cluster may not be that of the nearest core row
  };

  [[nodiscard]] const Cores& cores() const {
    return cached([this] {
      Cores found;
      const Block x = data().train.features;
      for (int row = 0; const int cluster : clustering()->of_row) {
        if (cluster >= 0 && scan_->is_core(row)) found.rows.push_back(row);
        if (cluster >= 0 && !scan_->is_core(row)) found.borders[x.row(row)] = cluster;
        ++row;
      }
      if (!found.rows.empty())
        found.index = std::make_unique<NeighbourIndex>(gather_rows(x, found.rows), Norm::Euclidean);
      return found;
    });
  }

  void assign(Block features, const Prediction& out) const override {
    const Cores& known = cores();
    std::fill_n(out.value(), features.rows, kNoise);
    std::fill_n(out.lead(), features.rows, 1);
    if (!known.index) return;
    for (int i = 0; const std::vector<Neighbour>& near : known.index->nearest(features, 1)) {
      if (near[0].gap <= scan_->radius * scan_->radius) {
        const auto border = known.borders.find(features.row(i));
        out.value()[i] =
            border != known.borders.end() ? border->second : scan_->whole.of_row[known.rows[near[0].index]];
      }
      out.lead()[i++] = std::min(1.0, 3 * std::abs(std::sqrt(near[0].gap) / scan_->radius - 1));
    }
  }

  [[nodiscard]] Clustering cluster_rows() const override {
    Clustering shown = scan_->whole;
    shown.count = count();
    if (steps_ == scan_->steps()) return shown;
    const bool row_by_row = scan_->by_row && steps_ > 0;
    if (row_by_row) {
      for (const int row : std::span(scan_->visits()).subspan(steps_)) shown.of_row[row] = kUnreached;
    }
    std::ranges::replace_if(
        shown.of_row, [&](int cluster) { return cluster >= count() || (cluster == kNoise && !row_by_row); },
        kUnreached);
    return shown;
  }

  std::shared_ptr<const Scan> scan_;
  int steps_;
};

class DbscanTrainer final : public Trainer {
 public:
  DbscanTrainer(DatasetPtr data, const Settings& settings)
      : scan_(std::make_shared<Scan>(std::move(data), settings)) {}

  [[nodiscard]] int64_t epoch_limit() const override { return scan_->steps(); }
  void advance(const Steps& /*steps*/) override { done_ = std::min(done_ + 1, 1.0 * scan_->steps()); }
  void exchange(Archive& archive) override {
    archive.numbers({{"steps", &done_}});
    Archive::require(done_ >= 0 && done_ <= scan_->steps());
  }
  [[nodiscard]] bool converged() const override { return done_ == scan_->steps(); }
  [[nodiscard]] bool instant() const override { return true; }
  [[nodiscard]] ModelPtr model() const override {
    return std::make_shared<DbscanModel>(scan_, static_cast<int>(done_));
  }
  [[nodiscard]] Score score(const Rows& rows) const override {
    return Criterion{.value = 1.0 * scan_->progress[static_cast<size_t>(done_)].rows / rows.size()}.score();
  }

  [[nodiscard]] StepRecord last_step() const override {
    const Dataset& data = *scan_->data;
    const auto [clusters, placed] = scan_->progress[static_cast<size_t>(done_)];
    StepRecord record{Tr::tr("clusters: %1").arg(grouped(clusters))};
    QStringList lines{Tr::tr("A row with at least %1 rows within %2 of it, counting itself, is a core row. A "
                             "cluster spreads from core row to core row.")
                          .arg(grouped(scan_->neighbours), brief(scan_->radius, 3))};
    if (converged()) {
      const auto borders = std::ranges::count(scan_->whole.border, true);
      lines << Tr::tr("Core rows: %1. Border rows, which a core row reaches: %2. Noise: %3.")
                   .arg(grouped(placed - borders), grouped(borders), grouped(data.train.size() - placed));
    } else if (!scan_->by_row) {
      lines << Tr::tr("With this many rows, each step is a whole cluster.");
    } else if (done_ > 0) {
      const int row = scan_->visits()[static_cast<size_t>(done_) - 1];
      std::vector<int> around = rows_around(data, row, scan_->radius);
      const int cluster = scan_->whole.of_row[row];
      const QString verdict =
          scan_->is_core(row)
              ? Tr::tr("That makes it a core row of %1, so its neighbours will have their turn.")
              : (cluster >= 0
                     ? Tr::tr("That is too few, but a core row reaches it: it is on the border of %1.")
                     : Tr::tr("That is too few, and no core row reaches it: it is %1."));
      lines << Tr::tr("Rows within the radius of %1, in scaled units: %2.")
                   .arg(row_title(data, data.train.ids[row]), grouped(length(around)))
            << verdict.arg(cluster_name(cluster));
      for (int& near : around) near = data.train.ids[near];
      record.overlays = {MarkedRows{around}};
      // With more features, a circle would seem to hold rows that are far off in the others.
      if (length(data.encoding.inputs) <= 2)
        record.overlays.emplace_back(Ball{data.train.ids[row], scan_->radius});
    }
    record.explain = [lines] { return Explanation{lines, {}, {}}; };
    return record;
  }

 private:
  std::shared_ptr<const Scan> scan_;
  double done_ = 0;
};

// On average, from the distances within a sample of the distinct rows.
double neighbours_within(const Dataset& data, double radius) {
  const NeighbourIndex& index = training_index(data);
  const std::vector<int> sample = scattered_sample(index.site_count(), 400);
  double pairs = 0;
  for (const int a : sample)
    pairs += static_cast<double>(std::ranges::count_if(
        sample, [&](int b) { return a != b && index.gap(index.site(a), index.site(b)) <= radius * radius; }));
  return pairs / length(sample) / length(sample) * index.site_count();
}

void declare_dbscan(Settings& settings, const Dataset& data) {
  const int rows = data.train.size();
  const int width = data.train.features.cols;
  if (const int most = static_cast<int>(std::sqrt(2 * kMostComparisons / std::max(width, 40)) / 1000) * 1000;
      width > kMostIndexedFeatures && rows > most)
    throw Error(
        Note(say::kTooManyForDensity, width, most, rows).with({{"model", default_model(Task::Cluster)}}));

  const double usual = std::max(2.0 * length(data.encoding.inputs), std::round(1.4 * std::log(rows)));
  const auto neighbours = static_cast<int>(settings.add(
      {.name = "neighbours",
       .label = Tr::tr("Neighbours"),
       .help = Tr::tr("How many rows within the radius, counting itself, make a row a core row."),
       .default_value = std::clamp(usual, 2.0, std::clamp(std::round(rows / 10.0), 2.0, 20.0)),
       .valid = {1, 10'000},
       .slider = {1, 50},
       .whole = true}));
  const double ample = radius_for(core_distances(data, neighbours), 0.95);
  const double radius = settings.add(
      {.name = "radius",
       .label = Tr::tr("Radius"),
       .help = Tr::tr("How far a row looks for neighbours, in scaled units. "
                      "The sorted distances show how many rows it makes core rows."),
       .default_value = settings.given().contains("radius") ? ample : suggested_radius(data, neighbours),
       .valid = {1e-150, 1e150},
       .slider = {ample / 10, ample * 4},
       .logarithmic = true});
  if (const double around = rows > 50'000 ? neighbours_within(data, radius) : 0;
      around * training_index(data).site_count() > kMostPairs && radius > ample)
    throw Error(Note(say::kRadiusTooWide, radius, std::llround(around), ample).with({{"radius", {}}}));
}

}  // namespace

Algorithm dbscan_algorithm() {
  return {.name = "dbscan",
          .title = "DBSCAN",
          .help = Tr::tr(
              "Grows clusters through rows that have many neighbours, and leaves lonely rows as noise. It "
              "finds any shape and any number of clusters, as long as they are about equally dense."),
          .only = Task::Cluster,
          .geometric = true,
          .main_parameter = "radius",
          .epoch_name = Tr::tr("step"),
          .declare = declare_dbscan,
          .start = start_trainer<DbscanTrainer>,
          .estimator = dbscan_estimator,
          .stops_early = [](const Options&) { return false; }};
}

}  // namespace sx
