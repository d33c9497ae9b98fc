// An algorithm's parameter table. Sliders, options, validation and saving are all made from it.
#pragma once
#include <map>

#include "core/math/statistics.h"
#include "core/notes/note.h"

namespace sx {

// Names and values as they are spelled on the command line.
using Options = std::map<QString, QString>;

struct Parameter {
  QString name;
  QString label;
  QString help;
  QStringList choices;  // if any, the value is an index into these
  double fallback = 0;  // the default
  Range valid{0, 1e300};
  Range slider;
  bool whole = false;
  bool logarithmic = false;
  bool live = false;    // may change in mid-run
  bool rare = false;    // folded under "More"
  bool shown = true;    // false while the other settings make it moot
  int flexibility = 0;  // +1 where a higher value fits more closely, −1 where less
  double mark = kNaN;   // a value worth marking on the slider
  QStringList resets;   // parameters whose chosen values mean nothing once this one changes
  double value = 0;

  [[nodiscard]] bool is_limit() const { return live && whole; }  // on the epochs or trees
  [[nodiscard]] QString text() const {
    return choices.empty() ? exact(value) : choices[static_cast<int>(value)];
  }
  // Throws UsageError, naming the option, its value and the rule.
  [[nodiscard]] double parse(const QString& given) const;
};

// A parameter table with every value settled: the user's where given, else the default.
class Settings {
 public:
  Settings() = default;
  Settings(Options given, uint64_t run_seed) : seed(run_seed), given_(std::move(given)) {}

  // Each returns the settled value, on which later entries may depend.
  double add(Parameter parameter);
  QString add_choice(Parameter parameter);
  bool add_switch(Parameter parameter, bool fallback);

  [[nodiscard]] const Parameter* find(const QString& name) const;
  [[nodiscard]] double number(const QString& name, double absent = 0) const;
  [[nodiscard]] int whole(const QString& name) const { return static_cast<int>(number(name)); }
  [[nodiscard]] QString choice(const QString& name) const;
  [[nodiscard]] bool is_on(const QString& name) const { return choice(name) == "yes"; }
  [[nodiscard]] bool is_given(const QString& name) const { return given_.contains(name); }
  [[nodiscard]] const Options& given() const { return given_; }
  // Whether a run can go on from these settings to `other` without starting again.
  [[nodiscard]] bool continues_as(const Settings& other) const;

  std::vector<Parameter> table;
  uint64_t seed = 0;

 private:
  Options given_;
};

// Entries that several algorithms share.
Parameter epochs_parameter(int fallback);
Parameter rate_parameter(double fallback);
Parameter lambda_parameter(double fallback, Range slider);
Parameter tolerance_parameter(double fallback);
void add_penalty(Settings& settings);
void add_intercept(Settings& settings);
void add_init(Settings& settings);
void add_shuffle(Settings& settings, bool shown);

}  // namespace sx
