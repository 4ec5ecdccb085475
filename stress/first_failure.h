#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string_view>

#include "base/progress.h"

namespace sharklab {

inline constexpr uint64_t kEndless = std::numeric_limits<uint64_t>::max();
inline constexpr double kForever = std::numeric_limits<double>::infinity();

struct Loop {
  uint64_t cases = kEndless;  // numbered from 0
  double seconds = kForever;
  int jobs = 1;
  std::string_view stage = "checking";
};

struct LoopResult {
  uint64_t checked = 0;  // on a failure, the cases up to and including it
  std::optional<uint64_t> failed;
};

// Called from `jobs` threads at once, each with its own `worker` from 0. May throw Interruption.
using CaseCheck = std::function<bool(int worker, uint64_t number)>;

// The one stress loop. Runs `passes` on each case number until one fails, the cases or the time run
// out, or an interrupt comes. Every case below a failure is finished, so the lowest failing number
// is reported whatever the number of jobs.
LoopResult FirstFailure(const Loop& loop, const CaseCheck& passes, const ProgressSink& progress);

}  // namespace sharklab
