#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bench/result.h"

namespace sharklab {

// One entry on one workload, across a sweep.
struct Growth {
  std::string name;
  std::vector<const EntryResult*> by_size;
  // k in time ~ N^k, fitted to the larger half of the sizes at which the entry was timed.
  std::optional<double> exponent;
};

struct Sweep {
  std::string workload;
  std::vector<int> sizes;
  std::vector<Growth> entries;  // fastest at the largest size first
};

// Empty unless `result` is a sweep. The sweeps point into it.
std::vector<Sweep> SweepsOf(const BenchResult& result);

}  // namespace sharklab
