#include "core/project/numbers.h"

#include "core/models/unsupervised/unsupervised.h"
#include "core/table/csv_writer.h"

namespace sx {
namespace {
QString cell(double value) { return std::isfinite(value) ? exact(value) : QString(); }
}  // namespace

void write_history(const Snapshot& snapshot, QIODevice& out) {
  const Dataset& data = *snapshot.plan.data;
  const QString score = data.classifies() ? "accuracy" : "r2";
  std::vector<std::pair<QString, Measure>> columns{{"train_" + score, TrainScore}, {"train_loss", TrainLoss}};
  if (const UnsupervisedModel* found = as_unsupervised(*snapshot.model))
    columns = {{found->criterion().name, TrainScore}};
  if (data.test.size() > 0)
    columns.insert(columns.end(), {{"test_" + score, TestScore}, {"test_loss", TestLoss}});
  if (data.validation.size() > 0) columns.emplace_back("validation_loss", ValidationLoss);
  const bool likelihood = snapshot.model->loss() == Loss::Log;
  QStringList header{"epoch"};
  for (const auto& column : columns) header << column.first;
  if (likelihood) header << "train_log_likelihood";
  out.write(csv_line(header));
  const History& history = snapshot.timeline.history;
  // The steps of a closed form only show the way to it, so its history is the solution alone.
  const int first = snapshot.closed_form ? history.size() - 1 : 0;
  for (int epoch = first; epoch < history.size(); ++epoch) {
    QStringList cells{QString::number(epoch - first)};
    for (const auto& column : columns) cells << cell(history[epoch][column.second]);
    if (likelihood) cells << cell(-history[epoch][TrainLoss] * data.train.size());
    out.write(csv_line(cells));
  }
}

void write_weights(const Model& model, QIODevice& out) {
  const Dataset& data = model.data();
  const Weights* weights = model.weights();
  QStringList names = data.label_names() << data.target_name();
  for (const Feature& feature : data.encoding.features) names << feature.name;
  if (const UnsupervisedModel* found = as_unsupervised(model);
      found != nullptr && found->components() != nullptr) {
    out.write(csv_header({"component", "feature", "loading"}, names));
    for (int c = 1; const Vector& direction : found->components()->directions) {
      for (int f = 0; f < length(direction); ++f)
        out.write(csv_line({QString::number(c), data.encoding.features[f].name, cell(direction[f])}));
      ++c;
    }
    return;
  }
  if (weights == nullptr) {
    out.write(csv_header({"feature", "importance"}, names));
    for (int f = 0; const double importance : model.importances())
      out.write(csv_line({data.encoding.features[f++].name, cell(importance)}));
    return;
  }
  out.write(csv_header({"output", "term", "weight", "coefficient"}, names));
  for (int k = 0; k < weights->outputs; ++k) {
    const Polynomial scaled = on_scaled_terms(data.terms, weights->of(k));
    const QString output =
        data.classifies() ? data.labels[weights->outputs > 1 ? k : 1].name : data.as_fitted().target_name();
    for (const auto& [factors, coefficient] : in_file_units(data.encoding, data.terms, weights->of(k))) {
      const auto weight = std::ranges::find(scaled, factors, &Polynomial::value_type::first);
      out.write(csv_line({output, factors.empty() ? "intercept" : monomial_name(data.encoding, factors),
                          weight == scaled.end() ? "0" : cell(weight->second), cell(coefficient)}));
    }
  }
}

}  // namespace sx
