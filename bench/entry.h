#pragma once

#include <string>
#include <vector>

#include "bench/result.h"

namespace sharklab {

struct Workload {
  std::string name;
  int size = 0;
  std::vector<std::string> inputs;
  std::vector<std::string> answers;  // the reference's
};

// Something that can be timed.
class Entry {
 public:
  virtual ~Entry() = default;

  // Checks every answer, and readies itself for Time. The workload outlives those calls.
  virtual EntryResult Check(const Workload& workload) = 0;

  // Nanoseconds per board for one pass over the workload. There is only one pass, so that the
  // branch predictor cannot learn the boards.
  virtual double Time() = 0;
};

}  // namespace sharklab
