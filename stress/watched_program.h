#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "base/background.h"
#include "core/executor.h"
#include "core/program_source.h"
#include "stress/result.h"

namespace sharklab {

// A program's probe, which is built in the background, and the blocks that it has seen reached.
class WatchedProgram {
 public:
  WatchedProgram(const Executor& program, int workers) : program_(program), workers_(workers) {}

  void StartBuilding();
  // For a run that has no more use for it.
  void StopBuilding() { build_.reset(); }
  // Waits for the build. False if it has no probe.
  bool IsReady();
  const std::vector<Block>& blocks() const { return probe_->blocks(); }

  // Each run is stopped after the steps of about that time, beyond those that it always takes.
  // Safe on any thread.
  std::vector<Observation> Observe(const Batch& inputs, int worker, double seconds);
  // Learns how many steps it always takes, as for a sieve.
  void Calibrate(const Batch& tiny);

  // The lines that no observed input has reached. Functions that were never called are left out:
  // either they are a template's, or the line of the call is named.
  Unreached UnreachedLines() const;

  // Why it has no probe, though its language has one.
  const std::string& failure() const { return failure_; }

 private:
  const Executor& program_;
  int workers_;
  std::optional<Background<std::shared_ptr<Probe>>> build_;
  bool built_ = false;
  std::shared_ptr<Probe> probe_;
  std::string failure_;
  uint64_t fixed_steps_ = 0;
  mutable std::mutex mutex_;
  std::vector<bool> reached_;
  uint64_t observed_ = 0;
};

}  // namespace sharklab
