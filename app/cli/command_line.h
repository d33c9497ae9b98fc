// A command line, parsed.
#pragma once
#include "core/training/experiment.h"

namespace sx {

struct CommandLine {
  QString command;  // empty for the window
  QStringList files;
  Remedy settings;  // options of the Experiment, in order
  Options flags;    // options of the command itself

  // Throws UsageError.
  static CommandLine parse(const QStringList& arguments);
  [[nodiscard]] bool has(const QString& flag) const { return flags.contains(flag); }
  [[nodiscard]] QString value(const QString& flag, const QString& default_value = {}) const {
    return has(flag) ? flags.at(flag) : default_value;
  }
  // `base` with the settings applied.
  [[nodiscard]] Experiment experiment(Experiment base) const;
};

QStringList command_names();
QString usage_text();

}  // namespace sx
