// A run replayed from its first step as an animated GIF, slowest where most changes.
#pragma once
#include "app/plots/poster.h"

namespace sx {

// Runs that have not started are trained to their end first. `paint` takes each frame to the GUI thread.
void save_gif(Poster poster, double zoom, const QString& path,
              const std::function<QImage(const Page&)>& paint);

}  // namespace sx
