#pragma once

#include <set>

#include "bench/bench.h"
#include "bench/entry.h"

namespace sharklab {

// One that is to be timed. They are made one at a time, since inputs may be large.
struct PlannedWorkload {
  Shape shape;
  int size = 0;
  std::optional<SizeRange> sizes;  // one of each, if the user has asked for any
  std::optional<Workload> ready;   // of the user's own cases
};

// Throws an Error for a workload or a size that the problem lacks.
std::vector<PlannedWorkload> PlanWorkloads(Judge& judge, const BenchRequest& request, Notes& notes);

class WorkloadMaker {
 public:
  WorkloadMaker(Judge& judge, const BenchRequest& request, std::span<const Entry> entries,
                const ProgressSink& progress)
      : judge_(judge), request_(request), entries_(entries), progress_(progress) {}

  // In a sweep, `smaller` has the results of the same workload at the size before.
  Workload Make(const PlannedWorkload& plan, std::span<const EntryResult> smaller);

  const Notes& notes() const { return notes_; }

 private:
  void AddGenerated(const PlannedWorkload& plan, Workload& workload);
  void AddTests(Workload& workload);
  void AddSlowest(const PlannedWorkload& plan, Workload& workload);
  // It has no answer if the reference is too slow for it, or has been for one no longer.
  Case CaseOf(const Input& input, bool cold);

  Judge& judge_;
  const BenchRequest& request_;
  std::span<const Entry> entries_;
  const ProgressSink& progress_;
  size_t too_long_ = SIZE_MAX;                                // for the reference
  std::map<std::string, std::set<std::string>> slow_shapes_;  // by entry
  Notes notes_;
};

}  // namespace sharklab
