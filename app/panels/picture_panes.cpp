#include "app/panels/picture_panes.h"

namespace sx {

bool WeightPicturesPane::applies(const Snapshot& run) const { return has_weight_pictures(*run.model); }

void WeightPicturesPane::refresh(const SnapshotPtr& run) {
  draw([run, theme = Theme::current()] { return weights_drawing(*run->model, theme); });
}

MistakesPane::MistakesPane(Workbench& bench) : AssessmentPane("mistakes", Tr::tr("Pictures"), bench) {
  connect(figure_, &Figure::picked, this, [this](Point at) {
    const Canvas canvas = figure_->canvas();
    const int index = Gallery(canvas.area, length(shown_)).index_at(canvas.to_pixel(at));
    document_->select(index < 0 || !figure_->drawing().above ? std::vector<int>{}
                                                             : std::vector{shown_[index].row});
  });
}

bool MistakesPane::applies(const Snapshot& run) const { return has_mistake_pictures(*run.plan.data); }

void MistakesPane::show_assessment(const std::shared_ptr<const Assessment>& assessment) {
  const Theme theme = Theme::current();
  compute([=] { return mistake_pictures(*assessment, theme); },
          [=, this](const Pictures& pictures) {
            shown_ = pictures;
            figure_->set_drawing(mistakes_drawing(pictures, assessment->model->data(), theme));
          });
}

}  // namespace sx
