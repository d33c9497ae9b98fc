// What every part of the window shares: the document, its scores, the brush, and the work under way.
#pragma once
#include <QPointer>

#include "app/document/arranger.h"
#include "app/document/assessor.h"
#include "app/document/course.h"
#include "app/views/view.h"
#include "core/projection/brush.h"

namespace sx {

struct Activity {
  QString label;
  double progress = -1;
  std::function<void()> cancel;
};

class Workbench : public QObject {
  Q_OBJECT
 public:
  Workbench();

  // The worker's long jobs show their progress, and can be cancelled. `label` is translated when shown.
  void track(Worker& worker, const char* label, const std::function<void()>& cancelled = {});
  [[nodiscard]] std::optional<Activity> slow_activity();
  [[nodiscard]] bool busy() const;
  // The document as it stands, which must have a setup. The size is left to the caller.
  [[nodiscard]] ViewInput view_input() const;

  [[nodiscard]] const Brush& brush() const { return brush_; }
  void set_brush(const Brush& brush);

  Document document;
  Assessor assessor{document};
  Arranger arranger{document};
  Course course{document};

 Q_SIGNALS:
  void work_started();
  void brush_changed();

 private:
  struct Tracked {
    QPointer<Worker> worker;
    const char* label;
    std::function<void()> cancelled;
  };
  std::vector<Tracked> tracked_;
  Brush brush_;
};

}  // namespace sx
