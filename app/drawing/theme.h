// The one theme, light or dark, for widgets and plots alike.
#pragma once
#include <QColor>
#include <QFont>
#include <QPen>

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
  QColor second;  // beside the accent, in controls
  QColor alarm;

  static Theme of(bool dark);
  static Theme current();  // of the application's palette
  void apply() const;      // to the application

  [[nodiscard]] QColor class_colour(int style) const;
  // No class has these.
  [[nodiscard]] QColor train() const { return tint(muted, 0.72); }
  [[nodiscard]] QColor test() const { return ink; }
  [[nodiscard]] QColor sign_colour(double value) const;
  // For runs and other lines: colours that no class of this table has, with dashes once those run out.
  [[nodiscard]] QPen spare_pen(int index, const Dataset& data, double width = 2) const;
  [[nodiscard]] QColor tint(const QColor& colour, double strength) const;
  // By class, or a ramp of 256 steps for regression.
  [[nodiscard]] Palette palette(const Dataset& data) const;
  [[nodiscard]] Palette palette(const std::vector<Label>& labels) const;  // noise is left blank
  // 256 steps from negative through paper to positive.
  [[nodiscard]] Palette signed_palette() const;
  bool operator==(const Theme&) const = default;
};

// How much larger than usual everything in the window is. It acts on widgets made after the next
// Theme::apply.
double magnification();
void set_magnification(double factor);
int px(int usual);  // a widget's length, magnified

QFont plot_font(int pixels = 12, bool strong = false);

}  // namespace sx
