// The confusion matrix, with each class's precision, recall and F1.
#pragma once

#include "app/views/view.h"

namespace sx {

Drawing confusion_drawing(const ViewInput& input, bool test);

}  // namespace sx
