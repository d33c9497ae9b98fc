// The ROC curve of each class against the rest, on the test rows if there are any.
#include "app/drawing/names.h"
#include "app/views/view.h"

namespace sx {
namespace {

Drawing draw(const ViewInput& input) {
  const Assessment& assessment = *input.assessment;
  const Dataset& data = assessment.model->data();
  const bool tested = data.test.size() > 0;
  Drawing drawing{
      .theme = input.theme,
      .title = tested ? Tr::tr("Test rows") : Tr::tr("Training rows"),
      .x = {Tr::tr("false positive rate"), {-0.02, 1.02}, PlotAxis::Ticks::Percent},
      .y = {Tr::tr("true positive rate"), {-0.02, 1.02}, PlotAxis::Ticks::Percent},
      .contours = {{Tr::tr("chance"), {QLineF(0, 0, 1, 1)}, QPen(input.theme.train(), 1, Qt::DashLine)}}};
  for (const Roc& roc :
       roc_curves(tested ? assessment.test : assessment.train, tested ? data.test : data.train)) {
    drawing.series.push_back(
        {QString("%2: AUC %1").arg(brief(roc.area, 3), class_names(data).at(roc.label, 18)), roc.curve,
         input.theme.class_colour(data.labels[roc.label].style)});
  }
  return drawing;
}

}  // namespace

View roc_view() {
  return {.name = "roc",
          .title = "ROC",
          .home = Home::Errors,
          .applies = [](const ViewInput& input) { return input.data().classifies(); },
          .draw = draw,
          .judges = true};
}

}  // namespace sx
