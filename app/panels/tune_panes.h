// The side views that vary one parameter: cross-validation, bias and variance, and a family's own scores.
#pragma once
#include <QPushButton>

#include "app/panels/figure_pane.h"

namespace sx {

class VaryingPane : public FigurePane {
  Q_OBJECT
 protected:
  // With `flexible_only`, just the parameters that trade bias for variance are offered.
  VaryingPane(const char* name, const QString& title, Workbench& bench, const char* busy, bool flexible_only);
  virtual void start(const Parameter& parameter) = 0;
  void refresh(const SnapshotPtr& run) override;

 private:
  QComboBox* parameters_;
  bool flexible_only_;
  QString algorithm_;
};

class SweepPane final : public VaryingPane {
 public:
  explicit SweepPane(Workbench& bench);

 private:
  void start(const Parameter& parameter) override;
  void say(const QString& message) override;
  QPushButton* adopt_;
  Remedy best_;
};

class BiasPane final : public VaryingPane {
 public:
  explicit BiasPane(Workbench& bench);

 private:
  void start(const Parameter& parameter) override;
  void refresh(const SnapshotPtr& run) override;
  void leave() override;
  SetupPtr refitted_;
  Worker refitter_;
};

// The score at every value of the main parameter, for an algorithm that finds them in one pass.
class FamilyPane final : public FigurePane {
 public:
  explicit FamilyPane(Workbench& bench);
  [[nodiscard]] bool applies(const Snapshot& run) const override {
    return run.plan.algorithm.family != nullptr;
  }

 private:
  void refresh(const SnapshotPtr& run) override;
};

}  // namespace sx
