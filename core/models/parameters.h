// An algorithm's parameter table. Sliders, options, validation and saving are all made from it.
#pragma once
#include <map>

#include "core/math/statistics.h"
#include "core/notes/note.h"

namespace sx {

// Names and values as they are spelled on the command line.
using Options = std::map<QString, QString>;

// What a parameter does, so that sweeps, diagnosis and views need not know it by name.
enum class Role : uint8_t {
  Other,
  Method,      // the rule that finds the fit
  StepSize,    // the first of these is the main one
  Penalty,     // its strength
  Norm,        // of the penalty: "l1" or "l2"
  Constraint,  // a further part of what is being solved
  Complexity,  // how closely the model can fit
  Clusters,    // how many
  Length,      // the most epochs or trees
  Patience,    // ends a run that makes no progress
};

struct Parameter {
  QString name;
  QString label;
  QString help;
  Role role = Role::Other;
  QStringList choices;  // if any, the value is an index into these
  double default_value = 0;
  Range valid{0, 1e300};
  Range slider;
  bool whole = false;
  bool logarithmic = false;
  bool live = false;         // may change in mid-run
  bool rare = false;         // folded under "More"
  bool shown = true;         // false while the other settings make it moot
  bool counts_rows = false;  // so it cannot exceed the training rows
  int flexibility = 0;       // +1 where a higher value fits more closely, −1 where less
  double mark = kNaN;        // a value worth marking on the slider
  QStringList resets;        // parameters whose chosen values mean nothing once this one changes
  bool listed = false;       // it takes any count of numbers, with commas between; `value` is that count

  double value = 0;
  Vector list;

  [[nodiscard]] bool is_limit() const { return role == Role::Length; }
  // The value for people: a choice by its caption, a number with its label.
  [[nodiscard]] QString caption() const;
  [[nodiscard]] QString text() const;
  // Throws UsageError, naming the option, its value and the rule.
  [[nodiscard]] double parse(const QString& given) const;
};

// A parameter table with every value resolved: the user's where given, else the default.
class Settings {
 public:
  Settings() = default;
  Settings(Options given, uint64_t run_seed) : seed(run_seed), given_(std::move(given)) {}

  // Each returns the resolved value, on which later entries may depend.
  double add(Parameter parameter);
  QString add_choice(Parameter parameter);
  bool add_switch(Parameter parameter, bool default_value);

  [[nodiscard]] const Parameter* find(const QString& name) const;
  [[nodiscard]] const Parameter* find(Role role) const;  // the first
  // These throw std::out_of_range for a name that was not declared.
  [[nodiscard]] const Parameter& at(const QString& name) const;
  [[nodiscard]] double number(const QString& name) const { return at(name).value; }
  [[nodiscard]] int whole(const QString& name) const { return static_cast<int>(number(name)); }
  [[nodiscard]] QString choice(const QString& name) const { return at(name).text(); }
  [[nodiscard]] bool is_on(const QString& name) const { return choice(name) == "yes"; }
  // The strength of the penalty, and whether it is on the sizes of the weights; 0 and false without one.
  [[nodiscard]] double penalty() const;
  [[nodiscard]] bool sparse() const;

  [[nodiscard]] const Options& given() const { return given_; }
  // Whether a run can go on from these settings to `other` without starting again.
  [[nodiscard]] bool continues_as(const Settings& other) const;

  std::vector<Parameter> table;
  uint64_t seed = 0;
  bool scale_free = false;  // whether the method is indifferent to the units of the features

 private:
  Options given_;
};

// Sets the main step size and lets any other follow it. Empty is the default.
Remedy with_step_size(const Settings& settings, const QString& value);
// The window's word for a choice such as "minmax".
QString caption_of(const QString& word);

// Entries that several algorithms share.
Parameter epochs_parameter(int default_value);
Parameter rate_parameter(double default_value);
Parameter lambda_parameter(double default_value, Range slider);
Parameter tolerance_parameter(double default_value);
// Hidden: whether a category is counted by its levels, or each of its indicators is taken as a number.
void add_categories(Settings& settings);
inline bool counts_levels(const Settings& settings) { return settings.choice("categories") == "levels"; }
void add_penalty(Settings& settings);
void add_intercept(Settings& settings);
void add_init(Settings& settings);
// Hidden: the first values of two weights, as a click on the loss surface gives them. The names are of a
// weight's number and of its value, twice.
QStringList start_names();
void add_start(Settings& settings, int weights);
void place_start(const Settings& settings, Vector& weights);
// Hidden: the first centres of clusters, as a drag on the map gives them. Each has its features unscaled.
inline constexpr const char* kCentres = "centres";
void add_shuffle(Settings& settings, bool shown);

}  // namespace sx
