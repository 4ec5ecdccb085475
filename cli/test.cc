#include "stress/test.h"

#include "cli/commands.h"
#include "cli/requests.h"
#include "cli/watch.h"
#include "report/reports.h"
#include "runner/languages/language.h"
#include "runner/subject.h"

namespace sharklab {
namespace {

void RefuseASource(const std::string& path) {
  if (LanguageOfFile(path) == nullptr || fs::is_directory(path)) return;
  throw Error(Quoted(path) +
              " is a source file, but test takes one PROGRAM and then inputs. If it is a "
              "reference, pass it with --ref");
}

int TestOnce(const Arguments& arguments, Terminal& terminal) {
  if (!arguments.Has("gen") && !arguments.Has("spec"))
    arguments.Forbid({"seed", "size"}, "without --gen");
  for (const std::string& path : std::span(arguments.operands()).subspan(2)) RefuseASource(path);
  const ProgressSink progress = terminal.progress();
  ProblemRequest request = ProblemRequestOf(arguments, arguments.Operand(2));
  request.parts.solution.warm = false;
  request.parts.drafting = Drafting::kNever;
  ProgramOptions options = ProgramOptionsOf(arguments);
  options.warm = false;
  const Problem problem = OpenProblem(request);
  const int jobs = arguments.Jobs();
  Subject subject;
  BuildTogether(problem, false, {[&] {
                  subject = BuildSubject(problem.running, arguments.operands()[1], options, jobs,
                                         IgnoreProgress);
                }},
                jobs, progress);
  const TestResult result = Test(problem, subject,
                                 {{arguments.operands().begin() + 2, arguments.operands().end()},
                                  jobs,
                                  arguments.Has("profile")},
                                 progress);
  std::optional<Trace> trace;
  if (const Case& given = result.first_failure ? result.first_failure->given : result.first_case;
      arguments.Has("trace") && !given.input.empty() && !result.interrupted) {
    progress({"tracing"});
    trace =
        TraceOf(*subject.executor, given.input, fs::is_regular_file(given.name) ? given.name : "");
  }
  terminal.Report(arguments.Has("json") ? TestJson(result, trace)
                                        : TestText(result, trace, terminal.style()));
  terminal.Tell(result.notes);
  return ExitCode(result.verdict != Verdict::kAC, result.interrupted);
}

int RunTest(const Arguments& arguments, Terminal& terminal) {
  return RunOrWatch(arguments, terminal,
                    [&](const Arguments& now) { return TestOnce(now, terminal); });
}

}  // namespace

Command TestCommand() {
  return {
      .name = "test",
      .operands = "PROBLEM PROGRAM [PATH...]",
      .fewest_operands = 2,
      .most_operands = kAnyNumber,
      .summary = "Judge a program on fixed cases",
      .details =
          "The cases are the problem's own tests, or the given files and the .in files in the "
          "given folders. The answer is the reference's, or without one the .ans or .out "
          "beside each; with neither, only crashes and limits show. Every run is a new process.",
      .flags = WithProblemFlags({"jobs", "json", "lang", "compiler", "flags", "watch", "sanitize",
                                 "size", "seed", "profile", "trace"}),
      .usual_flags = "ref time-limit tolerance watch",
      .examples = {{"test baby mine.cpp", "the built-in suite"},
                   {"test baby mine.cpp sharklab-out board.txt", "earlier findings and a file"},
                   {"test custom mine.py samples --tolerance 1e-6", "another problem"}},
      .run = RunTest};
}

}  // namespace sharklab
