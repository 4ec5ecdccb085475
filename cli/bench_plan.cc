#include "cli/bench_plan.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "base/text.h"
#include "bench/solver_entry.h"
#include "cli/bench_entries.h"
#include "cli/case_paths.h"
#include "cli/custom_problem.h"
#include "cli/problems.h"
#include "cli/programs.h"
#include "stress/board_cases.h"

namespace sharklab {
namespace {

using Source = std::shared_ptr<CaseSource>;

Workload WorkloadOf(std::string name, int size, std::vector<Case> cases, const Source& source) {
  Workload workload{.name = std::move(name), .size = size};
  for (const Case& given : cases) workload.inputs.push_back(given.input);
  workload.objection = [source, all = std::move(cases)](
                           size_t index, std::string_view output) -> std::optional<std::string> {
    const Case& given = all[index];
    const std::optional<std::string> objection = source->Objection(0, given, output);
    if (!objection) return std::nullopt;
    return fmt::format(
        "on {}: {}", given.name.empty() ? fmt::format("case {}", index) : given.name,
        !objection->empty()
            ? *objection
            : fmt::format("expected {}, got {}", Trim(given.expected), Quoted(Trim(output), 20)));
  };
  return workload;
}

size_t BoardCount(const Arguments& arguments, size_t usual) {
  return arguments.Count("cases", 1, 100'000).value_or(usual);
}

// Every size of a short range; of a long one, a few that are evenly spaced on a log scale.
std::set<int> SweptSizes(SizeRange range) {
  constexpr int kMostOneByOne = 20;
  constexpr int kSpaced = 10;
  std::set<int> sizes = {range.low, range.high};
  const bool one_by_one = range.high - range.low < kMostOneByOne;
  const double low = std::max(range.low, 1);
  for (int i = 0; i < (one_by_one ? range.high - range.low : kSpaced); ++i) {
    sizes.insert(one_by_one
                     ? range.low + i
                     : static_cast<int>(low * std::pow(range.high / low, 1.0 * i / kSpaced)));
  }
  return sizes;
}

void AddUsersBoards(const Arguments& arguments, const CaseReader& read, bool unique_answers,
                    const Source& source, BenchPlan& plan) {
  if (!arguments.Has("workload")) arguments.Forbid({"size", "cases"}, "with --boards");
  for (const std::string& path : arguments.Texts("boards")) {
    std::vector<Case> cases = LoadCases({&path, 1}, read, unique_answers, plan.notes);
    plan.workloads.emplace_back([=] { return WorkloadOf(path, 0, cases, source); });
  }
}

template <typename Board>
Workload GeneratedWorkload(const Problem<Board>& problem, const Family<Board>& family, int size,
                           const Arguments& arguments, const Source& source) {
  const size_t count = BoardCount(arguments, problem.catalog.workload_boards);
  std::vector<Case> cases;
  std::vector<WorkCount> work;
  for (size_t number = 0; number < count; ++number) {
    const Board board = WorkloadBoard(family, size, BenchSeed(arguments), number);
    cases.push_back({"", Write(board), std::to_string(problem.subject.reference.solve(board))});
    const std::vector<WorkCount> counts = problem.count_work(board);
    work.resize(counts.size());
    for (size_t i = 0; i < counts.size(); ++i) {
      work[i] = {counts[i].name, work[i].count + counts[i].count / static_cast<double>(count)};
    }
  }
  Workload workload = WorkloadOf(std::string(family.name), size, std::move(cases), source);
  workload.work = work;
  return workload;
}

template <typename Board>
void AddWorkloads(const Problem<Board>& problem, const Arguments& arguments, const Source& source,
                  BenchPlan& plan) {
  const Catalog<Board>& catalog = problem.catalog;
  const SizeRange range =
      arguments.Sizes().value_or(SizeRange{catalog.sizes.high, catalog.sizes.high});
  CheckSizes(range, catalog.sizes);
  plan.sweep = range.low < range.high;
  if (plan.sweep) arguments.Forbid({"boards"}, "in a sweep of sizes");
  const bool chosen = arguments.Has("workload") || arguments.Has("boards");
  std::set<std::string> added;
  for (const std::string& name :
       chosen ? arguments.Texts("workload") : NamesOf(catalog.workloads)) {
    const Family<Board>& family = FindByName(catalog.workloads, "workload", name);
    if (chosen) CheckFits(family, "workload", range.low);
    if (family.min_size > range.low || !added.insert(name).second) continue;
    for (const int size : SweptSizes(range)) {
      plan.workloads.emplace_back([&problem, &family, size, &arguments, source] {
        return GeneratedWorkload(problem, family, size, arguments, source);
      });
    }
  }
}

template <typename Board>
BenchPlan PlanFor(const Problem<Board>& problem, const Arguments& arguments, Terminal& terminal) {
  BenchPlan plan{.problem = std::string(problem.name),
                 .baseline = std::string(problem.subject.reference.name)};
  const auto source = std::make_shared<BoardCases<Board>>(problem.subject, problem.catalog);
  AddWorkloads(problem, arguments, source, plan);
  if (arguments.Has("boards")) {
    AddUsersBoards(arguments, BoardReader(problem.subject), true, source, plan);
  }
  const std::vector<Solver<Board>> solvers = problem.AllSolvers();
  std::vector<std::string> names(arguments.operands().begin() + 1, arguments.operands().end());
  if (std::ranges::none_of(names, NamesAProgram))
    arguments.Forbid(kProgramFlags, "without a program");
  if (names.empty()) names = NamesOf(solvers);
  if (std::ranges::count(names, plan.baseline) == 0) names.push_back(plan.baseline);
  const std::vector<Case> probes = source->Probes();
  const EntryMakers makers{
      [&](const std::string& name) {
        return std::make_unique<SolverEntry<Board>>(FindByName(solvers, "solver", name));
      },
      [&](const std::string& path) { return RequestFor(path, arguments, problem.limits, probes); }};
  plan.entries = MakeEntries(names, makers, terminal, plan.notes);
  return plan;
}

BenchPlan PlanCustom(const Arguments& arguments, Terminal& terminal) {
  constexpr size_t kUsualInputs = 32;
  arguments.Forbid({"workload"}, "with custom");
  if (!arguments.Has("ref") || arguments.Has("gen") == arguments.Has("boards")) {
    throw Error("bench custom needs --ref, and one of --gen and --boards");
  }
  BenchPlan plan{.problem = std::string(kCustom), .baseline = *arguments.Text("ref")};
  const std::shared_ptr<CustomCases> source =
      CustomProblem(arguments, BenchSeed(arguments), 1, terminal);
  if (arguments.Has("boards")) {
    AddUsersBoards(arguments, CustomReader(*source), false, source, plan);
  } else {
    const SizeRange range = arguments.Sizes().value_or(SizeRange{});
    plan.sweep = range.low < range.high;
    for (const int size : SweptSizes(range)) {
      plan.workloads.emplace_back([size, &arguments, source] {
        return WorkloadOf("generated", size,
                          source->OfOneSize(size, BoardCount(arguments, kUsualInputs)), source);
      });
    }
  }
  std::vector<std::string> names(arguments.operands().begin() + 1, arguments.operands().end());
  if (std::ranges::count(names, plan.baseline) == 0) names.push_back(plan.baseline);
  const auto request = [&](const std::string& path) {
    BuildRequest made = CustomRequest(path, arguments, source->probes());
    if (path != plan.baseline) return made;
    BuildRequest reference = HelperRequest(path, arguments);
    reference.probes = made.probes;
    return reference;
  };
  plan.entries = MakeEntries(names, {nullptr, request}, terminal, plan.notes);
  return plan;
}

}  // namespace

BenchPlan PlanBench(const Arguments& arguments, Terminal& terminal) {
  if (IsCustom(arguments)) return PlanCustom(arguments, terminal);
  return std::visit([&](const auto& problem) { return PlanFor(problem, arguments, terminal); },
                    FindProblem(arguments.operands()[0]));
}

}  // namespace sharklab
