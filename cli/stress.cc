#include "stress/stress.h"

#include <fmt/core.h>

#include "base/interrupt.h"
#include "cli/commands.h"
#include "cli/report_file.h"
#include "cli/requests.h"
#include "cli/watch.h"
#include "explain/extra_text.h"
#include "report/page.h"
#include "report/replays.h"
#include "report/reports.h"
#include "runner/subject.h"
#include "runner/variant.h"

namespace sharklab {
namespace {

StressRequest StressRequestOf(const Arguments& arguments) {
  if (arguments.Operand(1)) arguments.Forbid({"solver"}, "with a PROGRAM");
  if (!arguments.Operand(1) && std::ranges::none_of(arguments.Texts("solver"), NamesAFile)) {
    arguments.Forbid(kProgramFlags, "without a PROGRAM");
    arguments.Forbid({"cold", "no-diagnosis"}, "without a PROGRAM");
  }
  if (!arguments.Operand(1)) arguments.Forbid({"fix", "trace"}, "without a PROGRAM");
  if (!arguments.Has("fix")) arguments.Forbid({"fix-time"}, "without --fix");
  arguments.Seconds("fix-time");
  if (arguments.Has("exhaustive")) arguments.Forbid({"family"}, "with --exhaustive");
  if (arguments.Has("shard") && !arguments.Has("exhaustive") &&
      !(arguments.Has("seed") && arguments.Has("cases"))) {
    throw Error(
        "--shard needs --seed with --cases, or --exhaustive, so that all shards share one run");
  }
  return {.inputs = SearchOptionsOf(arguments),
          .seconds = arguments.Seconds("duration"),
          .shard = arguments.Parsed("shard", ParseShard).value_or(Shard()),
          .jobs = arguments.Jobs(),
          .fixed_cases = !arguments.Has("no-suite"),
          .probes = !arguments.Has("no-probe"),
          .finds_hot_lines = !arguments.Has("no-probe"),
          .findings_folder = arguments.Text("out").value_or(FindingsFolderOf(arguments))};
}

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
  return fmt::format(
      "{} test {} {}{}{}{}{}", sharklab,
      arguments.folder().empty() ? result.problem : PathWord(arguments.operands()[0]),
      PathWord(result.tested[0]), saved.empty() ? "" : " " + PathWord(saved),
      arguments.Repeated(kProgramFlags), arguments.Repeated(kJudgingFlags),
      arguments.Repeated({"judge"}));
}

std::vector<Subject> SubjectsOf(const Arguments& arguments, const Problem& problem,
                                const ProgressSink& progress) {
  const ProgramOptions options = ProgramOptionsOf(arguments);
  if (const std::optional<std::string> path = arguments.Operand(1))
    return {BuildSubject(problem.running, *path, options, arguments.Jobs(), progress)};
  std::vector<Subject> subjects;
  for (const std::string& name : arguments.Texts("solver"))
    subjects.push_back(SolverNamed(problem, name, options, arguments.Jobs(), progress));
  return subjects.empty() ? SolversOf(problem) : subjects;
}

StressReport StressAndExplain(const Arguments& arguments, const Problem& problem,
                              std::span<const Subject> subjects, StressRequest request,
                              const ProgressSink& progress) {
  const std::vector<Stream> streams = StreamsFor(problem, subjects, request.inputs);
  Explainer explainer(problem, !arguments.Has("no-diagnosis"), progress);
  request.hooks.study = explainer.Studier();
  StressReport report{Stress(problem, streams, subjects, request, progress)};
  report.explanation = explainer.Explain(subjects, report.result, request.jobs);
  report.replay = ReplayCommand(arguments, report.result);
  return report;
}

// A search that has found no fix brings a short one unasked.
void AddTrace(const Arguments& arguments, const Problem& problem, const Subject& subject,
              StressReport& report, const ProgressSink& progress) {
  const Finding& finding = *report.result.finding;
  const Input& input = finding.failure.given.input;
  const bool is_short = input.length() < kLongInput;
  if (is_short && arguments.Has("html")) report.parts = problem.inputs->PartsOf(input);
  const bool needs_a_reason = report.fixes && report.fixes->fixes.empty() &&
                              !report.fixes->needs_another_method && is_short;
  if (Interrupted() || !(arguments.Has("trace") || needs_a_reason)) return;
  progress({"tracing"});
  report.trace = TraceOf(*subject.executor, input, finding.saved_as);
  report.trace_is_short = !arguments.Has("trace");
  if (report.trace_is_short && !report.trace->why_none.empty()) report.trace.reset();
}

// What more can be said of a program's finding. Nothing that goes wrong here takes it away.
void LookFurther(const Arguments& arguments, const Problem& problem, const Subject& subject,
                 StressRequest request, StressReport& report, const ProgressSink& progress) {
  constexpr double kFixSeconds = 30;
  constexpr double kSecondsForAGlance = 1;
  StressResult& result = report.result;
  report.can_fix = CanLookForFixes(problem, *subject.executor) && !result.finding->unlike_rerun;
  try {
    const std::optional<Subject> quiet = arguments.Has("no-diagnosis") || Interrupted()
                                             ? std::nullopt
                                             : WithoutExtraText(problem, subject, *result.finding);
    request.hooks = {};
    // The check of a fix looks past the text too, so a glance will do before it.
    if (arguments.Has("fix") && !request.seconds && !request.inputs.cases)
      request.seconds = kSecondsForAGlance;
    if (quiet)
      report.past_extra_text = std::make_shared<StressReport>(
          StressAndExplain(arguments, problem, {&*quiet, 1}, request, progress));
  } catch (const Error& error) {
    result.notes.emplace_back(note::Skipped{note::Skipped::kExtraText, error.what()});
  } catch (const Interruption&) {
    // The report says so.
  }
  if (arguments.Has("fix") && !Interrupted()) {
    report.fixes = LookForFixes(problem, subject, *result.finding,
                                {ProgramOptionsOf(arguments), request.inputs,
                                 arguments.Seconds("fix-time").value_or(kFixSeconds), request.jobs},
                                progress);
  }
  try {
    AddTrace(arguments, problem, subject, report, progress);
  } catch (const Interruption&) {
    // The report says so.
  }
  result.interrupted = Interrupted();
}

int StressOnce(const Arguments& arguments, const ReportFile& page, uint64_t seed,
               Terminal& terminal) {
  StressRequest request = StressRequestOf(arguments);
  request.inputs.seed = arguments.Seed().value_or(seed);
  const ProgressSink progress = terminal.progress();

  const Problem problem = OpenProblem(ProblemRequestOf(arguments));
  // Wrong usage is told before any wait, where it can be.
  if (problem.builds.to_generate.size() < 2 && !problem.suite.cases)
    problem.inputs->Streams(request.inputs);
  if (request.inputs.family || request.inputs.exhaustive ||
      (request.inputs.sizes && problem.builds.to_generate.empty()))
    problem.inputs->Streams(request.inputs);
  std::vector<Subject> subjects;
  if (problem.builds.to_generate.empty()) {
    subjects = SubjectsOf(arguments, problem, progress);
  } else {
    BuildTogether(problem, true,
                  {[&] { subjects = SubjectsOf(arguments, problem, IgnoreProgress); }},
                  request.jobs, progress);
  }
  if (!arguments.Has("json")) {
    request.hooks.on_found = [&](const Finding& finding) {
      terminal.Say("found", FirstSightText(finding));
    };
  }
  StressReport report = StressAndExplain(arguments, problem, subjects, request, progress);
  if (report.result.finding && arguments.Operand(1))
    LookFurther(arguments, problem, subjects[0], request, report, progress);

  terminal.Report(arguments.Has("json") ? StressJson(report)
                                        : StressText(report, terminal.style()));
  terminal.Tell(report.result.notes);
  const bool fault = report.result.verdict() != Verdict::kAC;
  try {
    page.Write([&] { return StressPage(report); });
  } catch (const Error& error) {
    if (!fault) throw;
    terminal.Note(error.what());
  }
  return ExitCode(fault, report.result.interrupted);
}

int RunStress(const Arguments& arguments, Terminal& terminal) {
  // One that is drawn serves every run of a watch.
  const uint64_t seed = StressRequestOf(arguments).inputs.seed;
  const ReportFile page(arguments, "html", kPageStart);
  return RunOrWatch(arguments, terminal,
                    [&](const Arguments& now) { return StressOnce(now, page, seed, terminal); });
}

}  // namespace

