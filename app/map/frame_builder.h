// From a Scene to Frames, coarse first where the exact map is slow, keeping whatever the last Scene shares.
#pragma once
#include "app/map/glide.h"
#include "app/map/recolouring.h"
#include "app/map/scene.h"

namespace sx {

// For one thread at a time.
class FrameBuilder {
 public:
  // Calls `deliver` with ever finer frames; the last is exact. After a change of projection, the
  // points first glide to their new places.
  void refine(const Scene& scene, const std::function<void(const FramePtr&)>& deliver);
  FramePtr exact(const Scene& scene, bool vector);

 private:
  struct Map {
    QImage image;
    std::vector<Outline> lines;
    std::function<double(Point)> at;
  };
  static Map draw_map(const Frame& frame, const Model& model, int coarseness);
  void take_up(const Scene& scene);
  Frame begin(const Scene& scene);
  void glide(const Frame& goal, const std::function<void(const FramePtr&)>& deliver);
  bool shades(const Scene& scene);
  [[nodiscard]] bool measures(const Frame& frame) const;
  void measure(Frame& frame);
  void judge(Frame& frame);
  void add_fits(Frame& frame);
  void add_map(Frame& frame, const ModelPtr& model, int coarseness);
  Frame finish(Frame frame, int coarseness);

  TablePtr source_;
  DatasetPtr data_;
  ProjectionPtr projection_;
  std::shared_ptr<const Cloud> cloud_;
  Viewport view_;
  Selection selection_;
  std::shared_ptr<const Points> points_;
  ModelPtr coloured_;                       // by whose clusters they are
  std::optional<Recolouring> recolouring_;  // of them
  std::pair<ModelPtr, bool> regions_true_;  // as last found on `projection_`
  Matrix marked_;  // the features of the points that have a marker, once they are needed
  std::vector<Thumbnail> thumbnails_;
  std::optional<Glide> glide_;
  std::map<ModelPtr, Outline> fits_;  // of the ensemble, on `projection_` and `view_`
  std::optional<Outline> truth_;
  ModelPtr mapped_;  // whose exact map `map_` is
  Map map_;
  ModelPtr judged_;  // whose word `said_` is
  Prediction said_;
  Agreement agreement_;
  std::pair<QString, size_t>
      timed_for_;  // the algorithm, projection and rough size for which the next three hold
  int first_coarseness_ = 1;
  double exact_cost_ = 0;  // in seconds
  double judging_cost_ = 0;
};

}  // namespace sx
