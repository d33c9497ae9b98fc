// Every point on its way from where one projection had it to where the next has it.
#pragma once
#include <QElapsedTimer>

#include "core/projection/cloud.h"

namespace sx {

class Glide {
 public:
  // Starts now. Rows that were not on show start where they end.
  Glide(const Cloud& from, const Viewport& view, std::shared_ptr<const Cloud> to);

  [[nodiscard]] double progress() const;  // 1 once it is over
  [[nodiscard]] std::shared_ptr<const Cloud> at(double progress, const Viewport& view) const;

 private:
  std::shared_ptr<const Cloud> to_;
  std::vector<Place> from_;  // as shares of the view
  QElapsedTimer clock_;
};

}  // namespace sx
