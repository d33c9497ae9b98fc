#include "app/figures/page.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "core/notes/project.h"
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

}  // namespace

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

QByteArray paint_pdf(const std::vector<Page>& pages) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&buffer);
  pdf.setCreator("Separatrix");
  pdf.setResolution(96);
  pdf.setPageLayout({QPageSize(QSizeF(pages[0].size) * 0.75, QPageSize::Point, {}, QPageSize::ExactMatch),
                     QPageLayout::Portrait,
                     {}});
  std::vector<Plotter::Placed> sheets;
  for (const Page& page : pages) sheets.push_back(page.drawings);
  Plotter().paint_pages(pdf, sheets);
  return buffer.data();
}

QByteArray paint_vectors(const Page& page, const QString& format) {
  return format == "svg" ? svg_of(page) : paint_pdf({page});
}

void save_image(const QImage& image, const QString& path) {
  save_file(path, [&](QIODevice& out) { image.save(&out, "png", 80); });
}

void save_bytes(const QByteArray& bytes, const QString& path) {
  save_file(path, [&](QIODevice& out) { out.write(bytes); });
}

}  // namespace sx
