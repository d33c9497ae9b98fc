#include "core/models/parameters.h"

#include <cmath>

#include "core/notes/training.h"

namespace sx {

double Parameter::parse(const QString& given) const {
  if (!choices.empty()) {
    if (!choices.contains(given)) throw UsageError(say::kBadChoice, name, given, choices.join(", "));
    return static_cast<double>(choices.indexOf(given));
  }
  bool ok = false;
  const double number = given.toDouble(&ok);
  if (!ok || !(number >= valid.low && number <= valid.high) || (whole && number != std::floor(number))) {
    throw UsageError(whole ? say::kBadWholeNumber : say::kBadNumber, name, given, exact(valid.low),
                     exact(valid.high));
  }
  return number;
}

double Settings::add(Parameter parameter) {
  const auto found = given_.find(parameter.name);
  parameter.value = found == given_.end() ? parameter.fallback : parameter.parse(found->second);
  return table.emplace_back(std::move(parameter)).value;
}

QString Settings::add_choice(Parameter parameter) {
  add(std::move(parameter));
  return table.back().text();
}

bool Settings::add_switch(Parameter parameter, bool fallback) {
  parameter.choices = QStringList{"no", "yes"};
  parameter.fallback = fallback ? 1 : 0;
  return add(std::move(parameter)) == 1;
}

const Parameter* Settings::find(const QString& name) const {
  const auto found = std::ranges::find(table, name, &Parameter::name);
  return found == table.end() ? nullptr : &*found;
}

double Settings::number(const QString& name, double absent) const {
  const Parameter* parameter = find(name);
  return parameter != nullptr ? parameter->value : absent;
}

QString Settings::choice(const QString& name) const {
  const Parameter* parameter = find(name);
  return parameter != nullptr ? parameter->text() : QString();
}

bool Settings::continues_as(const Settings& other) const {
  return seed == other.seed &&
         std::ranges::equal(table, other.table, [](const Parameter& a, const Parameter& b) {
           return a.name == b.name && (a.live || a.value == b.value);
         });
}

Parameter epochs_parameter(int fallback) {
  return {.name = "epochs",
          .label = Tr::tr("Epochs"),
          .help = Tr::tr("The most passes over the training rows."),
          .fallback = static_cast<double>(fallback),
          .valid = {0, 1e7},
          .slider = {1, 1e6},
          .whole = true,
          .logarithmic = true,
          .live = true,
          .rare = true};
}

Parameter rate_parameter(double fallback) {
  return {.name = "learning-rate",
          .label = Tr::tr("Learning rate"),
          .help = Tr::tr("How far each step moves the weights. It acts from the next step."),
          .fallback = fallback,
          .valid = {1e-300, 1e300},
          .slider = {fallback / 1e3, fallback * 1e3},
          .logarithmic = true,
          .live = true};
}

Parameter lambda_parameter(double fallback, Range slider) {
  return {.name = "lambda",
          .label = Tr::tr("Penalty λ"),
          .help = Tr::tr("How much large weights cost. More gives a simpler model."),
          .fallback = fallback,
          .slider = slider,
          .logarithmic = true,
          .flexibility = -1};
}

Parameter tolerance_parameter(double fallback) {
  return {.name = "tolerance",
          .label = Tr::tr("Tolerance"),
          .help = Tr::tr(
              "Training has converged once no slope of the objective exceeds this. 0 runs every epoch."),
          .fallback = fallback,
          .slider = {fallback / 1e4, fallback * 1e3},
          .logarithmic = true,
          .rare = true};
}

void add_penalty(Settings& settings) {
  settings.add_choice({.name = "penalty",
                       .label = Tr::tr("Penalty"),
                       .help = Tr::tr("L2 shrinks every weight; L1 sets some to exactly zero."),
                       .choices = {"l2", "l1"},
                       .rare = true});
}

void add_intercept(Settings& settings) {
  settings.add_switch(
      {.name = "intercept",
       .label = Tr::tr("Intercept"),
       .help = Tr::tr("Without one, the fit passes through the origin of the scaled features."),
       .rare = true},
      true);
}

void add_init(Settings& settings) {
  settings.add_choice({.name = "init",
                       .label = Tr::tr("Start from"),
                       .help = Tr::tr("The first weights. Random ones are uniform between 0 and 1."),
                       .choices = {"zeros", "ones", "random"},
                       .rare = true});
}

void add_shuffle(Settings& settings, bool shown) {
  settings.add_switch({.name = "shuffle",
                       .label = Tr::tr("Shuffle"),
                       .help = Tr::tr("Visit the rows in a fresh order each epoch."),
                       .rare = true,
                       .shown = shown},
                      true);
}

}  // namespace sx
