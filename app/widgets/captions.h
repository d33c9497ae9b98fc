// The window's words for what the command line spells as options.
#pragma once
#include "core/training/setup.h"

namespace sx {

// Without the command-line options that it names in brackets. Empty for no note.
QString window_text(const Note& note);
// For the button that applies a remedy.
QString remedy_label(const Remedy& remedy, const Setup* setup);

}  // namespace sx
