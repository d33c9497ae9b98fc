// What the commands print, as JSON and as the same facts in text.
#pragma once
#include "core/analysis/sweep.h"
#include "core/training/run.h"

namespace sx {

struct Report {
  QString json;
  QString text;
};

using Timings = std::vector<std::pair<QString, double>>;

// `roles` has no target where none could be found.
Report inspect_report(const Table& table, const Roles& roles, const Notes& notes);
struct FitRequest {
  Timings seconds;
  bool whole = false;  // with every measure, as the JSON has
  std::optional<double> miss_cost;
};
// Adds to `notes` what scoring shows.
Report fit_report(const Setup& setup, const Snapshot& snapshot, Notes& notes, const FitRequest& request);
Report sweep_report(const Plan& plan, const std::vector<Sweep>& sweeps,
                    const std::pair<QString, Vector>& second);

}  // namespace sx
