// The two directions of a plane aimed by the model. For a linear model they are those of its scores, which
// is exact with up to three classes; for any other, those that best tell its predictions apart.
#pragma once
#include "core/projection/guide.h"
#include "core/projection/view.h"

namespace sx {

Arrangement aim_plane(const Guides& guides);

}  // namespace sx
