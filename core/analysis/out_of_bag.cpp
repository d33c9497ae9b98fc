#include "core/analysis/out_of_bag.h"

namespace sx {

Trace OutOfBag::of(const Model& model) {
  const Dataset& data = model.data();
  if (picks_.empty()) {
    picks_ = even_sample(data.train.size(), kMostRows);
    features_ = gather_rows(data.train.features, picks_);
    sums_ = Matrix(length(picks_), std::max(1, data.classes));
    judges_.resize(picks_.size());
  }
  while (length(scores_) < model.members()) {
    const Member member = model.member(length(scores_), 0);
    if (member.draws.empty()) return {};
    add(member);
  }
  Trace trace{{}, {scores_.begin(), scores_.begin() + model.members()}};
  for (int trees = 1; trees <= model.members(); ++trees) trace.x.push_back(trees);
  return trace;
}

void OutOfBag::add(const Member& member) {
  const Dataset& data = member.model->data();
  const Prediction said = predict_all(*member.model, features_);
  const Prediction mean(length(picks_), data.classes);
  Vector actual;
  for (int i = 0; i < length(picks_); ++i) {
    if (member.draws[picks_[i]] == 0) {
      ++judges_[i];
      for (int k = 0; k < sums_.cols; ++k)
        sums_(i, k) += data.classifies() ? said.support()(i, k) : said.value()[i];
    }
    if (judges_[i] == 0) continue;
    const int at = length(actual);
    actual.push_back(data.train.y()[picks_[i]]);
    int winner = 0;
    for (int k = 0; k < data.classes; ++k) {
      mean.support()(at, k) = sums_(i, k) / judges_[i];
      winner = sums_(i, k) > sums_(i, winner) ? k : winner;
    }
    mean.value()[at] = data.classifies() ? winner : sums_(i, 0) / judges_[i];
  }
  scores_.push_back(
      actual.empty() ? kNaN : metric_of(metric_, mean.slice(0, length(actual)), actual, sought_class(data)));
}

}  // namespace sx
