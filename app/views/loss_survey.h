// What the pictures of the loss surface share: the plane, the part of it on show, its heights and the runs'
// paths.
#pragma once

#include "app/views/view.h"
#include "core/analysis/landscape.h"
#include "core/analysis/trajectory.h"

namespace sx {

inline constexpr const char* kPathPlane = "path";

// The lists of the two weights. With `or_path`, the first also offers the plane of the path, and the second
// then goes.
std::vector<Choice> weight_choices(const ViewInput& input, bool or_path);
LandscapeOptions landscape_options(const ViewInput& input);

struct PlanePath {
  int run = 0;
  std::vector<Point> points;  // up to the step on show
  int64_t singly = 0;         // how many of them are single updates that an epoch is made of
};

// Kept from one drawing to the next, so that the surface holds still while the runs move on it.
class LossSurvey {
 public:
  // `weights` is unset for the plane of the path. False while there is no path to make a plane of.
  bool follow(const ViewInput& input, std::optional<std::pair<int, int>> weights, double aspect);

  WeightPlane plane;
  Landscape landscape;
  std::vector<PlanePath> paths;
  std::optional<Point> lowest;  // the solution, where there is just one

 private:
  void take_up(const ViewInput& input);
  [[nodiscard]] std::array<Range, 2> frame(double aspect) const;

  std::optional<Plan> plan_;
  std::shared_ptr<Objective> objective_;
  std::optional<Vector> solution_;  // empty where there is none; unset until it is asked for
  std::map<int, Trajectory> trajectories_;
  std::optional<std::pair<int, int>> weights_;
  Vector end_;         // of the first run, when the plane was laid
  int64_t steps_ = 0;  // of all runs then
  double aspect_ = 0;
};

}  // namespace sx
