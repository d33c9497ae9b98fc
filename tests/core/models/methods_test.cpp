// Each textbook method against the same arithmetic written out plainly, on a table made here.
#include "tests/core/models/fitted.h"

namespace sx {
namespace {

// Rows of (1, x1, x2, y): two overlapping classes.
std::vector<Vector> plain_rows() {
  Random random(11);
  std::vector<Vector> rows(60);
  for (Vector& row : rows) {
    row = {1, random.uniform(-2, 2), random.uniform(-2, 2)};
    row.push_back(row[1] * row[1] - 1 + 0.7 * random.normal() > row[2] ? 1 : 0);
  }
  return rows;
}

SnapshotPtr after(const QString& options) {
  const std::vector<Vector> rows = plain_rows();
  const QByteArray table = table_of(60, [&](int i) { return Vector(rows[i].begin() + 1, rows[i].end()); });
  return trained(from_text(table, "--scale none --test 0 " + options));
}

// With a fourth weight, that is on x1².
double score_at(const Vector& w, const Vector& row) {
  return w[0] + w[1] * row[1] + w[2] * row[2] + (w.size() > 3 ? w[3] * row[1] * row[1] : 0);
}

double mean_loss(const Vector& w, const std::vector<Vector>& rows) {
  double sum = 0;
  for (const Vector& row : rows) sum += std::log1p(std::exp(score_at(w, row))) - row[3] * score_at(w, row);
  return sum / length(rows);
}

Vector slopes_at(const Vector& w, const std::vector<Vector>& rows) {
  Vector slopes(w.size());
  for (const Vector& row : rows) {
    const double error = 1 / (1 + std::exp(-score_at(w, row))) - row[3];
    for (int j = 0; j < length(w); ++j)
      slopes[j] += error * (j < 3 ? row[j] : row[1] * row[1]) / length(rows);
  }
  return slopes;
}

void descend(Vector& w, const Vector& slopes, double rate) {
  for (int j = 0; j < length(w); ++j) w[j] -= rate * slopes[j];
}

const QString kDescent = "--model logistic --lambda 0 --tolerance 0 --epochs 25 --learning-rate 0.3 ";

TEST(Methods, BatchDescentWithASquareTerm) {
  Vector w(4);
  for (int epoch = 0; epoch < 25; ++epoch) descend(w, slopes_at(w, plain_rows()), 0.3);
  const SnapshotPtr end = after(kDescent + "--optimizer batch --terms x1,x2,x1^2");
  EXPECT_THAT(end->model->weights()->values, near(w, 1e-10));
  EXPECT_NEAR(end->timeline.history[25][TrainLoss], mean_loss(w, plain_rows()), 1e-10);
}

TEST(Methods, StochasticDescentInTheFilesOrder) {
  Vector w(3);
  for (int epoch = 0; epoch < 25; ++epoch) {
    for (const Vector& row : plain_rows()) descend(w, slopes_at(w, {row}), 0.3);
  }
  EXPECT_THAT(after(kDescent + "--optimizer sgd --shuffle no")->model->weights()->values, near(w, 1e-9));
}

TEST(Methods, DescentOnNumericSlopes) {
  Vector w{0, 1, 1};
  for (int epoch = 0; epoch < 25; ++epoch) {
    Vector slopes;
    for (int j = 0; j < 3; ++j) {
      Vector nudged = w;
      nudged[j] += 0.01;
      slopes.push_back((mean_loss(nudged, plain_rows()) - mean_loss(w, plain_rows())) / 0.01);
    }
    descend(w, slopes, 0.3);
  }
  EXPECT_THAT(after(kDescent + "--optimizer batch --init ones --gradient numeric")->model->weights()->values,
              near(w, 1e-9));
}

TEST(Methods, NewtonEndsWhereEverySlopeIsZero) {
  const Vector w = after("--model logistic --lambda 0 --optimizer newton")->model->weights()->values;
  EXPECT_THAT(slopes_at(w, plain_rows()), near({0, 0, 0}, 1e-8));
}

TEST(Methods, PerceptronAddsEachWrongRow) {
  Vector w(3);
  for (int epoch = 0; epoch < 5; ++epoch) {
    for (const Vector& row : plain_rows()) {
      if ((score_at(w, row) >= 0) != (row[3] == 1)) descend(w, row, row[3] == 1 ? -1 : 1);
    }
  }
  EXPECT_THAT(after("--model perceptron --shuffle no --init zeros --learning-rate 1 --epochs 5")
                  ->model->weights()
                  ->values,
              near(w, 1e-12));
}

TEST(Methods, TheAveragedPerceptronIsTheMeanOfItsWeightsAfterEachRow) {
  Vector w(3);
  Vector mean(3);
  for (int epoch = 0; epoch < 4; ++epoch) {
    for (const Vector& row : plain_rows()) {
      const double error = row[3] - (score_at(w, row) >= 0 ? 1 : 0);
      for (int j = 0; j < 3; ++j) mean[j] += (w[j] += error * row[j]) / (4 * 60);
    }
  }
  EXPECT_THAT(after("--model perceptron --average yes --shuffle no --epochs 4")->model->weights()->values,
              near(mean, 1e-12));
}

TEST(Methods, NeighboursVoteOnMinMaxScaledRows) {
  const std::vector<Vector> rows = plain_rows();
  std::vector<Vector> train(rows.begin(), rows.begin() + 45);
  const auto span = [&](int j) {
    const auto [low, high] = std::ranges::minmax(train, {}, [j](const Vector& row) { return row[j]; });
    return high[j] - low[j];
  };
  const Vector spans{span(1), span(2)};
  const ModelPtr model = after("--model knn --k 5 --scale minmax --split tail --test 0.25")->model;
  for (const Vector& query : std::span(rows).subspan(45)) {
    std::ranges::sort(train, {}, [&](const Vector& row) {
      return std::hypot((row[1] - query[1]) / spans[0], (row[2] - query[2]) / spans[1]);
    });
    double votes = 0;
    for (const Vector& row : std::span(train).first(5)) votes += row[3];
    EXPECT_NEAR(ask(*model, {query[1], query[2]}).support()(0, 1), votes / 5, 1e-12);
  }
}

double number_in(QString cell) { return cell.replace(u'−', '-').remove(',').toDouble(); }

double constant_in(const QString& line, const QString& name) {
  return number_in(line.section(name + " = ", 1).section(", ", 0, 0));
}

// By hand: each change follows from the columns before it, and with them `before` comes to `after`.
TEST(StepTable, AddsUpFromWhatItShows) {
  for (const QString options :
       {"--optimizer momentum", "--optimizer momentum --penalty l1 --lambda 3",
        "--optimizer batch --penalty l1 --lambda 3", "--optimizer sgd", "--optimizer adam",
        "--optimizer newton", "--model mlp", "--model linear --target x1"}) {
    SCOPED_TRACE(options.toStdString());
    const std::vector<Vector> rows = plain_rows();
    sx::Run run(
        from_text(table_of(60, [&](int i) { return Vector(rows[i].begin() + 1, rows[i].end()); }), options)
            ->plan());
    run.advance(3);
    const Explanation shown = run.snapshot()->step.explain();
    const Grid& grid =
        *std::ranges::find(shown.grids, "scaled weight", [](const Grid& g) { return g.header[0]; });
    for (const QStringList& row : grid.rows) {
      const auto cell = [&](const QString& heading) {
        return grid.header.contains(heading) ? number_in(row[grid.header.indexOf(heading)]) : 0;
      };
      const double rate = constant_in(shown.lines[0], "η");
      double sum = 0;
      double size = 1e-9;
      for (const char* part : {"before", "−η·g", "−η·m̂/√v̂", "−η·H⁻¹g", "L1 pull", "β·Δw"}) {
        sum += cell(part);
        size += std::abs(cell(part));
      }
      EXPECT_NEAR(sum, cell("after"), 1e-3 * size);
      if (grid.header.contains("−η·g"))
        EXPECT_NEAR(cell("−η·g"), -rate * cell("g"), 2e-3 * std::abs(cell("−η·g")));
      if (cell("√v̂") > 1e-5) EXPECT_NEAR(cell("−η·m̂/√v̂"), -rate * cell("m̂") / cell("√v̂"), 4e-3 * rate);
    }
  }
}

}  // namespace
}  // namespace sx
