// Costly values that are built on first use, by whichever thread wants them first.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <typeindex>

namespace sx {

class Cache {
 public:
  // The key is the type of `build`, so each place in the code has its own value, and of its own type.
  // `variant` tells apart several values from one place.
  template <class Build>
  const auto& get(const Build& build, int variant = 0) const {
    using Value = decltype(build());
    auto& slot = slot_for<Value>({typeid(Build), variant});
    const std::scoped_lock lock(slot.mutex);
    if (!slot.value) slot.value.reset(new Value(build()));  // NOLINT(modernize-make-unique): it need not move
    return *slot.value;
  }

 private:
  using Key = std::pair<std::type_index, int>;
  struct Slot {
    virtual ~Slot() = default;
    std::mutex mutex;
  };
  template <class Value>
  struct SlotOf : Slot {
    std::unique_ptr<const Value> value;
  };

  template <class Value>
  SlotOf<Value>& slot_for(const Key& key) const {
    const std::scoped_lock lock(mutex_);
    std::unique_ptr<Slot>& slot = slots_[key];
    if (!slot) slot = std::make_unique<SlotOf<Value>>();
    return dynamic_cast<SlotOf<Value>&>(*slot);
  }

  mutable std::mutex mutex_;
  mutable std::map<Key, std::unique_ptr<Slot>> slots_;
};

}  // namespace sx
