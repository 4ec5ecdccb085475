#include "profile/timer.h"

#include <algorithm>

namespace sharklab {
namespace {

int64_t NanosecondsOf(const Outcome& outcome) {
  return static_cast<int64_t>(outcome.seconds * 1e9);
}

}  // namespace

std::optional<int64_t> Timer::Nanoseconds(int worker, const Input& input) {
  // Noise only ever adds time, so a would-be record is run again and the least time counts.
  constexpr int kRunsForARecord = 3;
  // Beside the first, the usual noise is small. A crowded machine may hold one run up for much
  // longer, so up to the second a time that beats the record is still run twice.
  constexpr int64_t kLongRun = 10'000'000;
  constexpr int64_t kLongestHoldUp = 100'000'000;
  const Job job{input};
  const Outcome first = program_.RunOne(job, {worker});
  int64_t least = NanosecondsOf(first);
  const bool ended_well = first.verdict == Verdict::kAC;
  // A reference may be far slower than the program, and is then asked about records alone.
  if (ended_well && !IsNearTheRecord(least) && !judge_.AnswersAreFree()) return least;

  const std::optional<Case> given = judge_.QuickCase(input, worker);
  if (!given) return 0;
  if (!ended_well) return AfterAFailure(worker, {*given, first});
  if (!judge_.Accepts(worker, *given, first)) {
    const Outcome cold = judge_.RunCold(program_, *given, worker);
    if (cold.verdict != Verdict::kAC) return AfterAFailure(worker, {*given, cold});
  }
  for (int run = 1; run < kRunsForARecord; ++run) {
    const bool may_be_noise = IsNearTheRecord(least) && least < kLongRun;
    const bool may_be_a_hold_up = run == 1 && least > highest_ && least < kLongestHoldUp;
    if (!may_be_noise && !may_be_a_hold_up) break;
    least = std::min(least, NanosecondsOf(program_.RunOne(job, {worker})));
  }
  if (least > highest_) highest_ = least;
  return least;
}

std::optional<int64_t> Timer::AfterAFailure(int worker, const Failure& failure) {
  const std::lock_guard lock(mutex_);
  if (!failure_ && judge_.MayBlame(failure, worker)) failure_ = failure;
  return failure_ ? std::nullopt : std::optional<int64_t>(0);
}

std::optional<int64_t> Timer::NanosecondsOrNothing(int worker, const Input& input) {
  try {
    return Nanoseconds(worker, input);
  } catch (const DiscreditedReference&) {
    throw;
  } catch (const HelperFault&) {
    return 0;
  }
}

}  // namespace sharklab
