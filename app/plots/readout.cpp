#include "app/plots/readout.h"

namespace sx {

QString answer_of(const Model& model, const Prediction& said) {
  const Dataset& data = model.data();
  const double value = *said.value();
  if (!data.classifies()) return data.target_name() + " = " + brief(value);
  const QString name = data.target_label(value);
  return model.probabilistic() ? name + ", " + percent(said.support()(0, static_cast<int>(value))) : name;
}

QStringList readout_at(const Frame& frame, Point at, double reach) {
  const Plane& plane = *frame.plane;
  const Dataset& data = plane.data();
  const Cloud& cloud = frame.cloud();
  QStringList lines;
  Vector coordinates = plane.coordinates(at);
  Vector features = plane.features(at);
  if (const auto near = points_near(cloud, frame.view, frame.view.to_pixel(at), reach * frame.scene.ratio, 1);
      !near.empty()) {
    const auto [rows, place] = cloud.source(near[0]);
    const QString part =
        rows == &data.test ? Tr::tr("test") : (rows == &data.train ? Tr::tr("train") : Tr::tr("validation"));
    lines << Tr::tr("Row %1 (%2): %3")
                 .arg(QString::number(cloud.row[near[0]] + 1), part, data.target_label(rows->y()[place]));
    coordinates = data.coordinates(cloud.row[near[0]]);
    features = rows->features.row(place);
  }
  if (frame.scene.model()) {
    const Model& model = *frame.scene.snapshot->model;
    lines << Tr::tr("Predicted: %1").arg(answer_of(model, predict_one(model, features)));
  }
  for (const Axis& axis : plane.axis) {
    if (axis.input >= 0)
      lines << data.encoding.inputs[axis.input].name + " = " +
                   data.encoding.inputs[axis.input].label(coordinates[axis.input]);
  }
  return lines;
}

}  // namespace sx
