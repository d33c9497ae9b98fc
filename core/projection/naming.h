// A viewpoint as the command line and lessons spell it: auto, a projection's name, or two columns.
#pragma once

#include "core/projection/view.h"

namespace sx {

Viewpoint viewpoint_named(const Dataset& data, const QString& text);  // throws UsageError
// Of what is on show, which for Auto is what it has chosen.
QString name_of(const Viewpoint& view, const Dataset& data);

}  // namespace sx
