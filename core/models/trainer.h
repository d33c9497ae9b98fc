// Something that learns one step at a time and can save and restore all that it knows.
#pragma once
#include <functional>

#include "core/models/model.h"
#include "core/models/parameters.h"

namespace sx {

// Immutable arrays, so that checkpoints share the ones that do not change, such as finished trees.
using Array = std::shared_ptr<const Vector>;

// By name. A name that is exchanged several times has an entry for each.
struct State {
  std::map<std::string, std::vector<Array>, std::less<>> arrays;
  std::map<std::string, Vector, std::less<>> numbers;
};

// Saves or restores members, so that one list of them serves both ways. Restoring throws Error on a mismatch.
class Archive {
 public:
  explicit Archive(State& saving) : saving_(&saving) {}
  explicit Archive(const State& restoring) : restoring_(&restoring) {}

  [[nodiscard]] bool restoring() const { return restoring_ != nullptr; }
  void fixed(const char* name, Vector& values);  // keeps its size
  void resizable(const char* name, Vector& values);
  void numbers(std::initializer_list<std::pair<const char*, double*>> named);
  void shared(const char* name, std::vector<Array>& arrays);  // without copying them
  static void require(bool sound);

 private:
  template <class Lists>
  const auto& next(const Lists& lists, const char* name);

  State* saving_ = nullptr;
  const State* restoring_ = nullptr;
  std::map<std::string_view, size_t> restored_;
};

// Some steps within one epoch. Randomness is drawn from the seed and the epoch, so it is no part of the
// State.
struct Steps {
  int64_t epoch = 0;
  int first = 0;
  int count = 1;
};

struct StepRecord {
  QString counter;  // such as "10 updates"
  Overlays overlays;
  std::function<Explanation()> explain;  // may be slow, and may outlive the trainer
  WeightUpdate update;
  std::function<CandidateCuts()> candidates;  // for a tree's newest cut, or its first; likewise
};

class Trainer {
 public:
  virtual ~Trainer() = default;

  [[nodiscard]] virtual int steps_per_epoch() const { return 1; }
  [[nodiscard]] virtual int64_t epoch_limit() const = 0;
  virtual void advance(const Steps& steps) = 0;
  virtual void adjust(const Settings& /*settings*/) {}  // takes up live parameters
  virtual void exchange(Archive& archive) = 0;

  [[nodiscard]] virtual bool converged() const = 0;  // asked at the end of an epoch
  [[nodiscard]] virtual bool diverged() const { return false; }
  // Whether, having converged in the sense of making no progress, it is plainly at no minimum.
  [[nodiscard]] virtual bool stalled() const { return false; }
  [[nodiscard]] virtual bool moved() const { return true; }  // whether the last step changed anything
  // Whether the result is wanted at once, with play only showing the way there.
  [[nodiscard]] virtual bool instant() const { return closed_form(); }
  // Whether a formula gives the result, so that the steps are no epochs of training.
  [[nodiscard]] virtual bool closed_form() const { return false; }
  // Whether the model is complete from the start, and the steps only demonstrate it.
  [[nodiscard]] virtual bool demonstrates() const { return false; }

  [[nodiscard]] virtual ModelPtr model() const = 0;
  // At the end of an epoch, for one of the dataset's own parts.
  [[nodiscard]] virtual Score score(const Rows& rows) const;
  [[nodiscard]] virtual StepRecord last_step() const = 0;
  [[nodiscard]] virtual Notes notes() const { return {}; }
};

// The order in which an epoch visits the rows.
class RowOrder {
 public:
  RowOrder(int rows, const Settings& settings)
      : rows_(rows), seed_(settings.seed), shuffle_(settings.is_on("shuffle")) {}
  const std::vector<int>& of(int64_t epoch);

 private:
  int rows_;
  uint64_t seed_;
  bool shuffle_;
  int64_t epoch_ = -1;
  std::vector<int> order_;
};

}  // namespace sx
