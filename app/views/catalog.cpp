#include "app/views/catalog.h"

#include "core/notes/project.h"
#include "core/notes/training.h"

namespace sx {

#define SX_VIEW(function) View function();
#include "app/views/catalog.inc"
#undef SX_VIEW

std::vector<View> views() {
  std::vector<View> all;
#define SX_VIEW(function) all.push_back(function());
#include "app/views/catalog.inc"
#undef SX_VIEW
  return all;
}

View view_named(const QString& name) {
  QStringList names;
  for (const View& view : views()) {
    if (view.name == name) return view;
    names << view.name;
  }
  throw UsageError(say::kBadChoice, "plot", name, names.join(", "));
}

bool applies(const View& view, const ViewInput& input) {
  if (view.home == Home::Stage) return true;
  if (view.scope != Scope::Any && (view.scope == Scope::WithTarget) != input.data().has_target())
    return false;
  return !input.runs.empty() && input.runs[0] && (view.applies == nullptr || view.applies(input));
}

std::vector<View> views_for(const ViewInput& input) {
  std::vector<View> all = views();
  std::erase_if(all, [&](const View& view) { return !applies(view, input); });
  return all;
}

std::pair<QString, QString> tab_text(Home home) {
  switch (home) {
    case Home::Step: return {Tr::tr("Step"), Tr::tr("The last step, with its real numbers.")};
    case Home::Clusters:
      return {Tr::tr("Clusters"), Tr::tr("What each cluster is like, and how well it stands apart.")};
    case Home::Ask:
      return {Tr::tr("Ask"), Tr::tr("Click the plot or type values to see a prediction and its reasons.")};
    case Home::Model:
      return {Tr::tr("Model"), Tr::tr("What is inside it: its weights, its network or its tree.")};
    case Home::Why:
      return {Tr::tr("Why"), Tr::tr("Which columns matter, how they act, and why one row gets its answer.")};
    case Home::Errors: return {Tr::tr("Errors"), Tr::tr("Where the model goes wrong.")};
    case Home::Tune:
      return {Tr::tr("Tune"), Tr::tr("How the score depends on the parameters, and on the number of rows.")};
    case Home::Compare:
      return {Tr::tr("Compare"), Tr::tr("The pinned runs, and every model cross-validated.")};
    default: return {};
  }
}

Note first_fault_of(const Lesson& lesson) {
  for (int i = 0; i < length(lesson.steps); ++i) {
    try {
      for (const QString& name : {lesson.steps[i].layout.staged, lesson.steps[i].layout.tab}) {
        if (!name.isEmpty()) view_named(name);
      }
    } catch (const UsageError& error) {
      return Note(say::kFaultInStep, i + 1, error.note().text().replace("--plot", "view"));
    }
  }
  return fault_of(lesson);
}

}  // namespace sx
