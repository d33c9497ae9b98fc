// Figures for files: the main plot, a chart or the whole dashboard, as PNG, SVG or PDF.
#pragma once
#include "app/plots/figure.h"
#include "app/plots/frame_builder.h"

namespace sx {

struct Poster {
  enum class Content : uint8_t { Main, Accuracy, Loss, Dashboard, Charts };
  Content content = Content::Main;
  QSize size;
  std::vector<Scene> scenes;    // the current run's, then the pinned ones'
  std::vector<Drawing> charts;  // instead of the score and the loss
};

// With any projection that is still pending worked out, since a file should not keep a first look.
Poster with_projection(Poster poster);
// The columns and lines in which compared plots stand.
QSize grid_for(int count, QSize room);
// On any thread. The builders, one for each scene, carry over from one frame of an animation to the next.
Page lay_out(const Poster& poster, double zoom, bool vector, std::vector<FrameBuilder>& builders);
Composer composer_of(const Poster& poster);

// The path's ending in lower case. Throws UsageError unless it is one of `known`.
QString figure_format(const QString& path, const QStringList& known);
// These two are for the GUI thread.
QImage paint_image(const Page& page, double zoom);
QByteArray paint_vectors(const Page& page, const QString& format);
// On any thread, atomically.
void save_image(const QImage& image, const QString& path);
void save_bytes(const QByteArray& bytes, const QString& path);

}  // namespace sx