Command StressCommand() {
  return {
      .name = "stress",
      .operands = "PROBLEM [PROGRAM]",
      .fewest_operands = 1,
      .most_operands = 2,
      .summary = "Find the smallest input on which a solution fails",
      .details =
          "PROGRAM is your source file. It runs on earlier findings, the problem's own cases, and "
          "then generated inputs, for about 5 s. Without one, the built-in solvers are checked.",
      .flags = WithProblemFlags({"fix",      "fix-time",     "seed",       "family",   "size",
                                 "cases",    "duration",     "exhaustive", "no-suite", "shard",
                                 "jobs",     "out",          "html",       "json",     "lang",
                                 "compiler", "flags",        "solver",     "watch",    "sanitize",
                                 "cold",     "no-diagnosis", "no-probe",   "trace"}),
      .usual_flags = "fix spec ref duration watch",
      .examples = {{"stress baby mine.py --fix",
                    "find a board that breaks it, and the line to change"},
                   {"stress custom mine.cpp --spec input.spec --ref brute.py",
                    "any problem whose input you describe"},
                   {"stress 1753 mine.py", "a problem in a library on SHARKLAB_PATH"},
                   {"stress teen mine.cpp --sanitize", "look for memory errors too"},
                   {"stress baby --exhaustive --size 3", "the solvers on every 3x3 board"},
                   {"stress custom mine.java --gen gen.cpp --ref brute.py",
                    "one that has a generator"}},
      .run = RunStress};
}

}  // namespace sharklab
