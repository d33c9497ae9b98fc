// What the charts of several views share.
#pragma once

#include "app/views/view.h"

namespace sx {

QString score_name(const Dataset& data);
PlotAxis score_axis(const Dataset& data);
PlotAxis parameter_axis(const Parameter& parameter, Range range);
void fit_errors(Drawing& chart);  // the last series being the whole error

// The parameter to vary. With `flexible_only`, just those that trade bias for variance are offered.
Choice parameter_choice(const ViewInput& input, bool flexible_only);
Parameter chosen_parameter(const ViewInput& input, bool flexible_only);
// The key of a study that varies a parameter.
Experiment varying(const Parameter& parameter, const ViewInput& input);
// The named parameter as it stands, and a cursor at its value that sets it when dragged.
Parameter parameter_now(const ViewInput& input, const QString& name);
Drawing with_cursor(Drawing chart, const Parameter& parameter);

// The name of an entry of Weights::values.
QString weight_name(const Dataset& data, int index);
std::vector<LegendKey> sign_keys(const Theme& theme);

}  // namespace sx
