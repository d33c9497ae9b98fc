#include "core/projection/naming.h"

#include "core/notes/usage.h"

namespace sx {

Viewpoint viewpoint_named(const Dataset& data, const QString& text) {
  const QStringList inputs = data.input_names();
  Viewpoint opening = opening_view(data);
  const qsizetype kind = text == "columns" ? -1 : projection_names().indexOf(text);
  if (text == "auto") return opening;
  if (kind >= 0 && (length(inputs) <= 2 || data.train.size() == 0))
    throw UsageError(say::kTooFewInputs, text);
  if (kind >= 0) return opening.choosing(static_cast<ProjectionKind>(kind));
  const QStringList names = split_list(text);
  const auto input_of = [&](const QString& name) {
    if (inputs.contains(name)) return static_cast<int>(inputs.indexOf(name));
    const int column = data.table->find(name);
    if (column == data.roles.target && data.regresses()) return kTargetAxis;
    return column >= 0 && inputs.contains(data.table->columns[column].name)
               ? static_cast<int>(inputs.indexOf(data.table->columns[column].name))
               : length(inputs);
  };
  const Axes axes{input_of(names.value(0)), input_of(names.value(1))};
  if (!axes_fit(axes, data)) throw UsageError(say::kBadAxes, text, listed(inputs, 20));
  return {axes};
}

QString name_of(const Viewpoint& view, const Dataset& data) {
  const ProjectionKind kind = view.pending.value_or(view.axes.kind);
  if (kind != ProjectionKind::Columns) return projection_names()[static_cast<int>(kind)];
  if (view.axes.y == kNoAxis) return "auto";
  const QStringList inputs = data.input_names();
  return join_list(
      {inputs[view.axes.x], view.axes.y == kTargetAxis ? data.target_name() : inputs[view.axes.y]});
}

}  // namespace sx
