// A poster as an animated GIF: the run replayed from its first step, slowest where most changes. A chart
// against a parameter does not move with the steps, so unless another chart does, the parameter is swept
// instead.
#pragma once
#include "app/figures/poster.h"

namespace sx {

inline constexpr double kAnimationSeconds = 6;

// Runs that have not started are trained to their end first. `paint` takes each frame to the GUI thread.
void save_gif(Poster poster, double zoom, double seconds, const QString& path,
              const std::function<QImage(const Page&)>& paint);

}  // namespace sx
