#include "core/models/decision.h"

#include "core/math/job.h"
#include "core/math/solve.h"
#include "core/models/wrapped_model.h"

namespace sx {
namespace {

constexpr int kCalibrationRows = 4000;

void calibrate(const Calibration& calibration, Block scores, OutBlock out) {
  for (int c = 0; c < scores.cols; ++c) {
    const double offset = scores.cols == 2 && c == 1 ? calibration.offset : 0;
    for (int i = 0; i < scores.rows; ++i) out(i, c) = calibration.slope * scores(i, c) + offset;
  }
  for (int i = 0; i < scores.rows; ++i) {
    double highest = -kInfinity, sum = 0;
    for (int c = 0; c < scores.cols; ++c) highest = std::max(highest, out(i, c));
    for (int c = 0; c < scores.cols; ++c) sum += out(i, c) = std::exp(out(i, c) - highest);
    for (int c = 0; c < scores.cols; ++c) out(i, c) /= sum;
  }
}

// The log loss of a Calibration, against targets drawn in by one row each way so that it has a minimum.
struct CalibrationLoss {
  double value = 0;
  Vector gradient = Vector(2), curvature{1e-9, 0, 0, 1e-9};

  CalibrationLoss(const Calibration& at, Block scores, const std::vector<int>& labels) {
    Vector counts(scores.cols);
    for (const int label : labels) ++counts[label];
    const Matrix p(scores.rows, scores.cols);
    calibrate(at, scores, p);
    for (int i = 0; i < scores.rows; ++i) {
      const double doubt = 1 / (counts[labels[i]] + 2);
      double mean = 0;
      for (int c = 0; c < scores.cols; ++c) mean += p(i, c) * scores(i, c);
      for (int c = 0; c < scores.cols; ++c) {
        const double target = c == labels[i] ? 1 - doubt : doubt / (scores.cols - 1);
        const double along = scores(i, c) - mean;
        const double second = scores.cols == 2 ? c - p(i, 1) : 0;
        value -= target * std::log(std::max(p(i, c), 1e-300));
        gradient[0] -= target * along;
        gradient[1] -= target * second;
        curvature[0] += p(i, c) * along * along;
        curvature[1] = curvature[2] += p(i, c) * along * second;
        curvature[3] += p(i, c) * second * second;
      }
    }
  }
};

// By Newton's method from a slope of 0, halving any step that does not help.
Calibration fit_calibration(const Model& model) {
  const Rows& train = model.data().train;
  const std::vector<int> rows = even_sample(train.size(), kCalibrationRows);
  const Matrix scores = model.unseen_scores(rows);
  // A fit that hardly tells two classes apart gives scores that are all but constant.
  Vector centres(2);
  double spread = 1;
  if (scores.cols == 2) {
    const Summary second = summarize(std::span<const double>(scores.col(1), scores.rows));
    centres = {summarize(std::span<const double>(scores.col(0), scores.rows)).mean, second.mean};
    if (std::isnormal(second.deviation)) spread = std::max(second.deviation, 1e-12 * std::abs(second.mean));
    for (int c = 0; c < 2; ++c)
      for (int i = 0; i < scores.rows; ++i) scores(i, c) = (scores(i, c) - centres[c]) / spread;
  }
  std::vector<int> labels;
  for (const int row : rows) labels.push_back(static_cast<int>(train.y()[row]));
  Calibration at{0, 0};
  CalibrationLoss loss(at, scores, labels);
  for (int iteration = 0; iteration < 50; ++iteration) {
    const Vector step = solve_symmetric(loss.curvature, loss.gradient);
    bool helped = false;
    for (int halvings = 0; halvings < 20 && !helped && dot(step, loss.gradient) > 1e-10; ++halvings) {
      const Calibration next{at.slope - std::ldexp(step[0], -halvings),
                             at.offset - std::ldexp(step[1], -halvings)};
      const CalibrationLoss there(next, scores, labels);
      helped = there.value < loss.value;
      if (helped) std::tie(at, loss) = std::pair(next, there);
    }
    if (!helped) break;
  }
  // A higher score never means a lower probability, however little the model has learned.
  const double slope = std::max(at.slope, 1e-9) / spread;
  return {slope, at.offset - slope * (centres[1] - centres[0])};
}

void predict_calibrated(const Model& model, Block features, const Prediction& out) {
  const Matrix scores = model.scores(features);
  kernel::leader(scores, out.value(), out.lead());
  calibrate(calibration_of(model), scores, out.support().slice(0, features.rows));
}

class ThresholdModel final : public WrappedModel {
 public:
  ThresholdModel(const ModelPtr& inner, double chosen)
      : WrappedModel(inner->shared_data(), inner), threshold(chosen) {}

