#include "stress/stress.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/interrupt.h"
#include "base/names.h"
#include "judge/case_reader.h"
#include "stress/fault_finder.h"
#include "stress/guidance.h"
#include "stress/minimize.h"
#include "stress/samples.h"
#include "stress/sanitizer_pass.h"
#include "stress/second_look.h"

namespace sharklab {
namespace {

// Unless told how long, a run takes the first, of which generated cases get the second at least.
constexpr double kRunSeconds = 5;
constexpr double kLeastForGenerated = 3;

// The order of a run's stages, and the time that each gets.
class StressRun {
 public:
  StressRun(const Problem& problem, std::span<const Stream> streams,
            std::span<const Subject> subjects, const StressRequest& request,
            const ProgressSink& progress)
      : problem_(problem),
        streams_(streams.begin(), streams.end()),
        subjects_(subjects),
        request_(request),
        progress_(progress),
        judge_(problem, subjects),
        draft_(request.findings_folder, problem.findings.name),
        finder_(judge_, subjects,
                {request.shard, &draft_,
                 [this](Finding& suspected, Executor& culprit) {
                   return MinimizerOf(culprit).Settle(suspected);
                 },
                 [this] {
                   if (guidance_) guidance_->StartBuilding();
                 }},
                progress) {
    if (!request.probes || subjects.size() > 1) return;
    guidance_.emplace(problem, *subjects[0].executor, request.inputs, request.jobs);
    const std::optional<Stream> guided = guidance_->stream();
    if (!guided || streams_.empty()) return;
    guided_stream_ = streams_.size();
    streams_.push_back(*guided);
  }

  void Run(StressResult& result) {
    RunFixedCases(result);
    SanitizerPass sanitizers(judge_, subjects_, request_.jobs, progress_);
    // A program that has passed such a suite is likely to pass the run, so a spare core starts
    // early.
    const bool likely_to_pass = problem_.suite.reaches_every_corner && result.suite_cases > 0;
    if (!finder_.finding() && likely_to_pass && request_.jobs > 1 && !request_.seconds)
      sanitizers.StartBuilding();
    finder_.RunStreams(streams_, GeneratedLoop());
    finder_.LiftCutoff();
    if (guidance_ && finder_.finding()) guidance_->StopBuilding();
    result.guided_cases = finder_.place_in(guided_stream_);
    result.cases = finder_.generated_cases();
    result.coverage = CoverageOfStreams();
    const bool passed = !finder_.finding() && !Interrupted();
    if (passed) TestTheChecker();
    result.extent = finder_.tally().ExtentFor(judge_);
    result.extent.compared = std::min(result.extent.compared, result.all_cases());
    RunHeaviestCold();
    const Executor& first = *subjects_[0].executor;
    if (first.startup() != Startup::kNone) result.usage = first.usage();
    result.seconds = clock_.Seconds();

    if (passed && !finder_.finding()) {
      ExpectSomethingJudged(result);
      const SanitizerPass::Passed run{suite_, streams_, request_.shard, request_.seconds};
      result.unreached = SecondLook(judge_, finder_, subjects_[0], request_, notes_, progress_)
                             .Run(run, sanitizers, guidance_ ? &*guidance_ : nullptr);
    }
    if (finder_.finding()) {
      result.finding = std::move(finder_.finding());
      WorkOnFinding(*result.finding, result.cases > 1);
      result.seconds = clock_.Seconds();
    }
    GatherNotes(result);
  }

 private:
  Loop TimedLoop(std::string_view stage) const {
    return {kEndless, request_.seconds.value_or(kForever) - clock_.Seconds(), request_.jobs, stage};
  }

  Loop GeneratedLoop() const {
    Loop loop = TimedLoop("checking");
    loop.cases = request_.inputs.cases.value_or(kEndless);
    if (!request_.seconds && !request_.inputs.cases && !request_.inputs.exhaustive) {
      loop.seconds = std::max(kLeastForGenerated, kRunSeconds - clock_.Seconds());
      loop.pace = Pace::kStretching;
    }
    return loop;
  }

  void RunFixedCases(StressResult& result) {
    const SearchOptions& inputs = request_.inputs;
    if (problem_.evidence.reference_is_untried) judge_.HoldReferenceToSamples();
    std::vector<FixedCase> first;
    std::ranges::transform(request_.first_cases, std::back_inserter(first), FixedCase::Of);
    result.saved_cases = finder_.RunCold(first, {.jobs = request_.jobs});
    if (!request_.fixed_cases || inputs.family || inputs.sizes || request_.shard.index > 0) return;
    std::vector<FixedCase> saved;
    for (const Case& given : SavedCases(judge_, request_.findings_folder, notes_))
      saved.push_back(FixedCase::Of(given));
    suite_ = judge_.Suite();
    for (FixedCase& fixed : suite_) fixed.name = problem_.suite.label + " " + fixed.name;
    // Answering them is no part of the time that the program was to be given.
    clock_.Restart();
    result.saved_cases += finder_.RunCold(saved, TimedLoop("saved findings"));
    if (subjects_[0].executor->startup() == Startup::kSlow) {
      // A glance, which is over long before a few dozen cold starts would be.
      constexpr double kShareOfTime = 0.25;
      constexpr double kSecondsForAGlance = 1;
      Loop loop = TimedLoop("built-in suite");
      loop.seconds = std::min(kShareOfTime * loop.seconds, kSecondsForAGlance);
      result.suite_cases = finder_.RunWarm(suite_, loop);
    }
    if (!finder_.finding())
      result.suite_cases = finder_.RunCold(suite_, TimedLoop("built-in suite"));
  }

