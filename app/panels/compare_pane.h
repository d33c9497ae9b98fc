// The scores of the current run and the pinned ones, in one table.
#pragma once
#include "app/panels/explain_panes.h"

namespace sx {

// Train and test, kept for as long as a model is shown.
using Scores = std::map<ModelPtr, std::array<Score, 2>>;

class ComparePane final : public LedgerPane {
 public:
  explicit ComparePane(Workbench& bench);
  [[nodiscard]] bool applies(const Snapshot& /*run*/) const override {
    return length(document_->setup()->plans) > 1;
  }

 private:
  void refresh(const SnapshotPtr& run) override;
  std::vector<QToolButton*> unpin_;
  std::shared_ptr<Scores> scores_ = std::make_shared<Scores>();  // for the worker alone
};

// Keeps the current model and settings beside whatever is chosen next.
void pin_run(Document& document);

}  // namespace sx
