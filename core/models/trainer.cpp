#include "core/models/trainer.h"

#include "core/notes/project.h"

namespace sx {

void Archive::require(bool sound) {
  if (!sound) throw Error(say::kDamagedProject);
}

void Archive::resizable(Vector& values) {
  if (!restoring()) return saving_->push_back(std::make_shared<const Vector>(values));
  require(next_ < restoring_->size());
  values = *(*restoring_)[next_++];
}

void Archive::fixed(Vector& values) {
  require(!restoring() || (next_ < restoring_->size() && (*restoring_)[next_]->size() == values.size()));
  resizable(values);
}

void Archive::numbers(std::initializer_list<double*> values) {
  Vector packed;
  for (const double* value : values) packed.push_back(*value);
  fixed(packed);
  for (int i = 0; double* value : values) *value = packed[i++];
}

void Archive::rest(std::vector<Array>& arrays) {
  if (restoring()) {
    arrays.assign(restoring_->begin() + static_cast<ptrdiff_t>(next_), restoring_->end());
  } else {
    saving_->insert(saving_->end(), arrays.begin(), arrays.end());
  }
}

Score Trainer::score(const Rows& rows) const {
  const ModelPtr fitted = model();
  return score_of(fitted->tally(rows), rows, fitted->data().classifies());
}

const std::vector<int>& RowOrder::of(int64_t epoch) {
  if (epoch_ < 0 || (shuffle_ && epoch != epoch_)) {
    order_ = indices(rows_);
    if (shuffle_) Random(seed_, Stream::Shuffle, epoch).shuffle(order_);
    epoch_ = epoch;
  }
  return order_;
}

}  // namespace sx
