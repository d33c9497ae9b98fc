// Many rows' Shapley values, a line of dots for each column.
#include "app/drawing/names.h"
#include "app/views/chart_parts.h"
#include "core/explanation/attribution.h"
#include "core/explanation/columns.h"

namespace sx {
namespace {

struct Contributions {
  Rows rows;
  Attribution found;
};

// From the low to the high end of a number, by rank; a category has no order.
std::vector<QColor> colours_of(const Dataset& data, int place, const Rows& rows, const Theme& theme) {
  const int input = first_input_of(data, place);
  if (data.encoding.inputs[input].categorical) return std::vector(rows.ids.size(), theme.train());
  const CoordinateReader coordinate = data.reader(input);
  Vector sorted;
  for (const int row : rows.ids) sorted.push_back(coordinate(row));
  std::ranges::sort(sorted);
  std::vector<QColor> colours;
  for (const int row : rows.ids) {
    const auto same = std::ranges::equal_range(sorted, coordinate(row));
    const double share =
        (static_cast<double>(same.begin() - sorted.begin()) + length(same) / 2.0) / length(sorted);
    colours.push_back(QColor::fromRgb(mix(theme.sign_colour(-1).rgb(), theme.sign_colour(1).rgb(), share)));
  }
  return colours;
}

// Dots that would cover each other step up and down in turn.
void add_swarm(Drawing& drawing, const Contributions& all, int place, const Canvas& canvas, QRectF band) {
  const Dataset& data = *drawing.data;
  const std::vector<QColor> colours = colours_of(data, place, all.rows, drawing.theme);
  const double side = band.height() > 30 ? 5 : 3.5;
  const auto x_of = [&](int i) { return canvas.to_pixel({all.found.values(i, place), 0}).x(); };
  std::map<long, int> counts, placed;
  int most = 1;
  for (int i = 0; i < all.rows.size(); ++i) most = std::max(most, ++counts[std::lround(x_of(i) / side)]);
  const double step = std::min(side, 0.8 * band.height() / most);
  const int input = first_input_of(data, place);
  const CoordinateReader coordinate = data.reader(input);
  for (int i = 0; i < all.rows.size(); ++i) {
    const long bin = std::lround(x_of(i) / side);
    const double y = band.center().y() + step * (placed[bin]++ - (counts[bin] - 1) / 2.0);
    const int row = all.rows.ids[i];
    drawing.cells.push_back({.box = {x_of(i) - side / 2, y - side / 2, side, side},
                             .fill = colours[i],
                             .corner = side / 2,
                             .readout = {Tr::tr("Row %1").arg(row + 1),
                                         input_names(data).at(input, 30) + " = " +
                                             data.encoding.inputs[input].label(coordinate(row)),
                                         brief(all.found.values(i, place), 3)},
                             .row = row});
  }
}

Drawing draw(const ViewInput& input) {
  if (!input.run().has_learned()) return not_trained(input.theme);
  const Theme& theme = input.theme;
  const ModelPtr model = without_threshold(input.run().model);
  const Dataset& data = model->data();
  const int label = chosen_class(input);
  const Contributions& all = kept_for(input, std::tuple(model, label, input.playing), [&] {
    const Rows rows = data.held_out().sample(
        static_cast<int>(std::clamp(input.effort() / (100 * model->cost() + 1e7), 30.0, 400.0)));
    return Contributions{rows, attribution_of(model, rows.features, label, input.effort())};
  });
  const Matrix& values = all.found.values;
  Vector sizes(values.cols - 1);
  Range reach{0, 0};
  for (int place = 0; place < length(sizes); ++place) {
    for (int i = 0; i < values.rows; ++i) {
      if (!std::isfinite(values(i, place)))
        return Drawing::saying(theme, Tr::tr("The predictions are too large to explain."));
      sizes[place] += std::abs(values(i, place));
      reach = {std::min(reach.low, values(i, place)), std::max(reach.high, values(i, place))};
    }
  }
  std::vector<int> order = indices(length(sizes));
  std::ranges::stable_sort(order, std::greater{}, [&](int place) { return sizes[place]; });
  const QStringList names = data.feature_columns();
  const double left = std::min(widest_of(names, plot_font(12)), 0.3 * input.size.width());
  Drawing drawing{.theme = theme,
                  .x = {Tr::tr("effect on %1, in %2 rows")
                            .arg(unit_text(all.found, data, label).left(40), grouped(values.rows)),
                        reach.padded(0.04)},
                  .y = {.ticks = PlotAxis::Ticks::None},
                  .cursors = {{0, {}, true}},
                  .keys = {LegendKey::of(Tr::tr("low value"), {0, theme.sign_colour(-1)}),
                           LegendKey::of(Tr::tr("high value"), {0, theme.sign_colour(1)})},
                  .data = model->shared_data()};
  if (std::ranges::any_of(data.encoding.inputs, &Input::categorical))
    drawing.keys.push_back(LegendKey::of(Tr::tr("category"), {0, theme.train()}));
  drawing.margins =
      QMargins(static_cast<int>(left) + 20, drawing.place_heading(input.size.width()) + 4, 16, 38);
  const Canvas canvas = drawing.canvas(input.size);
  const int shown = std::clamp(static_cast<int>(canvas.area.height() / 18), 1, std::min(length(order), 20));
  const ShortNames shortened(names);
  for (int line = 0; line < shown; ++line) {
    const QRectF band(12, canvas.area.top() + line * canvas.area.height() / shown, left,
                      canvas.area.height() / shown);
    drawing.texts.push_back(
        {band, fitted_name(shortened, order[line], plot_font(12), left), theme.ink, 12, Qt::AlignRight});
    add_swarm(drawing, all, order[line], canvas, band);
  }
  return drawing;
}

}  // namespace

View contributions_view() {
  return {.name = "contributions",
          .title = Tr::tr("Many rows"),
          .home = Home::Why,
          .choices = class_choices,
          .draw = draw};
}

}  // namespace sx
