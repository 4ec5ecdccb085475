#pragma once

#include <algorithm>
#include <atomic>
#include <ctime>

#include "base/stopwatch.h"

namespace sharklab {

// A stopwatch for budgets, which stands still while the machine is busy with other things. It shows
// the time that this process and its programs have used, or the time that has passed if that is
// less. So a crowded machine gives the same finding, only later.
class WorkClock {
 public:
  // For time that a program has spent working or asleep.
  static void Charge(double seconds) { charged += seconds; }

  double Seconds() const { return std::min(passed_.Seconds(), Used() - start_); }
  double SecondsPassed() const { return passed_.Seconds(); }

 private:
  static double Used() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC + charged; }

  static inline std::atomic<double> charged = 0;
  Stopwatch passed_;
  double start_ = Used();
};

}  // namespace sharklab
