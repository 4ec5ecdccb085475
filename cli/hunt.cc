#include "stress/hunt.h"

#include "base/interrupt.h"
#include "cli/commands.h"
#include "cli/requests.h"
#include "report/reports.h"
#include "runner/subject.h"

namespace sharklab {
namespace {

HuntRequest HuntRequestOf(const Arguments& arguments) {
  constexpr double kDefaultSeconds = 10;
  const bool has_program = arguments.Operand(1).has_value();
  const std::string objective =
      arguments.Text("maximize").value_or(std::string(has_program ? kTimeObjective : "answer"));
  if (has_program != (objective == kTimeObjective)) {
    throw Error(has_program ? "a PROGRAM goes with --maximize time alone"
                            : "--maximize time needs a PROGRAM to time");
  }
  if (!has_program) arguments.Forbid(kProgramFlags, "without a PROGRAM");
  const std::optional<uint64_t> rounds = arguments.Count("rounds", 1, 1'000'000);
  return {.objective = objective,
          .sizes = arguments.Sizes(),
          .plan = {.seed = SearchOptionsOf(arguments).seed,
                   .rounds = rounds.value_or(kEndless),
                   .seconds =
                       arguments.Seconds("duration").value_or(rounds ? kForever : kDefaultSeconds),
                   .jobs = arguments.Jobs()},
          .starts = arguments.Text("from"),
          .folder = arguments.Text("out"),
          .spare_folder = FindingsFolderOf(arguments)};
}

int RunHunt(const Arguments& arguments, Terminal& terminal) {
  const HuntRequest request = HuntRequestOf(arguments);
  const ProgressSink progress = terminal.progress();
  CatchInterrupts();
  const Problem problem = OpenProblem(ProblemRequestOf(arguments));
  TellOfADraft(problem, terminal);
  BuildTogether(problem, true, {}, request.plan.jobs, progress);
  SizeToHunt(problem, request);
  HuntResult result;
  if (const std::optional<std::string> path = arguments.Operand(1)) {
    const Subject subject = BuildSubject(problem.running, *path, ProgramOptionsOf(arguments),
                                         request.plan.jobs, progress);
    result = HuntTime(problem, subject, request, progress);
  } else {
    result = Hunt(problem, request, progress);
  }
  terminal.Report(arguments.Has("json") ? HuntJson(result) : HuntText(result, terminal.style()));
  terminal.Tell(result.notes);
  return ExitCode(result.verdict() != Verdict::kAC, result.interrupted);
}

}  // namespace

Command HuntCommand() {
  return {.name = "hunt",
          .operands = "PROBLEM [PROGRAM]",
          .fewest_operands = 1,
          .most_operands = 2,
          .summary = "Search for the worst input",
          .details =
              "It keeps changing the worst inputs so far, on all cores, for 10 s unless told "
              "otherwise. Ctrl-C prints the best input so far.",
          .flags = WithProblemFlags({"maximize", "size", "duration", "rounds", "seed", "jobs",
                                     "out", "json", "from", "lang", "compiler", "flags"}),
          .usual_flags = "maximize duration out spec",
          .examples = {{"hunt baby --maximize answer --duration 40s", "the longest game"},
                       {"hunt baby mine.py --out slow", "the board on which a program is slowest"},
                       {"hunt custom mine.py --gen gen.cpp --ref brute.py",
                        "the same for another problem"}},
          .run = RunHunt};
}

}  // namespace sharklab
