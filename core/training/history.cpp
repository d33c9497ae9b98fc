#include "core/training/history.h"

namespace sx {
namespace {

std::array<int, 2> extremes_of(std::span<const EpochRecord> records, int measure) {
  const auto [low, high] =
      std::ranges::minmax_element(records, {}, [&](const EpochRecord& record) { return record[measure]; });
  return {static_cast<int>(std::min(low, high) - records.begin()),
          static_cast<int>(std::max(low, high) - records.begin())};
}

}  // namespace

const EpochRecord& History::operator[](int epoch) const {
  return (epoch / kChunk < length(chunks_) ? chunks_[epoch / kChunk]->records : tail_)[epoch % kChunk];
}

void History::push(const EpochRecord& record) {
  tail_.push_back(record);
  if (length(tail_) < kChunk) return;
  auto chunk = std::make_shared<Chunk>(Chunk{std::exchange(tail_, {}), {}});
  for (int m = 0; m < MeasureCount; ++m) chunk->extremes[m] = extremes_of(chunk->records, m);
  chunks_.push_back(std::move(chunk));
}

void History::truncate(int count) {
  if (count >= size()) return;
  if (count / kChunk < length(chunks_)) tail_ = chunks_[count / kChunk]->records;
  chunks_.resize(count / kChunk);
  tail_.resize(count % kChunk);
}

Trace History::trace(Measure measure) const {
  Trace result;
  const auto add = [&](int epoch) {
    const double value = (*this)[epoch][measure];
    if (!std::isfinite(value) || (!result.x.empty() && result.x.back() >= epoch)) return;
    result.x.push_back(epoch);
    result.y.push_back(value);
  };
  if (size() == 0) return result;
  const int bucket =
      std::min<int>(kChunk, static_cast<int>(std::bit_ceil(static_cast<unsigned>(size() / 400 + 1))));
  add(0);
  for (int first = 0; first < size(); first += bucket) {
    const bool whole_chunk = bucket == kChunk && first / kChunk < length(chunks_);
    const std::span records(&(*this)[first], std::min(bucket, size() - first));
    for (const int offset :
         whole_chunk ? chunks_[first / kChunk]->extremes[measure] : extremes_of(records, measure))
      add(first + offset);
  }
  add(size() - 1);
  return result;
}

}  // namespace sx
