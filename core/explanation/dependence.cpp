#include "core/explanation/dependence.h"

#include <map>

#include "core/math/job.h"
#include "core/models/decision.h"

namespace sx {
namespace {

constexpr int kGridPoints = 40;
constexpr int kMostLevels = 24;
constexpr int kCurves = 40;

Vector grid_of(const Dataset& data, int input) {
  const CoordinateReader coordinate = data.reader(input);
  Vector values;
  for (const int i : even_sample(data.train.size(), 20'000)) values.push_back(coordinate(data.train.ids[i]));
  Vector grid = distinct_values(values, kMostTerms);
  if (data.encoding.inputs[input].categorical) {
    std::map<double, int> counts;
    for (const double level : values) ++counts[level];
    std::ranges::stable_sort(grid, std::greater{}, [&](double level) { return counts[level]; });
    grid.resize(std::min(length(grid), kMostLevels));
    std::ranges::sort(grid);
    return grid;
  }
  if (length(grid) <= kGridPoints) return grid;
  const Vector ends = quantiles(values, {0.02, 0.98});
  const Range range = ends[1] > ends[0] ? Range{ends[0], ends[1]} : summarize(values).range;
  grid.resize(kGridPoints);
  for (int i = 0; i < kGridPoints; ++i) grid[i] = range.at(i / (kGridPoints - 1.0));
  return grid;
}

}  // namespace

Vector outputs_of(const Model& model, Block features, int label) {
  const Prediction said = predict_probabilities(model, features);
  const double* output = model.classes() > 0 ? said.support().col(label) : said.value();
  return {output, output + features.rows};
}

Dependence dependence_of(const Model& model, int input, int label, const Vector& grid, Block rows) {
  const Encoding& encoding = model.data().encoding;
  const Input& own = encoding.inputs[input];
  const std::vector<int> shown = even_sample(rows.rows, kCurves);
  Dependence result{grid, Vector(grid.size()), std::vector<Vector>(shown.size(), Vector(grid.size()))};
  if (model.classes() > 0 && !model.probabilistic()) threshold_of(model);
  const int tasks = std::min(length(grid), 2 * thread_count());
  parallel_for_with_progress(tasks, [&](int task) {
    const QuietScope quiet;
    const Matrix work = gather_rows(rows, indices(rows.rows));
    for (int g = task; g < length(grid); g += tasks) {
      for (int f = own.first_feature; f < own.first_feature + own.feature_count; ++f)
        std::fill_n(work.col(f), work.rows, encoding.features[f].of(grid[g]));
      const Vector outputs = outputs_of(model, work, label);
      result.mean[g] = std::reduce(outputs.begin(), outputs.end()) / work.rows;
      for (int c = 0; c < length(shown); ++c) result.curves[c][g] = outputs[shown[c]];
    }
  });
  return result;
}

Dependence dependence_of(const Model& model, int input, int label, double effort) {
  const Vector grid = grid_of(model.data(), input);
  const auto rows = static_cast<int>(std::clamp(effort / (model.cost() + 500) / length(grid), 100.0, 5000.0));
  return dependence_of(model, input, label, grid, model.data().train.sample(rows).features);
}

}  // namespace sx
