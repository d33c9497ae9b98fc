#include "app/map/glide.h"

namespace sx {

Glide::Glide(const Cloud& from, const Viewport& view, std::shared_ptr<const Cloud> to) : to_(std::move(to)) {
  std::vector<int> index_of(std::max(from.data->table->rows(), to_->data->table->rows()), -1);
  for (int i = 0; i < from.size(); ++i) index_of[from.row[i]] = i;
  const auto share = [](Range range, double value) {
    return static_cast<float>(std::clamp(range.share(value), -1.0, 2.0));
  };
  for (const int row : to_->row) {
    const int i = index_of[row];
    from_.push_back(i < 0 ? Place{std::nanf(""), 0}
                          : Place{share(view.x, from.x[i]), share(view.y, from.y[i])});
  }
  clock_.start();
}

double Glide::progress() const { return std::min(1.0, static_cast<double>(clock_.elapsed()) / 450); }

std::shared_ptr<const Cloud> Glide::at(double progress, const Viewport& view) const {
  const double left = 1 - progress * progress * (3 - 2 * progress);
  auto cloud = std::make_shared<Cloud>(*to_);
  cloud->outliers.clear();
  for (int i = 0; i < cloud->size(); ++i) {
    if (std::isnan(from_[i][0])) continue;
    cloud->x[i] += left * (view.x.at(from_[i][0]) - cloud->x[i]);
    cloud->y[i] += left * (view.y.at(from_[i][1]) - cloud->y[i]);
  }
  return cloud;
}

}  // namespace sx
