#include <fmt/core.h>

#include "base/files.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/problems.h"
#include "stress/case_files.h"

namespace sharklab {
namespace {

template <typename Board>
void Generate(const Problem<Board>& problem, const Arguments& arguments, Terminal& terminal) {
  const bool from_suite = arguments.Has("suite");
  if (from_suite) arguments.Forbid({"seed", "family", "size", "cases"}, "with --suite");
  const std::vector<NamedBoard<Board>> suite =
      from_suite ? problem.catalog.suite() : std::vector<NamedBoard<Board>>();
  const StreamOptions options = arguments.Stream();
  const BoardStream<Board> stream(problem.catalog, options);
  const uint64_t count = from_suite ? suite.size() : arguments.Cases().value_or(1);
  if (!from_suite && !arguments.Has("seed")) terminal.Note(fmt::format("--seed {}", options.seed));

  const std::optional<std::string> folder = arguments.Text("out");
  if (folder) CreateFolder(*folder);
  const size_t digits = std::max<size_t>(3, std::to_string(count).size());
  std::string pending;
  for (uint64_t number = 0; number < count; ++number) {
    const Board board = from_suite ? suite[number].board : stream(number);
    if (!folder) {
      pending += Write(board);
      if (pending.size() > 1 << 16) terminal.Print(std::exchange(pending, ""));
      continue;
    }
    const fs::path stem =
        fs::path(*folder) /
        fmt::format("{:0{}}{}", number, digits, from_suite ? "-" + suite[number].name : "");
    if (!SaveCase(stem, Write(board), std::to_string(problem.subject.reference.solve(board)))) {
      throw Error(Quoted(stem.native()) + " already names a different case; use another --out");
    }
  }
  terminal.Print(pending);
  if (folder) terminal.Note(fmt::format("wrote {} to {}", Counted(count, "case"), *folder));
}

int RunGen(const Arguments& arguments, Terminal& terminal) {
  std::visit([&](const auto& problem) { Generate(problem, arguments, terminal); },
             FindProblem(arguments.operands()[0]));
  return kExitOk;
}

}  // namespace

Command GenCommand() {
  return {.name = "gen",
          .operands = "PROBLEM",
          .fewest_operands = 1,
          .most_operands = 1,
          .summary = "Generate boards",
          .details =
              "They go to stdout, or with --out into .in and .ans files. With the same "
              "flags, they are the boards that stress tries.",
          .flags = {"seed", "family", "size", "cases", "suite", "out"},
          .examples = {{"gen baby --family corridor --size 20", "one board"},
                       {"gen teen --cases 50 --seed 1 --out cases", "random cases with answers"},
                       {"gen baby --suite --out tests", "a test set for a problem setter"}},
          .run = RunGen};
}

}  // namespace sharklab
