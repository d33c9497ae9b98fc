#include "app/panels/error_panes.h"

#include "app/plots/error_charts.h"

namespace sx {

AssessmentPane::AssessmentPane(const char* name, const QString& title, Workbench& bench)
    : FigurePane(name, title, bench) {
  connect(&bench.verdict, &Verdict::changed, this, &AssessmentPane::request);
}

void AssessmentPane::refresh(const SnapshotPtr& run) {
  if (!run->has_learned()) return say(Tr::tr("Press play."));
  if (const auto& assessment = bench_->verdict.assessment()) return show_assessment(assessment);
  const bool scoring = bench_->verdict.assessor.busy();
  say(scoring ? QString()
              : (document_->playback().playing ? Tr::tr("On a table this large, pause to see the errors.")
                                               : Tr::tr("Cancelled.")));
}

ConfusionPane::ConfusionPane(Workbench& bench, bool test)
    : AssessmentPane(test ? "errors" : "training-errors",
                     test ? Tr::tr("Test rows") : Tr::tr("Training rows"), bench),
      test_(test) {
  connect(figure_, &Figure::picked, this, &ConfusionPane::select_cell);
}

bool ConfusionPane::applies(const Snapshot& run) const {
  return run.plan.data->classifies() && (!test_ || run.plan.data->test.size() > 0);
}

void ConfusionPane::show_assessment(const std::shared_ptr<const Assessment>& assessment) {
  figure_->set_drawing(confusion_drawing(assessment->model->data(),
                                         test_ ? assessment->test : assessment->train, Theme::current()));
}

void ConfusionPane::select_cell(Point at) {
  const auto& assessment = bench_->verdict.assessment();
  if (!assessment) return;
  const Judgement& judged = test_ ? assessment->test : assessment->train;
  const Rows& rows = test_ ? assessment->model->data().test : assessment->model->data().train;
  const auto cell = confusion_cell(length(judged.confusion), at);
  std::vector<int> found;
  for (int i = 0; cell && i < rows.size(); ++i) {
    if (rows.y()[i] == cell->first && judged.predicted.value()[i] == cell->second)
      found.push_back(rows.ids[i]);
  }
  document_->select(found);
}

void RocPane::show_assessment(const std::shared_ptr<const Assessment>& assessment) {
  draw([assessment, theme = Theme::current()] { return roc_drawing(*assessment, theme); });
}

PredictedPane::PredictedPane(Workbench& bench)
    : AssessmentPane("predicted", Tr::tr("Predicted against actual"), bench) {
  connect(figure_, &Figure::resized, this, &PredictedPane::request);
  connect(document_, &Document::annotations_changed, this, &PredictedPane::request);
}

void PredictedPane::show_assessment(const std::shared_ptr<const Assessment>& assessment) {
  draw([assessment, selection = document_->annotations().selection, size = figure_->size(),
        ratio = devicePixelRatio(),
        theme = Theme::current()] { return predicted_drawing(*assessment, selection, size, ratio, theme); });
}

}  // namespace sx
