#pragma once

#include "base/progress.h"
#include "bench/result.h"
#include "core/problem.h"
#include "runner/build/builder.h"

namespace sharklab {

// The same inputs every time, so that runs can be compared.
inline constexpr uint64_t kWorkloadSeed = 1;

struct BenchRequest {
  std::vector<std::string> entries;    // else every solver
  std::vector<std::string> solvers;    // more entries: built-in solvers, or the user's own
  std::vector<std::string> workloads;  // else, without `paths`, all that fit
  std::vector<std::string> paths;      // of the user's own cases: a workload each
  std::optional<SizeRange> sizes;      // else the largest
  std::optional<uint64_t> cases;
  std::optional<uint64_t> rounds;
  uint64_t seed = kWorkloadSeed;
  bool profiles = false;
  int jobs = 1;  // for the search of the worst inputs; entries are timed one at a time
  std::vector<ProgramOptions> builds;  // each gives an entry for each program that it suits

  bool is_a_sweep() const { return sizes && sizes->low < sizes->high; }
};

// Checks, times and ranks the entries. The reference is the baseline, or without one the first
// entry.
BenchResult Bench(const Problem& problem, const BenchRequest& request,
                  const ProgressSink& progress);

}  // namespace sharklab
