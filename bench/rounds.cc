#include "bench/rounds.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "base/interrupt.h"
#include "base/text.h"
#include "bench/timers.h"

namespace sharklab {

namespace {

class WorkloadRun {
 public:
  WorkloadRun(const Workload& workload, std::span<Entry> entries, const RoundPlan& plan,
              const ProgressSink& progress)
      : workload_(workload),
        entries_(entries),
        plan_(plan),
        progress_(progress),
        passed_(entries.size()),
        own_slices_(entries.size()),
        result_{.name = workload.name,
                .size = workload.size,
                .boards = workload.cases.size(),
                .work = workload.work,
                .entries = std::vector<EntryResult>(entries.size()),
                .use = workload.use,
                .left_out = workload.left_out} {
    std::iota(passed_.begin(), passed_.end(), 0);
    std::string identity = workload.identity;
    if (identity.empty()) {
      for (const Case& given : workload.cases) identity += given.input.text();
    }
    result_.hash = HashText(identity);
  }

  WorkloadResult Run() {
    const std::vector<Slice> slices =
        workload_.use == Shape::kSearched ? FindEachOnesSlowest() : PlanSlices();
    const size_t rounds = RunRounds(slices);
    // Only whole rounds count, and none of an entry that failed in one.
    for (size_t i = 0; i < entries_.size(); ++i)
      result_.entries[i].samples_ns.resize(HasFailed(i) ? 0 : rounds);
    result_.rounds = rounds;
    Rank(result_, plan_.baseline);
    return std::move(result_);
  }

 private:
  bool HasFailed(size_t i) const { return result_.entries[i].verdict != Verdict::kAC; }
  void DropFailed() {
    std::erase_if(passed_, [this](size_t i) { return HasFailed(i); });
  }

  // A slow entry is not checked `again`, which would double its runs.
  void Check(size_t count, bool again = false) {
    for (const size_t i : passed_) {
      progress_({"checking " + result_.Label(), 0, "",
                 static_cast<double>(i) / static_cast<double>(entries_.size())});
      if (again && entries_[i].is_slow()) {
        entries_[i].TakeCases(workload_, count);
      } else {
        result_.entries[i] = entries_[i].Check(workload_, count);
      }
    }
    DropFailed();
    TimeLikeWithLike();
  }

  // If one of the programs that have passed must pay for starting, all do.
  void TimeLikeWithLike() {
    result_.only_cold.clear();
    for (const size_t i : passed_) {
      const EntryResult& entry = result_.entries[i];
      if (entry.kind == EntryKind::kCold && !entry.is_floor)
        result_.only_cold.push_back(entry.name);
    }
    for (EntryResult& entry : result_.entries) {
      if (entry.kind == EntryKind::kWarm && !result_.only_cold.empty())
        entry.kind = EntryKind::kCold;
    }
  }

  std::optional<double> Time(size_t i, Slice slice) {
    if (Interrupted()) throw Interruption();
    return entries_[i].Time(workload_, slice, result_.entries[i]);
  }

  // From each entry's time for one input.
  RoundPlan Afforded(std::span<const double> nanoseconds) const {
    RoundPlan plan = plan_;
    const double round = std::reduce(nanoseconds.begin(), nanoseconds.end()) / 1e9;
    if (std::ranges::max(nanoseconds) / 1e9 > plan.seconds_per_pass) {
      plan.rounds = static_cast<int>(
          std::min<double>(plan.rounds, std::max<double>(kFewestRounds, plan.seconds / round)));
    }
    return plan;
  }

