#include "app/plots/poster.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "app/plots/charts.h"
#include "app/plots/legend.h"
#include "core/notes/project.h"
#include "core/projection/choice.h"
#include "core/table/csv_writer.h"

namespace sx {
namespace {

// Qt writes no clipping into SVG, so each drawing is a nested picture, which clips what it holds.
QByteArray svg_of(const Page& page) {
  QByteArray bytes =
      QString(R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %1 %2">)")
          .arg(page.size.width())
          .arg(page.size.height())
          .toUtf8();
  for (const auto& [box, drawing] : page.drawings) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setTitle("Separatrix");
    svg.setDescription({});
    svg.setResolution(96);
    svg.setSize(box.size());
    svg.setViewBox(QRect({}, box.size()));
    Plotter().paint(svg, {{{{}, box.size()}, drawing}});
    bytes += QString("\n<g transform=\"translate(%1 %2)\">\n").arg(box.left()).arg(box.top()).toUtf8() +
             buffer.data().mid(buffer.data().indexOf("<svg")) + "</g>";
  }
  return bytes + "\n</svg>\n";
}

QByteArray pdf_of(const Page& page) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&buffer);
  pdf.setCreator("Separatrix");
  pdf.setResolution(96);
  pdf.setPageLayout({QPageSize(QSizeF(page.size) * 0.75, QPageSize::Point, {}, QPageSize::ExactMatch),
                     QPageLayout::Portrait,
                     {}});
  Plotter().paint(pdf, page.drawings);
  return buffer.data();
}

}  // namespace

Poster with_projection(Poster poster) {
  const Scene& first = poster.scenes[0];
  const bool mapped = poster.content == Poster::Content::Main || poster.content == Poster::Content::Dashboard;
  if (!first.view.pending || !mapped) return poster;
  Guides guides;
  for (const Scene& scene : poster.scenes) {
    if (!scene.plan.blocker && !first.plan.blocker) guides.push_back(guide_for(scene.plan, scene.snapshot));
  }
  const View view = worked_out(first.view, guides);
  for (Scene& scene : poster.scenes) {
    if (axes_fit(view.axes, *scene.plan.data)) scene.view = view;
  }
  return poster;
}

QSize grid_for(int count, QSize room) {
  const QSize wide(count > 4 ? 3 : std::min(count, 2), count > 2 ? 2 : 1);
  return 4 * room.width() >= 5 * room.height() ? wide : wide.transposed();
}

Page lay_out(const Poster& poster, double zoom, bool vector, std::vector<FrameBuilder>& builders) {
  using enum Poster::Content;
  Page page{poster.size};
  const int height = poster.size.height();
  const int plots_width = poster.content == Main
                              ? poster.size.width()
                              : (poster.content == Dashboard ? poster.size.width() * 2 / 3 : 0);
  const QSize grid = grid_for(length(poster.scenes), {plots_width, height});
  builders.resize(poster.scenes.size());
  std::vector<SnapshotPtr> runs;
  for (int i = 0; Scene scene : poster.scenes) {
    runs.push_back(scene.snapshot);
    if (plots_width == 0) continue;
    scene.size = {plots_width / grid.width(), height / grid.height()};
    scene.ratio = vector ? 2 : zoom;
    const QPoint corner(i % grid.width() * scene.size.width(), i / grid.width() * scene.size.height());
    const FramePtr frame = builders[i++].exact(scene, vector);
    if (!page.main) page.main = frame;
    page.drawings.emplace_back(QRect(corner, scene.size), drawing_of(frame));
  }
  const Theme& theme = poster.scenes[0].theme;
  std::vector<Drawing> charts = poster.charts;
  for (const auto& [content, what] : {std::pair(Accuracy, Charted::Score), {Loss, Charted::Loss}}) {
    if (poster.charts.empty() && (poster.content == content || poster.content == Dashboard))
      charts.push_back(history_chart(runs, what, theme));
  }
  for (int i = 0; i < length(charts); ++i)
    page.drawings.emplace_back(QRect(plots_width, i * (height / length(charts)),
                                     poster.size.width() - plots_width, height / length(charts)),
                               charts[i]);
  page.drawings.emplace(page.drawings.begin(), QRect({}, poster.size), Drawing::saying(theme, {}));
  return page;
}

Composer composer_of(const Poster& poster) {
  return [poster](double zoom, bool vector) {
    std::vector<FrameBuilder> builders;
    return lay_out(with_projection(poster), zoom, vector, builders);
  };
}

QString figure_format(const QString& path, const QStringList& known) {
  QString format = QFileInfo(path).suffix().toLower();
  if (!known.contains(format)) throw UsageError(say::kUnknownFormat, path, known.join(", "));
  return format;
}

QImage paint_image(const Page& page, double zoom) {
  QImage image(page.size * zoom, QImage::Format_RGB32);
  if (image.isNull()) throw std::bad_alloc();
  image.setDevicePixelRatio(zoom);
  image.fill(page.drawings[0].second.theme.paper);
  Plotter().paint(image, page.drawings);
  return image;
}

QByteArray paint_vectors(const Page& page, const QString& format) {
  return format == "svg" ? svg_of(page) : pdf_of(page);
}

void save_image(const QImage& image, const QString& path) {
  save_file(path, [&](QIODevice& out) { image.save(&out, "png", 80); });
}

void save_bytes(const QByteArray& bytes, const QString& path) {
  save_file(path, [&](QIODevice& out) { out.write(bytes); });
}

}  // namespace sx
