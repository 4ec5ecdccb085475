#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/progress.h"
#include "bench/entry.h"

namespace sharklab {

using Entries = std::vector<std::unique_ptr<Entry>>;

struct RoundPlan {
  int rounds = 0;
  std::string baseline;
  // If the slowest entry would take longer than this over all boards, each round takes only some.
  double seconds_per_pass = 0;
};

// The order in which `count` entries run in a round: a row of a Williams square, so that over the
// rounds each entry takes each place, and follows each other entry, equally often.
std::vector<size_t> OrderOfRound(size_t count, int round);

// Checks each entry's answers, times those that pass in interleaved rounds, and ranks them.
// Throws Interruption on an interrupt.
WorkloadResult RunWorkload(const Workload& workload, const Entries& entries, const RoundPlan& plan,
                           const ProgressSink& progress);

}  // namespace sharklab
