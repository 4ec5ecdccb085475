#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/progress.h"
#include "stress/diagnosis/probe.h"

namespace sharklab {

struct CatchPlan {
  uint64_t seed = 1;  // the first; the others follow it
  uint64_t seeds = 20;
  uint64_t most_boards = 5000;
  int jobs = 1;
};

// A mistake, or one typical value of its constant.
struct CatchRow {
  std::string name;
  std::string detail;
  std::string explanation;
  // For each stream of boards, the median over the seeds of the boards that it takes to catch the
  // mistake's hardest form. Empty if that is more than `most_boards`.
  std::vector<std::optional<uint64_t>> boards;
};

using DrawProbe = std::function<Probe(uint64_t seed, uint64_t number)>;

// Throws Interruption on an interrupt.
std::vector<CatchRow> CatchRates(std::span<const Mistake> mistakes,
                                 std::span<const DrawProbe> streams, const CatchPlan& plan,
                                 const ProgressSink& progress);

}  // namespace sharklab
