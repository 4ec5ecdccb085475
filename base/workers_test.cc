#include "base/workers.h"

#include <thread>

#include <gtest/gtest.h>

#include "base/error.h"

namespace sharklab {
namespace {

TEST(Workers, AnExceptionStopsTheOthersAndIsRethrown) {
  std::atomic<bool> abandon = false;
  const auto work = [&](int worker) {
    if (worker == 1) throw Error("broken");
    while (!abandon) std::this_thread::yield();
  };
  const auto tick = [] {};
  EXPECT_THROW(RunWorkers(3, work, tick, abandon), Error);
}

}  // namespace
}  // namespace sharklab
