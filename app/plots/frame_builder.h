// From a Scene to Frames, coarse first where the exact map is slow, keeping whatever the last Scene shares.
#pragma once
#include "app/plots/scene.h"

namespace sx {

// For one thread at a time.
class FrameBuilder {
 public:
  // Calls `deliver` with ever finer frames; the last is exact.
  void refine(const Scene& scene, const std::function<void(const FramePtr&)>& deliver);
  FramePtr exact(const Scene& scene, bool vector);

 private:
  Frame begin(const Scene& scene);
  void judge(Frame& frame);
  void add_fits(Frame& frame);
  void add_map(Frame& frame, const ModelPtr& model, int coarseness);
  FramePtr finish(Frame frame, int coarseness);

  DatasetPtr data_;
  std::shared_ptr<const Plane> plane_;
  std::shared_ptr<const Cloud> cloud_;
  Viewport view_;
  Selection selection_;
  std::shared_ptr<const Points> points_;
  std::map<ModelPtr, Outline> fits_;  // of the ensemble, on `plane_` and `view_`
  std::optional<Outline> truth_;
  ModelPtr mapped_;  // whose exact map the next two hold
  QImage map_;
  std::vector<Outline> map_lines_;
  ModelPtr judged_;  // whose word `said_` is
  Prediction said_;
  double agreement_ = kNaN;
  std::pair<QString, size_t> timed_for_;  // the algorithm and the rough size for which the next three hold
  int first_coarseness_ = 1;
  double exact_cost_ = 0;  // in seconds
  double judging_cost_ = 0;
};

}  // namespace sx
