#include "bench/workloads.h"

#include <algorithm>
#include <set>

#include "base/interrupt.h"
#include "base/names.h"
#include "bench/sweeps.h"
#include "judge/case_reader.h"
#include "profile/starts.h"
#include "profile/worst_case.h"

namespace sharklab {
namespace {

PlannedWorkload OwnCases(Judge& judge, const std::string& path, Notes& notes) {
  CaseReader reader(judge, {&path, 1});
  Workload own{.name = path, .cases = reader.Next(-1), .judge = &judge};
  Append(notes, reader.notes());
  const auto unanswered =
      static_cast<uint64_t>(std::ranges::count(own.cases, false, &Case::answered));
  if (unanswered > 0 && !judge.ChecksOutputs())
    notes.emplace_back(note::TestsUnanswered{unanswered});
  return {.ready = std::move(own)};
}

// A round may take only a few inputs, and then the median would be that of the tiny ones.
void DropTinyCases(Workload& workload) {
  const size_t longest = workload.longest();
  workload.left_out = std::erase_if(workload.cases, [&](const Case& given) {
    return IsTinyBeside(given.input.length(), longest);
  });
}

// All, if none has one of those descriptions.
std::vector<Input> OfShapes(const std::vector<Input>& inputs, const std::set<std::string>& shapes) {
  std::vector<Input> chosen;
  std::ranges::copy_if(inputs, std::back_inserter(chosen),
                       [&](const Input& input) { return shapes.contains(input.description()); });
  return chosen.empty() ? inputs : chosen;
}

}  // namespace

std::vector<PlannedWorkload> PlanWorkloads(Judge& judge, const BenchRequest& request,
                                           Notes& notes) {
  const Shapes& shapes = judge.problem().shapes;
  const SizeRange sizes = request.sizes.value_or(SizeRange{shapes.sizes.high, shapes.sizes.high});
  CheckSizes(sizes, shapes.sizes);
  const bool chosen = !request.workloads.empty() || !request.paths.empty();
  if (shapes.workloads.empty() && request.paths.empty()) judge.problem().inputs->Generate({});
  if (request.is_a_sweep() && !request.paths.empty())
    throw Error("--boards has no use in a sweep of sizes");
  std::vector<PlannedWorkload> plans;
  std::set<std::string> added;
  for (const std::string& name : chosen ? request.workloads : NamesOf(shapes.workloads)) {
    const Shape& shape = FindByName(shapes.workloads, "workload", name);
    if ((shape.min_size > sizes.low && !chosen) || !added.insert(name).second) continue;
    if (shape.use == Shape::kStored) {
      plans.push_back({shape});
      continue;
    }
    if (!judge.ChecksOutputs() && added.size() == 1) notes.emplace_back(note::Remark::kNoReference);
    // This refuses a size that the workload lacks, before anything is built.
    judge.problem().inputs->Generate({.sizes = sizes.At(sizes.low), .workload = name});
    for (const int size : SweptSizes(sizes.low, sizes.high))
      plans.push_back({shape, size, request.sizes ? std::optional(sizes.At(size)) : std::nullopt});
  }
  for (const std::string& path : request.paths) plans.push_back(OwnCases(judge, path, notes));
  return plans;
}

Workload WorkloadMaker::Make(const PlannedWorkload& plan, std::span<const EntryResult> smaller) {
  Workload workload = plan.ready.value_or(Workload{.name = std::string(plan.shape.name),
                                                   .size = plan.size,
                                                   .judge = &judge_,
                                                   .use = plan.shape.use});
  // An entry that has run out of time or memory would do so again, and the wait is long.
  for (const EntryResult& entry : smaller) {
    if (entry.verdict == Verdict::kTLE || entry.verdict == Verdict::kMLE)
      workload.failed[entry.name] = {entry.verdict, entry.fault, entry.slowest};
  }
  if (!plan.ready && plan.shape.use == Shape::kSearched) {
    AddSlowest(plan, workload);
  } else {
    if (!plan.ready)
      plan.shape.use == Shape::kStored ? AddTests(workload) : AddGenerated(plan, workload);
    DropTinyCases(workload);
  }
  workload.too_much_for_reference = workload.longest() >= too_long_;
  return workload;
}

Case WorkloadMaker::CaseOf(const Input& input, bool cold) {
  // It is timed in every round too, so one that is slower would take all the time.
  constexpr double kReferenceSeconds = 4;
  try {
    const double limit = std::max(kReferenceSeconds, judge_.problem().running.limits.base.seconds);
    if (input.length() < too_long_) return judge_.FinalCase(input, {.cutoff = limit, .cold = cold});
  } catch (const HelperFault& fault) {
    if (!fault.over_a_limit()) throw;
    if (too_long_ == SIZE_MAX)
      notes_.emplace_back(note::Skipped{note::Skipped::kLongAnswers, fault.what()});
    // Others of its size are a little shorter or longer.
    too_long_ = input.length() / 2;
  }
  return {.input = input, .answered = false};
}

// With fewer cases than were asked for if they would not fit in memory.
void WorkloadMaker::AddGenerated(const PlannedWorkload& plan, Workload& workload) {
  // Each round is short, so it would never come to more.
  constexpr size_t kEnoughBytes = size_t{16} << 20;
  const Problem& problem = judge_.problem();
  const size_t count = request_.cases.value_or(problem.shapes.workload_inputs);
  const size_t most_bytes = request_.cases ? kMostTextBytes : kEnoughBytes;
  const std::unique_ptr<Search> search =
      problem.inputs->Generate({.seed = request_.seed,
                                .sizes = plan.sizes.value_or(SizeRange{plan.size, plan.size}),
                                .workload = workload.name});
  for (size_t bytes = 0, number = 0; number < count && bytes < most_bytes; ++number) {
    const Batch one = search->Propose(0, {number});
    try {
      workload.cases.push_back(CaseOf(one[0], RunsBothWays(number)));
    } catch (const HelperFault& fault) {
      const bool none_is_left = number + 1 == count && workload.cases.empty();
      if (!judge_.SetsAside(one.origin(), fault) || none_is_left) throw;
      continue;
    }
    bytes += one[0].length() + workload.cases.back().answer.size();
    if (!problem.game.count_work) continue;
    const std::vector<WorkCount> counts = problem.game.count_work(one[0]);
    workload.work.resize(counts.size());
    for (size_t i = 0; i < counts.size(); ++i) {
      workload.work[i] = {counts[i].name,
                          workload.work[i].count + counts[i].count / static_cast<double>(count)};
    }
  }
}

void WorkloadMaker::AddTests(Workload& workload) {
  const std::vector<FixedCase> tests = judge_.Suite();
  // The last are the heaviest.
  for (size_t left = tests.size(), bytes = 0; left > 0 && bytes < kMostTextBytes; --left)
    bytes += workload.cases.emplace_back(tests[left - 1].load(0)).input.length();
}

void WorkloadMaker::AddSlowest(const PlannedWorkload& plan, Workload& workload) {
  constexpr double kSecondsForStarts = 5;
  constexpr double kSecondsOfClimbing = 1;
  constexpr double kSecondsForAnAnswer = 1;
  // From then on a sweep keeps to an entry's slowest shapes, since trying all would take minutes.
  constexpr int64_t kNanosecondsToTellShapesApart = 20'000'000;
  const std::vector<Input> starts =
      LikelySlowInputs(judge_.problem(), plan.sizes, request_.seed, request_.jobs, progress_);
  // Which of them is slowest may change from run to run, but runs that start alike are comparable.
  for (const Input& start : starts) workload.identity += HashText(start.text());
  // A climb gains most at small sizes, and so would flatten a sweep.
  const WorstPlan search{.seed = request_.seed,
                         .seconds = request_.is_a_sweep() ? 0 : kSecondsOfClimbing,
                         .seconds_for_starts = kSecondsForStarts,
                         .jobs = request_.jobs};
  Judge hasty(judge_.problem(), {}, kSecondsForAnAnswer);
  std::set<uint64_t> kept;
  for (const Entry& entry : entries_) {
    const std::shared_ptr<Executor> program = entry.ExecutorOn(request_.jobs);
    if (!program || entry.is_unasked() || workload.failed.contains(entry.name())) continue;
    std::set<std::string>& shapes = slow_shapes_[entry.name()];
    const WorstCase worst =
        FindWorstCase(hasty, *program, OfShapes(starts, shapes), search, progress_);
    if (worst.nanoseconds > kNanosecondsToTellShapesApart && shapes.empty()) {
      for (const Input& start : worst.slowest_starts) shapes.insert(start.description());
    }
    if (Interrupted()) throw Interruption();
    if (worst.failure) {
      workload.failed[entry.name()] = FaultOf(worst.failure->given, worst.failure->outcome);
    }
    if (kept.insert(Batch(worst.input).HashAt(0)).second)
      workload.cases.push_back(CaseOf(worst.input, true));
  }
  if (workload.cases.empty()) workload.cases.push_back(CaseOf(starts.at(0), true));
}

}  // namespace sharklab
