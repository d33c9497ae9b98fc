// Properties checked on many seeds, the same ones on every run.
#pragma once
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

namespace sx {

// `property` builds its case from the seed and uses RC_ASSERT.
inline void expect_for_all_seeds(int count, const std::function<void(unsigned)>& property) {
  rc::detail::TestParams parameters;
  parameters.seed = 1;
  parameters.maxSuccess = count;
  parameters.disableShrinking = true;
  const auto result =
      rc::detail::checkTestable([&] { property(*rc::gen::resize(100, rc::gen::arbitrary<unsigned>())); },
                                rc::detail::TestMetadata(), parameters);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

}  // namespace sx
