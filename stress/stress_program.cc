#include "stress/stress_program.h"

#include <algorithm>
#include <mutex>
#include <utility>

#include <fmt/core.h>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "stress/diagnosis/diagnose_program.h"
#include "stress/judge.h"
#include "stress/minimize.h"

namespace sharklab {
namespace {

// Runs cases through the stress loop and keeps the lowest failure.
class Search {
 public:
  Search(Fleet& fleet, CaseSource& source, const ProgressSink& progress)
      : fleet_(fleet), source_(source), progress_(progress) {}

  std::optional<Failure>& failure() { return failure_; }

  uint64_t RunFixed(const std::vector<Case>& cases, double seconds, std::string_view stage) {
    const auto check = [&](int worker, uint64_t first, uint64_t end) {
      return Check(fleet_.cold(), worker, first, std::span(cases).subspan(first, end - first));
    };
    return FirstFailure({cases.size(), seconds, fleet_.workers(), stage}, check, progress_).checked;
  }

  LoopResult RunGenerated(const Loop& loop, Shard shard) {
    const auto check = [&](int worker, uint64_t first, uint64_t end) {
      std::vector<uint64_t> numbers(end - first);
      for (uint64_t place = first; place < end; ++place)
        numbers[place - first] = shard.NumberOf(place);
      return Check(fleet_.fastest(worker), worker, first, source_.Generate(worker, numbers));
    };
    return FirstFailure(loop, check, progress_);
  }

 private:
  std::optional<uint64_t> Check(Runner& runner, int worker, uint64_t first,
                                std::span<const Case> cases) {
    std::vector<Job> jobs;
    jobs.reserve(cases.size());
    for (const Case& given : cases) {
      jobs.push_back({.input = given.input, .both_ways = RunsBothWays(first + jobs.size())});
    }
    const auto right = [&](size_t i, const Outcome& outcome) {
      return outcome.verdict == Verdict::kAC && !source_.Objection(worker, cases[i], outcome.out);
    };
    std::optional<Rejection> rejection = runner.FirstRejected(jobs, fleet_.time_limit(), right);
    if (!rejection) return std::nullopt;
    const Case& given = cases[rejection->index];
    const uint64_t number = first + rejection->index;
    Failure failure{given, Judged(source_, worker, given, std::move(rejection->outcome))};
    const std::lock_guard lock(mutex_);
    if (!failure_ || number < failure_number_) {
      failure_ = std::move(failure);
      failure_number_ = number;
    }
    return number;
  }

