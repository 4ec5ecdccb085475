#include "explain/fix/line_coverage.h"

#include <cmath>

#include "base/clock.h"

namespace sharklab::fix {

double LineCoverage::SuspicionOf(int line) const {
  const auto found = lines.find(line);
  if (found == lines.end() || found->second.failing == 0) return 0;
  const auto [failing, passing] = found->second;
  return static_cast<double>(failing) /
         std::sqrt(static_cast<double>(all.failing * (failing + passing)));
}

LineCoverage CoverageOf(Probe& probe, std::span<const KnownCase* const> cases) {
  // For one case, and for all of them. The ranks are only hints, and the edits need the time.
  constexpr double kSeconds = 0.5;
  const auto steps =
      static_cast<uint64_t>(kSeconds * static_cast<double>(probe.steps_per_second()));
  const Stopwatch clock(Pace::kStretching);
  LineCoverage coverage;
  for (const KnownCase* const known : cases) {
    const Observation seen = probe.Observe(Batch(known->given.input), 0, steps)[0];
    std::set<int> reached;
    for (const Observation::Count& count : seen.counts) {
      const std::vector<int>& lines = probe.blocks()[count.block].lines;
      reached.insert(lines.begin(), lines.end());
    }
    // A run that hangs or crashes would reach more once it is mended.
    if (known == cases.front() && seen.finished && known->outcome.verdict == Verdict::kWA) {
      for (const sharklab::Block& block : probe.blocks())
        coverage.unreached.insert(block.lines.begin(), block.lines.end());
      std::erase_if(coverage.unreached, [&](int line) { return reached.contains(line); });
    }
    const auto tally = known->fails() ? &LineCoverage::Runs::failing : &LineCoverage::Runs::passing;
    if (!reached.empty()) ++(coverage.all.*tally);
    for (const int line : reached) ++(coverage.lines[line].*tally);
    if (clock.Seconds() > 2 * kSeconds) break;
  }
  return coverage;
}

}  // namespace sharklab::fix
