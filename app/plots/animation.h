// A run replayed from its first step as an animated GIF, slowest where most changes.
#pragma once
#include "app/plots/poster.h"

struct st_gif;

namespace sx {

// Each call may come from another thread, but only one at a time.
class Animation {
 public:
  // Runs that have not started are trained to their end first.
  Animation(Poster poster, double zoom);
  ~Animation();
  Animation(const Animation&) = delete;
  Animation& operator=(const Animation&) = delete;

  // The next frame, to be painted and handed to add(); nothing after the last.
  std::optional<Layout> next();
  void add(const QImage& image);
  void save(const QString& path);
  [[nodiscard]] double progress() const {
    return steps_.empty() ? 0 : static_cast<double>(shown_) / length(steps_);
  }

 private:
  void start();

  Poster poster_;
  double zoom_;
  std::vector<FrameBuilder> builders_;
  std::vector<std::unique_ptr<Run>> runs_;
  std::vector<int64_t> steps_;  // of the first run
  int shown_ = 0;
  st_gif* gif_ = nullptr;
  QByteArray bytes_;
};

}  // namespace sx
