// A problem in plain words, with a button for its remedy.
#pragma once
#include <QFrame>
#include <QPushButton>

#include "app/document/document.h"
#include "app/widgets/controls.h"

namespace sx {

class Banner : public QFrame {
  Q_OBJECT
 public:
  // In a `narrow` place the button goes under the text.
  Banner(Document& document, bool narrow, bool closable = true);

  void setVisible(bool visible) override;
  // An empty note hides the banner. One that was closed stays closed until another has been shown.
  void show_note(const Note& note);
  // With a remedy that is not a change of options.
  void show_note(const Note& note, const QString& action, std::function<void()> act);
  void offer(const QString& text, const QString& action = {}, std::function<void()> act = {});
  // Where dismissing has a consequence.
  void name_dismissal(const QString& text);
  [[nodiscard]] const Note& note() const { return note_; }
  [[nodiscard]] QString text() const { return text_->text(); }

 Q_SIGNALS:
  void dismissed();

  void shown_changed(bool shown);

 private:
  void place_buttons(bool below);

  Document* document_;
  Note note_;
  QLabel* text_;
  QPushButton* button_;
  QBoxLayout* buttons_;
  bool narrow_;
  std::vector<QPushButton*> alternatives_;
  std::function<void()> act_;
};

// A frame that is hidden and shown with the banner, so that the margins go too.
QWidget* inset(Banner* banner, const QMargins& margins);

}  // namespace sx
