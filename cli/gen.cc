#include <fmt/core.h>

#include "base/files.h"
#include "base/text.h"
#include "cli/bench_plan.h"
#include "cli/commands.h"
#include "cli/problems.h"
#include "stress/case_files.h"

namespace sharklab {
namespace {

template <typename Board>
struct Series {
  uint64_t count = 0;
  std::function<NamedBoard<Board>(uint64_t number)> board;
};

template <typename Board>
Series<Board> SeriesOf(const Catalog<Board>& catalog, const Arguments& arguments,
                       Terminal& terminal) {
  using Named = NamedBoard<Board>;
  if (arguments.Has("suite")) {
    arguments.Forbid({"seed", "family", "workload", "size", "cases"}, "with --suite");
    const std::vector<Named> suite = catalog.suite();
    return {suite.size(), [suite](uint64_t number) { return suite[number]; }};
  }
  if (arguments.Has("workload")) {
    arguments.Forbid({"family"}, "with --workload");
    const SizeRange sizes = arguments.Sizes().value_or(catalog.sizes);
    if (arguments.Texts("workload").size() > 1 ||
        (arguments.Has("size") && sizes.low < sizes.high)) {
      throw Error("gen takes one --workload, at one --size");
    }
    CheckSizes(sizes, catalog.sizes);
    const Family<Board>& workload =
        FindByName(catalog.workloads, "workload", *arguments.Text("workload"));
    CheckFits(workload, "workload", sizes.high);
    return {arguments.Cases().value_or(catalog.workload_boards),
            [&workload, sizes, seed = BenchSeed(arguments)](uint64_t number) {
              return Named{"", WorkloadBoard(workload, sizes.high, seed, number)};
            }};
  }
  const StreamOptions options = arguments.Stream();
  const BoardStream<Board> stream(catalog, options);
  if (!arguments.Has("seed")) terminal.Note(fmt::format("--seed {}", options.seed));
  return {arguments.Cases().value_or(1), [stream](uint64_t number) {
            return Named{"", stream(number)};
          }};
}

template <typename Board>
void Generate(const Problem<Board>& problem, const Arguments& arguments, Terminal& terminal) {
  const Series<Board> series = SeriesOf(problem.catalog, arguments, terminal);
  const uint64_t count = series.count;
  const std::optional<std::string> folder = arguments.Text("out");
  if (folder) CreateFolder(*folder);
  const size_t digits = std::max<size_t>(3, std::to_string(count).size());
  std::string pending;
  for (uint64_t number = 0; number < count; ++number) {
    const auto [name, board] = series.board(number);
    if (!folder) {
      pending += Write(board);
      if (pending.size() > 1 << 16) terminal.Print(std::exchange(pending, ""));
      continue;
    }
    const fs::path stem =
        fs::path(*folder) / fmt::format("{:0{}}{}", number, digits, name.empty() ? "" : "-" + name);
    if (!SaveCase(stem, Write(board),
                  std::to_string(problem.subject.reference.solve(board)) + '\n')) {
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
          .flags = {"seed", "family", "size", "cases", "suite", "workload", "out"},
          .examples = {{"gen baby --family corridor --size 20", "one board"},
                       {"gen teen --cases 50 --seed 1 --out cases", "random cases with answers"},
                       {"gen baby --suite --out tests", "a test set for a problem setter"}},
          .run = RunGen};
}

}  // namespace sharklab
