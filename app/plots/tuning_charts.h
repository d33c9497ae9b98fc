// Charts against one parameter: cross-validation, bias and variance, and a family's own scores.
#pragma once
#include "app/plots/drawing.h"
#include "core/analysis/sweep.h"

namespace sx {

// Those that decide how closely the model fits come first, led by its main one; `flexible_only` stops there.
std::vector<Parameter> tunable(const Plan& plan, bool flexible_only);
Sweep sweep_across(const Plan& plan, const Parameter& parameter);
Drawing sweep_drawing(const Dataset& data, const Parameter& parameter, const Sweep& sweep,
                      const Theme& theme);
// Calls `show` each time the chart has grown by one value.
void draw_bias(const Setup& setup, const Parameter& parameter, const Theme& theme,
               const std::function<void(const Drawing&)>& show);
Drawing family_drawing(const Plan& plan, const Parameter& parameter, const Theme& theme);

}  // namespace sx