  std::vector<Slice> PlanSlices() {
    // A glance at the first boards shows how many a round has time for.
    const size_t boards = result_.boards;
    constexpr size_t kLongInput = 100'000;
    const Slice glance{0, std::min<size_t>(boards, workload_.longest() > kLongInput ? 1 : 3)};
    Check(glance.count);
    std::vector<double> nanoseconds = {1};
    for (const size_t i : passed_) nanoseconds.push_back(Time(i, glance).value_or(0));
    DropFailed();
    std::vector<Slice> slices =
        SlicesOf(boards, std::ranges::max(nanoseconds), Afforded(nanoseconds));
    result_.boards_per_round = slices[0].count;
    const size_t timed = slices.size() * result_.boards_per_round;
    Check(timed + result_.boards_per_round > boards ? boards : timed, true);
    return slices;
  }

  // Every entry is timed on every input, and then in the rounds on its own slowest. A mean over all
  // would hide that one.
  std::vector<Slice> FindEachOnesSlowest() {
    result_.boards_per_round = result_.boards;
    Check(result_.boards);
    std::vector<double> slowest_ns = {1};
    for (const size_t i : passed_) {
      EntryResult& entry = result_.entries[i];
      for (size_t index = 0; index < result_.boards && !HasFailed(i); ++index)
        entry.inputs_ns.push_back(Time(i, {index, 1}).value_or(0));
      if (HasFailed(i)) continue;
      const size_t slowest = std::ranges::max_element(entry.inputs_ns) - entry.inputs_ns.begin();
      own_slices_[i] = {slowest, 1};
      slowest_ns.push_back(entry.inputs_ns[slowest]);
      entry.slowest = workload_.cases[slowest].input;
      entry.slowest_is = entry.slowest.description();
    }
    DropFailed();
    return std::vector<Slice>(Afforded(slowest_ns).rounds);
  }

  // Returns how many were finished.
  size_t RunRounds(std::span<const Slice> slices) {
    constexpr size_t kLooks = 4;
    size_t round = 0;
    size_t crowded_looks = 0;
    try {
      for (; round < slices.size(); ++round) {
        progress_({"timing " + result_.Label(), round, "round",
                   static_cast<double>(round) / static_cast<double>(slices.size())});
        if (round % (slices.size() / kLooks + 1) == 0 && CoreIsShared()) ++crowded_looks;
        for (const size_t place : OrderOfRound(passed_.size(), static_cast<int>(round))) {
          const size_t i = passed_[place];
          if (const auto nanoseconds = Time(i, own_slices_[i].value_or(slices[round])))
            result_.entries[i].samples_ns.push_back(*nanoseconds);
        }
        DropFailed();
      }
    } catch (const Interruption&) {
      if (round == 0 && passed_.size() == entries_.size()) throw;
    }
    result_.crowded = crowded_looks > 1;
    return round;
  }

  const Workload& workload_;
  std::span<Entry> entries_;
  const RoundPlan& plan_;
  const ProgressSink& progress_;
  std::vector<size_t> passed_;
  std::vector<std::optional<Slice>> own_slices_;
  WorkloadResult result_;
};

}  // namespace

std::vector<size_t> OrderOfRound(size_t count, int round) {
  std::vector<size_t> order(count);
  for (size_t place = 0; place < count; ++place) {
    const size_t zigzag = place % 2 == 1 ? (place + 1) / 2 : count - place / 2;
    order[place] = (zigzag + round / 2) % count;
  }
  if (round % 2 == 1) std::ranges::reverse(order);
  return order;
}

std::vector<Slice> SlicesOf(size_t boards, double slowest_ns, const RoundPlan& plan) {
  const auto affordable = static_cast<size_t>(plan.seconds_per_pass * 1e9 / slowest_ns);
  const size_t width =
      affordable >= boards ? boards : std::bit_floor(std::max<size_t>(affordable, 1));
  std::vector<Slice> slices(plan.rounds);
  for (size_t round = 0; round < slices.size(); ++round)
    slices[round] = {round % (boards / width) * width, width};
  return slices;
}

WorkloadResult RunWorkload(const Workload& workload, std::span<Entry> entries,
                           const RoundPlan& plan, const ProgressSink& progress) {
  return WorkloadRun(workload, entries, plan, progress).Run();
}

}  // namespace sharklab