  void predict(Block features, const Prediction& out) const override {
    probabilistic() ? inner_->predict(features, out) : predict_calibrated(*inner_, features, out);
    apply_threshold(out, features.rows, threshold);
  }
  void predict_band(const Sheet& sheet, const Band& band) const override {
    if (!probabilistic()) return Model::predict_band(sheet, band);
    inner_->predict_band(sheet, band);
    for (int j = 0; j < band.value.cols; ++j)
      decide_by_leads(band.value.col(j), band.lead.col(j), band.value.rows);
  }
  [[nodiscard]] bool shares_work_on(const Sheet& sheet) const override {
    return inner_->shares_work_on(sheet);
  }
  void predict_patch(const Patch& patch, const Prediction& out) const override {
    if (!probabilistic()) return Model::predict_patch(patch, out);
    inner_->predict_patch(patch, out);
    int points = 0;
    for (const Patch::Tile& tile : patch.tiles) points += tile.weights.rows;
    decide_by_leads(out.value(), out.lead(), points);
  }
  [[nodiscard]] Tally tally(const Rows& rows) const override {
    Tally sum = inner_->tally(rows);
    sum.correct = Model::tally(rows).correct;
    return sum;
  }
  [[nodiscard]] ModelPtr undecided() const override { return inner_; }
  // A margin lies about the model's own boundary, which is no longer the one on show.
  [[nodiscard]] Overlays overlays() const override {
    Overlays all = inner_->overlays();
    std::erase_if(all, [](const Overlay& overlay) { return std::holds_alternative<Margin>(overlay); });
    return all;
  }
  [[nodiscard]] Explanation explain(const Vector& features) const override {
    Explanation explanation = inner_->explain(features);
    explanation.lines
        << Tr::tr("“%1” is predicted from a probability of %2.").arg(data().labels[1].name, brief(threshold));
    return explanation;
  }

  const double threshold;

 private:
  // Of two classes, the winner's lead tells both probabilities.
  void decide_by_leads(double* value, double* lead, int count) const {
    const double below = 1 / threshold, above = 1 / (1 - threshold);
    for (int i = 0; i < count; ++i) {
      const double excess = 0.5 + (value[i] - 0.5) * lead[i] - threshold + 1e-12;
      value[i] = excess >= 0 ? 1 : 0;
      lead[i] = std::max(excess * above, -excess * below);
    }
  }
};

}  // namespace

const Calibration& calibration_of(const Model& model) {
  return model.cached([&] { return fit_calibration(model); });
}

Prediction predict_probabilities(const Model& model, Block features) {
  if (model.classes() == 0 || model.probabilistic() || model.undecided()) return predict_all(model, features);
  calibration_of(model);
  const Prediction out(features.rows, model.classes());
  parallel_blocks(features.rows, shared_rows(model, features.rows), [&](int first, int count) {
    predict_calibrated(model, features.slice(first, count), out.slice(first, count));
  });
  return out;
}

double threshold_of(const Model& model) {
  if (const auto* decided = dynamic_cast<const ThresholdModel*>(&model)) return decided->threshold;
  return model.probabilistic() ? 0.5 : 1 / (1 + std::exp(-calibration_of(model).offset));
}

ModelPtr at_threshold(const ModelPtr& model, double threshold) {
  if (!model->probabilistic()) calibration_of(*model);  // now, and not from within a parallel loop
  return std::make_shared<ThresholdModel>(model, threshold);
}

void apply_threshold(const Prediction& out, int rows, double threshold) {
  const double* p = out.support().col(1);
  for (int i = 0; i < rows; ++i) {
    const double excess = p[i] - threshold + 1e-12;  // a share of votes may fall short by rounding
    out.value()[i] = excess >= 0 ? 1 : 0;
    out.lead()[i] = std::max(excess / (1 - threshold), -excess / threshold);
  }
}

}  // namespace sx
