#include "core/analysis/bias_variance.h"

#include "core/math/job.h"
#include "core/table/generators.h"
#include "core/training/run.h"

namespace sx {
namespace {

Loss squared_loss(const Dataset& data) { return data.classifies() ? Loss::Brier : Loss::Squared; }

// The numbers whose squared error is decomposed: the value, or each class's probability.
OutBlock outputs_of(const Prediction& prediction, int rows, int classes) {
  return classes > 0 ? prediction.support().slice(0, rows) : OutBlock{prediction.value(), rows, 1, 0};
}

void harden(const Model& model, const Prediction& prediction, int rows) {
  for (int c = 0; !model.probabilistic() && c < model.classes(); ++c) {
    for (int i = 0; i < rows; ++i) prediction.support()(i, c) = prediction.value()[i] == c ? 1 : 0;
  }
}

class TruthModel final : public Model {
 public:
  TruthModel(const DatasetPtr& data, Generator generator, double noise)
      : Model(data, squared_loss(*data)), generator_(std::move(generator)), noise_(noise) {}

  void predict(Block features, const Prediction& out) const override {
    const OutBlock outputs = outputs_of(out, features.rows, classes());
    Vector inputs(features.cols);
    for (int i = 0; i < features.rows; ++i) {
      for (int f = 0; f < features.cols; ++f)
        inputs[data().roles.features[f]] = data().encoding.features[f].scale.invert(features(i, f));
      const Vector truth = generator_.truth(inputs, noise_);
      for (int c = 0; c < outputs.cols; ++c) outputs(i, c) = truth[c];
    }
    if (classes() > 0) kernel::leader(outputs, out.value(), out.lead());
  }

 private:
  Generator generator_;
  double noise_;
};

class MeanModel final : public Model {
 public:
  explicit MeanModel(std::vector<ModelPtr> members)
      : Model(members[0]->shared_data(), squared_loss(members[0]->data())), members_(std::move(members)) {}

  void predict(Block features, const Prediction& out) const override {
    const OutBlock mean = outputs_of(out, features.rows, classes());
    const Prediction one(features.rows, classes());
    for (int c = 0; c < mean.cols; ++c) std::fill_n(mean.col(c), mean.rows, 0.0);
    for (const ModelPtr& member : members_) {
      member->predict(features, one);
      harden(*member, one, mean.rows);
      for (int c = 0; c < mean.cols; ++c)
        kernel::add_scaled(1.0 / length(members_), outputs_of(one, mean.rows, classes()).col(c), mean.rows,
                           mean.col(c));
    }
    if (classes() > 0) kernel::leader(mean, out.value(), out.lead());
  }

 private:
  std::vector<ModelPtr> members_;
};

bool knows_truth(const Setup& setup) {
  const Dataset& data = setup.data();
  const QString& name = setup.experiment.source.generator;
  return !name.isEmpty() && data.has_target() && setup.experiment.edits.empty() &&
         data.roles.target == length(data.table->columns) - 1 &&
         length(data.roles.features) == data.roles.target && generator_named(name).classes == data.classes;
}

Rows fresh_draw(const Setup& setup, const Dataset& data, int size, uint64_t index) {
  const Source& source = setup.experiment.source;
  for (;; index += uint64_t{1} << 32) {
    const Table table = generate(generator_named(source.generator), size, source.noise,
                                 Random(setup.experiment.seed, Stream::Resample, index));
    if (length(distinct_values(table.columns.back().values, data.classes)) >= data.classes)
      return data.rows_of(table, indices(size));
  }
}

// Without test rows, every fourth training row of each class is kept out of the bootstrap to measure on.
std::pair<std::vector<std::vector<int>>, std::vector<int>> bootstrap_pool(const Dataset& data) {
  auto strata = strata_of(*data.table, data.roles, data.train.ids);
  std::vector<int> held_out = data.test.ids;
  for (std::vector<int>& rows : strata) {
    std::vector<int> kept;
    for (int i = 0; i < length(rows); ++i)
      (data.test.size() == 0 && i % 4 == 1 ? held_out : kept).push_back(rows[i]);
    rows = std::move(kept);
  }
  return {strata, held_out};
}

}  // namespace

ModelPtr truth_of(const Setup& setup) {
  if (!knows_truth(setup)) return nullptr;
  return std::make_shared<TruthModel>(setup.plan().data, generator_named(setup.experiment.source.generator),
                                      setup.experiment.source.noise);
}

ModelPtr fit_resample(const Setup& setup, const Plan& plan, int index) {
  const QuietScope quiet;
  const Dataset& data = *plan.data;
  Rows rows;
  if (knows_truth(setup)) {
    rows = fresh_draw(setup, data, data.train.size(), index + 1);
  } else {
    Random random(setup.experiment.seed, Stream::Resample, index);
    std::vector<int> ids;
    for (const std::vector<int>& stratum : bootstrap_pool(data).first) {
      for (int i = 0; i < length(stratum); ++i) ids.push_back(stratum[random.below(length(stratum))]);
    }
    std::ranges::sort(ids);
    rows = data.rows_of(*data.table, std::move(ids));
  }
  return fit(replan(plan, std::make_shared<Dataset>(data, std::move(rows)), plan.settings.given()));
}

ModelPtr mean_of(std::vector<ModelPtr> models) { return std::make_shared<MeanModel>(std::move(models)); }

Decomposition decompose(const Setup& setup, const Plan& plan, int resamples, int fresh_rows) {
  const QuietScope quiet;
  const Dataset& data = *plan.data;
  const bool known = knows_truth(setup);
  std::vector<int> held_out = known ? std::vector<int>{} : bootstrap_pool(data).second;
  Random(setup.experiment.seed, Stream::Resample).shuffle(held_out);
  held_out.resize(std::min(length(held_out), 5 * fresh_rows));
  const Rows rows = known ? fresh_draw(setup, data, fresh_rows, 0) : data.rows_of(*data.table, held_out);
  const int n = rows.size();
  std::vector<Prediction> fits(resamples);
  parallel_for(resamples, [&](int r) {
    const ModelPtr model = fit_resample(setup, plan, r);
    fits[r] = predict_all(*model, rows.features);
    harden(*model, fits[r], n);
  });
  const Source& source = setup.experiment.source;
  const Prediction truth =
      known
          ? predict_all(TruthModel(plan.data, generator_named(source.generator), source.noise), rows.features)
          : Prediction();

  Decomposition sum{.noise = known ? (data.classifies() ? 0 : source.noise * source.noise) : kNaN};
  const double share = (data.classifies() ? 0.5 : 1.0) / n;
  Vector said(resamples);
  for (int c = 0; c < std::max(1, data.classes); ++c) {
    for (int i = 0; i < n; ++i) {
      for (int r = 0; r < resamples; ++r) said[r] = outputs_of(fits[r], n, data.classes)(i, c);
      const Summary spread = summarize(said);
      const double observed = data.classifies() ? static_cast<double>(rows.y()[i] == c) : rows.y()[i];
      const double expected = known ? outputs_of(truth, n, data.classes)(i, c) : observed;
      sum.bias += share * std::pow(spread.mean - expected, 2);
      sum.variance += share * spread.deviation * spread.deviation;
      if (known && data.classifies()) sum.noise += share * expected * (1 - expected);
      for (const double value : said) sum.error += share * std::pow(value - observed, 2) / resamples;
    }
  }
  return sum;
}

}  // namespace sx
