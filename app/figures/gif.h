// An animated GIF, built frame by frame in memory.
#pragma once
#include <QImage>

struct st_gif;

namespace sx {

class Gif {
 public:
  explicit Gif(QSize size);
  ~Gif();
  Gif(const Gif&) = delete;
  Gif& operator=(const Gif&) = delete;

  void add(const QImage& image, int centiseconds);
  QByteArray finish();

 private:
  QByteArray bytes_;
  st_gif* gif_ = nullptr;
};

}  // namespace sx
