#include "core/models/parameters.h"

#include <cmath>
#include <stdexcept>

#include "core/notes/training.h"

namespace sx {

namespace {

Vector numbers_in(const Parameter& parameter, const QString& given) {
  Vector numbers;
  const Parameter each{.name = parameter.name, .valid = parameter.valid};
  for (const QString& item : given.split(',')) numbers.push_back(each.parse(item));
  return numbers;
}

}  // namespace

QString Parameter::text() const {
  if (!listed) return choices.empty() ? exact(value) : choices[static_cast<int>(value)];
  QStringList numbers;
  for (const double number : list) numbers << exact(number);
  return numbers.join(',');
}

double Parameter::parse(const QString& given) const {
  if (listed) return length(numbers_in(*this, given));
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

QString caption_of(const QString& word) {
  const std::map<QString, QString> captions{{"standard", Tr::tr("Standardise")},
                                            {"minmax", Tr::tr("Min-max")},
                                            {"none", Tr::tr("None")},
                                            {"random", Tr::tr("Random")},
                                            {"tail", Tr::tr("Last rows")},
                                            {"time", Tr::tr("Latest in time")},
                                            {"classify", Tr::tr("Classify")},
                                            {"regress", Tr::tr("Regress")},
                                            {"cluster", Tr::tr("Cluster")},
                                            {"kmeans++", "k-means++"},
                                            {"placed", Tr::tr("Placed centres")},
                                            {"huddled", Tr::tr("Huddled (bad)")},
                                            {"ward", "Ward"},
                                            {"single", Tr::tr("Single")},
                                            {"complete", Tr::tr("Complete")},
                                            {"average", Tr::tr("Average")},
                                            {"diagonal", Tr::tr("Diagonal")},
                                            {"momentum", Tr::tr("Momentum")},
                                            {"batch", Tr::tr("Batch")},
                                            {"sgd", Tr::tr("Stochastic")},
                                            {"minibatch", Tr::tr("Mini-batch")},
                                            {"adam", "Adam"},
                                            {"adagrad", "AdaGrad"},
                                            {"rmsprop", "RMSProp"},
                                            {"newton", Tr::tr("Newton")},
                                            {"lbfgs", "L-BFGS"},
                                            {"exact", Tr::tr("Exact")},
                                            {"coordinate", Tr::tr("Coordinate")},
                                            {"zeros", Tr::tr("Zeros")},
                                            {"ones", Tr::tr("Ones")},
                                            {"analytic", Tr::tr("Analytic")},
                                            {"numeric", Tr::tr("Numeric")},
                                            {"l1", "L1"},
                                            {"l2", "L2"},
                                            {"uniform", Tr::tr("Equal")},
                                            {"distance", Tr::tr("By distance")},
                                            {"euclidean", Tr::tr("Euclidean")},
                                            {"manhattan", Tr::tr("Manhattan")},
                                            {"relu", "ReLU"},
                                            {"tanh", "tanh"},
                                            {"sigmoid", Tr::tr("Sigmoid")},
                                            {"linear", Tr::tr("Linear")},
                                            {"polynomial", Tr::tr("Polynomial")},
                                            {"rbf", "RBF"},

                                            {"gini", "Gini"},
                                            {"entropy", Tr::tr("Entropy")},
                                            {"shared", Tr::tr("Shared (LDA)")},
                                            {"naive", Tr::tr("Naive")},
                                            {"full", Tr::tr("Full")},
                                            {"yes", Tr::tr("Yes")},
                                            {"no", Tr::tr("No")}};
  const auto found = captions.find(word);
  return found == captions.end() ? word : found->second;
}

QString Parameter::caption() const {
  if (choices.empty()) return label + ' ' + brief(value, 3);
  return role == Role::Method ? caption_of(text()) : Tr::tr("%1: %2").arg(label, caption_of(text()));
}

double Settings::add(Parameter parameter) {
  const auto found = given_.find(parameter.name);
  parameter.value = found == given_.end() ? parameter.default_value : parameter.parse(found->second);
  if (parameter.listed && found != given_.end()) parameter.list = numbers_in(parameter, found->second);
  return table.emplace_back(std::move(parameter)).value;
}

QString Settings::add_choice(Parameter parameter) {
  add(std::move(parameter));
  return table.back().text();
}

bool Settings::add_switch(Parameter parameter, bool default_value) {
  parameter.choices = QStringList{"no", "yes"};
  parameter.default_value = default_value ? 1 : 0;
  return add(std::move(parameter)) == 1;
}

const Parameter* Settings::find(const QString& name) const {
  const auto found = std::ranges::find(table, name, &Parameter::name);
  return found == table.end() ? nullptr : &*found;
}

const Parameter* Settings::find(Role role) const {
  const auto found = std::ranges::find(table, role, &Parameter::role);
  return found == table.end() ? nullptr : &*found;
}

const Parameter& Settings::at(const QString& name) const {
  const Parameter* parameter = find(name);
  if (parameter == nullptr) throw std::out_of_range("no parameter is named " + name.toStdString());
  return *parameter;
}

double Settings::penalty() const {
  const Parameter* strength = find(Role::Penalty);
  return strength != nullptr ? strength->value : 0;
}

bool Settings::sparse() const {
  const Parameter* norm = find(Role::Norm);
  return norm != nullptr && norm->text() == "l1";
}

bool Settings::continues_as(const Settings& other) const {
  return seed == other.seed &&
         std::ranges::equal(table, other.table, [](const Parameter& a, const Parameter& b) {
           return a.name == b.name && (a.live || (a.value == b.value && a.list == b.list));
         });
}

Remedy with_step_size(const Settings& settings, const QString& value) {
  Remedy changes;
  for (const Parameter& parameter : settings.table) {
    if (parameter.role == Role::StepSize)
      changes.emplace(changes.begin(), parameter.name, changes.empty() ? value : QString());
  }
  return changes;
}

Parameter epochs_parameter(int default_value) {
  return {.name = "epochs",
          .label = Tr::tr("Epochs"),
          .help = Tr::tr("The most passes over the training rows."),
          .role = Role::Length,
          .default_value = static_cast<double>(default_value),
          .valid = {0, 1e7},
          .slider = {1, 1e6},
          .whole = true,
          .logarithmic = true,
          .live = true,
          .rare = true};
}

Parameter rate_parameter(double default_value) {
  return {.name = "learning-rate",
          .label = Tr::tr("Learning rate"),
          .help = Tr::tr("How far each step moves the weights. It acts from the next step."),
          .role = Role::StepSize,
          .default_value = default_value,
          .valid = {1e-300, 1e300},
          .slider = {default_value / 1e3, default_value * 1e3},
          .logarithmic = true,
          .live = true};
}

Parameter lambda_parameter(double default_value, Range slider) {
  return {.name = "lambda",
          .label = Tr::tr("Penalty λ"),
          .help = Tr::tr("How much large weights cost. More gives a simpler model."),
          .role = Role::Penalty,
          .default_value = default_value,
          .slider = slider,
          .logarithmic = true,
          .flexibility = -1};
}

Parameter tolerance_parameter(double default_value) {
  return {.name = "tolerance",
          .label = Tr::tr("Tolerance"),
          .help = Tr::tr(
              "Training has converged once no slope of the objective exceeds this. 0 runs every epoch."),
          .default_value = default_value,
          .slider = {default_value / 1e4, default_value * 1e3},
          .logarithmic = true,
          .rare = true};
}

void add_categories(Settings& settings) {
  settings.add_choice(
      {.name = "categories",
       .label = Tr::tr("Categories"),
       .help = Tr::tr(
           "Whether a category is counted by its levels, or each of its indicators is taken as a number."),
       .choices = {"levels", "indicators"},
       .shown = false});
}

void add_penalty(Settings& settings) {
  settings.add_choice({.name = "penalty",
                       .label = Tr::tr("Penalty"),
                       .help = Tr::tr("L2 shrinks every weight; L1 sets some to exactly zero."),
                       .role = Role::Norm,
                       .choices = {"l2", "l1"},
                       .rare = true});
}

void add_intercept(Settings& settings) {
  settings.add_switch(
      {.name = "intercept",
       .label = Tr::tr("Intercept"),
       .help = Tr::tr("Without one, the fit passes through the origin of the scaled features."),
       .role = Role::Constraint,
       .rare = true},
      true);
}

void add_init(Settings& settings) {
  settings.add_choice({.name = "init",
                       .label = Tr::tr("Start from"),
                       .help = Tr::tr("The first weights. Random ones are uniform between 0 and 1."),
                       .choices = {"zeros", "ones", "random"},
                       .rare = true,
                       .resets = start_names()});
}

QStringList start_names() { return {"start-weight-a", "start-a", "start-weight-b", "start-b"}; }

void add_start(Settings& settings, int weights) {
  for (int i = 0; i < 4; i += 2) {
    settings.add({.name = start_names()[i],
                  .label = Tr::tr("Placed weight"),
                  .help = Tr::tr("The number of a weight whose first value is given, from 1. 0 for none."),
                  .valid = {0, static_cast<double>(weights)},
                  .whole = true,
                  .shown = false});
    settings.add({.name = start_names()[i + 1],
                  .label = Tr::tr("Placed start"),
                  .help = Tr::tr("The first value of that weight."),
                  .valid = {-1e12, 1e12},
                  .shown = false});
  }
}

void place_start(const Settings& settings, Vector& weights) {
  for (int i = 0; i < 4; i += 2) {
    if (const int number = settings.whole(start_names()[i]); number > 0)
      weights[number - 1] = settings.number(start_names()[i + 1]);
  }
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
