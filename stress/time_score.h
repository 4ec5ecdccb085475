#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>

#include "runner/fleet.h"
#include "stress/case_source.h"
#include "stress/minimize.h"

namespace sharklab {

// Scores cases by a program's time on them. Safe on any thread.
class TimeScore {
 public:
  TimeScore(Fleet& fleet, CaseSource& source) : fleet_(fleet), source_(source) {}

  // In nanoseconds; empty if the program fails, since nothing is worse than that.
  std::optional<int64_t> operator()(int worker, const Case& given);

  // The first failure, once the scoring is over.
  const std::optional<Failure>& failure() const { return failure_; }

 private:
  Fleet& fleet_;
  CaseSource& source_;
  std::atomic<int64_t> highest_ = 0;
  std::mutex mutex_;
  std::optional<Failure> failure_;
};

}  // namespace sharklab
