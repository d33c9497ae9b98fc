#include "core/training/titles.h"

#include <set>

namespace sx {
namespace {

struct Setting {
  QString caption;
  bool chosen;
};

// By option name.
std::map<QString, Setting> settings_of(const Plan& plan) {
  const Preparation& preparation = plan.data->preparation;
  const Options chosen = options_of(Recipe{{}, preparation, plan.settings.given()});
  std::map<QString, Setting> all;
  const auto add = [&](const QString& name, const QString& caption) {
    all[name] = {caption, chosen.contains(name)};
  };
  for (const Parameter& parameter : plan.settings.table) {
    if (parameter.shown) add(parameter.name, parameter.caption());
  }
  if (chosen.contains(kCentres)) all["init"].chosen = true;
  add("scale", Tr::tr("%1: %2").arg(Tr::tr("Scaling"),
                                    caption_of(every_option({.recipe = {{}, preparation}})["scale"])));
  if (plan.algorithm.linear && preparation.terms.empty())
    add("degree", Tr::tr("Degree") + ' ' + grouped(preparation.degree));
  if (!preparation.terms.empty()) add("terms", listed(preparation.terms, 4));
  if (!preparation.scale_terms) add("scale-terms", Tr::tr("Products unscaled"));
  if (preparation.balanced) add("balanced", Tr::tr("Balanced"));
  if (preparation.validation > 0) add("validation", Tr::tr("Stop early"));
  return all;
}

}  // namespace

QStringList titles_of(const std::vector<Plan>& plans) {
  std::vector<std::map<QString, Setting>> settings;
  std::ranges::transform(plans, std::back_inserter(settings), settings_of);
  QStringList titles;
  for (int i = 0; i < length(plans); ++i) {
    const Algorithm& algorithm = plans[i].algorithm;
    QStringList apart, rest;
    for (const auto& [name, own] : settings[i]) {
      // A default that follows from another choice, as a rate does from the optimizer, is no difference.
      bool differs = false;
      for (int j = 0; j < length(plans); ++j) {
        if (plans[j].algorithm.name != algorithm.name) continue;
        const auto other = settings[j].find(name);
        const Setting theirs = other != settings[j].end() ? other->second : Setting{};
        differs = differs || (theirs.caption != own.caption && (own.chosen || theirs.chosen));
      }
      if (differs || own.chosen) (differs ? apart : rest) << own.caption;
    }
    const bool one_model =
        std::ranges::all_of(plans, [&](const Plan& plan) { return plan.algorithm.name == algorithm.name; });
    apart.insert(one_model ? apart.size() : 0, algorithm.title);
    titles << (apart + rest).join(" · ");
  }
  return titles;
}

QString position_text(const Snapshot& run) {
  if (run.closed_form && run.finished()) return Tr::tr("solved exactly");
  const QString epoch = run.epoch_name() + ' ' + grouped(run.timeline.position / run.steps_per_epoch);
  const int64_t step = run.timeline.position % run.steps_per_epoch;
  return step > 0 ? Tr::tr("%1, step %2").arg(epoch, grouped(step)) : epoch;
}

}  // namespace sx
