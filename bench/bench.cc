#include "bench/bench.h"

#include <algorithm>

#include "base/at_scope_end.h"
#include "base/interrupt.h"
#include "base/names.h"
#include "bench/entries.h"
#include "bench/rounds.h"
#include "bench/workloads.h"

namespace sharklab {
namespace {

// Inputs of a few bytes never decide a ranking.
void Unrank(WorkloadResult& workload) {
  workload.too_small = true;
  for (EntryResult& entry : workload.entries) entry.rank.reset();
}

// Each entry's, on its slowest input or the one that it ran out of time on. Unless they were
// `asked_for`, only the hottest line is kept, and nothing is said of one that cannot be had.
void AddProfiles(const Workload& workload, std::span<const Entry> entries, bool asked_for,
                 WorkloadResult& result, Notes& notes, const ProgressSink& progress) {
  // A quicker run gives too few samples to name a line.
  constexpr double kNanosecondsToSample = 10e6;
  for (const Entry& entry : entries) {
    EntryResult& timed = *std::ranges::find(result.entries, entry.name(), &EntryResult::name);
    const std::shared_ptr<Executor> program = entry.ExecutorOn(1);
    if (!program || timed.kind == EntryKind::kSolver || entry.is_unasked() ||
        timed.slowest.empty() || (timed.verdict != Verdict::kAC && timed.verdict != Verdict::kTLE))
      continue;
    if (!asked_for && timed.time_ns.median < kNanosecondsToSample) continue;
    Notes unsaid;
    const std::optional<Profile> profile =
        ProfileOf(*workload.judge->problem().inputs, *program, timed.slowest,
                  asked_for ? notes : unsaid, progress);
    if (profile) timed.hottest = profile->lines.front();
    if (asked_for) timed.profile = profile;
  }
}

RoundPlan RoundsFor(const BenchRequest& request, const BenchResult& result, size_t workloads) {
  // More where there is less to time. Each is a whole number of Williams squares for most tables.
  const int usual = result.sweep ? 12 : workloads > 1 ? 24 : 48;
  return {.rounds = static_cast<int>(request.rounds.value_or(usual)),
          .baseline = result.baseline,
          .seconds_per_pass = result.sweep ? 0.03 : 0.2,
          .seconds = request.rounds ? kForever
                     : result.sweep ? 2
                                    : 6};
}

void TimeWorkloads(Judge& judge, const BenchRequest& request,
                   std::span<const PlannedWorkload> plans, std::span<Entry> entries,
                   BenchResult& result, const ProgressSink& progress) {
  const RoundPlan rounds = RoundsFor(request, result, plans.size());
  result.rounds = rounds.rounds;
  WorkloadMaker maker(judge, request, entries, progress);
  const AtScopeEnd keep_notes([&] { Append(result.notes, maker.notes()); });
  size_t longest = 0;
  for (size_t i = 0; i < plans.size() && !Interrupted(); ++i) {
    const auto is_in_this_sweep = [&](size_t other) {
      return result.sweep && other < plans.size() && plans[other].shape.name == plans[i].shape.name;
    };
    std::span<const EntryResult> smaller;
    if (is_in_this_sweep(i - 1)) smaller = result.workloads.back().entries;
    const Workload workload = maker.Make(plans[i], smaller);
    WorkloadResult& timed =
        result.workloads.emplace_back(RunWorkload(workload, entries, rounds, progress));
    if (!result.sweep && !plans[i].ready && IsTinyBeside(workload.longest(), longest))
      Unrank(timed);
    longest = std::max(longest, workload.longest());
    const bool is_shown = !timed.too_small && (workload.use != Shape::kTypical || i == 0);
    const bool shows_growth = result.sweep && workload.use == Shape::kSearched;
    if ((request.profiles || shows_growth) && is_shown && !is_in_this_sweep(i + 1))
      AddProfiles(workload, entries, request.profiles, timed, result.notes, progress);
    // They may be large.
    for (EntryResult& entry : timed.entries) {
      if (entry.verdict == Verdict::kAC) entry.slowest = {};
    }
  }
}

void NoteNoise(BenchResult& result) {
  // Three times the rounds narrow an interval to a little over half.
  constexpr int kMoreRounds = 3;
  constexpr int kMostRounds = 1000;
  if (std::ranges::any_of(result.workloads, &WorkloadResult::crowded)) {
    result.notes.emplace_back(note::Remark::kCrowdedMachine);
  } else if (IsNoisy(result)) {
    result.notes.emplace_back(
        note::NoisyTimings{std::min(kMostRounds, kMoreRounds * result.rounds)});
  }
}

}  // namespace

BenchResult Bench(const Problem& problem, const BenchRequest& request,
                  const ProgressSink& progress) {
  Judge judge(problem);
  BenchResult result{.problem = problem.name,
                     .input_noun = problem.input_noun,
                     .seed = request.seed,
                     .sweep = request.is_a_sweep(),
                     .size_name = request.sizes.value_or(problem.shapes.sizes).name,
                     .machine = ThisMachine(),
                     .notes = problem.notes};
  const std::vector<PlannedWorkload> plans = PlanWorkloads(judge, request, result.notes);

  std::vector<std::string> names =
      request.entries.empty() ? NamesOf(problem.solvers.built_in) : request.entries;
  if (!problem.evidence.reference && names.empty())
    throw Error("there is nothing to time; name a program");
  result.baseline = problem.evidence.reference ? problem.evidence.reference->name() : names[0];
  const bool baseline_is_unasked = std::ranges::count(names, result.baseline) == 0;
  if (baseline_is_unasked) names.push_back(result.baseline);
  std::vector<Entry> entries =
      MakeEntries(problem, names, request.solvers, request.builds, result.notes, progress);
  if (!problem.evidence.reference) result.baseline = entries[0].name();

  for (Entry& entry : entries) {
    if (baseline_is_unasked && entry.name() == result.baseline) entry.set_unasked();
  }
  try {
    TimeWorkloads(judge, request, plans, entries, result, progress);
  } catch (const Interruption&) {
    // The workloads before this one stand.
  } catch (const Error& error) {
    if (result.workloads.empty()) throw;
    result.error = error.what();
  }
  result.interrupted = Interrupted();
  Append(result.notes, judge.notes());
  NoteNoise(result);
  return result;
}

}  // namespace sharklab
