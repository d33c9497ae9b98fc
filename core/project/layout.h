// Which views are on show, and what is chosen in them.
#pragma once

#include "core/models/parameters.h"

namespace sx {

struct ViewLayout {
  QString staged;      // the view on the stage; empty for the map alone
  bool alone = false;  // instead of the map, rather than beside it
  QString tab;         // the view in the side column
  Options choices;     // by the choice's name

  bool operator==(const ViewLayout&) const = default;
};

}  // namespace sx
