#include <fmt/core.h>

#include "base/interrupt.h"
#include "bench/bench.h"
#include "cli/commands.h"
#include "cli/requests.h"
#include "stress/generate.h"

namespace sharklab {
namespace {

GenerateRequest GenerateRequestOf(const Arguments& arguments) {
  if (!arguments.Has("gen") && !arguments.Has("ref") && arguments.folder().empty())
    arguments.Forbid({"time-limit", "memory-limit"}, "without --gen");
  GenerateRequest request{.folder = arguments.Text("out")};
  if (arguments.Has("suite")) {
    arguments.Forbid({"seed", "family", "workload", "size", "cases"}, "with --suite");
    return request;
  }
  SearchOptions& inputs = request.inputs.emplace(SearchOptionsOf(arguments));
  if (!inputs.workload) return request;
  arguments.Forbid({"family"}, "with --workload");
  if (arguments.Texts("workload").size() > 1 ||
      (inputs.sizes && inputs.sizes->low < inputs.sizes->high)) {
    throw Error("gen takes one --workload, at one --size");
  }
  inputs.seed = arguments.Seed().value_or(kWorkloadSeed);
  return request;
}

int RunGen(const Arguments& arguments, Terminal& terminal) {
  const GenerateRequest request = GenerateRequestOf(arguments);
  ProblemRequest opened_as = ProblemRequestOf(arguments);
  if (request.inputs && !request.inputs->workload) opened_as.parts.drafting = Drafting::kAlways;
  const Problem problem = OpenProblem(opened_as);
  TellOfADraft(problem, terminal);
  if (!problem.builds.to_generate.empty()) CatchInterrupts();
  if (request.inputs && request.folder)
    BuildTogether(problem, true, {}, arguments.Jobs(), terminal.progress());
  const auto [count, notes] =
      Generate(problem, request, [&](std::string_view text) { terminal.Print(text); });
  terminal.Tell(notes);
  if (request.inputs && !request.inputs->workload && !arguments.Has("seed")) {
    terminal.Note(fmt::format("--seed {}", request.inputs->seed));
  }
  if (request.folder)
    terminal.Note(fmt::format("wrote {} to {}", Counted(count, "case"), request.folder->native()));
  return kExitOk;
}

}  // namespace

Command GenCommand() {
  return {
      .name = "gen",
      .operands = "PROBLEM",
      .fewest_operands = 1,
      .most_operands = 1,
      .summary = "Generate inputs",
      .details =
          "They go to stdout, or with --out into .in files, each with the reference's answer in an "
          ".ans file.",
      .flags =
          WithProblemFlags({"seed", "family", "size", "cases", "suite", "workload", "out", "jobs"}),
      .usual_flags = "cases size out spec ref",
      .examples = {{"gen baby --family corridor --size 20", "one board"},
                   {"gen teen --cases 50 --seed 1 --out cases", "random cases with answers"},
                   {"gen baby --suite --out tests", "a test set for a problem setter"},
                   {"gen custom --gen gen.cpp --ref brute.py --cases 20 --out tests",
                    "another problem"}},
      .run = RunGen};
}

}  // namespace sharklab
