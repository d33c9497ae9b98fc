// What the charts of several views share.
#pragma once

#include "app/views/view.h"
#include "core/analysis/sweep.h"

namespace sx {

PlotAxis score_axis(Metric metric);
// "Test rows", or "Training rows" where there are none.
QString held_out_title(const Dataset& data);
Drawing not_trained(const Theme& theme);
// Of more than two classes, which to explain. Else the second.
std::vector<Choice> class_choices(const ViewInput& input);
int chosen_class(const ViewInput& input);
Choice input_choice(const ViewInput& input);
// For an input's coordinates.
PlotAxis input_axis(const Input& input, Range range);
Parameter threshold_parameter(const ViewInput& input);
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

// A sweep's validation and training scores against its values.
Drawing sweep_chart(const Sweep& sweep, PlotAxis x, const ViewInput& input);
// The held-out and training rows at the places that `place` gives them, on axes that are set already.
void add_scatter(Drawing& drawing, const ViewInput& input,
                 const std::function<Point(const Rows&, const Judgement&, int)>& place);

// The name of an entry of Weights::values.
QString weight_name(const Dataset& data, int index);
std::vector<LegendKey> sign_keys(const Theme& theme);

// Of a run without a target.
inline bool has_components(const ViewInput& input) { return input.unsupervised().components() != nullptr; }
inline bool has_clusters(const ViewInput& input) { return !has_components(input); }

}  // namespace sx
