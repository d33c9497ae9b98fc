// Works out the projection that was asked for. Auto takes the simplest that tells the truth about every
// guide: two columns, else a plane, else the atlas.
#pragma once
#include <set>

#include "core/projection/guide.h"
#include "core/projection/view.h"

namespace sx {

// What a projection is worked out for. While this stays the same, so does the projection.
struct Subject {
  TablePtr source;
  Roles roles;
  Split split;
  uint64_t seed = 0;
  std::set<QString> algorithms;
  bool operator==(const Subject&) const = default;
};
Subject subject_of(const Setup& setup);
// The viewpoint once the Setup has changed: on the same axes, if the inputs that they show are still there.
Viewpoint view_after(const Viewpoint& shown, const Setup& last, const Setup& next);
bool follows_model(const Viewpoint& view);

// The view with nothing pending. The first guide's data is the one that its axes fit.
Viewpoint worked_out(Viewpoint view, const Guides& guides);

// For when the runs have finished, perhaps with other settings than those that guided the view. Nothing where
// it still serves, since it is the boundary that should move.
std::optional<Viewpoint> renewed(const Viewpoint& view, const Guides& guides);

// A guide for each plan that can train. `runs` has one for each plan, or null; `seconds` is for them all.
Guides guides_for(const Setup& setup, const std::vector<SnapshotPtr>& runs, double seconds = kInfinity);

}  // namespace sx
