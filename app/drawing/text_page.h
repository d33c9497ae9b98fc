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
  double from = 0;    // where it starts; it is `value` long
  double spread = 0;  // a whisker on either side of its end
  std::function<bool(const Rows&, int)> holds;
};

class TextPage {
 public:
  // More room gives larger letters.
  TextPage(const Theme& theme, QSize room, std::vector<LegendKey> keys = {});

  void add_heading(const QString& text);
  void add_lines(const QStringList& lines);
  // With `rows`, each line stands for the row of that id.
  void add_grid(const Grid& grid, const std::vector<int>& rows = {});
  // A rule is drawn through the bars at `mark`. Their scale spans at least `reach`.
  void add_bars(const QStringList& header, const std::vector<Bar>& bars, double mark = kNaN,
                Range reach = {kInfinity, -kInfinity});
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
