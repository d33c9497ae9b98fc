// Shapley values in closed form. Each adds to a column for every player, and to a last one for the base.
#pragma once
#include "core/models/trees/tree.h"

namespace sx {

// Of `scale` times one value of a tree's leaves. A player that is absent takes both ways at its splits, in
// the shares of the training rows, as in TreeSHAP.
void add_tree_contributions(const Tree& tree, int value, double scale, Block features,
                            const std::vector<int>& player_of, OutBlock out);
// Of (intercept, a weight for each term). Absent players take the training rows' values.
void add_term_contributions(const Dataset& data, const double* weights, Block features,
                            const std::vector<int>& player_of, OutBlock out);

}  // namespace sx
