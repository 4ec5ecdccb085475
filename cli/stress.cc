#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/stress_plan.h"
#include "report/stress_report.h"
#include "stress/diff_solvers.h"

namespace sharklab {
namespace {

template <typename Board>
StressResult Stress(const Problem<Board>& problem, const Arguments& arguments, Terminal& terminal) {
  const StressPlan<Board> plan = PlanStress(problem, arguments);
  StressResult result = DiffSolvers(problem.subject, plan.boards, plan.loop, terminal.progress());
  result.problem = problem.name;
  result.seed = plan.options.seed;
  result.coverage = plan.coverage;
  result.notes.insert(result.notes.begin(), plan.notes.begin(), plan.notes.end());
  return result;
}

// A finding that cannot be saved is still shown.
void Save(const Arguments& arguments, StressResult& result) {
  Finding& finding = *result.finding;
  try {
    finding.saved_as =
        SaveFinding(FindingsFolder(arguments), result.problem, finding.input, finding.expected);
    finding.replay = fmt::format("{} solve {} {} --solver {}", ShellWord(arguments.program()),
                                 result.problem, ShellWord(finding.saved_as), finding.culprit);
  } catch (const std::runtime_error& error) {
    result.notes.push_back(std::string("the finding was not saved: ") + error.what());
  }
}

int RunStress(const Arguments& arguments, Terminal& terminal) {
  CatchInterrupts();
  StressResult result =
      std::visit([&](const auto& problem) { return Stress(problem, arguments, terminal); },
                 FindProblem(arguments.operands()[0]));
  if (result.finding) Save(arguments, result);
  terminal.Print(arguments.Has("json") ? StressJson(result) : StressText(result, terminal.style()));
  for (const std::string& note : result.notes) terminal.Note(note);
  return ExitCode(result.verdict != Verdict::kAC, result.interrupted);
}

}  // namespace

Command StressCommand() {
  return {.name = "stress",
          .operands = "PROBLEM",
          .fewest_operands = 1,
          .most_operands = 1,
          .summary = "Find the smallest board on which a solution fails",
          .details =
              "Every built-in solver is checked against naive: on the saved findings, the "
              "built-in suite, and then generated boards for 5 s.",
          .flags = {"seed", "family", "size", "cases", "duration", "exhaustive", "no-suite", "jobs",
                    "out", "json"},
          .examples = {{"stress baby", "check the built-in solvers"},
                       {"stress baby --exhaustive --size 3", "on every 3x3 board"}},
          .run = RunStress};
}

}  // namespace sharklab
