// The user's own columns, by which a model is explained: a category or a date is one, however many features
// it gives.
#pragma once
#include "core/features/dataset.h"

namespace sx {

// Places among the dataset's feature columns.
std::vector<int> column_of_each_feature(const Dataset& data);
std::vector<int> features_of_column(const Dataset& data, int place);
int first_input_of(const Dataset& data, int place);

// Groups of two or more columns that say nearly the same.
const std::vector<std::vector<int>>& near_duplicates(const Dataset& data);
// For each term, whether the others explain it so fully that its weight could as well be theirs.
std::vector<bool> undetermined_terms(const Dataset& data, double penalty);

}  // namespace sx
