// The one way in which an Experiment changes. Controls, options, remedies and lessons all go through it.
#pragma once

#include "core/training/setup.h"

namespace sx {

// Changes that are no options.
inline constexpr const char* kReload = "reload";
inline constexpr const char* kPin = "pin";      // the current recipe, or the named model with its defaults
inline constexpr const char* kUnpin = "unpin";  // by its index; empty for all

// Makes the changes in order, each dropping whatever it leaves without meaning:
//   sample; how a file is cut into cells   edits, roles and terms
//   reload; a generator's rows             edits, which belong to row numbers
//   target                                 features and task
//   model                                  its parameters
//   degree                                 terms
// A command line says all that it wants at once, and is told if that does not fit together. A control cannot,
// so it passes the Setup that is `shown`, and these go too:
//   target; features                       terms, and placed centres
//   target; task                           the model, if it cannot do the new task
//   target; task                           the logarithm, the measure and the threshold
//   the target's kind                      the task
//   sheet                                  all but the test share and the seed
//   a parameter                             those that it `resets`
//   all but a parameter; a network's size   a start that was placed by hand
// Throws UsageError.
void change_experiment(Experiment& experiment, const Remedy& changes, const Setup* shown = nullptr);

// A sample to open next. The model stays where it suits; so does the degree, from one generator to another.
Experiment next_sample(const QString& name, const Setup* open);

}  // namespace sx
