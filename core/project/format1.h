// Format 1 held a recipe: the options that differed from its defaults, and each trainer's arrays in order.
#pragma once
#include <QCborMap>

namespace sx {

// The body of format 2 that means what this one of format 1 did. Throws Error where it is damaged.
QCborMap upgraded_from_format_1(QCborMap root);

}  // namespace sx
