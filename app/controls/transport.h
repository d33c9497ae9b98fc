// Time in the window: the pace, where the run stands, and the timeline that goes back to any step.
#pragma once
#include "app/document/document.h"
#include "app/widgets/controls.h"

namespace sx {

class PaceControl : public QWidget {
  Q_OBJECT
 public:
  explicit PaceControl(Document& document);
  void nudge(int steps);

 private:
  Document* document_;
  Slider* slider_;
};

class TimelineBar : public QWidget {
  Q_OBJECT
 public:
  explicit TimelineBar(Document& document);

 private:
  void refresh();
  Document* document_;
  Slider* slider_;
  Caption* position_;
  int64_t end_ = 0;  // in the current run's steps
};

}  // namespace sx
