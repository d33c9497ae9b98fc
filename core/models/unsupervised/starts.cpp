#include "core/models/unsupervised/starts.h"

#include "core/math/job.h"
#include "core/math/random.h"
#include "core/models/unsupervised/silhouette.h"
#include "core/notes/training.h"
#include "core/notes/usage.h"

namespace sx {
namespace {

constexpr std::array kHeats{3, 8,
                            300};  // iterations, after each of which the better half of the starts go on

Vector rows_as_centres(const RowStore& store, const std::vector<int>& rows) {
  return row_major(gather_rows(store.columns, rows));
}

// Arthur and Vassilvitskii's: each further centre is the best of a few rows, drawn with chances that grow as
// the squared distance to the nearest centre so far.
Vector spread_start(const RowStore& store, int k, Random random) {
  const int rows = store.columns.rows;
  const int trials = 2 + static_cast<int>(std::log(k));
  const Matrix gaps(rows, trials + 1);
  const double* nearest = gaps.col(trials);
  std::vector<int> chosen{random.below(rows)};
  kernel::squared_gaps(store.columns, store.row(chosen[0]), gaps.columns(trials, 1));
  Vector running(rows);
  while (length(chosen) < k) {
    check_cancelled();
    std::partial_sum(nearest, nearest + rows, running.begin());
    std::vector<int> drawn(trials);
    for (int& row : drawn)
      row = static_cast<int>(
          std::upper_bound(running.begin(), running.end() - 1, random.uniform() * running.back()) -
          running.begin());
    kernel::squared_gaps(store.columns, rows_as_centres(store, drawn).data(), gaps.columns(0, trials));
    std::pair best(kInfinity, 0);
    for (int t = 0; t < trials; ++t) best = std::min(best, {kernel::lower_to(gaps.col(t), nearest, rows), t});
    std::copy_n(gaps.col(best.second), rows, gaps.col(trials));
    chosen.push_back(drawn[best.second]);
  }
  return rows_as_centres(store, chosen);
}

Vector random_start(const RowStore& store, int k, Random random) {
  std::vector<int> rows = indices(store.columns.rows);
  random.shuffle(rows);
  rows.resize(k);
  return rows_as_centres(store, rows);
}

// The rows nearest to one at random.
Vector huddled_start(const RowStore& store, int k, Random random) {
  const Matrix gaps(store.columns.rows, 1);
  kernel::squared_gaps(store.columns, store.row(random.below(gaps.rows)), gaps);
  std::vector<int> rows = indices(gaps.rows);
  std::ranges::stable_sort(rows, {}, [&](int row) { return gaps(row, 0); });
  rows.resize(k);
  return rows_as_centres(store, rows);
}

struct Attempt {
  Vector start;
  std::unique_ptr<Lloyd> lloyd;
};

Attempt best_attempt(const RowStore& store, int starts, const std::function<Vector(int)>& start) {
  std::vector<Attempt> attempts(starts);
  for (const int iterations : kHeats) {
    parallel_for(length(attempts), [&](int i) {
      auto& [first, lloyd] = attempts[i];
      if (!lloyd) lloyd = std::make_unique<Lloyd>(store, first = start(i));
      for (int done = 0; done < iterations && lloyd->changed > store.columns.rows / 4000; ++done)
        lloyd->iterate();
    });
    std::ranges::stable_sort(attempts, {}, [](const Attempt& attempt) { return attempt.lloyd->inertia; });
    attempts.resize(blocks_of(length(attempts), 2));
  }
  return std::move(attempts[0]);
}

RowStore sample_of(const Dataset& data, int most) {
  return RowStore(gather_rows(data.train.features, scattered_sample(data.train.size(), most)));
}

int suggested_clusters(const Dataset& data) {
  const RowStore sample = sample_of(data, 400);
  const int rows = sample.columns.rows;
  std::pair best(-1.0, std::min(2, rows));
  for (int k = 2; k <= std::min(8, rows / 3); ++k) {
    const Lloyd found =
        *best_attempt(sample, 4, [&](int i) { return spread_start(sample, k, Random(i)); }).lloyd;
    const double silhouette = silhouettes_of(sample.columns, {k, found.clusters()}, rows).mean;
    // Parting a few outliers from the rest always scores well.
    if (50 * std::ranges::min(found.sizes) > rows && silhouette > best.first) best = {silhouette, k};
  }
  return best.second;
}

}  // namespace

const RowStore& row_store(const Dataset& data) {
  return data.cached([&] { return RowStore(data.train.features); });
}

void add_clusters(Settings& settings, const Dataset& data, int most) {
  const int rows = data.train.size();
  int usual = length(known_labels(data).labels);
  if (settings.given().contains(kCentres)) {
    usual = static_cast<int>(settings.given().at(kCentres).count(',') + 1) / data.train.features.cols;
  } else if (usual < 2) {
    usual = settings.given().contains("clusters") ? 2 : data.cached([&] { return suggested_clusters(data); });
  }
  usual = std::clamp(usual, 1, std::min(most, rows));
  const double count = settings.add({.name = "clusters",
                                     .label = Tr::tr("Clusters"),
                                     .help = Tr::tr("How many groups to part the rows into."),
                                     .role = Role::Clusters,
                                     .default_value = 1.0 * usual,
                                     .valid = {1, 1.0 * most},
                                     .slider = {1, 1.0 * std::min(rows, std::max(15, usual))},
                                     .whole = true,
                                     .counts_rows = true,
                                     .resets = {kCentres}});
  if (count > rows) throw Error(Note(say::kClustersAboveRows, count, rows).with({{"clusters", {}}}));
}

void add_centres(Settings& settings, const Dataset& data, int most, int usual_starts) {
  add_clusters(settings, data, most);
  const bool placed = settings.given().contains(kCentres);
  const QString kind = settings.add_choice(
      {.name = "init",
       .label = Tr::tr("First centres"),
       .help = Tr::tr("k-means++ picks rows that are far apart. A huddled start shows "
                      "what can go wrong. You can also drag the centres on the map."),
       .choices = QStringList{"kmeans++", "random", "huddled", "placed"}.first(placed ? 4 : 3),
       .default_value = placed ? 3.0 : 0.0,
       .resets = {kCentres}});
  settings.add({.name = "starts",
                .label = Tr::tr("Starts tried"),
                .help = Tr::tr("The one that ends best is shown."),
                .default_value = kind == "kmeans++" ? usual_starts : 1.0,
                .valid = {1, 1000},
                .slider = {1, 100},
                .whole = true,
                .rare = true,
                .shown = !placed});
  const double numbers = settings.add(
      {.name = kCentres,
       .label = Tr::tr("Placed centres"),
       .help = Tr::tr(
           "The first centres: every feature of each in turn, in the file's units, with commas between."),
       .valid = {-1e120, 1e120},
       .shown = false,
       .listed = true});
  if (const int wanted = settings.whole("clusters") * data.train.features.cols; placed && numbers != wanted)
    throw Error(Note(say::kWrongCentres, wanted, numbers).with({{kCentres, {}}}));
}

Vector placed_centres(const Dataset& data, const Settings& settings) {
  const std::vector<Feature>& features = data.encoding.features;
  Vector placed = settings.at(kCentres).list;
  for (size_t i = 0; i < placed.size(); ++i)
    placed[i] = std::clamp(features[i % features.size()].scale.apply(placed[i]), -1e120, 1e120);
  return placed;
}

Vector drawn_centres(const RowStore& store, const Settings& settings, int index) {
  const auto start = std::array{spread_start, random_start, huddled_start}[settings.whole("init")];
  return start(store, settings.whole("clusters"), Random(settings.seed, Stream::Starts, index));
}

Vector first_centres(const Dataset& data, const Settings& settings) {
  if (Vector placed = placed_centres(data, settings); !placed.empty()) return placed;
  const int width = data.train.features.cols;
  const int most = std::clamp(8'000'000 / width, 2000, 20'000);
  const RowStore& store =
      data.train.size() > most ? data.cached([&] { return sample_of(data, most); }) : row_store(data);
  const int k = settings.whole("clusters");
  const Attempt best =
      best_attempt(store, settings.whole("starts"), [&](int i) { return drawn_centres(store, settings, i); });
  std::vector<int> order = indices(k);
  std::ranges::stable_sort(order, std::greater{}, [&](int c) { return best.lloyd->sizes[c]; });
  Vector centres;
  for (const ptrdiff_t c : order)
    std::copy_n(best.start.begin() + c * width, width, std::back_inserter(centres));
  return centres;
}

QString centres_text(const Dataset& data, const std::vector<Vector>& centres) {
  Parameter placed{.listed = true};
  for (const Vector& centre : centres) {
    for (int f = 0; f < length(centre); ++f)
      placed.list.push_back(data.encoding.features[f].scale.invert(centre[f]));
  }
  return placed.text();
}

}  // namespace sx
