// The folds of cross-validation, which part the training rows as the split parts the table.
#pragma once
#include "core/training/setup.h"

namespace sx {

inline constexpr int kFolds = 5;

// Of at most `most_rows` training rows. Each fold stops early on rows of its own where the plan does.
std::vector<Partition> make_folds(const Plan& plan, int count, int most_rows);
// The plan prepared afresh on these rows.
Plan on_rows(const Plan& plan, const Partition& rows);
// With at most `most` of its training rows, each class keeping its share. Where they have an order, the
// latest.
Partition thinned(Partition rows, const Plan& plan, int most);

}  // namespace sx
