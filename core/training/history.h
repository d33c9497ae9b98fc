// The scores of every epoch. Copies share all but the last few records, so each snapshot can have one.
#pragma once
#include <array>
#include <bit>

#include "core/models/model.h"

namespace sx {

enum Measure : uint8_t { TrainScore, TestScore, TrainLoss, TestLoss, ValidationLoss, MeasureCount };
using EpochRecord = std::array<double, MeasureCount>;

struct Trace {
  Vector x, y;
};

class History {
 public:
  [[nodiscard]] int size() const { return length(chunks_) * kChunk + length(tail_); }
  [[nodiscard]] const EpochRecord& operator[](int epoch) const;
  void push(const EpochRecord& record);
  void truncate(int count);
  // A few thousand points at most that keep every peak and trough.
  [[nodiscard]] Trace trace(Measure measure) const;

 private:
  static constexpr int kChunk = 512;
  struct Chunk {
    std::vector<EpochRecord> records;
    std::array<std::array<int, 2>, MeasureCount>
        extremes;  // where each measure is lowest and highest, in order
  };
  std::vector<std::shared_ptr<const Chunk>> chunks_;
  std::vector<EpochRecord> tail_;
};

}  // namespace sx
