#include "app/map/readout.h"

#include "app/drawing/names.h"
#include "core/analysis/pairs.h"
#include "core/models/decision.h"

namespace sx {
namespace {

constexpr int kMostValues = 16;
constexpr int kLongestName = 36;

QString target_text(const Dataset& data, double y) {
  return data.classifies() ? class_names(data).at(static_cast<int>(y), kLongestName) : brief(y);
}

QString known_text(const Dataset& data, int place) {
  const KnownLabels& known = known_labels(data);
  const QString row = Tr::tr("Row %1").arg(row_name(data, data.train.ids[place]));
  return known.labels.empty() || known.of_row[place] < 0
             ? row
             : Tr::tr("%1: %2").arg(row, known.labels[known.of_row[place]].name.left(kLongestName));
}

// The axes, then the others: all of them if they fit, else those that say most about the target.
std::vector<int> inputs_to_list(const Projection& projection) {
  const Dataset& data = projection.data();
  std::vector<int> inputs;
  for (const Axis& axis : projection.axis) {
    if (axis.input >= 0) inputs.push_back(axis.input);
  }
  if (pixel_grid(data)) return inputs;
  const int count = length(data.encoding.inputs);
  for (int i = 0; count <= kMostValues && i < count; ++i) index_in(inputs, i);
  for (const AxisPair& pair : ranked_pairs(data)) {
    index_in(inputs, pair.x);
    index_in(inputs, pair.y);
  }
  return inputs;
}

}  // namespace

QString answer_of(const Model& model, const Prediction& said) {
  const Dataset& data = model.data();
  const double value = *said.value();
  if (!data.classifies()) return data.target_name() + " = " + brief(value);
  return target_text(data, value) + ", " + percent(said.support()(0, static_cast<int>(value)));
}

QString finding_at(const UnsupervisedModel& model, const Matrix& features) {
  const std::vector<Column> found = model.outputs(features);
  const Column& first = found[0];
  const double value = first.values[0];
  if (first.numeric()) return Tr::tr("component 1 = %1").arg(brief(value));
  if (std::isnan(value) || value + 1 == length(first.levels))
    return cluster_name(std::isnan(value) ? kUnreached : kNoise);
  const auto cluster = static_cast<int>(value);
  return cluster_name(cluster) +
         (length(found) > 1 ? ", " + percent(found[cluster + 1].values[0]) : QString());
}

Readout readout_at(const Frame& frame, Point at) {
  const Projection& projection = *frame.projection;
  const Dataset& data = projection.data();
  const Cloud& cloud = frame.cloud();
  Readout readout;
  QStringList& lines = readout.lines;
  Vector coordinates = projection.coordinates(at);
  Vector features = projection.features(at);
  if (const auto near =
          points_near(cloud, frame.view, frame.view.to_pixel(at), kReach * frame.scene.ratio, 1);
      !near.empty()) {
    const auto [rows, place] = cloud.source(near[0]);
    const QString part =
        rows == &data.test ? Tr::tr("test") : (rows == &data.train ? Tr::tr("train") : Tr::tr("validation"));
    lines << (data.has_target() ? Tr::tr("Row %1 (%2): %3")
                                      .arg(QString::number(cloud.row[near[0]] + 1), part,
                                           target_text(data, rows->y()[place]))
                                : known_text(data, place));
    readout.row = cloud.row[near[0]];
    coordinates = data.coordinates(cloud.row[near[0]]);
    features = rows->features.row(place);
  }
  if (frame.scene.model() && !data.has_target()) {
    const UnsupervisedModel& model = *as_unsupervised(*frame.scene.model());
    if (readout.row >= 0 && model.clustering() != nullptr &&
        model.clustering()->of_row[cloud.index_of(readout.row)] == kUnreached) {
      lines << cluster_name(kUnreached);
    } else if (readout.row >= 0 || frame.shaded) {
      lines << finding_at(model, Matrix::of_row(features));
    }
  } else if (frame.scene.model()) {
    const Model& model = *frame.scene.snapshot->model;
    lines << Tr::tr("Predicted: %1")
                 .arg(answer_of(model, predict_probabilities(model, Matrix::of_row(features))));
  }
  const std::vector<int> listed = inputs_to_list(projection);
  for (const int input : listed)
    lines << input_names(data).at(input, kLongestName) + " = " +
                 data.encoding.inputs[input].label(coordinates[input]);
  if (pixel_grid(data)) {
    readout.image = image_of(data, coordinates, frame.scene.theme);
  } else if (listed.size() < coordinates.size()) {
    lines << Tr::tr("Click for the other %1.").arg(coordinates.size() - listed.size());
  }
  return readout;
}

}  // namespace sx
