#include "base/interrupt.h"
#include "cli/commands.h"
#include "cli/problems.h"
#include "report/catch_report.h"

namespace sharklab {
namespace {

template <typename Board>
CatchResult CountBoards(const Problem<Board>& problem, const Arguments& arguments,
                        Terminal& terminal) {
  CatchResult result{.problem = std::string(problem.name),
                     .streams = {arguments.Text("family").value_or("uniform"), "mix"}};
  CatchPlan& plan = result.plan;
  plan.seed = arguments.Seed().value_or(plan.seed);
  plan.seeds = arguments.Count("rounds", 1, 10'000).value_or(plan.seeds);
  plan.most_boards = arguments.Cases().value_or(plan.most_boards);
  plan.jobs = arguments.Jobs();
  const ProbeKit kit = problem.Kit();
  const DrawProbe one_family = [&](uint64_t seed, uint64_t number) {
    return ProbeOf(problem.model, BoardStream(problem.catalog, {seed, result.streams[0]})(number));
  };
  result.rows =
      CatchRates(kit.mistakes, std::vector{one_family, kit.draw}, plan, terminal.progress());
  return result;
}

int RunMistakes(const Arguments& arguments, Terminal& terminal) {
  CatchInterrupts();
  const CatchResult result =
      std::visit([&](const auto& problem) { return CountBoards(problem, arguments, terminal); },
                 FindProblem(arguments.operands()[0]));
  terminal.Print(arguments.Has("json") ? CatchJson(result) : CatchText(result));
  return kExitOk;
}

}  // namespace

Command MistakesCommand() {
  return {.name = "mistakes",
          .operands = "PROBLEM",
          .fewest_operands = 1,
          .most_operands = 1,
          .summary = "Count the boards that it takes to catch each known mistake",
          .details =
              "It compares one family, uniform by default, with the default mix. Each round has "
              "a seed of its own, and gives up after 5,000 boards or --cases.",
          .flags = {"family", "cases", "rounds", "seed", "jobs", "json"},
          .examples = {{"mistakes teen", "how weak uniform boards are"},
                       {"mistakes baby --family ties --cases 500", "what one family catches"}},
          .run = RunMistakes};
}

}  // namespace sharklab
