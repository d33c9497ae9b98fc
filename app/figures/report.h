// A short report to hand on, as one HTML file or as PDF.
#pragma once
#include "app/figures/poster.h"

namespace sx {

// Of the first run. `leaderboard` is that view's finding, if there is one. `paint` is for the GUI thread's
// part.
void save_report(const ViewInput& input, const Draw& leaderboard, const QString& path,
                 const std::function<QImage(const Page&)>& paint);

}  // namespace sx
