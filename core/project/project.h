// The .separatrix file: the table, the Experiment, the Viewpoint and every run's timeline.
// docs/project-format.md describes it.
#pragma once
#include "core/project/layout.h"
#include "core/projection/view.h"
#include "core/training/run.h"

namespace sx {

struct Project {
  SetupPtr setup;
  Viewpoint view;
  std::vector<std::optional<Timeline>> timelines;  // one for each plan; unset where it has no run
  ViewLayout layout;

  // The current plan's run, where it was left. Throws Error if there is none.
  [[nodiscard]] Run run() const;
  // That run's result, or else the step that was on show. Throws Error if it has learned nothing.
  [[nodiscard]] SnapshotPtr trained(bool as_shown = false) const;
};

bool is_project(const QString& path);
QByteArray project_bytes(const Project& project);
Project parse_project(QByteArrayView bytes);  // throws Error
// A stamp differs whenever the contents do, and is empty where there is no file.
QByteArray project_stamp(const QString& path);
QByteArray save_project(const Project& project, const QString& path);  // returns its stamp
Project load_project(const QString& path);

}  // namespace sx
