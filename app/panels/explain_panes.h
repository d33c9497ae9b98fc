// The side views that explain in words and numbers: the last step, one prediction, and the weights.
#pragma once
#include "app/panels/form.h"
#include "app/panels/ledger.h"
#include "app/panels/pad.h"
#include "app/panels/pane.h"

namespace sx {

class LedgerPane : public Pane {
  Q_OBJECT
 protected:
  LedgerPane(const char* name, const QString& title, Workbench& bench);
  void say(const QString& message) override;
  // Shows what `work` returns on the worker, with pictures of the rows that it links to.
  void explain(const DatasetPtr& dataset, const std::function<Explanation()>& work, Ledger::Order order);
  Ledger* ledger_;
};

class StepPane final : public LedgerPane {
 public:
  explicit StepPane(Workbench& bench) : LedgerPane("step", Tr::tr("Step"), bench) {}

 private:
  void refresh(const SnapshotPtr& run) override;
};

class AskPane final : public LedgerPane {
 public:
  explicit AskPane(Workbench& bench);

 private:
  void refresh(const SnapshotPtr& run) override;
  void leave() override;
  [[nodiscard]] Vector coordinates() const;

  QScrollArea* inputs_;
  Form* form_;
  Pad* pad_;
};

class WeightsPane final : public LedgerPane {
 public:
  explicit WeightsPane(Workbench& bench) : LedgerPane("weights", Tr::tr("Values"), bench) {}
  [[nodiscard]] bool applies(const Snapshot& run) const override;

 private:
  void refresh(const SnapshotPtr& run) override;
};

}  // namespace sx
