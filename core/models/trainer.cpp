#include "core/models/trainer.h"

#include "core/models/unsupervised/unsupervised.h"
#include "core/notes/project.h"

namespace sx {

void Archive::require(bool sound) {
  if (!sound) throw Error(say::kDamagedProject);
}

template <class Lists>
const auto& Archive::next(const Lists& lists, const char* name) {
  const auto found = lists.find(name);
  size_t& used = restored_[name];
  require(found != lists.end() && used < found->second.size());
  return found->second[used++];
}

void Archive::resizable(const char* name, Vector& values) {
  if (!restoring()) return saving_->arrays[name].push_back(std::make_shared<const Vector>(values));
  values = *next(restoring_->arrays, name);
}

void Archive::fixed(const char* name, Vector& values) {
  if (!restoring()) return resizable(name, values);
  const Vector& saved = *next(restoring_->arrays, name);
  require(saved.size() == values.size());
  values = saved;
}

void Archive::numbers(std::initializer_list<std::pair<const char*, double*>> named) {
  for (const auto& [name, value] : named) {
    if (restoring()) {
      *value = next(restoring_->numbers, name);
    } else {
      saving_->numbers[name].push_back(*value);
    }
  }
}

void Archive::shared(const char* name, std::vector<Array>& arrays) {
  if (restoring()) {
    const auto found = restoring_->arrays.find(name);
    arrays = found == restoring_->arrays.end() ? std::vector<Array>{} : found->second;
  } else {
    saving_->arrays[name] = arrays;
  }
}

Score Trainer::score(const Rows& rows) const {
  const ModelPtr fitted = model();
  if (const UnsupervisedModel* found = as_unsupervised(*fitted)) return found->criterion().score();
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
