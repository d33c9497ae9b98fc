// The last step, with its real numbers.
#include "app/drawing/text_page.h"
#include "app/map/pictures.h"
#include "app/views/view.h"

namespace sx {
namespace {

Drawing draw(const ViewInput& input) {
  const Snapshot& run = input.run();
  Explanation explanation = run.step.explain ? run.step.explain() : Explanation{};
  for (const Note& note : run.notes) explanation.lines << note.text();
  if (run.timeline.position == 0 && input.in_window)
    explanation.lines << Tr::tr("Press Space to play, or the full stop for one step.");
  if (run.timeline.position == 0) explanation.lines << run.plan.algorithm.help;
  TextPage page(input.theme, input.size);
  page.add(explanation, linked_pictures(input.data(), explanation.overlays, input.theme));
  return page.drawing();
}

}  // namespace

View step_view() {
  return {.name = "step", .title = Tr::tr("Step"), .home = Home::Step, .scope = Scope::Any, .draw = draw};
}

}  // namespace sx
