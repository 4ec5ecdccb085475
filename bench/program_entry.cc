#include "bench/program_entry.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sharklab {

ProgramEntry::ProgramEntry(Program program, bool is_floor)
    : program_(std::move(program)), is_floor_(is_floor) {}

EntryResult ProgramEntry::Check(const Workload& workload, size_t count) {
  jobs_.clear();
  for (size_t i = 0; i < count; ++i) {
    jobs_.push_back({.input = workload.inputs[i], .both_ways = i == 0});
  }
  warm_ = !program_.host_command.empty();
  EntryResult result{.name = program_.name, .is_floor = is_floor_};
  if (!is_floor_) {
    std::vector<double> seconds(count);
    const auto right = [&](size_t index, const Outcome& outcome) {
      // The least, since the first board also runs cold.
      if (seconds[index] == 0 || outcome.seconds < seconds[index]) seconds[index] = outcome.seconds;
      result.verdict = outcome.verdict;
      result.fault = outcome.reason;
      if (outcome.verdict != Verdict::kAC) return false;
      const std::optional<std::string> objection = workload.objection(index, outcome.out);
      if (objection) result.verdict = Verdict::kWA;
      result.fault = objection.value_or("");
      return !objection;
    };
    Fleet fleet(program_, 1);
    if (!fleet.fastest(0).FirstRejected(jobs_, fleet.time_limit(), right)) {
      // The first board paid for starting the host.
      const size_t slowest =
          std::max_element(seconds.begin() + (count > 2 ? 1 : 0), seconds.end()) - seconds.begin();
      const Outcome cold = fleet.cold().Run(jobs_[slowest], fleet.time_limit());
      if (right(slowest, cold)) result.cold = {cold.seconds, cold.peak_bytes, program_.limits};
    }
    const WarmRecord& record = fleet.warm_record();
    warm_ = warm_ && !record.gone_cold() && record.warm_only + record.both_ways == count;
  }
  result.kind = warm_ ? EntryKind::kWarm : EntryKind::kCold;
  return result;
}

// Of the first jobs: all of them, unless the host is lost.
std::vector<double> ProgramEntry::WarmSeconds(std::span<const Job> jobs) {
  // A new host each round, so that one lucky or unlucky memory layout cannot decide a ranking.
  WarmHost host(program_);
  // Its first case pays for page faults and lazy loading, and is left out.
  host.Run({&jobs_.back(), 1}, program_.limits.seconds);
  std::vector<double> seconds;
  while (seconds.size() < jobs.size()) {
    const WarmBatch batch = host.Run(jobs.subspan(seconds.size()), program_.limits.seconds);
    if (batch.outcomes.empty()) break;
    for (const Outcome& outcome : batch.outcomes) seconds.push_back(outcome.seconds);
  }
  return seconds;
}

double ProgramEntry::Time(Slice slice) {
  const std::span<const Job> jobs = std::span(jobs_).subspan(slice.first, slice.count);
  std::vector<double> seconds = warm_ ? WarmSeconds(jobs) : std::vector<double>();
  ColdRunner cold(program_);
  while (seconds.size() < jobs.size()) {
    seconds.push_back(cold.Run(jobs[seconds.size()], program_.limits.seconds).seconds);
  }
  // Never nothing, since ratios are taken.
  return std::max(
      1.0, std::reduce(seconds.begin(), seconds.end()) * 1e9 / static_cast<double>(jobs.size()));
}

}  // namespace sharklab
