#include "core/features/pixel_grid.h"

namespace sx {
namespace {

// The mean correlation between pixels that are `lag` columns apart.
double likeness(Block x, const std::vector<Summary>& summaries, const std::vector<int>& inputs, int lag) {
  double sum = 0;
  int pairs = 0;
  for (int p = 0; p + lag < length(inputs); ++p) {
    const int a = inputs[p];
    const int b = inputs[p + lag];
    if (a < 0 || b < 0 || summaries[a].deviation == 0 || summaries[b].deviation == 0) continue;
    const Scale first = Scale::fit(summaries[a], Scaling::Standard);
    const Scale second = Scale::fit(summaries[b], Scaling::Standard);
    for (int i = 0; i < x.rows; ++i) sum += first.apply(x(i, a)) * second.apply(x(i, b)) / x.rows;
    ++pairs;
  }
  return pairs > 0 ? sum / pairs : 0;
}

std::optional<PixelGrid> find_grid(const Dataset& data) {
  const Encoding& encoding = data.encoding;
  if (data.train.size() < 10 || std::ranges::any_of(encoding.inputs, &Input::categorical)) return {};
  PixelGrid grid;
  std::vector<int> input_of(data.table->columns.size(), -1);
  for (int i = 0; i < length(encoding.inputs); ++i) input_of[encoding.inputs[i].column] = i;
  for (int c = 0; c < length(input_of); ++c) {
    const Column& column = data.table->columns[c];
    const Vector values = input_of[c] < 0 && column.numeric() ? distinct_values(column.values, 1) : Vector{};
    if (input_of[c] < 0 && (length(values) != 1 || c == data.roles.target || c == data.roles.known)) continue;
    grid.inputs.push_back(input_of[c]);
    grid.constants.push_back(values.empty() ? 0 : values[0]);
  }
  grid.side = static_cast<int>(std::lround(std::sqrt(length(grid.inputs))));
  if (grid.side < 5 || grid.side * grid.side != length(grid.inputs)) return {};

  const Matrix sample = gather_rows(data.train.features, even_sample(data.train.size(), 300));
  const std::vector<Summary> summaries = summarize_columns(sample);
  const auto at = [&](int lag) { return likeness(sample, summaries, grid.inputs, lag); };
  if (!(at(1) > 0.1 && at(grid.side) > std::max(0.2, at(grid.side / 2) + 0.1))) return {};
  Vector values;
  for (int f = 0; f < sample.cols; ++f) {
    for (int i = 0; i < sample.rows; ++i) values.push_back(encoding.features[f].scale.invert(sample(i, f)));
  }
  grid.values = summarize(values).range;
  grid.inked = grid.values.share(quantiles(values, {0.3})[0]) < 0.05;
  std::vector<Ink> inks;
  for (int i = 0; i < sample.rows; ++i)
    inks.push_back(ink_of(grid.shades(encoding.decode(sample.row(i))), grid.side));
  for (double Ink::* measure : {&Ink::x, &Ink::y, &Ink::height, &Ink::widest, &Ink::stroke}) {
    Vector all;
    for (const Ink& ink : inks) all.push_back(ink.*measure);
    grid.ink.*measure = quantiles(all, {measure == &Ink::widest ? 0.8 : 0.5})[0];
  }
  return grid;
}

}  // namespace

Ink ink_of(const Vector& shades, int side) {
  Ink ink;
  double mass = 1e-9;
  double outline = 1e-9;
  Vector lines(side), columns(side);  // the darkest pixel of each
  const auto at = [&](int i, int j) {
    return i < 0 || j < 0 || i == side || j == side ? 0 : shades[j * side + i];
  };
  for (int j = -1; j < side; ++j) {
    for (int i = -1; i < side; ++i) {
      outline += std::hypot(at(i + 1, j) - at(i, j), at(i, j + 1) - at(i, j));
      if (at(i, j) == 0) continue;
      mass += at(i, j);
      ink.x += at(i, j) * (i + 0.5);
      ink.y += at(i, j) * (j + 0.5);
      lines[j] = std::max(lines[j], std::min(1.0, 1.5 * at(i, j)));
      columns[i] = std::max(columns[i], std::min(1.0, 1.5 * at(i, j)));
    }
  }
  return {ink.x / mass, ink.y / mass, std::reduce(lines.begin(), lines.end()),
          std::reduce(columns.begin(), columns.end()), std::max(1.0, 2 * mass / outline)};
}

Vector PixelGrid::shades(const Vector& coordinates) const {
  Vector result(inputs.size());
  for (int p = 0; p < length(result); ++p) {
    const double share = values.share(inputs[p] < 0 ? constants[p] : coordinates[inputs[p]]);
    result[p] = share > 0 ? std::min(share, 1.0) : 0;
  }
  return result;
}

Vector PixelGrid::coordinates(const Vector& shades) const {
  Vector result(std::ranges::max(inputs) + 1);
  for (int p = 0; p < length(inputs); ++p) {
    if (inputs[p] >= 0) result[inputs[p]] = values.at(shades[p]);
  }
  return result;
}

const std::optional<PixelGrid>& pixel_grid(const Dataset& data) {
  return data.cached([&] { return find_grid(data); });
}

}  // namespace sx
