// Small widgets that the panels share. None of them reads the user's text as markup.
#pragma once
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <QToolButton>

#include "app/drawing/theme.h"
#include "core/math/matrix.h"
#include "core/notes/text.h"

namespace sx {

// Sets the tooltip and the accessible name.
void describe(QWidget* widget, const QString& name, const QString& help);
// For the text of a button or a menu entry, where & would mark a shortcut.
QString literal(const QString& text, int most = 60);
// Wrapped. The role is a name in the style sheet, such as "hint".
QLabel* paragraph(const QString& text, const char* role = "");
QToolButton* tool_button(const QString& text, const QString& help, const std::function<void()>& clicked = {});
void set_menu(QToolButton* button, QMenu* menu);
// Shows `content` under the button when that is pressed, calling `opening` first.
void set_popup(QToolButton* button, QWidget* content, const std::function<void()>& opening);

template <class Box>
Box* box_layout(QWidget* owner, const QMargins& margins, int spacing) {
  auto* layout = new Box(owner);
  layout->setContentsMargins(margins * magnification());
  layout->setSpacing(px(spacing));
  return layout;
}

// One shortened line, cheap enough to change in every frame because no layout hears of it.
class Caption : public QWidget {
  Q_OBJECT
 public:
  explicit Caption(int least_width = 20);
  void set_text(const QString& text);
  [[nodiscard]] const QString& text() const { return text_; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QString text_;
};

// Its owner decides what a share of the way, or a step, means.
class Slider : public QSlider {
  Q_OBJECT
 public:
  Slider();
  void set_share(double share);  // ignored while it is held
  void set_marks(Vector shares);
  [[nodiscard]] QPoint place_of(double share) const;

 Q_SIGNALS:
  void dragged(double share, int gesture);
  void nudged(int steps);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  Vector marks_;
  double share_ = 0;  // as last set
  int gesture_ = 0;
  bool by_keys_ = true;
};

// A button that opens a list to tick.
class Checklist : public QToolButton {
  Q_OBJECT
 public:
  struct Item {
    QString key;
    QString text;
    bool ticked = false;
  };
  // `items` is asked each time the list opens.
  Checklist(const QString& name, const QString& help, const std::function<std::vector<Item>()>& items);

 Q_SIGNALS:
  void ticked(const QStringList& keys);

 private:
  QListWidget* list_;
};

}  // namespace sx
