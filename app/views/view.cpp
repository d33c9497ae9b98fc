#include "app/views/view.h"

#include "app/drawing/pointing.h"
#include "core/training/changes.h"

namespace sx {

int ViewInput::chosen(const Choice& choice) const {
  const auto given = choices.find(choice.name);
  const qsizetype found = given == choices.end() ? -1 : choice.values.indexOf(given->second);
  return found < 0 ? choice.usual : static_cast<int>(found);
}

Experiment apart_from(const Remedy& defaults, const ViewInput& input) {
  Experiment experiment = input.setup->experiment;
  change_experiment(experiment, defaults);
  experiment.pinned.clear();
  if (!depends_on_threshold(input.plan().metric())) experiment.judging.threshold.reset();
  return experiment;
}

Drawing finished_drawing(const Draw& draw, const ViewInput& input) {
  Drawing drawing = draw(input);
  drawing.place_heading(input.size.width());
  if (!drawing.data) drawing.data = input.plan().data;
  show_selection(drawing, input.annotations.selection);
  return drawing;
}

}  // namespace sx
