// An Experiment carried out as far as training: read, edited, prepared, its parameters resolved.
#pragma once
#include "core/models/catalog.h"
#include "core/training/experiment.h"

namespace sx {

// One recipe, ready to train.
struct Plan {
  Algorithm algorithm;
  DatasetPtr data;
  Settings settings;
  Note blocker;  // why it cannot train, though its rows can be shown
  Judging judging;

  [[nodiscard]] Metric metric() const { return judging.metric.value_or(default_metric(*data)); }

  // Throws Error where the plan is blocked.
  [[nodiscard]] std::unique_ptr<Trainer> start() const;
};

struct Setup {
  Experiment experiment;
  TablePtr source;
  TablePtr table;           // with the edits
  std::vector<Plan> plans;  // the current recipe's, then the pinned ones'

  [[nodiscard]] const Plan& plan() const { return plans[0]; }
  [[nodiscard]] const Dataset& data() const { return *plans[0].data; }
  [[nodiscard]] Notes notes() const;
};
using SetupPtr = std::shared_ptr<const Setup>;

// Calls `use` with the bytes of a file or of pasted text.
void with_bytes(const Source& source, const std::function<void(QByteArrayView)>& use);
TablePtr load_table(const Source& source, uint64_t seed);
// The roles, once a model that does only one task has had its say.
Roles roles_for(const Experiment& experiment, const Table& table);
// The plan for a recipe on the setup's own rows, sharing what it can with its plans. Throws Error.
Plan plan_beside(const Setup& setup, const Recipe& recipe);
// Redoes only the stages that differ from `previous`, of which only the table need be set. Throws Error.
// Each plan for which something is `saved` takes that instead of splitting and fitting anew.
SetupPtr set_up(const Experiment& experiment, const Setup* previous = nullptr,
                const std::vector<FittedPtr>& saved = {});
// Whether two plans are of the same weights with the same loss, so that their runs can share a picture.
bool same_weights(const Plan& a, const Plan& b);

// The same plan with other parameters or other data.
Plan replan(const Plan& plan, DatasetPtr data, const Options& parameters);

}  // namespace sx
