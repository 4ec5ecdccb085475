#include "stress/first_failure.h"

#include <algorithm>
#include <atomic>
#include <vector>

#include "base/interrupt.h"
#include "base/stopwatch.h"
#include "base/workers.h"

namespace sharklab {
namespace {

class SharedLoop {
 public:
  SharedLoop(const Loop& loop, const CaseCheck& passes)
      : loop_(loop), passes_(passes), unfinished_(loop.jobs) {}

  LoopResult Run(const ProgressSink& progress) {
    const auto work = [this](int worker) {
      try {
        Work(worker);
      } catch (const Interruption&) {
        abandon_ = true;
      }
    };
    const auto tick = [&] {
      const double by_time = clock_.Seconds() / loop_.seconds;
      const double by_count = static_cast<double>(checked_) / static_cast<double>(loop_.cases);
      if (by_time >= 1) out_of_time_ = true;
      progress({loop_.stage, checked_, "case", std::min(1.0, std::max(by_time, by_count))});
    };
    const auto jobs = static_cast<int>(std::min<uint64_t>(loop_.jobs, loop_.cases));
    if (loop_.seconds > 0) RunWorkers(jobs, work, tick, abandon_);
    if (lowest_failure_ == kEndless) return {checked_, std::nullopt};
    // A worker may have stopped for time just before another failed on a higher number.
    if (out_of_time_) RunWorkers(jobs, work, tick, abandon_);
    return {lowest_failure_ + 1, lowest_failure_};
  }

 private:
  struct Batch {
    uint64_t next = 0;
    uint64_t end = 0;
  };

  bool Wanted(uint64_t number) const {
    const uint64_t failure = lowest_failure_;
    if (number >= std::min(loop_.cases, failure) || abandon_ || Interrupted()) return false;
    return !out_of_time_ || failure != kEndless;
  }

  // Cases are claimed in batches of about a millisecond, so that threads seldom meet.
  void Work(int worker) {
    constexpr uint64_t kLargestBatch = 4096;
    Batch batch = unfinished_[worker];
    for (uint64_t size = 1;;) {
      const Stopwatch batch_clock;
      if (batch.next == batch.end) {
        batch.next = next_.fetch_add(size);
        batch.end = batch.next + size;
      }
      const uint64_t first = batch.next;
      for (; batch.next < batch.end && Wanted(batch.next); ++batch.next) {
        if (!passes_(worker, batch.next)) NoteFailure(batch.next);
      }
      checked_ += batch.next - first;
      if (batch.next < batch.end) break;
      size = batch_clock.Seconds() < 1e-3 ? std::min(kLargestBatch, size * 2) : (size + 1) / 2;
    }
    unfinished_[worker] = batch;
  }

  void NoteFailure(uint64_t number) {
    uint64_t lowest = lowest_failure_;
    while (number < lowest && !lowest_failure_.compare_exchange_weak(lowest, number)) {
    }
  }

  const Loop& loop_;
  const CaseCheck& passes_;
  std::vector<Batch> unfinished_;
  Stopwatch clock_;
  std::atomic<uint64_t> lowest_failure_ = kEndless;
  std::atomic<bool> out_of_time_ = false;
  std::atomic<bool> abandon_ = false;
  alignas(64) std::atomic<uint64_t> next_ = 0;
  std::atomic<uint64_t> checked_ = 0;
};

}  // namespace

LoopResult FirstFailure(const Loop& loop, const CaseCheck& passes, const ProgressSink& progress) {
  return SharedLoop(loop, passes).Run(progress);
}

}  // namespace sharklab
