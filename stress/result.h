#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/limits.h"
#include "base/verdict.h"
#include "stress/case_source.h"
#include "stress/diagnosis/diagnosis.h"
#include "stress/shard.h"

namespace sharklab {

struct Finding {
  std::string culprit;  // the solver or program
  std::string origin;   // where the failure was first seen: "case 12", "suite case no-fish"
  std::string input;
  std::string drawing;
  std::string expected;
  std::string actual;
  std::string answer_file;  // `expected` as it is saved
  Divergence differs_at;
  std::string reason;       // for a CE, the hint
  std::string stderr_tail;  // for a CE, the compiler's messages
  bool deterministic = true;
  bool minimal = false;
  std::string saved_as;  // the .in file; empty if it could not be saved
  std::string replay;
  std::optional<Diagnosis> diagnosis;
  std::optional<Replay> game;  // as the rules play it
};

// How a program ran before any failure. Time and memory are of cold runs alone.
struct Usage {
  Limits limits;
  double slowest_seconds = 0;
  int64_t peak_bytes = 0;
  uint64_t cold_runs = 0;
  uint64_t warm_only = 0;
  uint64_t both_ways = 0;
  bool sanitized = false;
};

struct StressResult {
  std::string problem;
  std::vector<std::string> tested;  // solvers, or the one program
  Verdict verdict = Verdict::kAC;
  uint64_t seed = 0;
  Shard shard;
  uint64_t saved_cases = 0;
  uint64_t suite_cases = 0;
  uint64_t cases = 0;    // generated
  std::string coverage;  // what the generated cases were, in words
  double seconds = 0;
  bool interrupted = false;
  std::vector<std::string> notes;
  std::optional<Usage> usage;
  std::optional<Finding> finding;
};

}  // namespace sharklab
