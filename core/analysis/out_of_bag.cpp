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
  Vector judged;
  double right = 0;
  double squares = 0;
  for (int i = 0; i < length(picks_); ++i) {
    if (member.draws[picks_[i]] == 0) {
      ++judges_[i];
      for (int k = 0; k < sums_.cols; ++k)
        sums_(i, k) += data.classifies() ? said.support()(i, k) : said.value()[i];
    }
    if (judges_[i] == 0) continue;
    const double y = judged.emplace_back(data.train.y()[picks_[i]]);
    int winner = 0;
    for (int k = 1; k < sums_.cols; ++k) winner = sums_(i, k) > sums_(i, winner) ? k : winner;
    right += winner == y ? 1 : 0;
    squares += std::pow(sums_(i, 0) / judges_[i] - y, 2);
  }
  scores_.push_back(data.classifies()
                        ? right / length(judged)
                        : 1 - squares / length(judged) / std::pow(summarize(judged).deviation, 2));
}

}  // namespace sx
