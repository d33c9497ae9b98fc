// Every cut that a node of a tree could have made, to show why one of them won.
#pragma once

#include "core/features/dataset.h"
#include "core/models/description.h"
#include "core/models/trees/tree.h"

namespace sx {

// Over an even sample of the node's rows where it has very many.
CandidateCuts candidate_cuts(const Dataset& data, const Tree& tree, int node, int leaf_size, bool entropy);

}  // namespace sx
