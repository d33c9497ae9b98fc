// The side views of a table of pixels: the weights and the mistakes, as pictures.
#pragma once
#include "app/panels/error_panes.h"
#include "app/plots/pictures.h"

namespace sx {

class WeightPicturesPane final : public FigurePane {
 public:
  explicit WeightPicturesPane(Workbench& bench) : FigurePane("pictures", Tr::tr("Pictures"), bench) {}
  [[nodiscard]] bool applies(const Snapshot& run) const override;

 private:
  void refresh(const SnapshotPtr& run) override;
};

class MistakesPane final : public AssessmentPane {
 public:
  explicit MistakesPane(Workbench& bench);
  [[nodiscard]] bool applies(const Snapshot& run) const override;

 private:
  void show_assessment(const std::shared_ptr<const Assessment>& assessment) override;
  Pictures shown_;
};

}  // namespace sx
