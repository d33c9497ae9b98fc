// Tables made to order, and what a model says about them, for tests.
#pragma once
#include <gmock/gmock.h>

#include "tests/core/fixtures.h"

namespace sx {

// A CSV of columns x1, x2, … and y, the last value of each row.
inline QByteArray table_of(int rows, const std::function<Vector(int)>& row) {
  QByteArray text;
  for (int i = 0; i < rows; ++i) {
    const Vector values = row(i);
    for (int j = 1; i == 0 && j <= length(values); ++j)
      text += j < length(values) ? 'x' + QByteArray::number(j) + ',' : QByteArray("y\n");
    for (const double value : values) text += QByteArray::number(value, 'g', 17) + ',';
    text.back() = '\n';
  }
  return text;
}

// Row by row: each class's support, or the one value.
inline Vector outputs_of(const Model& model, Block features) {
  const Prediction said = predict_all(model, features);
  return model.classes() > 0 ? row_major(said.support()) : Vector(said.value(), said.value() + features.rows);
}

inline Vector fitted_outputs(const Model& model) { return outputs_of(model, model.data().train.features); }

inline auto near(const Vector& expected, double tolerance) {
  return testing::Pointwise(testing::DoubleNear(tolerance), expected);
}

// How many points of a sheet predict_band answers otherwise than predict does.
inline int band_errors(const Model& model, const Sheet& sheet, int width, int height) {
  const Matrix value(width, height);
  const Matrix lead(width, height);
  model.predict_band(sheet, {0, value, lead});
  int wrong = 0;
  for (int j = 0; j < height; ++j) {
    for (int i = 0; i < width; ++i) {
      const Prediction said = predict_one(model, sheet.at(i, j));
      const bool same_value = std::abs(*said.value() - value(i, j)) <= 1e-9 * (1 + std::abs(value(i, j)));
      wrong += same_value && (model.classes() == 0 || std::abs(*said.lead() - lead(i, j)) < 1e-9) ? 0 : 1;
    }
  }
  return wrong;
}

}  // namespace sx
