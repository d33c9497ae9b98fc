// Icons, drawn in the present theme.
#pragma once

#include <QIcon>
#include <QToolButton>

namespace sx {

enum class Glyph : uint8_t { Rewind, Back, Play, Pause, Forward, End, Beside, Alone, Close };

QIcon icon_of(Glyph glyph);
// A small button with no text. `keys` are named in its tooltip.
QToolButton* glyph_button(Glyph glyph, const QString& name, const QString& keys);

}  // namespace sx
