// Columns that reproduce the target where the others do not come near.
#pragma once
#include "core/features/dataset.h"

namespace sx {

struct Giveaways {
  QStringList columns;
  Notes notes;  // each with the features that would be left
};
// From a sample of the training rows.
const Giveaways& giveaways_in(const Dataset& data);

}  // namespace sx
