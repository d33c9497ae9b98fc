// Pictures of a model's errors: the confusion matrix, ROC curves, and predicted against actual.
#pragma once
#include "app/document/verdict.h"
#include "app/plots/drawing.h"

namespace sx {

// Column p, line a of the matrix is the unit square at (p, −a − 1); the scores by class stand to its right.
Drawing confusion_drawing(const Dataset& data, const Judgement& judgement, const Theme& theme);
// Actual and predicted class at a place of that drawing, if it is in a cell.
std::optional<std::pair<int, int>> confusion_cell(int classes, Point at);
Drawing roc_drawing(const Assessment& assessment, const Theme& theme);
Drawing predicted_drawing(const Assessment& assessment, const Selection& selection, QSize size, double ratio,
                          const Theme& theme);

}  // namespace sx