  Fleet& fleet_;
  CaseSource& source_;
  const ProgressSink& progress_;
  std::mutex mutex_;
  std::optional<Failure> failure_;
  uint64_t failure_number_ = 0;
};

std::string Did(const Outcome& outcome) {
  const bool ended = outcome.verdict == Verdict::kAC || outcome.verdict == Verdict::kWA;
  return ended ? "printed " + Quoted(Trim(outcome.out), 30)
               : "got " + std::string(Code(outcome.verdict));
}

void Describe(const Failure& failure, CaseSource& source, Finding& finding,
              std::vector<std::string>& notes) {
  finding.input = failure.given.input;
  finding.drawing = source.Picture(failure.given.input);
  finding.expected = Trim(failure.given.expected);
  finding.actual = Trim(failure.outcome.out);
  finding.answer_file = failure.given.expected;
  const Divergence place = source.FirstDifference(failure.given.expected, failure.outcome.out);
  // Less the blanks that were trimmed from the front.
  const auto within = [](const std::string& trimmed, const std::string& whole, size_t at) {
    return std::min(trimmed.size(), at - std::min(at, whole.find(trimmed)));
  };
  finding.differs_at = {within(finding.expected, failure.given.expected, place.expected),
                        within(finding.actual, failure.outcome.out, place.actual)};
  finding.reason = failure.outcome.reason;
  finding.stderr_tail = failure.outcome.err;
  finding.minimal = failure.minimal;
  finding.deterministic = !failure.unlike;
  if (failure.unlike) {
    notes.push_back(fmt::format(
        "the program is non-deterministic: on the same input it {} once and {} another time. "
        "Look for uninitialised memory, randomness, or a dependence on time or hash order",
        Did(failure.outcome), Did(*failure.unlike)));
  }
  if (failure.merely_slow) {
    notes.emplace_back("the input was not shrunk: the program looks slow, not stuck");
  }
}

}  // namespace

StressResult StressProgram(Fleet& fleet, CaseSource& source, const ProgramPlan& plan,
                           const ProgressSink& progress) {
  const Stopwatch clock;
  const auto seconds_left = [&] { return plan.loop.seconds - clock.Seconds(); };
  const auto fixed_seconds = [&] {
    return plan.least_generating_seconds > 0 ? kForever : seconds_left();
  };
  StressResult result{.tested = {fleet.program().name}};
  Search search(fleet, source, progress);
  std::optional<Failure>& failure = search.failure();

  std::string origin = "saved finding ";
  result.saved_cases = search.RunFixed(plan.saved, fixed_seconds(), "saved findings");
  if (!failure) {
    origin = "suite case ";
    result.suite_cases = search.RunFixed(plan.suite, fixed_seconds(), "built-in suite");
  }
  if (!failure) {
    Loop loop = plan.loop;
    loop.seconds = std::max(plan.least_generating_seconds, seconds_left());
    const LoopResult looped = search.RunGenerated(loop, plan.shard);
    result.cases = looped.checked;
    if (looped.failed) {
      origin = fmt::format("case {}", plan.shard.NumberOf(*looped.failed));
      source.Confirm(plan.shard.NumberOf(*looped.failed), failure->given);
    }
  }

  const ColdTally cold = fleet.cold().tally();
  result.usage = {.limits = fleet.program().limits,
                  .slowest_seconds = cold.slowest_seconds,
                  .peak_bytes = cold.peak_bytes,
                  .cold_runs = cold.runs,
                  .warm_only = fleet.warm_record().warm_only,
                  .both_ways = fleet.warm_record().both_ways,
                  .sanitized = fleet.program().sanitized};
  if (failure) {
    result.verdict = failure->outcome.verdict;
    result.finding = {.culprit = fleet.program().name, .origin = origin + failure->given.name};
    const Failure smallest =
        Minimize(fleet, source, *failure, plan.most_shrinking_seconds, progress);
    Describe(smallest, source, *result.finding, result.notes);
    if (plan.kit) result.finding->diagnosis = DiagnoseProgram(fleet, *plan.kit, smallest, progress);
  } else if (result.suite_cases < plan.suite.size() && !Interrupted()) {
    result.notes.emplace_back("the time ran out within the built-in suite; raise --duration");
  }
  for (const auto& notes : {source.Notes(), fleet.Notes()}) {
    result.notes.insert(result.notes.begin(), notes.begin(), notes.end());
  }
  result.seconds = clock.Seconds();
  result.interrupted = Interrupted();
  return result;
}

StressResult CompileFailure(const std::string& program, const CompileError& error) {
  return {
      .tested = {program},
      .verdict = Verdict::kCE,
      .finding = Finding{.culprit = program, .reason = error.hint, .stderr_tail = error.messages}};
}

std::optional<std::string> MemoryErrorNote(Fleet& sanitized, CaseSource& source,
                                           const std::vector<Case>& suite,
                                           const ProgressSink& progress) {
  constexpr double kMostSeconds = 10;
  Search search(sanitized, source, progress);
  search.RunFixed(suite, kMostSeconds, "built-in suite, sanitized");
  const std::optional<Failure>& failure = search.failure();
  if (!failure || failure->outcome.verdict != Verdict::kRE) return std::nullopt;
  return fmt::format(
      "the answers are right, but on suite case {} the sanitizers report: {}. That "
      "may fail on the judge; --sanitize finds the smallest such board",
      failure->given.name, failure->outcome.reason);
}

}  // namespace sharklab
