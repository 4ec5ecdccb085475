#include <algorithm>
#include <tuple>

#include "bench/rounds.h"

namespace sharklab {

bool Beats(const EntryResult& a, const EntryResult& b) {
  if (a.samples_ns.size() < kFewestRounds || b.samples_ns.size() < kFewestRounds) return false;
  return Median(b.samples_ns) > Median(a.samples_ns) * (1 + kLeastDifference) &&
         EstimateMedian(PairedRatios(b.samples_ns, a.samples_ns)).low > 1;
}

void Rank(WorkloadResult& workload, std::string_view baseline) {
  constexpr double kLeastOverTheFloor = 1.5;
  std::vector<EntryResult>& entries = workload.entries;
  const auto base = std::ranges::find(entries, baseline, &EntryResult::name);
  for (EntryResult& entry : entries) {
    if (entry.samples_ns.empty()) continue;
    entry.time_ns = EstimateMedian(entry.samples_ns);
    if (entry.is_floor) continue;
    if (base != entries.end() && !base->samples_ns.empty()) {
      entry.speedup = EstimateMedian(PairedRatios(base->samples_ns, entry.samples_ns));
      constexpr double kMostError = 1.25;
      const auto [median, low, high] = *entry.speedup;
      entry.unreliable =
          entry.name != baseline &&
          (workload.crowded || high > kMostError * median || low * kMostError < median);
    }
    if (entry.samples_ns.size() < kFewestRounds) continue;
    const auto beats_it = [&](const EntryResult& other) {
      return !other.is_floor && Beats(other, entry);
    };
    entry.rank = 1 + static_cast<int>(std::ranges::count_if(entries, beats_it));
  }
  for (EntryResult& entry : entries) {
    entry.trivial = std::ranges::any_of(entries, [&](const EntryResult& floor) {
      return floor.is_floor && !entry.is_floor && floor.language == entry.language &&
             floor.kind == entry.kind && !entry.samples_ns.empty() &&
             entry.time_ns.median < kLeastOverTheFloor * floor.time_ns.median;
    });
  }
  std::ranges::stable_sort(entries, {}, [](const EntryResult& entry) {
    return std::tuple(entry.is_floor, entry.samples_ns.empty(), entry.rank, entry.time_ns.median);
  });
}

bool IsNoisy(const BenchResult& result) {
  constexpr double kWidestSteadyInterval = 1.2;
  std::vector<double> widths;
  for (const WorkloadResult& workload : result.workloads) {
    for (const EntryResult& entry : workload.entries) {
      if (!entry.speedup || entry.name == result.baseline) continue;
      widths.push_back(entry.speedup->high / entry.speedup->low);
    }
  }
  return Median(widths) > kWidestSteadyInterval;
}

}  // namespace sharklab
