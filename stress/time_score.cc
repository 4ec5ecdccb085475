#include "stress/time_score.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "stress/judge.h"

namespace sharklab {

std::optional<int64_t> TimeScore::operator()(int worker, const Case& given) {
  // Noise only ever adds time, so a would-be record is run again and the least time counts.
  constexpr int kRunsForARecord = 3;
  int64_t least = std::numeric_limits<int64_t>::max();
  const auto note_time = [&](size_t /*index*/, const Outcome& outcome) {
    least = std::min(least, static_cast<int64_t>(outcome.seconds * 1e9));
    return Judged(source_, worker, given, outcome).verdict == Verdict::kAC;
  };
  const Job job{given.input};
  for (int run = 0; run < kRunsForARecord && least > highest_ / 10 * 9; ++run) {
    auto failed = fleet_.fastest(worker).FirstRejected({&job, 1}, fleet_.time_limit(), note_time);
    if (!failed) continue;
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = {given, Judged(source_, worker, given, std::move(failed->outcome))};
    return std::nullopt;
  }
  if (least > highest_) highest_ = least;
  return least;
}

}  // namespace sharklab
