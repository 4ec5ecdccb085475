#pragma once

#include <vector>

#include "bench/entry.h"
#include "runner/fleet.h"

namespace sharklab {

// A user's program, timed inside a warm host where it can be.
class ProgramEntry : public Entry {
 public:
  ProgramEntry(Program program, bool is_floor);

  EntryResult Check(const Workload& workload, size_t count) override;
  double Time(Slice slice) override;

 private:
  std::vector<double> WarmSeconds(std::span<const Job> jobs);

  Program program_;
  bool is_floor_;
  std::vector<Job> jobs_;
  bool warm_ = false;
};

}  // namespace sharklab
