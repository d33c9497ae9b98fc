// The side views of how a model is built: coefficient paths, weight space, and the network or tree.
#pragma once
#include "app/panels/figure_pane.h"
#include "app/plots/graph_drawing.h"

namespace sx {

class PathPane final : public FigurePane {
 public:
  explicit PathPane(Workbench& bench);
  [[nodiscard]] bool applies(const Snapshot& run) const override;

 private:
  void refresh(const SnapshotPtr& run) override;
  Caption* survivors_;
};

class SpacePane final : public FigurePane {
 public:
  explicit SpacePane(Workbench& bench);
  [[nodiscard]] bool applies(const Snapshot& run) const override { return run.model->weights() != nullptr; }

 private:
  void refresh(const SnapshotPtr& run) override;
  std::array<QComboBox*, 2> weights_;
  DatasetPtr listed_;
};

class GraphPane final : public FigurePane {
 public:
  // The thumbnails show what the main plot's frame does.
  GraphPane(Workbench& bench, std::function<FramePtr()> main_frame);
  [[nodiscard]] bool applies(const Snapshot& run) const override;

 private:
  void refresh(const SnapshotPtr& run) override;
  void leave() override { show_part(-1); }
  [[nodiscard]] int node_at(std::optional<Point> at) const;
  void show_part(int node);
  void select_rows(int node);

  std::function<FramePtr()> main_frame_;
  std::shared_ptr<const GraphPicture> picture_;
  ModelPtr pictured_;

  Worker selector_;
};

}  // namespace sx
