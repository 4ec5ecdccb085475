#include "bench/statistics.h"

#include <numeric>

#include <gtest/gtest.h>

namespace sharklab {
namespace {

Estimate OfOneTo(size_t count) {
  std::vector<double> samples(count);
  std::iota(samples.rbegin(), samples.rend(), 1.0);
  return EstimateMedian(samples);
}

// Of 20 fair coins, 3 or fewer come up heads with chance 0.0013, and 4 or fewer with 0.0059.
TEST(Statistics, TheIntervalIsTheSignTests) {
  EXPECT_EQ(OfOneTo(20).median, 10.5);
  EXPECT_EQ(OfOneTo(20).low, 4);
  EXPECT_EQ(OfOneTo(20).high, 17);
  EXPECT_EQ(OfOneTo(kFewestRounds).low, 1);
  EXPECT_EQ(OfOneTo(1).high, 1);
}

}  // namespace
}  // namespace sharklab
