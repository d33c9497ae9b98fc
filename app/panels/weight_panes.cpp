#include "app/panels/weight_panes.h"

#include "app/plots/weight_charts.h"

namespace sx {

PathPane::PathPane(Workbench& bench)
    : FigurePane("path", Tr::tr("Path against λ"), bench, 0), survivors_(new Caption) {
  survivors_->setFont(plot_font(12));
  controls_->setContentsMargins(12, 0, 12, 0);
  controls_->addWidget(survivors_);
}

bool PathPane::applies(const Snapshot& run) const {
  return run.plan.algorithm.linear && run.plan.settings.find("lambda") != nullptr;
}

void PathPane::refresh(const SnapshotPtr& run) {
  const Weights& weights = *run->model->weights();
  const Dataset& dataset = *run->plan.data;
  QStringList kept;
  for (int t = 0; t < dataset.terms.size(); ++t) {
    if (std::ranges::any_of(indices(weights.outputs), [&](int k) { return weights.of(k)[t + 1] != 0; }))
      kept << dataset.term_label(t);
  }
  survivors_->set_text(
      Tr::tr("%1 of %2 survive: %3").arg(kept.size()).arg(dataset.terms.size()).arg(listed(kept, 12)));
  describe(survivors_, survivors_->text(), listed(kept, 100));
  const Plan& plan = document_->setup()->plan();
  const Parameter lambda = *plan.settings.find("lambda");
  move_cursor(lambda);
  if (!is_new(apart_from("learning-rate", apart_from("lambda", document_->setup()->experiment)))) return;
  say({});
  compute(
      [plan, theme = Theme::current()] { return path_drawing(*plan.data, coefficient_path(plan), theme); },
      [this, lambda](const Drawing& chart) { show_against(lambda, chart); });
}

SpacePane::SpacePane(Workbench& bench)
    : FigurePane("space", Tr::tr("Weight space"), bench),
      weights_{add_list(Tr::tr("Horizontal axis"), Tr::tr("The first of the two weights.")),
               add_list(Tr::tr("Vertical axis"), Tr::tr("The second of the two weights."))} {
  connect(figure_, &Figure::resized, this, &SpacePane::request);
}

void SpacePane::refresh(const SnapshotPtr& run) {
  const DatasetPtr& dataset = run->plan.data;
  if (std::exchange(listed_, dataset) != dataset) {
    QStringList names;
    for (int i = 0; i < std::min(length(run->model->weights()->values), 2000); ++i)
      names << weight_name(*dataset, i);
    // At first, the weights of the two axes of the main plot.
    const Axes& axes = document_->view().axes;
    const auto weight_of = [&](int input) {
      return input < 0 ? -1
                       : names.indexOf(dataset->encoding
                                           .features[std::min(dataset->encoding.inputs[input].first_feature,
                                                              length(dataset->encoding.features) - 1)]
                                           .name);
    };
    for (int side = 0; side < 2; ++side) {
      qsizetype index = names.indexOf(weights_[side]->currentText());
      if (index < 0) index = weight_of(side == 0 ? axes.x : axes.y);
      fill_list(*weights_[side], names, static_cast<int>(index >= 0 ? index : (side + 1) % length(names)));
    }
  }
  const int first = weights_[0]->currentIndex();
  const int second = weights_[1]->currentIndex();
  if (first == second) return say(Tr::tr("Choose two different weights."));
  draw([=, size = figure_->size(), theme = Theme::current()] {
    return space_drawing(*run, first, second, size, theme);
  });
}

GraphPane::GraphPane(Workbench& bench, std::function<FramePtr()> main_frame)
    : FigurePane("graph", Tr::tr("Structure"), bench), main_frame_(std::move(main_frame)) {
  bench.track(selector_, QT_TRANSLATE_NOOP("sx::Tr", "Working…"));
  connect(document_, &Document::view_changed, this, &GraphPane::request);
  connect(document_, &Document::setup_changed, &selector_, &Worker::cancel);
  connect(figure_, &Figure::pointed, this, [this](std::optional<Point> at) { show_part(node_at(at)); });
  connect(figure_, &Figure::picked, this, [this](Point at) { select_rows(node_at(at)); });
}

bool GraphPane::applies(const Snapshot& run) const { return !run.model->graph().nodes.empty(); }

void GraphPane::refresh(const SnapshotPtr& run) {
  const FramePtr frame = main_frame_();
  if (!frame || frame->scene.plan.data != run->plan.data ||
      frame->scene.view.axes != document_->view().axes || frame->scene.view.range != document_->view().range)
    return request();  // it is on its way
  const Theme theme = Theme::current();
  compute([=] { return std::make_shared<const GraphPicture>(GraphPicture::of(*run->model, *frame, theme)); },
          [=, this](const auto& picture) {
            picture_ = picture;
            pictured_ = run->model;
            figure_->set_drawing(graph_drawing(picture, theme));
          });
}

int GraphPane::node_at(std::optional<Point> at) const {
  return at && picture_ ? picture_->node_at(figure_->canvas(), *at) : -1;
}

void GraphPane::show_part(int node) {
  const int part = node < 0 || picture_->thumbnails[node].isNull() ? -1 : picture_->graph.nodes[node].part;
  if (part != document_->annotations().part) document_->annotate([part](Annotations& a) { a.part = part; });
}

void GraphPane::select_rows(int node) {
  if (node < 0 || pictured_->shared_data() != document_->setup()->plan().data) return document_->select({});
  selector_.run([this, model = pictured_, part = picture_->graph.nodes[node].part](const Worker::Post& post) {
    std::vector<int> found;
    for (const Rows* rows : {&model->data().train, &model->data().validation, &model->data().test}) {
      for (int i = 0; i < rows->size(); ++i) {
        check_cancelled();
        if (model->reaches(rows->features.row(i), part)) found.push_back(rows->ids[i]);
      }
    }
    post([this, found] { document_->select(found); });
  });
}

}  // namespace sx
