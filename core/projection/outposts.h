// Left to themselves, the oddest rows at the edge of each cluster of an atlas would colour all the space
// beyond it. So on a lattice over that space, the most typical of the rows nearby is repeated as a further
// anchor.
#pragma once
#include "core/projection/view.h"

namespace sx {

// For each of the atlas's anchors so far: its place, the coordinates by which it was laid out, and its group.
// The lattice is bent to run along the borders between groups, which would otherwise follow its zigzag.
void add_outposts(Arrangement& atlas, Block places, Block described, const std::vector<int>& groups);

}  // namespace sx
