// Drawings side by side, and their files: PNG, SVG or PDF.
#pragma once

#include "app/drawing/plotter.h"

namespace sx {

struct Page {
  QSize size;
  Plotter::Placed drawings;
};

// The path's ending in lower case. Throws UsageError unless it is one of `known`.
QString figure_format(const QString& path, const QStringList& known);
// These three are for the GUI thread.
QImage paint_image(const Page& page, double zoom);
QByteArray paint_vectors(const Page& page, const QString& format);
QByteArray paint_pdf(const std::vector<Page>& pages);  // of one size
// On any thread, atomically.
void save_image(const QImage& image, const QString& path);
void save_bytes(const QByteArray& bytes, const QString& path);

}  // namespace sx
