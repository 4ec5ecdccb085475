#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/verdict.h"
#include "bench/machine.h"
#include "bench/statistics.h"

namespace sharklab {

struct EntryResult {
  std::string name;
  Verdict verdict = Verdict::kAC;
  std::string fault;               // in words, if the verdict is not AC
  std::vector<double> samples_ns;  // per board, one for each round; empty unless AC

  // Worked out from the samples by Rank.
  Estimate time_ns;
  std::optional<Estimate> speedup;  // over the baseline, paired by round
  std::optional<int> rank;
};

struct WorkloadResult {
  std::string name;
  int size = 0;  // N, or 0 if the boards differ in size
  std::string hash;
  size_t boards = 0;
  std::vector<EntryResult> entries;
};

struct BenchResult {
  std::string problem;
  std::string baseline;  // the entry that ratios are to
  uint64_t seed = 0;
  int rounds = 0;
  Machine machine;
  std::vector<WorkloadResult> workloads;
  bool interrupted = false;
  std::vector<std::string> notes;
};

}  // namespace sharklab
