#include "bench/rounds.h"

#include <algorithm>

#include "base/interrupt.h"
#include "base/text.h"
#include "bench/ranking.h"

namespace sharklab {

std::vector<size_t> OrderOfRound(size_t count, int round) {
  std::vector<size_t> order(count);
  for (size_t place = 0; place < count; ++place) {
    const size_t zigzag = place % 2 == 1 ? (place + 1) / 2 : count - place / 2;
    order[place] = (zigzag + round / 2) % count;
  }
  if (round % 2 == 1) std::ranges::reverse(order);
  return order;
}

WorkloadResult RunWorkload(const Workload& workload, const Entries& entries, int rounds,
                           std::string_view baseline, const ProgressSink& progress) {
  WorkloadResult result{.name = workload.name,
                        .size = workload.size,
                        .hash = HashText(Join(workload.inputs, "")),
                        .boards = workload.inputs.size()};
  const std::string checking = "checking " + workload.name;
  const std::string timing = "timing " + workload.name;
  std::vector<size_t> passed;
  for (size_t i = 0; i < entries.size(); ++i) {
    progress({checking, 0, "", static_cast<double>(i) / static_cast<double>(entries.size())});
    if (result.entries.emplace_back(entries[i]->Check(workload)).verdict == Verdict::kAC) {
      passed.push_back(i);
    }
  }
  for (int round = 0; round < rounds; ++round) {
    progress({timing, static_cast<uint64_t>(round), "round", static_cast<double>(round) / rounds});
    for (const size_t place : OrderOfRound(passed.size(), round)) {
      if (Interrupted()) throw Interruption();
      result.entries[passed[place]].samples_ns.push_back(entries[passed[place]]->Time());
    }
  }
  Rank(result, baseline);
  return result;
}

}  // namespace sharklab
