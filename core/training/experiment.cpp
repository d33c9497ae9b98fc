#include "core/training/experiment.h"

#include <QFileInfo>

#include "core/notes/training.h"
#include "core/table/generators.h"

namespace sx {
namespace {

// An option's text to and from its field. Each is given the option's name for its errors.
struct Field {
  QString name;
  QString help;
  std::function<void(Experiment&, const QString& name, const QString& value)> set;
  std::function<QString(const Experiment&)> get;
};

double number_in(const QString& name, const QString& value, Range valid, bool whole = false) {
  return Parameter{.name = name, .valid = valid, .whole = whole}.parse(value);
}

int choice_of(const QString& name, const QString& value, const QStringList& choices) {
  return static_cast<int>(Parameter{.name = name, .choices = choices}.parse(value));
}

char character_of(const QString& name, const QString& value) {
  if (value == "tab" || value == "\\t") return '\t';
  if (value == "space") return ' ';
  if (value.size() > 1 ||
      (value.size() == 1 && (value[0].unicode() > 126 || QString("\"\r\n").contains(value))))
    throw UsageError(say::kBadCharacter, name, value);
  return value.isEmpty() ? '\0' : value[0].toLatin1();
}

// `at` reaches a field of a const or mutable Experiment.
Field text_field(const QString& name, const QString& help, auto at) {
  return {name, help, [=](Experiment& e, const QString&, const QString& v) { at(e) = v; },
          [=](const Experiment& e) { return at(e); }};
}

Field list_field(const QString& name, const QString& help, auto at) {
  return {name, help, [=](Experiment& e, const QString&, const QString& v) { at(e) = split_list(v); },
          [=](const Experiment& e) { return join_list(at(e)); }};
}

template <class T>
struct Unwrapped {
  using Type = T;
};
template <class T>
struct Unwrapped<std::optional<T>> {
  using Type = T;
};

// A number, switch or enumeration, optional or not.
Field value_field(const QString& help, const Parameter& rule, auto at) {
  using Value = typename Unwrapped<std::remove_cvref_t<decltype(at(std::declval<Experiment&>()))>>::Type;
  const auto set = [=](Experiment& e, const QString&, const QString& v) {
    const Experiment defaults;
    at(e) = at(defaults);
    if (!v.isEmpty()) at(e) = static_cast<Value>(rule.parse(v));
  };
  const auto get = [=](const Experiment& e) {
    const std::optional<Value> held = at(e);
    Parameter shown = rule;
    shown.value = static_cast<double>(held.value_or(Value{}));
    return held ? shown.text() : QString();
  };
  return {rule.name, help, set, get};
}

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define AT(member) [](auto& e) -> auto& { return e.member; }

std::vector<Field> fields() {
  const QStringList no_yes{"no", "yes"};
  const auto letter = [](char c) { return c == 0 ? QString() : QString(QChar(c)); };
  return {
      text_field("encoding", "NAME  of the file's text, if not UTF-8", AT(source.reading.encoding)),
      {"separator", "C  between cells: a character, tab or space",
       [](Experiment& e, const QString& n, const QString& v) {
         e.source.reading.separator = character_of(n, v);
       },
       [=](const Experiment& e) { return letter(e.source.reading.separator); }},
      {"decimal", "C  the decimal mark, . or ,",
       [](Experiment& e, const QString& n, const QString& v) {
         e.source.reading.decimal = v.isEmpty() ? '\0' : ".,"[choice_of(n, v, {".", ","})];
       },
       [=](const Experiment& e) { return letter(e.source.reading.decimal); }},
      value_field("yes|no  whether the first row names the columns", {.name = "header", .choices = no_yes},
                  AT(source.reading.header)),
      value_field("LINES  to skip above the table", {.name = "skip", .valid = {0, kMostRows}, .whole = true},
                  AT(source.reading.skip)),
      list_field("missing", "A,B  further words or numbers that mean missing", AT(source.reading.missing)),
      list_field("missing-in", "COLUMN=VALUE,…  the same, each for one column",
                 AT(source.reading.missing_in)),
      list_field("keep", "A,B  words such as NA that are labels here", AT(source.reading.keep)),
      text_field("sheet", "NAME|N  of a workbook, or a table in an archive", AT(source.reading.sheet)),
      value_field("dmy|mdy|ymd  the order in a date such as 01/02/03",
                  {.name = "dates", .choices = {"dmy", "mdy", "ymd"}}, AT(source.reading.dates)),
      list_field("kind", "COLUMN=number|category|date|text,…  overrules a column's kind",
                 AT(source.reading.kinds)),
      {"sample",
       "NAME  a built-in table or generator instead of a file",
       [](Experiment& e, const QString&, const QString& v) { e.source = Source::sample(v); },
       {}},
      {"rows",
       "N  for a generator",
       [](Experiment& e, const QString& n, const QString& v) {
         e.source.size = static_cast<int>(number_in(n, v, {4, kMostRows}, true));
       },
       {}},
      {"noise",
       "X  for a generator",
       [](Experiment& e, const QString& n, const QString& v) { e.source.noise = number_in(n, v, {0, 100}); },
       {}},
      text_field("target", "COLUMN  to predict or to compare clusters with, by name or number from 1",
                 AT(roles.target)),
      {"features", "A,B  the columns to learn from",
       [](Experiment& e, const QString&, const QString& v) {
         e.roles.features = v.isEmpty() ? std::nullopt : std::optional(split_list(v));
       },
       [](const Experiment& e) { return join_list(e.roles.features.value_or(QStringList{})); }},
      value_field("classify|regress|cluster  the last has no target",
                  {.name = "task", .choices = task_names()}, AT(roles.task)),
      value_field("standard|minmax|none", {.name = "scale", .choices = {"standard", "minmax", "none"}},
                  AT(recipe.preparation.scaling)),
      value_field("N  of the polynomial terms (1)", {.name = "degree", .valid = {1, 15}, .whole = true},
                  AT(recipe.preparation.degree)),
      list_field("terms", "x1,x2,x1^2,x1*x2  instead of a degree", AT(recipe.preparation.terms)),
      value_field("yes|no  standardise each product in turn", {.name = "scale-terms", .choices = no_yes},
                  AT(recipe.preparation.scale_terms)),
      value_field("no|yes  weight each class equally", {.name = "balanced", .choices = no_yes},
                  AT(recipe.preparation.balanced)),
      value_field("no|yes  fit the target's logarithm", {.name = "log-target", .choices = no_yes},
                  AT(recipe.preparation.log_target)),
      value_field("SHARE  of the rows held out (0.2)", {.name = "test", .valid = {0, 0.95}}, AT(split.test)),
      {"split", "random|tail|time|group:COLUMN  which rows are held out",
       [](Experiment& e, const QString&, const QString& v) { e.split.set(v); },
       [](const Experiment& e) { return e.split.text(); }},
      value_field("SHARE  of the training rows that judge early stopping (0)",
                  {.name = "validation", .valid = {0, 0.9}}, AT(recipe.preparation.validation)),
      value_field("N  for every random choice (0)", {.name = "seed", .valid = {0, 9e15}, .whole = true},
                  AT(seed)),
      value_field(metric_names().join('|') + "  by which models are judged",
                  {.name = "measure", .choices = metric_names()}, AT(judging.metric)),
      value_field("P  from which the second of two classes is predicted",
                  {.name = "threshold", .valid = {1e-6, 1 - 1e-6}}, AT(judging.threshold)),
      text_field("model", "NAME  by default logistic, linear or kmeans, by the task", AT(recipe.model)),
  };
}

#undef AT

}  // namespace

Source Source::file(const QString& path) { return {.title = QFileInfo(path).fileName(), .path = path}; }

std::vector<std::pair<QString, QString>> sample_tables() {
  return {{"iris", Tr::tr("Iris flowers")},
          {"wine", Tr::tr("Wine cultivars")},
          {"breast-cancer", Tr::tr("Breast cancer")},
          {"digits", Tr::tr("Handwritten digits")},
          {"diabetes", Tr::tr("Diabetes progression")},
          {"four-points", Tr::tr("Four points")},
          {"commuters", Tr::tr("Commuters")},
          {"pictures", Tr::tr("Wide and tall pictures")},
          {"exams", Tr::tr("Exams")}};
}

Source Source::sample(const QString& name) {
  for (const auto& [known, title] : sample_tables()) {
    if (known == name) return {.title = title, .path = ":/data/" + name + ".csv"};
  }
  const Generator generator = generator_named(name);
  return {.title = generator.title,
          .generator = name,
          .size = generator.default_size,
          .noise = generator.default_noise};
}

Source Source::blank(Task task) {
  return {
      .title = Tr::tr("Drawing"),
      .stored = std::make_shared<Table>(blank_table(
          task == Task::Regress ? QStringList{"x", "y"} : QStringList{"x1", "x2"}, task == Task::Classify))};
}

Experiment blank_experiment(Task task) {
  Experiment experiment{.source = Source::blank(task), .split = {.test = 0}};
  QStringList names = experiment.source.stored->names();
  const QString target = task == Task::Cluster ? QString() : names.takeLast();
  experiment.roles = {target, names, task};
  if (task == Task::Cluster)
    experiment.recipe.preparation.scaling = Scaling::None;  // distances are as they look
  return experiment;
}

void set_option(Experiment& experiment, const QString& name, const QString& value) {
  for (const Field& field : fields()) {
    if (field.name == name) return field.set(experiment, name, value);
  }

  experiment.recipe.parameters[name] = value;
  if (value.isEmpty()) experiment.recipe.parameters.erase(name);
}

bool adds_on(const QString& option) {
  return QStringList{"missing", "missing-in", "keep", "kind"}.contains(option);
}

Options every_option(const Experiment& experiment) {
  Options options = experiment.recipe.parameters;
  for (const Field& field : fields()) {
    if (field.get) options[field.name] = field.get(experiment);
  }
  return options;
}

Options options_of(const Experiment& experiment) {
  Options options = experiment.recipe.parameters;
  for (const Field& field : fields()) {
    if (field.get && field.get(experiment) != field.get({})) options[field.name] = field.get(experiment);
  }
  return options;
}

Options options_of(const Recipe& recipe) { return options_of(Experiment{.recipe = recipe}); }

std::vector<std::pair<QString, QString>> experiment_options() {
  std::vector<std::pair<QString, QString>> result;
  for (const Field& field : fields()) result.emplace_back(field.name, field.help);
  return result;
}

}  // namespace sx
