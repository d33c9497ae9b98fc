// Everything that decides a result, as one plain value, and its spelling as command-line options.
#pragma once
#include "core/features/dataset.h"
#include "core/models/metric.h"
#include "core/table/edits.h"
#include "core/table/read.h"

namespace sx {

// One of: a file, pasted text, a generator, or a table kept in a project.
struct Source {
  QString title;
  QString path;
  std::shared_ptr<const QByteArray> pasted;
  QString generator;
  int size = 0;
  double noise = 0;
  TablePtr stored;
  ReadOptions reading;
  int revision = 0;  // raised to read the file again

  static Source file(const QString& path);
  static Source sample(const QString& name);  // a built-in table or a generator; throws UsageError
  static Source blank(Task task);
  bool operator==(const Source&) const = default;
};

// What may differ between runs that are compared.
struct Recipe {
  QString model;  // empty for the task's default
  Preparation preparation;
  Options parameters;
  bool operator==(const Recipe&) const = default;
};

// How models are judged and used. None of it changes what they learn.
struct Judging {
  std::optional<Metric> metric;
  std::optional<double> threshold;  // for two classes
  bool operator==(const Judging&) const = default;
};

struct Experiment {
  Source source;
  Edits edits;
  RoleChoice roles;
  Split split;
  uint64_t seed = 0;
  Recipe recipe;
  std::vector<Recipe> pinned;
  Judging judging;
  bool operator==(const Experiment&) const = default;
};
inline constexpr int kMostPinned = 4;

Experiment blank_experiment(Task task);
// Name and title of each built-in table.
std::vector<std::pair<QString, QString>> sample_tables();

// Sets one field and nothing else, as when a saved Experiment is read; changes go through change_experiment.
// An empty value restores the default. A name that is not the experiment's own is taken as a parameter of
// the model. Throws UsageError.
void set_option(Experiment& experiment, const QString& name, const QString& value);
// Whether an option given again adds to its list.
bool adds_on(const QString& option);
// Of a model's parameters, only those that were given.
Options every_option(const Experiment& experiment);
// The options that differ from the defaults, but for the source's own.
Options options_of(const Experiment& experiment);
Options options_of(const Recipe& recipe);
// Name and help of the options that are not a model's parameters.
std::vector<std::pair<QString, QString>> experiment_options();

}  // namespace sx
