// Sentences and tables of numbers, as plain text that is quick enough to follow training.
#pragma once
#include <QScrollArea>

#include "app/plots/pictures.h"

namespace sx {

class Ledger : public QScrollArea {
  Q_OBJECT
 public:
  enum class Order : uint8_t { LinesFirst, Headed, GridsFirst };  // Headed: the first line is a heading
  explicit Ledger(const QString& name);
  // `bars` go with the rows of the first grid.
  void show_explanation(Explanation explanation, Order order = Order::LinesFirst, Vector bars = {});
  // They go after the lines, and show with the next explanation.
  void set_pictures(Pictures pictures) { pictures_ = std::move(pictures); }
  [[nodiscard]] const Pictures& pictures() const { return pictures_; }
  // With tabs between cells, as a spreadsheet takes it.
  [[nodiscard]] QString text() const;

 protected:
  void resizeEvent(QResizeEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  // Measures everything, and paints it if there is a painter.
  QSize set_out(QPainter* painter, const QRect& exposed) const;
  QSize set_out(const Grid& grid, int top, QPainter* painter, const QRect& exposed) const;
  void fit();

  Explanation content_;
  Order order_ = Order::LinesFirst;
  Vector bars_;
  Pictures pictures_;
  std::vector<std::vector<int>> widths_;  // of each grid's columns
};

}  // namespace sx
