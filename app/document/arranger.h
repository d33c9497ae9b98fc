// Works out the projection that the view asks for, and renews it where finished runs show it to be untrue.
#pragma once
#include "app/document/document.h"
#include "core/projection/choice.h"

namespace sx {

class Arranger : public QObject {
  Q_OBJECT
 public:
  explicit Arranger(Document& document);

  // While rows are being drawn, the view must not change under the pointer.
  void set_drawing(bool drawing);
  // Keeps what is on show instead of what was being worked out.
  void give_up();
  [[nodiscard]] bool waiting() const { return calm_.isActive(); }

 private:
  void update();
  void work_out();
  void check();
  void adopt(const Axes& axes, bool keep_range);

  Document& document_;
  std::optional<std::pair<Subject, ProjectionKind>> asked_;
  std::pair<Subject, Edits> kept_for_;
  std::map<ProjectionKind, Axes> kept_;  // so that going back to a projection finds it as it was
  SetupPtr checked_;                     // whose finished runs the view is known to serve
  SetupPtr checking_;
  bool drawing_ = false;
  QTimer calm_;

 public:
  Worker worker{0, Urgency::Training};
};

}  // namespace sx
