#include "cli/stress_run.h"

#include <fmt/core.h>

#include "base/interrupt.h"
#include "cli/requests.h"
#include "explain/extra_text.h"

namespace sharklab {
namespace {

// For a further run whose result is only an aside.
constexpr double kSecondsForAGlance = 1;

// Empty if there is nothing to replay, or no file to replay it from.
std::string ReplayCommand(const Arguments& arguments, const StressResult& result) {
  const std::string saved = result.finding ? result.finding->saved_as : "";
  if (saved.empty() && !result.compile_error) return "";
  const std::string sharklab = ShellWord(arguments.program());
  if (!arguments.Operand(1)) {
    if (saved.empty()) return "";
    return fmt::format("{} solve {} {} --solver {}", sharklab, result.problem, PathWord(saved),
                       PathWord(result.finding->culprit));
  }
  const std::string problem =
      arguments.folder().empty() ? result.problem : PathWord(arguments.operands()[0]);
  return fmt::format(
      "{} test {}{}{}{}{}{}", sharklab, arguments.is_short() ? "" : problem + " ",
      PathWord(result.tested[0]), saved.empty() ? "" : " " + PathWord(saved),
      arguments.Repeated(kProgramFlags), arguments.Repeated(kJudgingFlags),
      arguments.Repeated({"judge", "samples", "base-time-limit", "base-memory-limit"}));
}

// A search that has found no fix brings a short one unasked.
void AddTrace(const StressJob& job, const Subject& subject, StressReport& report) {
  const Arguments& arguments = job.arguments;
  const Finding& finding = *report.result.finding;
  const Input& input = finding.failure.given.input;
  const bool is_short = input.length() < kLongInput;
  if (is_short && arguments.Has("html")) report.parts = job.problem.inputs->PartsOf(input);
  const bool needs_a_reason = report.fixes && report.fixes->fixes.empty() &&
                              !report.fixes->needs_another_method && is_short;
  if (Interrupted() || !(arguments.Has("trace") || needs_a_reason)) return;
  job.progress({"tracing"});
  report.trace = TraceOf(*subject.executor, input, finding.saved_as);
  report.trace_is_short = !arguments.Has("trace");
  if (report.trace_is_short && !report.trace->why_none.empty()) report.trace.reset();
}

void LookPastExtraText(StressJob job, const Subject& subject, StressReport& report) {
  if (job.arguments.Has("no-diagnosis") || Interrupted()) return;
  job.request.hooks = {};
  // The check of a fix looks past the text too.
  if (job.arguments.Has("fix") && !job.request.seconds && !job.request.inputs.cases)
    job.request.seconds = kSecondsForAGlance;
  try {
    const std::optional<Subject> quiet =
        WithoutExtraText(job.problem, subject, *report.result.finding);
    if (!quiet) return;
    job.subjects = {&*quiet, 1};
    report.past_extra_text = std::make_shared<StressReport>(StressAndExplain(job, job.subjects));
  } catch (const Error& error) {
    report.result.notes.emplace_back(note::Skipped{note::Skipped::kExtraText, error.what()});
  } catch (const Interruption&) {
    // The report says so.
  }
}

}  // namespace

StressReport StressAndExplain(const StressJob& job, std::span<const Subject> tested) {
  StressRequest request = job.request;
  const std::vector<Stream> streams = StreamsFor(job.problem, job.subjects, request.inputs);
  Explainer explainer(job.problem, !job.arguments.Has("no-diagnosis"), job.progress);
  request.hooks.study = explainer.Studier();
  StressReport report{Stress(job.problem, streams, tested, request, job.progress)};
  report.explanation = explainer.Explain(tested, report.result, request.jobs);
  report.replay = ReplayCommand(job.arguments, report.result);
  if (const std::optional<DraftedSpec>& draft = job.problem.draft) {
    report.draft = draft->text;
    report.draft_lacks_bounds = !draft->text.empty() && !draft->has_stated_bounds;
  }
  return report;
}

void LookFurther(const StressJob& job, const Subject& subject, StressReport& report) {
  constexpr double kFixSeconds = 30;
  const Arguments& arguments = job.arguments;
  StressResult& result = report.result;
  report.can_fix = CanLookForFixes(job.problem, *subject.executor) && !result.finding->unlike_rerun;
  LookPastExtraText(job, subject, report);
  if (arguments.Has("fix") && !Interrupted()) {
    report.fixes =
        LookForFixes(job.problem, subject, *result.finding,
                     {ProgramOptionsOf(arguments), job.request.inputs,
                      arguments.Seconds("fix-time").value_or(kFixSeconds), job.request.jobs},
                     job.progress);
  }
  try {
    AddTrace(job, subject, report);
  } catch (const Interruption&) {
    // The report says so.
  }
  result.interrupted = Interrupted();
}

void LookBeyondTheDraft(const StressJob& job, const Subject& subject, StressReport& report) {
  const Problem& careful = job.problem;
  if (!careful.draft || !careful.draft->can_be_bolder || !careful.evidence.reference ||
      job.request.inputs.sizes || Interrupted())
    return;
  ProblemRequest bolder = job.opened_as;
  bolder.parts.drafting = Drafting::kBoldly;
  StressRequest request{
      .inputs = {.seed = job.request.inputs.seed, .cases = job.request.inputs.cases},
      .seconds = job.request.inputs.cases ? std::nullopt : std::optional(kSecondsForAGlance),
      .jobs = job.request.jobs,
      .fixed_cases = false,
      .probes = false,
      .findings_folder = job.request.findings_folder / "warnings"};
  try {
    const Problem problem = OpenProblem(bolder);
    const std::vector<Stream> streams = StreamsFor(problem, {&subject, 1}, request.inputs);
    report.beyond_draft = Stress(problem, streams, {&subject, 1}, request, job.progress).finding;
  } catch (const Error& error) {
    report.result.notes.emplace_back(note::Skipped{note::Skipped::kBolderDraft, error.what()});
  } catch (const Interruption&) {
    // The pass stands.
  }
}

}  // namespace sharklab
