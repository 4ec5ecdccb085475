#include "stress/first_failure.h"

#include <atomic>
#include <chrono>
#include <thread>

#include <gtest/gtest.h>

namespace sharklab {
namespace {

TEST(FirstFailure, ChecksEachCaseExactlyOnce) {
  std::vector<std::atomic<int>> visits(50'000);
  const auto visit = [&](int /*worker*/, uint64_t number) { return ++visits.at(number) == 1; };
  const LoopResult result =
      FirstFailure({.cases = 50'000, .jobs = 4}, OneByOne(visit), IgnoreProgress);
  EXPECT_EQ(result.failed, std::nullopt);
  EXPECT_EQ(result.checked, visits.size());
}

TEST(FirstFailure, ReportsTheLowestFailureThoughAHigherOneComesSooner) {
  const auto passes = [](int /*worker*/, uint64_t number) {
    if (number == 40) std::this_thread::sleep_for(std::chrono::milliseconds(30));
    return number != 40 && number < 5000;
  };
  for (const int jobs : {1, 2, 8}) {
    const LoopResult result = FirstFailure({.jobs = jobs}, OneByOne(passes), IgnoreProgress);
    EXPECT_EQ(result.failed, 40U);
    EXPECT_EQ(result.checked, 41U);
  }
}

TEST(FirstFailure, EndsWhenTheTimeIsUp) {
  const auto passes = [](int /*worker*/, uint64_t /*number*/) { return true; };
  EXPECT_EQ(FirstFailure({.seconds = 0.05, .jobs = 2}, OneByOne(passes), IgnoreProgress).failed,
            std::nullopt);
  EXPECT_EQ(FirstFailure({.seconds = 0}, OneByOne(passes), IgnoreProgress).checked, 0U);
}

}  // namespace
}  // namespace sharklab
