#include "cli/stress_custom.h"

#include <fmt/core.h>

#include "cli/custom_problem.h"
#include "cli/programs.h"
#include "cli/stress_plan.h"
#include "stress/stress_program.h"

namespace sharklab {

StressResult StressCustom(const Arguments& arguments, Terminal& terminal) {
  constexpr double kShrinkingSeconds = 30;
  if (arguments.operands().size() < 2 || !arguments.Has("gen") || !arguments.Has("ref")) {
    throw Error("usage: sharklab stress custom PROGRAM --gen FILE --ref FILE [flags]");
  }
  arguments.Forbid({"family", "exhaustive", "no-diagnosis"}, "with custom");
  const uint64_t seed = arguments.Stream().seed;
  ProgramPlan plan{.loop = LoopOf(arguments),
                   .shard = ShardOf(arguments),
                   .most_shrinking_seconds = kShrinkingSeconds};
  plan.loop.cases = plan.shard.ShareOf(plan.loop.cases);
  const std::shared_ptr<CustomCases> source =
      CustomProblem(arguments, seed, plan.loop.jobs, terminal);
  std::vector<std::string> notes;
  if (!arguments.Has("no-suite") && !arguments.Has("size") && plan.shard.index == 0) {
    for (const fs::path& file :
         SavedFindings(FindingsFolder(arguments), CustomFindingsName(arguments))) {
      try {
        plan.saved.push_back(CustomReader(*source)(ReadCaseFile(file), file).at(0));
        plan.saved.back().name = file.stem();
      } catch (const Error& error) {
        notes.push_back(std::string("skipped a saved finding: ") + error.what());
      }
    }
  }
  const BuildRequest request = CustomRequest(arguments.operands()[1], arguments, source->probes());
  const BuildResult built = BuildWithProgress(request, terminal);
  StressResult result;
  if (const auto* error = std::get_if<CompileError>(&built)) {
    result = CompileFailure(request.path, *error);
  } else {
    Fleet fleet(std::get<Program>(built), plan.loop.jobs);
    result = StressProgram(fleet, *source, plan, terminal.progress());
  }
  result.problem = kCustom;
  result.seed = seed;
  const std::optional<SizeRange> sizes = arguments.Sizes();
  result.coverage =
      fmt::format("from {}{}, seed {}", Printable(*arguments.Text("gen")),
                  sizes ? fmt::format(", sizes up to {}", source->largest_size()) : "", seed);
  if (sizes && source->largest_size() < sizes->high && !result.finding && !arguments.Has("shard")) {
    notes.push_back(fmt::format("the run ended before size {}; raise --duration", sizes->high));
  }
  result.notes.insert(result.notes.begin(), notes.begin(), notes.end());
  return result;
}

}  // namespace sharklab
