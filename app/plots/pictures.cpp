#include "app/plots/pictures.h"

namespace sx {
namespace {

constexpr int kMostPictures = 200;
constexpr QSize kGap(6, 18);  // with room for the caption

QImage image_with(int side, const std::function<Colour(int)>& colour) {
  QImage image(side, side, QImage::Format_RGB32);
  for (int p = 0; p < side * side; ++p) image.setPixel(p % side, p / side, colour(p));
  return image;
}

Drawing gallery_drawing(const Pictures& pictures, const QString& heading, const Theme& theme) {
  Drawing drawing = Drawing::saying(theme, {});
  drawing.margins = QMargins(12, 24, 8, 2);
  drawing.above = [=](QPainter& painter, const Canvas& canvas) {
    const Gallery gallery(canvas.area, length(pictures));
    gallery.paint(painter, pictures, theme);
    draw_text(painter, {12, 3, canvas.area.width(), 18}, heading, theme.muted);
  };
  drawing.readout = [=](const Canvas& canvas, Point at) {
    const int index = Gallery(canvas.area, length(pictures)).index_at(canvas.to_pixel(at));
    if (index < 0) return QStringList();
    const Picture& picture = pictures[index];
    return picture.row < 0
               ? QStringList{picture.caption}
               : QStringList{Tr::tr("Row %1: %2").arg(QString::number(picture.row + 1), picture.caption),
                             Tr::tr("Click to select this row.")};
  };
  return drawing;
}

}  // namespace

bool has_weight_pictures(const Model& model) {
  return pixel_grid(model.data()) && !model.first_layer().names.empty();
}
bool has_mistake_pictures(const Dataset& data) { return data.classifies() && pixel_grid(data); }

QImage image_of(const Dataset& data, const Vector& coordinates, const Theme& theme) {
  const PixelGrid& grid = *pixel_grid(data);
  const Vector shades = grid.shades(coordinates);
  return image_with(grid.side, [&](int p) {
    return grid.inked ? mix(theme.paper.rgb(), theme.ink.rgb(), shades[p])
                      : mix(0xFF000000, 0xFFFFFFFF, shades[p]);
  });
}

Picture picture_of_row(const Dataset& data, int row, const Theme& theme) {
  const Column& target = data.table->columns[data.roles.target];
  const auto label = std::ranges::find(data.labels, target.values[row], &Label::value);
  const bool known = label != data.labels.end();
  return {image_of(data, data.coordinates(row), theme), known ? label->name : brief(target.values[row]),
          known ? theme.class_colour(label->style) : theme.muted, row};
}

Pictures linked_pictures(const Dataset& data, const Overlays& overlays, const Theme& theme) {
  Pictures pictures;
  for (const Overlay& overlay : overlays) {
    const auto* links = std::get_if<Links>(&overlay);
    if (links == nullptr || !pixel_grid(data)) continue;
    pictures.push_back({image_of(data, data.encoding.decode(links->from), theme), "?", theme.ink});
    for (const int row : std::span(links->rows).first(std::min(length(links->rows), kExplainedRows)))
      pictures.push_back(picture_of_row(data, row, theme));
  }
  return pictures;
}

Pictures mistake_pictures(const Assessment& assessment, const Theme& theme) {
  const Dataset& data = assessment.model->data();
  const bool tested = data.test.size() > 0;
  const Rows& rows = tested ? data.test : data.train;
  const Prediction& said = (tested ? assessment.test : assessment.train).predicted;
  std::vector<int> wrong = indices(rows.size());
  std::erase_if(wrong, [&](int i) { return said.value()[i] == rows.y()[i]; });
  std::ranges::stable_sort(wrong, std::greater{}, [&](int i) { return said.lead()[i]; });
  Pictures pictures;
  for (const int i : std::span(wrong).first(std::min(length(wrong), kMostPictures)))
    pictures.emplace_back(picture_of_row(data, rows.ids[i], theme)).caption +=
        " → " + data.target_label(said.value()[i]);
  return pictures;
}

Pictures weight_pictures(const Model& model, const Theme& theme) {
  const PixelGrid& grid = *pixel_grid(model.data());
  const FirstLayer layer = model.first_layer();
  const Palette ramp = theme.signed_palette();
  const size_t width = model.data().encoding.features.size() + 1;
  Pictures pictures;
  for (int unit = 0; unit < std::min(length(layer.names), kMostPictures); ++unit) {
    const std::span weights = std::span(layer.weights).subspan(unit * width + 1, width - 1);
    const Vector ends = quantiles(weights, {0.01, 0.99});
    const double reach = std::max({-ends[0], ends[1], 1e-300});
    const auto colour = [&](int p) {
      const double share = grid.inputs[p] < 0 ? 0 : std::clamp(weights[grid.inputs[p]] / reach, -1.0, 1.0);
      return ramp.colours[std::isnan(share) ? 128 : static_cast<int>(128 + 127 * share)];
    };
    pictures.push_back({image_with(grid.side, colour), layer.names[unit], theme.rule});
  }
  return pictures;
}

void draw_picture(QPainter& painter, const QRectF& box, const Picture& picture) {
  painter.save();
  // Enlarged beforehand, since a viewer of a vector file would blur the pixels.
  const int side = qRound(box.width() * std::max(2.0, painter.device()->devicePixelRatio()));
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.drawImage(box, side > picture.image.width() ? picture.image.scaled(side, side) : picture.image);
  painter.setPen(QPen(picture.frame, 1.4));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(box);
  painter.restore();
}

Gallery::Gallery(const QRectF& room, int count) : corner(room.topLeft()) {
  for (side = 160;; side -= 2) {
    columns = std::max(1, static_cast<int>(room.width() + kGap.width()) / (side + kGap.width()));
    shown = std::min(count, columns * (static_cast<int>(room.height()) / (side + kGap.height())));
    if (shown == count || side <= 36) break;
  }
}

QRectF Gallery::box(int index) const {
  const auto [line, column] = std::div(index, columns);
  return {corner + QPointF(column * (side + kGap.width()), line * (side + kGap.height())),
          QSizeF(side, side)};
}

int Gallery::index_at(QPointF at) const {
  for (int index = 0; index < shown; ++index) {
    if (box(index).contains(at)) return index;
  }
  return -1;
}

void Gallery::paint(QPainter& painter, const Pictures& pictures, const Theme& theme) const {
  painter.setFont(plot_font(11));
  for (int index = 0; index < shown; ++index) {
    const QRectF own = box(index);
    draw_picture(painter, own, pictures[index]);
    draw_text(painter, {own.left() - 2, own.bottom() + 1, own.width() + 4, 14}, pictures[index].caption,
              theme.ink, Qt::AlignHCenter);
  }
}

Drawing mistakes_drawing(const Pictures& pictures, const Dataset& data, const Theme& theme) {
  const bool tested = data.test.size() > 0;
  if (pictures.empty())
    return Drawing::saying(theme,
                           tested ? Tr::tr("No test row is wrong.") : Tr::tr("No training row is wrong."));
  return gallery_drawing(pictures,
                         tested ? Tr::tr("Wrong test rows, the surest first: actual → predicted")
                                : Tr::tr("Wrong training rows, the surest first: actual → predicted"),
                         theme);
}

Drawing weights_drawing(const Model& model, const Theme& theme) {
  return gallery_drawing(weight_pictures(model, theme),
                         Tr::tr("Each pixel's weight: orange is for, blue against"), theme);
}

}  // namespace sx
