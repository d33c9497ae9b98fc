#include "app/widgets/controls.h"

#include <QMenu>
#include <QMouseEvent>
#include <QWidgetAction>

#include "app/document/document.h"
#include "app/drawing/drawing.h"
#include "core/notes/short_names.h"

namespace sx {
namespace {

constexpr int kPositions = 10'000;

int knob_radius() { return px(7); }
}  // namespace

void describe(QWidget* widget, const QString& name, const QString& help) {
  widget->setAccessibleName(name);
  widget->setToolTip("<p>" + help.toHtmlEscaped() + "</p>");
}

QString literal(const QString& text, int most) {
  return QString(text.size() > most ? text.left(most - 1) + u'…' : text).replace('&', "&&");
}

QLabel* paragraph(const QString& text, const char* role) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  label->setWordWrap(true);
  label->setObjectName(role);
  label->setMinimumWidth(20);  // or one long word would widen the window
  return label;
}

QToolButton* tool_button(const QString& text, const QString& help, const std::function<void()>& clicked) {
  auto* button = new QToolButton;
  button->setText(text);
  describe(button, text, help);
  if (clicked) QObject::connect(button, &QToolButton::clicked, button, clicked);
  return button;
}

void set_menu(QToolButton* button, QMenu* menu) {
  button->setMenu(menu);
  button->setPopupMode(QToolButton::InstantPopup);
  // The button never hears that the pointer left it for the menu.
  QObject::connect(menu, &QMenu::aboutToHide, button, [button] {
    QEvent leave(QEvent::Leave);
    button->setAttribute(Qt::WA_UnderMouse, false);
    QCoreApplication::sendEvent(button, &leave);
  });
}

void set_popup(QToolButton* button, QWidget* content, const std::function<void()>& opening) {
  auto* menu = new QMenu(button);
  auto* action = new QWidgetAction(menu);
  content->setObjectName("popup");
  action->setDefaultWidget(content);
  menu->addAction(action);
  QObject::connect(menu, &QMenu::aboutToShow, content, [=] {
    opening();
    action->setText(action->text().isEmpty() ? " " : "");  // makes the menu measure its content again
    content->setFocus();
  });
  set_menu(button, menu);
}

Caption::Caption(int least_width) {
  setMinimumSize(least_width, px(20));
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Caption::set_text(const QString& text) {
  if (text_ == text) return;
  text_ = text;
  setAccessibleName(text);
  update();
}

void Caption::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_text(painter, rect(), text_, palette().color(QPalette::WindowText));
}

Slider::Slider() : QSlider(Qt::Horizontal) {
  setRange(0, kPositions);
  setFixedHeight(px(20));
  setFocusPolicy(Qt::StrongFocus);
}

void Slider::set_share(double share) {
  share_ = share > 0 ? std::min(share, 1.0) : 0;
  if (gesture_ == 0) setValue(qRound(share_ * kPositions));
}

void Slider::set_marks(Vector shares) {
  if (marks_ != shares) update();
  marks_ = std::move(shares);
}

QPoint Slider::place_of(double share) const {
  return {knob_radius() + 1 + qRound(share * (width() - 2 * knob_radius() - 2)), height() / 2};
}

void Slider::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme = Theme::current();
  const QColor fill = isEnabled() ? theme.accent : theme.rule;
  const QPoint knob = place_of(static_cast<double>(value()) / kPositions);
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(theme.rule, px(4), Qt::SolidLine, Qt::RoundCap));
  painter.drawLine(knob, place_of(1));
  painter.setPen(QPen(fill, px(4), Qt::SolidLine, Qt::RoundCap));
  painter.drawLine(place_of(0), knob);
  for (const double mark : marks_) {
    if (mark >= 0 && mark <= 1)
      painter.fillRect(QRect(place_of(mark) - QPoint(1, px(6)), QSize(px(2), px(12))), theme.second);
  }
  painter.setPen(QPen(fill, 2));
  painter.setBrush(gesture_ != 0 || (hasFocus() && by_keys_) ? fill : theme.paper);
  painter.drawEllipse(knob, knob_radius() - 1, knob_radius() - 1);
}

void Slider::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  gesture_ = Document::new_gesture();
  by_keys_ = false;
  update();
  // Taking hold of the knob changes nothing until it moves.
  if (std::abs(event->pos().x() - place_of(share_).x()) > knob_radius()) mouseMoveEvent(event);
}

void Slider::mouseMoveEvent(QMouseEvent* event) {
  if (gesture_ == 0) return;
  const double share =
      std::clamp((event->position().x() - place_of(0).x()) / (place_of(1).x() - place_of(0).x()), 0.0, 1.0);
  setValue(qRound(share * kPositions));
  Q_EMIT dragged(share, gesture_);
}

void Slider::mouseReleaseEvent(QMouseEvent* /*event*/) {
  gesture_ = 0;
  by_keys_ = true;
  set_share(share_);
  update();
}

void Slider::keyPressEvent(QKeyEvent* event) {
  switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Down: return Q_EMIT nudged(-1);
    case Qt::Key_Right:
    case Qt::Key_Up: return Q_EMIT nudged(1);
    case Qt::Key_PageDown: return Q_EMIT nudged(-5);
    case Qt::Key_PageUp: return Q_EMIT nudged(5);
    case Qt::Key_Home: return Q_EMIT dragged(0, 0);
    case Qt::Key_End: return Q_EMIT dragged(1, 0);
    default: event->ignore();
  }
}

// Scrolling the sidebar must not change a setting.
void Slider::wheelEvent(QWheelEvent* event) { event->ignore(); }

Checklist::Checklist(const QString& name, const QString& help,
                     const std::function<std::vector<Item>()>& items)
    : list_(new QListWidget) {
  describe(this, name, help);
  list_->setAccessibleName(name);

  list_->setUniformItemSizes(true);
  list_->setSelectionMode(QAbstractItemView::NoSelection);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  set_popup(this, list_, [this, items] {
    list_->clear();
    const std::vector<Item> all = items();
    QStringList texts;
    for (const Item& item : all) texts << item.text;
    texts = ShortNames(texts).all(32);
    for (const Item& item : all) {
      auto* line = new QListWidgetItem(texts[list_->count()]);
      line->setFlags(Qt::ItemIsEnabled);
      line->setData(Qt::UserRole, item.key);
      line->setCheckState(item.ticked ? Qt::Checked : Qt::Unchecked);
      line->setSizeHint({px(200), px(24)});
      list_->addItem(line);
    }
    list_->setFixedSize(px(260), px(24) * std::min(list_->count(), 14) + 4);
  });
  const auto toggle = [this](QListWidgetItem* line) {
    if (line == nullptr) return;
    line->setCheckState(line->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    QStringList keys;
    for (int i = 0; i < list_->count(); ++i) {
      if (list_->item(i)->checkState() == Qt::Checked) keys << list_->item(i)->data(Qt::UserRole).toString();
    }
    keys.empty() ? line->setCheckState(Qt::Checked) : Q_EMIT ticked(keys);
  };
  connect(list_, &QListWidget::itemClicked, this, toggle);
  list_->addAction({}, Qt::Key_Space, this, [this, toggle] { toggle(list_->currentItem()); });
}

}  // namespace sx
