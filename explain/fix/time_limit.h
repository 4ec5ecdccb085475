#pragma once

#include <thread>

#include "base/clock.h"
#include "base/interrupt.h"

namespace sharklab::fix {

// Seconds of work, counted from when it is made.
class TimeLimit {
 public:
  explicit TimeLimit(double seconds) : seconds_(seconds) {}

  double SecondsUsed() const { return clock_.Seconds(); }
  double SecondsLeft() const { return seconds_ - SecondsUsed(); }
  double ShareUsed() const { return SecondsUsed() / seconds_; }
  // An interrupt ends it at once.
  bool IsOver() const { return Interrupted() || SecondsLeft() <= 0; }

 private:
  double seconds_;
  Stopwatch clock_{Pace::kStretching};
};

// While one exists, the end of the time is an interrupt, so that it stops builds and runs too.
class Deadline {
 public:
  explicit Deadline(const TimeLimit& time)
      : watcher_([this, &time](const std::stop_token& stop) {
          constexpr std::chrono::milliseconds kBetweenLooks(10);
          while (!stop.stop_requested() && !time.IsOver())
            std::this_thread::sleep_for(kBetweenLooks);
          has_struck_ = !stop.stop_requested() && !Interrupted();
          if (has_struck_) SetInterrupted(true);
        }) {}
  Deadline(const Deadline&) = delete;
  Deadline& operator=(const Deadline&) = delete;

  ~Deadline() {
    watcher_.request_stop();
    watcher_.join();
    if (has_struck_ && !Signalled()) SetInterrupted(false);
  }

 private:
  bool has_struck_ = false;
  std::jthread watcher_;
};

}  // namespace sharklab::fix
