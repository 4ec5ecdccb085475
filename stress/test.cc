#include "stress/test.h"

#include <mutex>
#include <set>

#include "base/at_scope_end.h"
#include "base/interrupt.h"
#include "judge/case_reader.h"
#include "stress/first_failure.h"

namespace sharklab {
namespace {

// No report shows more, and the rows of a long run must not fill the memory.
constexpr size_t kKeptBytes = 1 << 16;
// Of the user's files, so that a folder of large ones is not all in memory at once.
constexpr size_t kBytesAtATime = size_t{16} << 20;

std::string Excerpt(std::string_view text) { return std::string(Trim(text).substr(0, kKeptBytes)); }

class TestRun {
 public:
  TestRun(Judge& judge, Executor& program, int jobs, const ProgressSink& progress,
          TestResult& result)
      : judge_(judge), program_(program), jobs_(jobs), progress_(progress), result_(result) {}

  void JudgeAll(std::span<const FixedCase> cases) {
    std::vector<std::optional<TestRow>> rows(cases.size());
    first_failed_ = result_.first_failure ? 0 : kEndless;
    const AtScopeEnd keep_rows([&] {
      for (std::optional<TestRow>& row : rows) {
        if (!row) continue;
        if (result_.verdict == Verdict::kAC) result_.verdict = row->outcome.verdict;
        result_.rows.push_back(std::move(*row));
      }
    });
    const auto judge = [&](int worker, uint64_t index) {
      rows[index] = RowOf(cases[index], index, worker);
      return true;
    };
    FirstFailure({.cases = cases.size(), .jobs = jobs_, .stage = "judging"}, OneByOne(judge),
                 progress_);
  }

  // Once all have been judged. `named` says that the user chose the cases.
  void Conclude(bool named) {
    const std::optional<Failure>& failure = result_.first_failure;
    if (!failure) return judge_.TestTheChecker(last_passed_);
    const bool wrong_answer = failure->outcome.verdict == Verdict::kWA;
    if (wrong_answer && judge_.problem().evidence.checker_is_assumed)
      result_.notes.emplace_back(note::Remark::kMayNeedAChecker);
    // The user has asked for this very input, so it keeps its verdict.
    if (const auto refusal = named ? judge_.Refusal(failure->given.input) : std::nullopt) {
      result_.notes.emplace_back(note::InputRefused{failure->given.name, *refusal});
    } else {
      judge_.MayBlame(*failure);
    }
  }

  void LookInside(bool profiles) {
    if (result_.first_failure)
      result_.slowness =
          StudySlowness(judge_, program_, *result_.first_failure, result_.notes, progress_);
    if (!profiles || result_.slowness.profile || slowest_.input.empty()) return;
    result_.profiled_case = slowest_.name;
    result_.profile =
        ProfileOf(*judge_.problem().inputs, program_, slowest_.input, result_.notes, progress_);
  }

  void CountCompared() {
    for (const bool answered : {true, false}) {
      const std::set<uint64_t>& inputs = answered ? answered_ : unanswered_;
      (judge_.Verifies(answered) ? result_.compared : result_.only_run) += inputs.size();
    }
  }

 private:
  TestRow RowOf(const FixedCase& fixed, uint64_t index, int worker) {
    Case given = fixed.load(worker);
    given.name = fixed.name;
    Outcome outcome = judge_.RunCold(program_, given, worker);
    const bool failed = outcome.verdict != Verdict::kAC;
    const uint64_t hash = Batch(given.input).HashAt(0);
    {
      const std::lock_guard lock(mutex_);
      (given.answered ? answered_ : unanswered_).insert(hash);
      if (index == 0 && result_.rows.empty()) result_.first_case = given;
      if (!failed) last_passed_ = given;
      if (outcome.seconds >= slowest_seconds_) slowest_ = given, slowest_seconds_ = outcome.seconds;
      if (failed && index < first_failed_) {
        first_failed_ = index;
        result_.first_failure = {given, outcome};
      }
    }
    Excerpt(outcome.out).swap(outcome.out);
    std::string().swap(outcome.dialogue);
    return {given.name, failed ? given.input.text().substr(0, kKeptBytes) : "",
            Excerpt(given.answer), std::move(outcome), given.answered};
  }

  Judge& judge_;
  Executor& program_;
  int jobs_;
  const ProgressSink& progress_;
  TestResult& result_;
  std::mutex mutex_;
  uint64_t first_failed_ = kEndless;
  Case last_passed_;
  Case slowest_;
  double slowest_seconds_ = 0;
  std::set<uint64_t> answered_;  // the hashes of the inputs
  std::set<uint64_t> unanswered_;
};

}  // namespace

TestResult Test(const Problem& problem, const Subject& subject, const TestRequest& request,
                const ProgressSink& progress) {
  const std::vector<std::string>& paths = request.paths;
  if (paths.empty() && !problem.suite.cases) {
    throw Error(problem.name + " has no tests of its own; name .in files or folders of them");
  }
  Judge judge(problem);
  CaseReader reader(judge, paths);
  const auto next = [&] {
    std::vector<FixedCase> more;
    for (const Case& given : reader.Next(kBytesAtATime)) more.push_back(FixedCase::Of(given));
    return more;
  };
  std::vector<FixedCase> cases = paths.empty() ? judge.Suite() : next();
  TestResult result{.problem = problem.name, .program = subject.name};
  if ((result.compile_error = subject.compile_error)) {
    result.verdict = Verdict::kCE;
    return result;
  }
  result.notes = problem.notes;
  TestRun run(judge, *subject.executor, request.jobs, progress, result);
  try {
    for (; !cases.empty() && !Interrupted(); cases = next()) {
      run.JudgeAll(cases);
      cases.clear();
    }
  } catch (const Error& error) {
    // A failure that has been found outranks what went wrong after it.
    if (result.verdict == Verdict::kAC) throw;
    result.notes.emplace_back(note::Skipped{note::Skipped::kLaterCases, error.what()});
  } catch (const Interruption&) {
    // The rows so far stand.
  }
  try {
    run.Conclude(!paths.empty());
    run.LookInside(request.profiles);
  } catch (const HelperFault&) {
    throw;
  } catch (const Error& error) {
    result.notes.emplace_back(note::Skipped{note::Skipped::kSecondLook, error.what()});
  } catch (const Interruption&) {
    // So they do here.
  }
  run.CountCompared();
  if (result.only_run > 0 && !judge.ChecksOutputs())
    result.notes.emplace_back(note::TestsUnanswered{result.only_run});
  for (const Notes& more : {reader.notes(), subject.executor->notes(), judge.notes()})
    Append(result.notes, more);
  result.limits = subject.executor->usage().limits;
  result.interrupted = Interrupted();
  return result;
}

}  // namespace sharklab
