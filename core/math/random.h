// Seeded random numbers (SplitMix64) that are the same with every standard library.
#pragma once
#include <cmath>
#include <cstdint>
#include <numbers>
#include <numeric>
#include <vector>

namespace sx {

constexpr uint64_t scramble(uint64_t z) {
  z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9ULL;
  z = (z ^ (z >> 27)) * 0x94D049BB133111EBULL;
  return z ^ (z >> 31);
}

// A number from 0 to 1 that follows from the key alone.
constexpr double uniform_of(uint64_t key) { return static_cast<double>(scramble(key + 1) >> 11) * 0x1p-53; }

// Each use of a seed draws from its own stream, so that no two are correlated.
enum class Stream : uint8_t {
  Generator,
  Split,
  Validation,
  Weights,
  Shuffle,
  Folds,
  Resample,
  Forest,
  Atlas,
  Starts
};

class Random {
 public:
  explicit Random(uint64_t seed, Stream stream = Stream::Generator, uint64_t index = 0)
      : state_(scramble(scramble(scramble(seed + 1) + static_cast<uint64_t>(stream)) + index)) {}

  uint64_t bits() { return scramble(state_ += 0x9E3779B97F4A7C15ULL); }
  double uniform() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
  double uniform(double low, double high) { return low + (high - low) * uniform(); }
  int below(int bound) { return static_cast<int>(uniform() * bound); }
  double normal() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }
  void shuffle(std::vector<int>& items) {
    for (int i = static_cast<int>(items.size()); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  uint64_t state_;
};

inline std::vector<int> indices(int count) {
  std::vector<int> result(count);
  std::iota(result.begin(), result.end(), 0);
  return result;
}

}  // namespace sx
