// A Drawing of sentences, tables and bars, set from the top down.
#pragma once

#include "app/drawing/gallery.h"
#include "core/models/description.h"

namespace sx {

struct Bar {
  QString name;
  QString text;  // its value, written out
  double value;  // NaN for no bar
  QColor colour;
};

class TextPage {
 public:
  // More room gives larger letters.
  TextPage(const Theme& theme, QSize room, std::vector<LegendKey> keys = {});

  void add_heading(const QString& text);
  void add_lines(const QStringList& lines);
  void add_grid(const Grid& grid);
  void add_bars(const QStringList& header, const std::vector<Bar>& bars);
  void add_pictures(const Pictures& pictures);
  void add(const Explanation& explanation, const Pictures& pictures = {});

  [[nodiscard]] Drawing drawing() const;

 private:
  void add_paragraph(const QString& text, int size, bool strong);
  // Sets a table in at most `room` if it can, and returns its width.
  double set_grid(const Grid& grid, int size, double room, double widest_gap);

  Drawing drawing_;
  double width_;
  int size_;
  double top_;
  double right_ = 0;
  QStringList plain_;
};

}  // namespace sx