  std::vector<Coverage> CoverageOfStreams() const {
    std::vector<Coverage> all;
    for (size_t i = 0; i < streams_.size(); ++i) {
      const Search& search = *streams_[i].search;
      if (i > 0 && finder_.place_in(i) == 0 && search.size() > 0) continue;
      all.push_back(search.coverage());
      if (streams_[i].is_large()) all.back().reach = search.Reach();
    }
    return all;
  }

  void TestTheChecker() {
    try {
      judge_.TestTheChecker(finder_.tally().greatest());
    } catch (const Interruption&) {
      // The result says so.
    }
  }

  // So that the peak time and memory are those of every case.
  void RunHeaviestCold() {
    std::vector<FixedCase> cases;
    try {
      for (const Subject& subject : finder_.finding() ? std::span<const Subject>() : subjects_) {
        for (const Input& input : subject.executor->usage().heaviest) {
          std::optional<Case> given = judge_.QuickCase(input, 0);
          if (!given) continue;
          given->name = "the heaviest generated case";
          cases.push_back(FixedCase::Of(*given));
        }
      }
    } catch (const Interruption&) {
      return;
    }
    finder_.RunCold(cases, {.jobs = request_.jobs, .stage = "measuring"});
  }

  void ExpectSomethingJudged(const StressResult& result) {
    if (result.all_cases() == 0)
      throw Error("no case was run, so nothing was judged; raise --cases or --duration");
    if (result.has_reference && judge_.Verifies(true) && result.extent.compared == 0)
      throw Error("the reference was too slow for every input, so no answer was judged");
    judge_.ExpectSomeAnswer();
  }

  Minimizer MinimizerOf(Executor& culprit,
                        const std::function<void(const Input&)>& on_step = ShrinkPlan().on_step) {
    return {judge_,
            culprit,
            {.seed = request_.inputs.seed, .jobs = request_.jobs, .on_step = on_step},
            request_.hooks,
            progress_};
  }

  void WorkOnFinding(Finding& finding, bool has_agreed) {
    // The reference has had no say in it, and it has been shrunk with the twin's answers.
    if (finding.twin) return Save(finding);
    WarnOfReference(finding, has_agreed);
    if (finding.shrinking == Shrinking::kUnfinished) request_.hooks.on_found(finding);
    SlownessStudy::Suits(finding.failure.outcome.verdict) ? StudyAndSave(finding)
                                                          : ShrinkAndSave(finding);
    WarnOfOverflow(finding);
    const Origin origin = finding.failure.given.input.origin();
    if (origin.is_guess())
      notes_.emplace_back(note::FindingIsAGuess{origin, finding.failure.given.answered});
    const Outcome& outcome = finding.failure.outcome;
    if (outcome.verdict == Verdict::kWA && problem_.evidence.checker_is_assumed &&
        !finding.unlike_rerun)
      notes_.emplace_back(note::Remark::kMayNeedAChecker);
  }

  void WarnOfReference(Finding& finding, bool has_agreed) {
    // Enough to rule out chance, in a moment.
    constexpr SamplePlan kPlan = {.count = 20, .seconds = 0.3};
    const Lazy<std::vector<Case>> others([&] {
      return SampleCases(
          judge_, std::span(streams_).first(std::min(guided_stream_, streams_.size())), kPlan);
    });
    try {
      finding.reference_warning =
          QuestionReference(judge_, finder_.culprit(), finding.failure, has_agreed, others);
    } catch (const Error& error) {
      notes_.emplace_back(note::Skipped{note::Skipped::kSecondLook, error.what()});
    } catch (const Interruption&) {
      // The shrinker will see it too.
    }
  }

  // Of the finding as it is shown.
  void WarnOfOverflow(Finding& finding) {
    try {
      if (const std::optional<std::string> report = judge_.OverflowInReference(finding.failure))
        finding.reference_warning = {.reference = problem_.evidence.reference->name(),
                                     .sanitizer_report = *report};
    } catch (const Interruption&) {
      // The result says so.
    }
  }

  // Each failing run costs a whole limit, so a cost that grows with the size is cut by its model.
  void StudyAndSave(Finding& finding) {
    SlownessStudy study(judge_, finder_.culprit(), finding.failure.outcome.verdict,
                        request_.finds_hot_lines, progress_);
    if (finding.shrinking != Shrinking::kMinimal &&
        study.MeasureGrowth(finding.failure.given.input)) {
      if (const std::optional<Failure> smaller = study.SmallestFailure())
        finding.failure = *smaller;
      finding.shrinking = Shrinking::kMerelySlow;
      if (Interrupted()) notes_.emplace_back(note::NotShrunk{note::NotShrunk::kInterrupted});
      Save(finding);
    } else {
      ShrinkAndSave(finding);
    }
    study.FindHotLines(finding.failure.given.input);
    finding.slowness = study.result();
    Append(notes_, study.notes());
  }

