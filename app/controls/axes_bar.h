// Above the main plot, where there are more features than axes: the projection and, for two columns, which
// two and where to slice the rest.
#pragma once
#include <QScrollArea>

#include "app/document/document.h"
#include "app/widgets/form.h"

namespace sx {

class AxesBar : public QWidget {
  Q_OBJECT
 public:
  explicit AxesBar(Document& document);
  [[nodiscard]] bool slicing() const { return slice_->isChecked() && slice_->isVisible(); }
  void slice_through(const Vector& coordinates) { hold(true, coordinates); }
  [[nodiscard]] QToolButton* slice_button() const { return slice_; }
  [[nodiscard]] QToolButton* pairs_button() const { return pairs_; }

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void refresh();
  void choose(int side, int index);
  void hold(bool held, const Vector& coordinates = {});
  void show_sliders();

  Document* document_;
  QComboBox* kind_;
  QWidget* columns_;
  std::array<QComboBox*, 2> axes_;
  QToolButton* pairs_;
  QToolButton* slice_;
  QToolButton* only_;
  QScrollArea* sliders_;
  Form* form_;
  QLabel* hint_;
};

QStringList projection_titles();  // in the order of ProjectionKind
// Makes the two axes the only features.
void train_on_axes(Document& document);

}  // namespace sx
