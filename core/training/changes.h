// The one way in which an Experiment changes. Controls, options, remedies and lessons all go through it.
#pragma once

#include "core/training/setup.h"

namespace sx {

// Changes that are no options.
inline constexpr const char* kReload = "reload";
inline constexpr const char* kPin = "pin";
inline constexpr const char* kUnpin = "unpin";  // by its index; empty for all

// Makes the changes in order, each dropping whatever it leaves without meaning:
//   sample; how a file is cut into cells   edits, roles and terms
//   reload; a generator's rows             edits, which belong to row numbers
//   target                                 features, task and terms
//   target; task                           the model, if it cannot do the new task
//   model                                  its parameters
//   features; degree                       terms
//   a parameter                            those that it `resets`
// `known` is the Experiment as last carried out, if it has been. Throws UsageError.
void change_experiment(Experiment& experiment, const Remedy& changes, const Setup* known = nullptr);

// A sample to open next. The model stays where it suits; so does the degree, from one generator to another.
Experiment next_sample(const QString& name, const Setup* open);

}  // namespace sx
