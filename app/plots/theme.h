// The one theme, light or dark, for widgets and plots alike.
#pragma once
#include <QColor>
#include <QFont>

#include "core/picture/decision_map.h"

namespace sx {

struct Theme {
  bool dark = false;
  QColor paper;   // of plots and fields
  QColor chrome;  // around them
  QColor ink;
  QColor muted;
  QColor rule;
  QColor accent;
  QColor second;  // beside the accent, as test beside train
  QColor alarm;

  static Theme of(bool dark);
  static Theme current();  // of the application's palette
  void apply() const;      // to the application

  [[nodiscard]] QColor class_colour(int style) const;
  [[nodiscard]] QColor tint(const QColor& colour, double strength) const;
  // By class, or a ramp of 256 steps for regression.
  [[nodiscard]] Palette palette(const Dataset& data) const;
  // 256 steps from negative through paper to positive.
  [[nodiscard]] Palette signed_palette() const;
  bool operator==(const Theme&) const = default;
};

QFont plot_font(int pixels = 12, bool strong = false);

}  // namespace sx
