#include "core/projection/freedom.h"

#include "core/math/job.h"
#include "core/projection/atlas.h"

namespace sx {
namespace {

constexpr int kSoundRun = 400;  // of anchors that pass, after which the surer ones are not tried
constexpr int kGridSide = 220;
constexpr int kMostPixelProbes = 24;  // for one anchor
constexpr double kOvershoot =
    1.35;  // probes go beyond any pixel, so that one that only just passes is caught
constexpr double kMostProbes = 2e5;
constexpr double kMostWork = 8e10;

// Blends like those of the pixels nearest each anchor, but only among anchors with the same prediction.
class Probes {
 public:
  explicit Probes(const Atlas& atlas) : atlas_(atlas), pixels_(atlas.axes.arrangement->anchors.size()) {
    std::vector<Atlas::Shares> grid(size_t{kGridSide} * kGridSide);
    const Viewport view{atlas.extent(0), atlas.extent(1), kGridSide, kGridSide};
    parallel_for(kGridSide, [&](int j) {
      for (int i = 0; i < kGridSide; ++i) grid[j * kGridSide + i] = atlas.shares_at(view.centre_of(i, j));
    });
    for (Atlas::Shares& shares : grid) pixels_[shares[0].anchor].push_back(std::move(shares));
  }

  [[nodiscard]] std::vector<Atlas::Shares> of(int anchor, const std::function<bool(int)>& alike) const {
    std::vector<Atlas::Shares> probes{atlas_.shares_at(atlas_.place_of(anchor))};
    for (const Atlas::Share& near : Atlas::Shares(probes[0])) {
      if (near.anchor != anchor && alike(near.anchor) && length(probes) <= 5)
        probes.push_back({{anchor, 0.5}, {near.anchor, 0.5}});
    }
    std::vector<Atlas::Shares> pixels = pixels_[anchor];
    std::erase_if(pixels, [&](const Atlas::Shares& shares) {
      return std::ranges::any_of(shares,
                                 [&](const Atlas::Share& s) { return s.weight > 0.02 && !alike(s.anchor); });
    });
    std::ranges::sort(pixels, {}, [](const Atlas::Shares& shares) { return shares[0].weight; });
    for (const int pick : even_sample(length(pixels), kMostPixelProbes)) probes.push_back(pixels[pick]);
    return probes;
  }

 private:
  const Atlas& atlas_;
  std::vector<std::vector<Atlas::Shares>> pixels_;  // of a coarse grid, by their nearest anchor
};

}  // namespace

Vector freedom_of(const Arrangement& arrangement, const Guide& guide, const Prediction& said) {
  const Atlas atlas(
      guide.data, {.kind = ProjectionKind::Atlas, .arrangement = std::make_shared<Arrangement>(arrangement)});
  const Probes probes(atlas);
  Vector freedom = arrangement.freedom;
  const double* own = said.value();
  const Summary summary = summarize({own, freedom.size()});
  const bool classifies = guide.model->classes() > 0;
  const double tolerance = classifies ? 0 : 0.4 * summary.deviation;
  double budget = std::min(kMostProbes, kMostWork / guide.model->cost());

  // Lowers the freedom of those anchors that fail a probe, and keeps only them.
  const auto sift = [&](std::vector<int>& anchors) {
    std::vector<std::pair<int, Atlas::Shares>> all;
    for (const int a : anchors) {
      for (auto& probe : probes.of(a, [&](int b) { return std::abs(own[b] - own[a]) <= tolerance; }))
        all.emplace_back(a, std::move(probe));
    }
    const Matrix rows(length(all), guide.data->train.features.cols);
    parallel_blocks(rows.rows, kBlockRows, [&](int first, int count) {
      for (int i = first; i < first + count; ++i)
        rows.set_row(i, atlas.blend(all[i].second, kOvershoot * freedom[all[i].first]));
    });
    const Prediction blended = predict_all(*guide.model, rows);
    budget -= rows.rows;
    std::vector<int> failed;
    for (int i = 0; i < rows.rows; ++i) {
      const int a = all[i].first;
      if (std::abs(blended.value()[i] - own[a]) > tolerance && (failed.empty() || failed.back() != a))
        failed.push_back(a);
    }
    if (12 * failed.size() < anchors.size()) anchors = failed;  // else the probes have surely missed some
    for (const int a : anchors) freedom[a] = freedom[a] > 0.5 ? 0.3 : 0;
  };

  // The least sure first, or the most unusual.
  std::vector<int> order = indices(length(freedom));
  std::ranges::stable_sort(order, {}, [&](int a) {
    const double sureness = classifies ? said.lead()[a] : -std::abs(own[a] - summary.mean);
    return std::isnan(sureness) ? 0 : sureness;
  });
  const int batch = std::clamp(length(order) / 20, 40, 200);
  int first = 0;
  for (int sound = 0; first < length(order) && budget > 0 && sound < kSoundRun; first += batch) {
    std::vector<int> doubtful(order.begin() + first, order.begin() + std::min(length(order), first + batch));
    sift(doubtful);
    sound = doubtful.empty() ? sound + batch : 0;
    sift(doubtful);
  }
  // With the budget spent, the untried fare as the last batch did at best.
  if (budget <= 0 && first < length(order)) {
    double most = 0;
    for (const int a : std::span(order).subspan(first - batch, batch)) most = std::max(most, freedom[a]);
    for (const int a : std::span(order).subspan(first)) freedom[a] = std::min(freedom[a], most);
  }
  return freedom;
}

}  // namespace sx
