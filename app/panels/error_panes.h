// The side views of where a model goes wrong.
#pragma once
#include "app/panels/figure_pane.h"

namespace sx {

class AssessmentPane : public FigurePane {
  Q_OBJECT
 protected:
  AssessmentPane(const char* name, const QString& title, Workbench& bench);
  virtual void show_assessment(const std::shared_ptr<const Assessment>& assessment) = 0;

 private:
  void refresh(const SnapshotPtr& run) override;
};

class ConfusionPane final : public AssessmentPane {
 public:
  ConfusionPane(Workbench& bench, bool test);
  [[nodiscard]] bool applies(const Snapshot& run) const override;

 private:
  void show_assessment(const std::shared_ptr<const Assessment>& assessment) override;
  void select_cell(Point at);
  bool test_;
};

class RocPane final : public AssessmentPane {
 public:
  explicit RocPane(Workbench& bench) : AssessmentPane("roc", "ROC", bench) {}
  [[nodiscard]] bool applies(const Snapshot& run) const override { return run.plan.data->classifies(); }

 private:
  void show_assessment(const std::shared_ptr<const Assessment>& assessment) override;
};

class PredictedPane final : public AssessmentPane {
 public:
  explicit PredictedPane(Workbench& bench);
  [[nodiscard]] bool applies(const Snapshot& run) const override { return !run.plan.data->classifies(); }

 private:
  void show_assessment(const std::shared_ptr<const Assessment>& assessment) override;
};

}  // namespace sx
