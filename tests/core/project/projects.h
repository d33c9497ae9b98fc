// Small projects for tests, and what it means for two runs to be the same.
#pragma once
#include <gmock/gmock.h>

#include <QBuffer>

#include "core/project/project.h"
#include "tests/core/fixtures.h"

namespace sx {

inline QStringList model_names() {
  QStringList names;
  for (const Algorithm& algorithm : catalog()) names << algorithm.name;
  return names;
}

// With every plan run for at most `epochs`.
inline Project project_after(const SetupPtr& setup, int epochs) {
  Project project{setup, opening_view(setup->data()), {}};
  for (const Plan& plan : setup->plans) {
    Run run(plan);
    run.advance(static_cast<int64_t>(epochs) * run.steps_per_epoch());
    project.timelines.emplace_back(run.timeline());
  }
  return project;
}

inline Project reopened(const Project& project) { return parse_project(project_bytes(project)); }

inline QString written_by(const std::function<void(QIODevice&)>& write) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  write(buffer);
  return QString::fromUtf8(buffer.data());
}

inline Vector flat(const History& history) {
  Vector values;
  for (int epoch = 0; epoch < history.size(); ++epoch)
    values.insert(values.end(), history[epoch].begin(), history[epoch].end());
  return values;
}

// Each row's value and class supports, on the training rows and then the test rows.
inline Vector predictions_of(const Model& model) {
  Vector values;
  for (const Rows* rows : {&model.data().train, &model.data().test}) {
    const Prediction predicted = predict_all(model, rows->features);
    values.insert(values.end(), predicted.value(), predicted.value() + rows->size());
    std::ranges::copy(row_major(predicted.support()), std::back_inserter(values));
  }
  return values;
}

inline void expect_same_run(Run& a, Run& b) {
  const auto same = [](double x, double y) { return x == y || (std::isnan(x) && std::isnan(y)); };
  EXPECT_EQ(a.position(), b.position());
  EXPECT_EQ(a.timeline().outcome, b.timeline().outcome);
  EXPECT_TRUE(std::ranges::equal(flat(a.timeline().history), flat(b.timeline().history), same));
  EXPECT_TRUE(std::ranges::equal(flat(a.timeline().abandoned), flat(b.timeline().abandoned), same));
  EXPECT_EQ(predictions_of(*a.model()), predictions_of(*b.model()));
}

}  // namespace sx
