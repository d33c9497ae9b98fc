#include "core/explanation/attribution.h"

#include "core/explanation/columns.h"
#include "core/explanation/dependence.h"
#include "core/math/job.h"
#include "core/models/decision.h"

namespace sx {

double Attribution::output(int row) const {
  const Vector all = values.row(row);
  const double sum = std::reduce(all.begin(), all.end());
  return std::abs(sum) < 1e-12 * std::abs(base(row)) ? 0 : sum;  // what is left of 0 after rounding
}

Matrix sampled_contributions(const Model& model, Block features, int label, Block background, int orders) {
  const std::vector<int> player_of = column_of_each_feature(model.data());
  const int players = player_of.back() + 1;
  const int steps = players + 1;
  const int at_once = std::max(1, 2048 / (2 * steps));
  const Matrix out(features.rows, steps);
  if (model.classes() > 0 && !model.probabilistic()) threshold_of(model);
  parallel_for_with_progress(features.rows, [&](int row) {
    const QuietScope quiet;
    Random random(0, Stream::Shuffle, row);
    std::vector<int> turn = indices(players);  // at which each player joins
    for (int first = 0; first < orders; first += at_once) {
      const int count = std::min(at_once, orders - first);
      std::vector<std::vector<int>> turns;
      const Matrix walks(2 * count * steps, features.cols);
      for (int walk = 0; walk < 2 * count; ++walk) {
        if (walk % 2 == 0) random.shuffle(turn);
        for (int& t : turn) t = players - 1 - t;
        turns.push_back(turn);
        for (int f = 0; f < features.cols; ++f) {
          double* const own = &walks(walk * steps, f);
          const int before = turn[player_of[f]] + 1;
          std::fill_n(own, before, background((first + walk / 2) % background.rows, f));
          std::fill_n(own + before, steps - before, features(row, f));
        }
      }
      const Vector outputs = outputs_of(model, walks, label);
      for (int walk = 0; walk < 2 * count; ++walk) {
        const double* const own = &outputs[static_cast<size_t>(walk) * steps];
        out(row, players) += own[0] / (2 * orders);
        for (int p = 0; p < players; ++p)
          out(row, p) += (own[turns[walk][p] + 1] - own[turns[walk][p]]) / (2 * orders);
      }
    }
  });
  return out;
}

Attribution attribution_of(const ModelPtr& decided, Block features, int label, double effort) {
  using enum Attribution::Unit;
  const ModelPtr model = without_threshold(decided);
  const Dataset& data = model->data();
  const int players = length(data.roles.features);
  const Attribution::Unit plain = data.classifies() ? Probability : Target;
  if (Matrix exact =
          model->contributions(features, data.classes > 2 ? label : 0, column_of_each_feature(data), players);
      exact.cols > 0) {
    const bool scored = model->loss() == Loss::Perceptron || (model->loss() == Loss::Log && data.classes > 2);
    return {exact, scored ? Score : (model->loss() == Loss::Log ? LogOdds : plain), true};
  }
  const double each = 2.0 * (players + 1) * (model->cost() + 20.0 * features.cols) * features.rows;
  const auto wanted = static_cast<int>(std::clamp(effort / each, 4.0, 2000.0));
  const Matrix background = data.train.sample(std::min(wanted, 200)).features;
  return {
      sampled_contributions(*model, features, label, background, wanted / background.rows * background.rows),
      plain};
}

QString unit_text(const Attribution& attribution, const Dataset& data, int label) {
  if (!data.classifies()) return data.target_name();
  const QStringList patterns{
      {}, Tr::tr("probability of %1"), Tr::tr("log-odds of %1"), Tr::tr("score of %1")};
  return patterns[static_cast<int>(attribution.unit)].arg(data.labels[label].name);
}

}  // namespace sx
