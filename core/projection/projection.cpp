#include "core/projection/projection.h"

#include "core/projection/atlas.h"
#include "core/projection/plane.h"

namespace sx {

double Axis::stretch() const {
  return std::accumulate(direction.begin(), direction.end(), 0.0,
                         [](double norm, double e) { return std::hypot(norm, e); });
}

double Axis::coordinate(double place) const {
  if (!levels.empty()) return std::clamp(std::round(place), 0.0, length(levels) - 1.0);
  return stepped ? std::round(unit.invert(place)) + 0.0 : unit.invert(place);
}

std::vector<PixelBox> PixelBox::quarters() const {
  const int w = (width + 1) / 2;
  const int h = (height + 1) / 2;
  std::vector<PixelBox> parts{{left, top, w, h},
                              {left + w, top, width - w, h},
                              {left, top + h, w, height - h},
                              {left + w, top + h, width - w, height - h}};
  std::erase_if(parts, [](const PixelBox& part) { return part.area() == 0; });
  return parts;
}

Projection::Projection(DatasetPtr data, Axes chosen) : axes(std::move(chosen)), data_(std::move(data)) {
  for (Axis& own : axis) own.direction.resize(data_->encoding.features.size());
}

ProjectionPtr project(const DatasetPtr& data, const Axes& axes) {
  if (is_atlas(axes.kind)) return std::make_shared<Atlas>(data, axes);
  return std::make_shared<Plane>(data, axes);
}

}  // namespace sx
