#include "core/analysis/bent_space.h"

#include <complex>
#include <numbers>

#include "core/math/components.h"

namespace sx {
namespace {

using Places = std::vector<std::complex<double>>;
constexpr int kSide = 41;

// Along the widest directions of the first `rows`.
Places widest(Block x, int rows) {
  Places places(x.rows);
  const Matrix flat = affine_of(x, principal_components(x.slice(0, rows), 2).weights());
  for (int i = 0; i < x.rows; ++i) places[i] = {flat(i, 0), flat.cols > 1 ? flat(i, 1) : 0};
  return places;
}

// The score, and at right angles to it the widest spread that the score leaves, both in units of their
// deviation.
Places by_score(const Matrix& layer, const double* score, int rows) {
  const Summary summary = summarize({score, static_cast<size_t>(rows)});
  const double unit = summary.deviation > 0 ? summary.deviation : 1;
  const Scatter scatter = scatter_of(layer.top(rows), score);
  const Matrix rest(layer.rows, layer.cols);
  for (int j = 0; j < layer.cols; ++j) {
    for (int i = 0; i < layer.rows; ++i)
      rest(i, j) = layer(i, j) - scatter(j, layer.cols) / (rows * unit * unit) * score[i];
  }
  Places places = widest(rest, rows);
  double squares = 0;
  for (int i = 0; i < rows; ++i) squares += std::pow(places[i].real(), 2) / rows;
  for (int i = 0; i < layer.rows; ++i)
    places[i] = {score[i] / unit, squares > 1e-18 ? places[i].real() / std::sqrt(squares) : 0};
  return places;
}

// The ends of the boundary's lines follow the points.
Places last_layer(const Matrix& layer, const Matrix& scores, int rows, int classes) {
  if (scores.cols > 3) return widest(scores, rows);
  if (scores.cols == 1) {
    Places places = by_score(layer, scores.col(0), rows);
    if (classes == 2) places.insert(places.end(), {{0, -20}, {0, 20}});
    return places;
  }
  // Three scores pull three ways, and two tie opposite the third.
  Places places(scores.rows);
  const auto way = [](int k) { return std::polar(1.0, 2 * std::numbers::pi * k / 3); };
  double reach = 0;
  for (int i = 0; i < scores.rows; ++i) {
    for (int k = 0; k < 3; ++k) places[i] += scores(i, k) * way(k);
    if (i < rows) reach = std::max(reach, 10 * std::abs(places[i]));
  }
  for (int k = 0; k < 3; ++k) places.insert(places.end(), {0.0, -reach * way(k)});
  return places;
}

// Centres and scales by the first `rows`, then turns or mirrors to lie nearest `before`.
void align(Places& places, int rows, const Places& before) {
  std::complex<double> centre;
  for (int i = 0; i < rows; ++i) centre += places[i] / (1.0 * rows);
  double squares = 0;
  for (int i = 0; i < rows; ++i) squares += std::norm(places[i] - centre) / rows;
  for (auto& place : places) place = (place - centre) / (squares > 0 ? std::sqrt(squares) : 1);
  std::complex<double> plain;
  std::complex<double> mirrored;
  for (int i = 0; i < rows && !before.empty(); ++i) {
    plain += before[i] * std::conj(places[i]);
    mirrored += before[i] * places[i];
  }
  const bool mirror = std::abs(mirrored) > std::abs(plain);
  const auto turn = std::polar(1.0, std::arg(mirror ? mirrored : plain));
  for (auto& place : places) place = turn * (mirror ? std::conj(place) : place);
}

// The rows, then the grid over them.
Matrix with_grid(const Matrix& rows) {
  if (rows.cols > 2) return rows;
  const Matrix all(rows.rows + (rows.cols == 2 ? kSide * kSide : kSide), rows.cols);
  for (int j = 0; j < rows.cols; ++j) {
    const Range range = summarize({rows.col(j), static_cast<size_t>(rows.rows)}).range.padded(0.03);
    std::copy_n(rows.col(j), rows.rows, all.col(j));
    for (int i = 0; rows.rows + i < all.rows; ++i)
      all(rows.rows + i, j) = range.at((j == 0 ? i % kSide : i / kSide) / (kSide - 1.0));
  }
  return all;
}

}  // namespace

BentSpace bent_space(const Model& model, int most_rows) {
  const Dataset& data = model.data();
  BentSpace space{even_sample(data.train.size(), most_rows), kSide};
  const int rows = length(space.picks);
  const Matrix features = with_grid(gather_rows(data.train.features, space.picks));
  const std::vector<Matrix> layers = model.layers(features);
  const Matrix& scores = layers.back();
  if (data.classes == 2) space.scores.assign(scores.col(0) + rows, scores.col(0) + scores.rows);

  const QStringList names = QStringList{Tr::tr("the features")} + model.layer_names();
  Places before;
  for (int layer = 0; layer < length(names); ++layer) {
    Places places(features.rows);
    if (layer == length(names) - 1) {
      places = last_layer(layers[layer - 1], scores, rows, data.classes);
    } else if (layer > 0 || features.cols > 2) {
      places = widest(layer > 0 ? layers[layer - 1] : features, rows);
    } else {
      for (int i = 0; i < features.rows; ++i)
        places[i] = {features(i, 0), features.cols == 2 ? features(i, 1) : 0};
    }
    align(places, rows, before);
    const auto point = [&](int i) { return Point{places[i].real(), places[i].imag()}; };
    BentSpace::Layer& seen = space.layers.emplace_back(BentSpace::Layer{names[layer]});
    for (int i = 0; i < features.rows; ++i) (i < rows ? seen.rows : seen.grid).push_back(point(i));
    for (int i = features.rows; i < length(places); i += 2)
      space.boundary.emplace_back(point(i), point(i + 1));
    before = std::move(places);
  }
  return space;
}

}  // namespace sx
