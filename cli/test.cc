#include "base/interrupt.h"
#include "cli/case_paths.h"
#include "cli/commands.h"
#include "cli/custom_problem.h"
#include "cli/problems.h"
#include "cli/programs.h"
#include "report/test_report.h"
#include "stress/board_cases.h"
#include "stress/judge.h"

namespace sharklab {
namespace {

void TestProgram(BuildRequest request, CaseSource& source, const std::vector<Case>& cases,
                 const Arguments& arguments, Terminal& terminal, TestResult& result) {
  request.warm = false;
  const BuildResult built = BuildWithProgress(request, terminal);
  if (const auto* error = std::get_if<CompileError>(&built)) {
    result.verdict = Verdict::kCE;
    result.compile_error = *error;
    return;
  }
  Fleet fleet(std::get<Program>(built), arguments.Jobs());
  result.limits = fleet.program().limits;
  const auto outcomes = JudgeEach(fleet, source, cases, terminal.progress());
  for (size_t i = 0; i < cases.size(); ++i) {
    if (!outcomes[i]) continue;
    result.rows.push_back({cases[i].name, cases[i].expected, *outcomes[i]});
    if (result.verdict == Verdict::kAC) result.verdict = outcomes[i]->verdict;
  }
  for (const std::string& note : fleet.Notes()) result.notes.push_back(note);
  result.interrupted = Interrupted();
}

template <typename Board>
TestResult Test(const Problem<Board>& problem, const Arguments& arguments, Terminal& terminal) {
  TestResult result{.problem = std::string(problem.name), .program = arguments.operands()[1]};
  BoardCases<Board> source(problem.subject, problem.catalog);
  const auto paths = std::span(arguments.operands()).subspan(2);
  const std::vector<Case> cases =
      paths.empty() ? source.Fixed(problem.catalog.suite())
                    : LoadCases(paths, BoardReader(problem.subject), true, result.notes);
  const std::vector<Case> probes = source.Probes();
  CatchInterrupts();
  TestProgram(RequestFor(result.program, arguments, problem.limits, probes), source, cases,
              arguments, terminal, result);
  return result;
}

TestResult TestCustom(const Arguments& arguments, Terminal& terminal) {
  TestResult result{.problem = std::string(kCustom), .program = arguments.operands()[1]};
  const auto paths = std::span(arguments.operands()).subspan(2);
  if (paths.empty()) throw Error("custom has no built-in suite; name .in files or folders of them");
  CatchInterrupts();
  const std::shared_ptr<CustomCases> source =
      CustomProblem(arguments, 0, arguments.Jobs(), terminal);
  const std::vector<Case> cases = LoadCases(paths, CustomReader(*source), false, result.notes);
  TestProgram(CustomRequest(result.program, arguments, source->probes()), *source, cases, arguments,
              terminal, result);
  return result;
}

int RunTest(const Arguments& arguments, Terminal& terminal) {
  const TestResult result =
      IsCustom(arguments)
          ? TestCustom(arguments, terminal)
          : std::visit([&](const auto& problem) { return Test(problem, arguments, terminal); },
                       FindProblem(arguments.operands()[0]));
  terminal.Print(arguments.Has("json") ? TestJson(result) : TestText(result, terminal.style()));
  for (const std::string& note : result.notes) terminal.Note(note);
  return ExitCode(result.verdict != Verdict::kAC, result.interrupted);
}

}  // namespace

Command TestCommand() {
  return {.name = "test",
          .operands = "PROBLEM PROGRAM [PATH...]",
          .fewest_operands = 2,
          .most_operands = kAnyNumber,
          .summary = "Judge a program on fixed cases",
          .details =
              "The cases are the built-in suite, or the given files and the .in files in "
              "the given folders. The answer is the .ans or .out beside each, or else the "
              "reference's. Every run is cold, as on the judge.",
          .flags = {"lang", "time-limit", "memory-limit", "sanitize", "ref", "checker", "validator",
                    "exact", "tolerance", "jobs", "json"},
          .examples = {{"test baby mine.cpp", "the built-in suite"},
                       {"test baby mine.cpp sharklab-out board.txt", "earlier findings and a file"},
                       {"test custom mine.py samples --tolerance 1e-6", "another problem"}},
          .run = RunTest};
}

}  // namespace sharklab
