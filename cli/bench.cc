#include <algorithm>

#include "base/interrupt.h"
#include "bench/rounds.h"
#include "bench/solver_entry.h"
#include "cli/commands.h"
#include "cli/problems.h"
#include "report/bench_report.h"

namespace sharklab {
namespace {

template <typename Board>
Workload MakeWorkload(const Problem<Board>& problem, const Family<Board>& family, uint64_t seed) {
  Workload workload{.name = std::string(family.name), .size = problem.catalog.sizes.high};
  for (int number = 0; number < problem.catalog.workload_boards; ++number) {
    Random random(seed, number);
    const Board board = family.make(random, workload.size);
    workload.inputs.push_back(Write(board));
    workload.answers.push_back(std::to_string(problem.subject.reference.solve(board)));
  }
  return workload;
}

template <typename Board>
BenchResult Bench(const Problem<Board>& problem, const Arguments& arguments, Terminal& terminal) {
  BenchResult result{
      .problem = std::string(problem.name),
      .baseline = std::string(problem.subject.reference.name),
      .seed = arguments.Seed().value_or(1),
      .rounds = static_cast<int>(arguments.Count("rounds", kFewestRounds, 1000).value_or(20)),
      .machine = ThisMachine()};
  const std::vector<Solver<Board>> solvers = problem.AllSolvers();
  std::vector<std::string> names(arguments.operands().begin() + 1, arguments.operands().end());
  if (names.empty()) names = NamesOf(solvers);
  if (std::ranges::count(names, result.baseline) == 0) names.push_back(result.baseline);
  Entries entries;
  for (const std::string& name : names) {
    entries.push_back(std::make_unique<SolverEntry<Board>>(FindByName(solvers, "solver", name)));
  }
  std::vector<Workload> workloads;
  for (const std::string& name : arguments.Has("workload") ? arguments.Texts("workload")
                                                           : NamesOf(problem.catalog.workloads)) {
    const Family<Board>& family = FindByName(problem.catalog.workloads, "workload", name);
    workloads.push_back(MakeWorkload(problem, family, result.seed));
  }
  try {
    for (const Workload& workload : workloads) {
      result.workloads.push_back(
          RunWorkload(workload, entries, result.rounds, result.baseline, terminal.progress()));
    }
  } catch (const Interruption&) {
    result.interrupted = true;
  }
  return result;
}

int RunBench(const Arguments& arguments, Terminal& terminal) {
  CatchInterrupts();
  const BenchResult result =
      std::visit([&](const auto& problem) { return Bench(problem, arguments, terminal); },
                 FindProblem(arguments.operands()[0]));
  terminal.Print(arguments.Has("json") ? BenchJson(result) : BenchText(result, terminal.style()));
  bool fault = false;
  for (const WorkloadResult& workload : result.workloads) {
    for (const EntryResult& entry : workload.entries) fault |= entry.verdict != Verdict::kAC;
  }
  return ExitCode(fault, result.interrupted);
}

}  // namespace

Command BenchCommand() {
  return {.name = "bench",
          .operands = "PROBLEM [ENTRY...]",
          .fewest_operands = 1,
          .most_operands = kAnyNumber,
          .summary = "Time and rank solutions",
          .details =
              "An ENTRY is a solver's name; with none, all are timed. Answers are checked "
              "first, and naive always runs as the baseline.",
          .flags = {"workload", "rounds", "seed", "json"},
          .examples = {{"bench baby", "every solver on every workload"},
                       {"bench teen copy-dfs undo-dfs --workload wide", "two of them on one"}},
          .run = RunBench};
}

}  // namespace sharklab
