#include "app/widgets/banner.h"

#include "app/widgets/captions.h"

namespace sx {

Banner::Banner(Document& document, bool narrow, bool closable)
    : document_(&document),
      text_(paragraph({})),
      button_(new QPushButton),
      buttons_(box_layout<QHBoxLayout>(nullptr, {}, 6)),
      narrow_(narrow) {
  setObjectName("banner");
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  auto* grid = box_layout<QGridLayout>(this, {10, 7, 5, 7}, 6);
  grid->addWidget(text_, 0, 0);
  grid->setColumnStretch(0, 1);
  buttons_->addWidget(button_);
  place_buttons(narrow);
  if (closable)
    grid->addWidget(tool_button("×", Tr::tr("Dismiss"),
                                [this] {
                                  hide();
                                  Q_EMIT dismissed();
                                }),
                    0, 2, narrow ? Qt::AlignTop : Qt::AlignVCenter);
  connect(button_, &QPushButton::clicked, this, [this] {
    hide();
    const std::function<void()> act = act_;  // it may replace itself
    act();
  });
  hide();
}

void Banner::place_buttons(bool below) {
  auto* grid = static_cast<QGridLayout*>(layout());
  grid->removeItem(buttons_);
  below ? grid->addLayout(buttons_, 1, 0, 1, 3, Qt::AlignLeft) : grid->addLayout(buttons_, 0, 1);
}

void Banner::setVisible(bool visible) {
  QFrame::setVisible(visible);
  Q_EMIT shown_changed(visible);
}

void Banner::name_dismissal(const QString& text) {
  auto* button = findChild<QToolButton*>();
  button->setText(text);
  describe(button, text, text);
}

void Banner::show_note(const Note& note) {
  if (note == note_ && (note || isHidden())) return;
  const Remedy remedy = note.remedy;
  show_note(note, remedy.empty() ? QString() : remedy_label(remedy, document_->setup().get()),
            [this, remedy] { document_->set(remedy); });
  if (!note.alternatives.empty()) place_buttons(true);
  for (const Remedy& other : note.alternatives) {
    const QString label = remedy_label(other, document_->setup().get());
    auto* button = alternatives_.emplace_back(new QPushButton(literal(label, 16)));
    describe(button, label, label);
    buttons_->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, other] {
      hide();
      document_->set(other);
    });
  }
}

void Banner::show_note(const Note& note, const QString& action, std::function<void()> act) {
  if (note == note_ && (note || isHidden())) return;
  offer(window_text(note), action, std::move(act));
  note_ = note;
}

void Banner::offer(const QString& text, const QString& action, std::function<void()> act) {
  if (!alternatives_.empty()) place_buttons(narrow_);
  for (QPushButton* old : std::exchange(alternatives_, {})) {
    old->hide();
    old->deleteLater();
  }
  note_ = {};
  act_ = std::move(act);
  text_->setText(text.left(600));
  setAccessibleName(text_->text());
  button_->setText(literal(action, 36));
  describe(button_, action, action);
  button_->setVisible(!action.isEmpty());
  setVisible(!text.isEmpty());
}

QWidget* inset(Banner* banner, const QMargins& margins) {
  auto* frame = new QWidget;
  box_layout<QVBoxLayout>(frame, margins, 0)->addWidget(banner);
  QObject::connect(banner, &Banner::shown_changed, frame, &QWidget::setVisible);
  frame->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  frame->hide();
  return frame;
}

}  // namespace sx
