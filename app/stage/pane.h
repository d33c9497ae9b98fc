// Any view in the window: its lists and buttons above its figure. It draws only while it is seen, and no more
// often than the eye can follow.
#pragma once

#include "app/document/studies.h"
#include "app/stage/probe_editor.h"
#include "app/stage/view_figure.h"
#include "app/widgets/controls.h"

namespace sx {

class Pane : public QWidget {
  Q_OBJECT
 public:
  Pane(View shown, Workbench& bench, Studies& studies);

  // A `bare` one hides its lists, to leave the picture more room.
  void set_staged(bool staged, bool bare = false);
  [[nodiscard]] bool up_to_date() const { return !wanted_ || !isVisible(); }

  const View view;
  ViewFigure* const figure;

 protected:
  void showEvent(QShowEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void request();
  void catch_up();
  void show_choices(const ViewInput& input);
  void slide(double share, int steps);
  void show_offers(const std::vector<Offer>& offers);
  void say(const QString& message);
  // Unset, after saying why, while there is nothing to draw.
  Draw drawer(const ViewInput& input);

  Workbench* bench_;
  Document* document_;
  Studies* studies_;
  QHBoxLayout* controls_;
  std::vector<QComboBox*> lists_;
  Slider* slider_ = nullptr;
  Turn turn_;  // as last drawn
  std::vector<Choice> choices_;
  std::vector<QPushButton*> buttons_;
  std::vector<Offer> offers_;
  ProbeEditor* editor_ = nullptr;
  QWidget* corner_ = nullptr;
  QTimer rest_, patience_;
  bool wanted_ = true;
  bool bare_ = false;
  bool choices_stale_ = true;
  std::pair<std::weak_ptr<const Table>, QString> subject_;  // the table and the algorithm last shown
  std::shared_ptr<std::any> memory_ = std::make_shared<std::any>();
  Worker worker_;
};

// The two buttons that put a view on the stage: beside the map, and alone.
QWidget* stage_buttons(Document& document, const std::function<QString()>& view);
// Shows these panes in a layout, and hides any others that it has.
void fill_with(QBoxLayout& layout, const std::vector<Pane*>& panes);

}  // namespace sx
