#include "app/widgets/captions.h"

#include <QRegularExpression>

#include "core/analysis/sweep.h"
#include "core/notes/preparing.h"

namespace sx {

QString window_text(const Note& note) {
  static const QRegularExpression option(" ?[(（]--[a-z]([a-z-]* '.*'|[^)）]*)[)）]");
  if (note.is(say::kUnclearTarget))
    return Tr::tr("Which column should be predicted? The guess is “%1”.").arg(note.arguments[0].left(100));
  return note ? note.text().remove(option).left(600) : QString();
}

QString remedy_label(const Remedy& remedy, const Setup* setup) {
  const auto& [name, value] = remedy.back();
  if (name == "missing-in") return Tr::tr("Treat %1 as missing").arg(value.section('=', -1));
  if (name == "keep") return Tr::tr("Keep “%1” as a label").arg(value);
  if (name == "model") return Tr::tr("Switch to %1").arg(algorithm_named(value).title);
  if (name == "scale") return Tr::tr("Standardise the features");
  if (name == "features" && value.isEmpty()) return Tr::tr("Use every feature");
  if (name == "features") {
    const bool one =
        setup == nullptr || length(setup->data().roles.features) - length(split_list(value)) == 1;
    return one ? Tr::tr("Train without it") : Tr::tr("Train without them");
  }
  if (name == "target") return value;
  if (name == "task") return remedy[0].second.isEmpty() ? Tr::tr("No target") : Tr::tr("Set it aside");
  if (name == "split") return Tr::tr("Test on the latest rows");
  if (name == "log-target") return Tr::tr("Fit the logarithm");
  if (name == "header") return Tr::tr("Read that line as data");
  QString label = name;
  for (const Parameter& parameter : setup != nullptr ? sweepable(setup->plan()) : std::vector<Parameter>{}) {
    if (parameter.name == name) label = parameter.label;
  }
  bool numeric = false;
  const double number = value.toDouble(&numeric);
  return value.isEmpty() ? Tr::tr("%1: use the default").arg(label)
                         : Tr::tr("%1: use %2").arg(label, numeric ? brief(number, 3) : caption_of(value));
}

}  // namespace sx