  void ShrinkAndSave(Finding& finding) {
    // Often enough that a kill loses little, and seldom enough to cost nothing.
    constexpr double kSecondsBetweenDrafts = 1;
    const auto save_now_and_then = [&, since_saved = Stopwatch()](const Input& input) mutable {
      if (since_saved.Seconds() < kSecondsBetweenDrafts) return;
      try {
        if (const std::optional<Case> given = judge_.QuickCase(input, 0)) draft_.Save(*given);
      } catch (const Interruption&) {
        // The shrinker will see it too.
      }
      since_saved.Restart();
    };
    const std::optional<note::NotShrunk> stopped =
        MinimizerOf(finder_.culprit(), save_now_and_then).Minimize(finding);
    if (finding.unlike_rerun) {
      notes_.emplace_back(note::NonDeterministic{finding.failure.outcome.Summary(),
                                                 finding.unlike_rerun->Summary()});
    }
    if (stopped) notes_.emplace_back(*stopped);
    Save(finding);
  }

  void Save(Finding& finding) {
    const Case& given = finding.failure.given;
    try {
      finding.saved_as = SaveFinding(request_.findings_folder, problem_.findings.name, given.input,
                                     AnswerIn(given));
      // A second Ctrl-C may have come before a smaller input was confirmed.
      if (!Interrupted() || draft_.length() >= given.input.length()) draft_.Discard();
    } catch (const std::runtime_error& error) {
      notes_.emplace_back(note::Skipped{note::Skipped::kSaving, error.what()});
    }
    if (!draft_.path().empty()) notes_.emplace_back(note::DraftKept{draft_.path()});
  }

  void GatherNotes(StressResult& result) const {
    Notes& notes = result.notes;
    notes = subjects_[0].executor->notes();
    for (const Coverage& coverage : result.coverage) Append(notes, coverage.notes);
    for (const Notes& more : {problem_.notes, finder_.notes(), notes_, judge_.notes()})
      Append(notes, more);
    if (result.finding) return;
    if (streams_.empty()) notes.emplace_back(note::Remark::kOnlyFixedCases);
    if (result.suite_cases < suite_.size() && !Interrupted())
      notes.emplace_back(note::Remark::kSuiteUnfinished);
    for (const Coverage& coverage : result.coverage) {
      if (coverage.size_not_reached && request_.shard.count == 1)
        notes.emplace_back(note::SizeNotReached{*coverage.size_not_reached});
    }
  }

  const Problem& problem_;
  std::vector<Stream> streams_;
  std::span<const Subject> subjects_;
  const StressRequest& request_;
  const ProgressSink& progress_;
  Stopwatch clock_;
  Judge judge_;
  DraftFinding draft_;
  FaultFinder finder_;
  std::optional<Guidance> guidance_;
  size_t guided_stream_ = SIZE_MAX;  // the last, if there is one
  std::vector<FixedCase> suite_;
  Notes notes_;
};

}  // namespace

std::vector<Subject> SolversOf(const Problem& problem) {
  std::vector<Subject> subjects;
  for (const BuiltInSolver& solver : problem.solvers.built_in) {
    if (solver.executor != problem.evidence.reference)
      subjects.push_back({std::string(solver.name), solver.executor});
  }
  if (!subjects.empty()) return subjects;
  const bool has_inputs = !problem.shapes.workloads.empty();
  throw Error(
      fmt::format("{0} has no solvers of its own, so name your solution: sharklab stress "
                  "{0} PROGRAM{1}",
                  problem.name, has_inputs ? "" : " --spec FILE --ref FILE"));
}

std::vector<Stream> StreamsFor(const Problem& problem, std::span<const Subject> subjects,
                               SearchOptions& options) {
  // With stored tests alone, the reference may never have to be built.
  if (problem.inputs->Streams(options).empty()) return {};
  options.literals = LiteralsOf(problem, subjects);
  return problem.inputs->Streams(options);
}

StressResult Stress(const Problem& problem, std::span<const Stream> streams,
                    std::span<const Subject> subjects, const StressRequest& request,
                    const ProgressSink& progress) {
  StressResult result{.problem = problem.name,
                      .tested = NamesOf(subjects),
                      .seed = request.inputs.seed,
                      .shard = request.shard,
                      .has_reference = problem.evidence.reference != nullptr,
                      .notes = problem.notes};
  for (const Subject& subject : subjects) {
    if (!subject.compile_error) continue;
    result.compile_error = subject.compile_error;
    result.tested = {subject.name};
    return result;
  }
  StressRun(problem, streams, subjects, request, progress).Run(result);
  result.interrupted = Interrupted();
  return result;
}

}  // namespace sharklab
