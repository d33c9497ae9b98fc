#include "app/map/recolouring.h"

#include "app/map/colouring.h"
#include "core/math/job.h"

namespace sx {

Recolouring::Recolouring(std::shared_ptr<const Points> dense)
    : dense_(std::move(dense)),
      side_(dense_->ratio > 1.4 ? 4 : 2),
      across_(blocks_of(dense_->view.width, side_)) {
  const Cloud& cloud = *dense_->cloud;
  const Viewport& view = dense_->view;
  std::vector<int> points;
  for (const Mark& mark : dense_->layer.marks) points.push_back(mark.index);
  std::vector<int> own(static_cast<size_t>(across_) * blocks_of(view.height, side_), -1);
  for (int i = 0; i < cloud.size(); ++i) {
    const Point pixel = view.to_pixel({cloud.x[i], cloud.y[i]});
    if (view.holds(pixel))
      own[static_cast<int>(pixel.y) / side_ * across_ + static_cast<int>(pixel.x) / side_] = i;
  }
  for (int& square : own) {
    if (square >= 0) points.push_back(std::exchange(square, length(points)));
  }
  features_ = cloud.features_of(points);

  // A row's ink spreads into the squares around its own.
  squares_.resize(own.size());
  for (int s = 0; s < length(own); ++s) {
    for (const int step :
         {-across_ - 1, -across_ + 1, across_ - 1, across_ + 1, -across_, across_, -1, 1, 0}) {
      if (s + step >= 0 && s + step < length(own) && own[s + step] >= 0) squares_[s] = own[s + step];
    }
  }
}

std::shared_ptr<const Points> Recolouring::by(const Model& model) const {
  const Points& dense = *dense_;
  const int count = model.classes() - 1;
  std::vector<uint8_t> clusters(features_.rows);
  parallel_blocks(features_.rows, 32 * kBlockRows, [&](int start, int rows) {
    const Prediction said(kBlockRows, model.classes());
    for (int first = start; first < start + rows; first += kBlockRows) {
      const Block block = features_.slice(first, std::min(kBlockRows, start + rows - first));
      model.predict(block, said);
      std::transform(said.value(), said.value() + block.rows, &clusters[first],
                     [](double c) { return static_cast<uint8_t>(c); });
    }
  });

  auto colouring = std::make_shared<Colouring>(Colouring{
      std::vector<uint8_t>(dense.cloud->size()), {}, dense.colouring->title, dense.colouring->keys});
  std::vector<Colour> inks;
  for (int c = 0; c < count; ++c)
    inks.push_back(colouring->markers.emplace_back(cluster_marker(c, dense.theme)).colour.rgb());
  for (int m = 0; const Mark& mark : dense.layer.marks) colouring->of_point[mark.index] = clusters[m++];

  PointLayer layer = dense.layer;
  parallel_blocks(dense.view.height, 64, [&](int top, int lines) {
    for (int y = top; y < top + lines; ++y) {
      Colour* pixels = &layer.density[static_cast<size_t>(y) * dense.view.width];
      const int* squares = &squares_[static_cast<size_t>(y / side_) * across_];
      for (int x = 0, shift = side_ / 2; x < dense.view.width; ++x) {
        if (pixels[x] != 0)
          pixels[x] = qPremultiply(inks[clusters[squares[x >> shift]]] & (pixels[x] | 0xFFFFFF));
      }
    }
  });
  return std::make_shared<Points>(dense, std::move(layer), std::move(colouring));
}

}  // namespace sx
