#include "app/widgets/glyphs.h"

#include <QPainter>

#include "app/widgets/controls.h"

namespace sx {
namespace {

// Each is drawn within 10 units of the origin.
void draw_transport(QPainter& painter, Glyph glyph, const Theme& theme) {
  painter.setPen(Qt::NoPen);
  painter.setBrush(glyph == Glyph::Play || glyph == Glyph::Pause ? theme.accent : theme.ink);
  if (glyph == Glyph::Rewind || glyph == Glyph::Back) painter.scale(-1, 1);
  const auto triangle = [&](double left, double right, double half) {
    painter.drawPolygon(QPolygonF({{left, -half}, {right, 0}, {left, half}}));
  };
  const bool all_the_way = glyph == Glyph::Rewind || glyph == Glyph::End;
  if (glyph == Glyph::Play) {
    triangle(-6, 9, 9);
  } else if (glyph == Glyph::Pause) {
    for (const double left : {-7, 2}) painter.drawRoundedRect(QRectF(left, -8, 5, 16), 1, 1);
  } else {
    triangle(all_the_way ? -1 : -5, all_the_way ? 6 : 3, 5.5);
    if (all_the_way) triangle(-8, -1, 5.5);
    painter.drawRect(QRectF(all_the_way ? 6 : 3, -5.5, 2, 11));
  }
}

void draw_outline(QPainter& painter, Glyph glyph, const Theme& theme) {
  painter.setPen(QPen(theme.muted, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  if (glyph == Glyph::Beside) {
    painter.drawRoundedRect(QRectF(-8.5, -6.5, 17, 13), 1.5, 1.5);
    return painter.drawLine(QLineF(0, -6.5, 0, 6.5));
  }
  for (const double side : {-1, 1}) {
    if (glyph == Glyph::Close) painter.drawLine(QLineF(-6, -6 * side, 6, 6 * side));
    if (glyph != Glyph::Alone) continue;
    painter.drawLine(side * QPointF(2, -2), side * QPointF(7, -7));
    painter.drawPolyline(
        QPolygonF({side * QPointF(1.5, -7), side * QPointF(7, -7), side * QPointF(7, -1.5)}));
  }
}

}  // namespace

QIcon icon_of(Glyph glyph) {
  QPixmap pixmap(120, 120);
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(60, 60);
  painter.scale(6, 6);
  (glyph <= Glyph::End ? draw_transport : draw_outline)(painter, glyph, Theme::current());
  painter.end();
  return pixmap;
}

QToolButton* glyph_button(Glyph glyph, const QString& name, const QString& keys) {
  auto* button = new QToolButton;
  describe(button, name, name + " (" + keys + ')');
  button->setIcon(icon_of(glyph));
  button->setIconSize({px(14), px(14)});
  button->setProperty("glyph", true);
  button->setFixedSize(px(21), px(22));
  return button;
}

}  // namespace sx
