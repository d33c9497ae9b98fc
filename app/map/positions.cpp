#include "app/map/positions.h"

#include "core/table/csv_writer.h"

namespace sx {

Positions positions_on(const Frame& frame, int most) {
  const Cloud& cloud = frame.cloud();
  Positions found;
  for (const int point : even_sample(cloud.size(), most)) {
    const Point pixel = cloud.pixel_of(point, frame.view);
    if (!frame.view.holds(pixel)) continue;
    found.points.push_back(point);
    found.pixels.push_back(pixel);
    found.mapped.push_back(frame.map_at ? frame.map_at(pixel) : kNaN);
  }
  const Prediction said = predict_all(*frame.scene.snapshot->model, cloud.features_of(found.points));
  found.own.assign(said.value(), said.value() + found.points.size());
  return found;
}

std::vector<int> disagreeing_rows(const Frame& frame) {
  const Positions all = positions_on(frame);
  const double close = frame.cloud().data->regresses() ? summarize(all.own).deviation / 2 : 0;
  std::vector<int> rows;
  for (int i = 0; i < length(all.points); ++i) {
    if (std::abs(all.own[i] - all.mapped[i]) > close) rows.push_back(frame.cloud().row[all.points[i]]);
  }
  return rows;
}

void write_positions(const Frame& frame, QPointF corner, double scale, QIODevice& out) {
  const Cloud& cloud = frame.cloud();
  const Dataset& data = *cloud.data;
  const Positions all = positions_on(frame);
  const auto said = [&](double value, int digits) {
    if (!std::isfinite(value)) return QString();
    const Model& model = *frame.scene.snapshot->model;
    return model.classes() > 0 ? model.labels()[static_cast<int>(value)].name
                               : (digits > 0 ? QString::number(value, 'g', digits) : exact(value));
  };
  // Rounded down, so that the number stays within its pixel.
  const auto place = [&](double from, double pixel) {
    return QString::number(std::floor((from + pixel * scale) * 100) / 100, 'f', 2);
  };
  std::vector<int> order = indices(length(all.points));
  std::ranges::sort(order, {}, [&](int i) { return cloud.row[all.points[i]]; });
  out.write(csv_header({"row", "part", "x", "y", "prediction", "map"}, data.label_names()));
  for (const int i : order) {
    const Rows* part = cloud.source(all.points[i]).first;
    out.write(csv_line({QString::number(cloud.row[all.points[i]] + 1),
                        part == &data.train ? "train" : (part == &data.test ? "test" : "validation"),
                        place(corner.x(), all.pixels[i].x), place(corner.y(), all.pixels[i].y),
                        said(all.own[i], 0), said(all.mapped[i], 7)}));
  }
}

}  // namespace sx
