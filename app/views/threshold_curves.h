// The ROC and precision–recall curves, along which the threshold is dragged.
#pragma once
#include "app/views/chart_parts.h"
#include "core/analysis/curves.h"

namespace sx {

// Adds a curve for each class against the rest, or of two classes for the second with a dot at the threshold.
void add_threshold_curves(Drawing& drawing, const ViewInput& input,
                          ThresholdCurve (*curve_of)(const Ranking&),
                          const std::function<QString(const Ranking&)>& summary,
                          const std::function<Point(const Ranking&, double threshold)>& place);

}  // namespace sx
