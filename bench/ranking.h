#pragma once

#include <string_view>

#include "bench/result.h"

namespace sharklab {

// Medians closer than this are not told apart, however steady they are.
inline constexpr double kLeastDifference = 0.05;

// True where the paired interval excludes 1 and the medians differ by over kLeastDifference.
bool Beats(const EntryResult& a, const EntryResult& b);

// Fills in each timed entry's estimates and its rank, which is 1 plus the number that beat it, and
// sorts the entries: fastest first, failed ones and floors last.
void Rank(WorkloadResult& workload, std::string_view baseline);

// True if the typical interval of a ratio is too wide to show a modest difference.
bool IsNoisy(const BenchResult& result);

}  // namespace sharklab
