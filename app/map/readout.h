// What the model says at one place, in words.
#pragma once
#include "app/drawing/pointing.h"
#include "app/map/scene.h"
#include "core/models/unsupervised/unsupervised.h"

namespace sx {

// Such as "Gentoo, 97%" or "price = 3.2".
QString answer_of(const Model& model, const Prediction& said);
// Such as "cluster 2, 97%", for one row.
QString finding_at(const UnsupervisedModel& model, const Matrix& features);
// Of the row within reach if there is one, else of the place itself.
Readout readout_at(const Frame& frame, Point at);

}  // namespace sx
