#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/custom_problem.h"
#include "cli/programs.h"
#include "cli/report_file.h"
#include "cli/stress_custom.h"
#include "cli/stress_plan.h"
#include "report/page.h"
#include "report/replay_page.h"
#include "report/stress_report.h"
#include "stress/board_cases.h"
#include "stress/diff_solvers.h"
#include "stress/stress_program.h"

namespace sharklab {
namespace {

// Right answers do not rule out a memory error. Where sanitizers are missing, nothing is said.
void AddMemoryErrorNote(BuildRequest request, CaseSource& source, const ProgramPlan& plan,
                        Terminal& terminal, StressResult& result) {
  if (result.verdict != Verdict::kAC || result.interrupted || plan.suite.empty() ||
      request.sanitize || !CanSanitize(request)) {
    return;
  }
  request.sanitize = true;
  try {
    const BuildResult built = BuildWithProgress(request, terminal);
    if (!std::holds_alternative<Program>(built)) return;
    Fleet sanitized(std::get<Program>(built), plan.loop.jobs);
    if (auto note = MemoryErrorNote(sanitized, source, plan.suite, terminal.progress())) {
      result.notes.push_back(std::move(*note));
    }
  } catch (const Error& error) {
    result.notes.push_back(std::string("the suite was not run sanitized: ") + error.what());
  } catch (const Interruption&) {
    // The pass stands; the interrupt is noted below.
  }
  result.interrupted = Interrupted();
}

template <typename Board>
StressResult StressUsersProgram(const Problem<Board>& problem, const StressPlan<Board>& plan,
                                const Arguments& arguments, Terminal& terminal) {
  BoardCases<Board> source(problem.subject, problem.catalog, plan.boards.generate);
  const std::vector<Case> probes = source.Probes();
  const BuildRequest request =
      RequestFor(arguments.operands()[1], arguments, problem.limits, probes);
  const BuildResult built = BuildWithProgress(request, terminal);
  if (const auto* error = std::get_if<CompileError>(&built)) {
    return CompileFailure(request.path, *error);
  }
  const ProgramPlan cases{
      .saved = source.Fixed(plan.boards.saved),
      .suite = source.Fixed(plan.boards.suite),
      .loop = plan.loop,
      .shard = plan.boards.shard,
      .least_generating_seconds = arguments.Has("duration") ? 0.0 : 3.0,
      .kit = arguments.Has("no-diagnosis") ? std::nullopt : std::optional(problem.Kit())};
  Fleet fleet(std::get<Program>(built), plan.loop.jobs);
  StressResult result = StressProgram(fleet, source, cases, terminal.progress());
  AddMemoryErrorNote(request, source, cases, terminal, result);
  return result;
}

template <typename Board>
StressResult Stress(const Problem<Board>& problem, const Arguments& arguments, Terminal& terminal) {
  const StressPlan<Board> plan = PlanStress(problem, arguments);
  StressResult result =
      arguments.operands().size() > 1
          ? StressUsersProgram(problem, plan, arguments, terminal)
          : DiffSolvers(problem.subject, plan.boards, plan.loop, terminal.progress());
  if (result.finding && result.verdict != Verdict::kCE) {
    result.finding->answer_file = result.finding->expected + '\n';
    result.finding->game = problem.model.replay(ReadOne<Board>(result.finding->input), {});
  }
  result.problem = problem.name;
  result.seed = plan.options.seed;
  result.coverage = plan.coverage;
  result.notes.insert(result.notes.begin(), plan.notes.begin(), plan.notes.end());
  return result;
}

std::string ReplayCommand(const Arguments& arguments, const StressResult& result) {
  const Finding& finding = *result.finding;
  const std::string sharklab = ShellWord(arguments.program());
  if (arguments.operands().size() == 1) {
    return fmt::format("{} solve {} {} --solver {}", sharklab, result.problem,
                       PathWord(finding.saved_as), finding.culprit);
  }
  return fmt::format("{} test {} {}{}{}{}", sharklab, result.problem, PathWord(finding.culprit),
                     finding.saved_as.empty() ? "" : " " + PathWord(finding.saved_as),
                     RepeatedFlags(arguments, kProgramFlags),
                     RepeatedFlags(arguments, kJudgingFlags));
}

// A finding that cannot be saved is still shown.
void Save(const Arguments& arguments, StressResult& result) {
  Finding& finding = *result.finding;
  try {
    if (result.verdict != Verdict::kCE) {
      finding.saved_as =
          SaveFinding(FindingsFolder(arguments),
                      IsCustom(arguments) ? CustomFindingsName(arguments) : result.problem,
                      finding.input, finding.answer_file);
    }
    finding.replay = ReplayCommand(arguments, result);
  } catch (const std::runtime_error& error) {
    result.notes.push_back(std::string("the finding was not saved: ") + error.what());
  }
}

int RunStress(const Arguments& arguments, Terminal& terminal) {
  if (arguments.operands().size() == 1) {
    arguments.Forbid(kProgramFlags, "without a PROGRAM");
    arguments.Forbid({"cold", "no-diagnosis"}, "without a PROGRAM");
  }
  const ReportFile page(arguments, "html", kPageStart);
  CatchInterrupts();
  StressResult result =
      IsCustom(arguments)
          ? StressCustom(arguments, terminal)
          : std::visit([&](const auto& problem) { return Stress(problem, arguments, terminal); },
                       FindProblem(arguments.operands()[0]));
  result.shard = ShardOf(arguments);
  if (arguments.Has("shard")) result.coverage += ", shard " + *arguments.Text("shard");
  if (!result.finding && result.cases + result.suite_cases + result.saved_cases == 0)
    result.notes.emplace_back("no case was run");
  if (result.finding) Save(arguments, result);
  terminal.Print(arguments.Has("json") ? StressJson(result) : StressText(result, terminal.style()));
  for (const std::string& note : result.notes) terminal.Note(note);
  page.Write([&] { return StressPage(result); });
  return ExitCode(result.verdict != Verdict::kAC, result.interrupted);
}

}  // namespace

Command StressCommand() {
  return {.name = "stress",
          .operands = "PROBLEM [PROGRAM]",
          .fewest_operands = 1,
          .most_operands = 2,
          .summary = "Find the smallest board on which a solution fails",
          .details =
              "PROGRAM is a source file or an executable; without one, every built-in "
              "solver is checked. It runs on the saved findings, the built-in suite, and "
              "then generated boards, for about 5 s in all.",
          .flags = {"seed",       "family",   "size",         "cases",      "duration",
                    "exhaustive", "no-suite", "lang",         "time-limit", "memory-limit",
                    "sanitize",   "cold",     "no-diagnosis", "gen",        "gen-args",
                    "ref",        "checker",  "validator",    "exact",      "tolerance",
                    "shard",      "jobs",     "out",          "html",       "json"},
          .examples = {{"stress baby mine.py", "find a board that breaks it"},
                       {"stress teen mine.cpp --sanitize", "and look for memory errors"},
                       {"stress baby --exhaustive --size 3", "the solvers on every 3x3 board"},
                       {"stress custom mine.java --gen gen.cpp --ref brute.py", "another problem"}},
          .run = RunStress};
}

}  // namespace sharklab
