#include "bench/bench.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/files.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "bench/entries.h"
#include "cli/commands.h"
#include "cli/report_file.h"
#include "cli/requests.h"
#include "report/bench_report.h"
#include "report/page.h"

namespace sharklab {
namespace {

struct BenchFormat {
  const char* flag;
  std::string_view mark;
  std::string (*render)(const BenchResult&);
};

constexpr auto kBenchFormats = std::to_array<BenchFormat>({
    {"csv", kCsvMark, BenchCsv},
    {"markdown", kMarkdownMark, BenchMarkdown},
    {"gbench-json", kGoogleBenchmarkMark, BenchGoogleJson},
    {"html", kPageStart, BenchPage},
    {"svg", kSvgMark, BenchSvg},
});

BenchRequest BenchRequestOf(const Arguments& arguments) {
  if (arguments.Has("boards") && !arguments.Has("workload"))
    arguments.Forbid({"size", "cases"}, "with --boards");
  return {.entries = {arguments.operands().begin() + 1, arguments.operands().end()},
          .solvers = arguments.Texts("solver"),
          .workloads = arguments.Texts("workload"),
          .paths = arguments.Texts("boards"),
          .sizes = arguments.Sizes(),
          .cases = arguments.Count("cases", 1, 100'000),
          .rounds = arguments.Count("rounds", kFewestRounds, 1000),
          .seed = arguments.Seed().value_or(kWorkloadSeed),
          .profiles = arguments.Has("profile"),
          .jobs = arguments.Jobs(),
          .builds = EachProgramOptionsOf(arguments)};
}

int RunBench(const Arguments& arguments, Terminal& terminal) {
  std::vector<ReportFile> files;
  files.reserve(kBenchFormats.size());
  std::set<fs::path> paths;
  for (const BenchFormat& format : kBenchFormats) {
    files.emplace_back(arguments, format.flag, format.mark);
    const std::optional<std::string> path = arguments.Text(format.flag);
    if (path && !paths.insert(fs::absolute(*path).lexically_normal()).second) {
      throw Error(Quoted(*path) + " is named for two reports");
    }
  }
  CatchInterrupts();
  const BenchRequest request = BenchRequestOf(arguments);
  const Problem problem = OpenProblem(ProblemRequestOf(arguments, arguments.Text("boards")));
  TellOfADraft(problem, terminal);
  const auto is_program = [&](const std::string& entry) { return NamesAProgram(problem, entry); };
  if (!arguments.Has("ref") && arguments.folder().empty() && request.solvers.empty() &&
      std::ranges::none_of(request.entries, is_program)) {
    arguments.Forbid(kProgramFlags, "without a program");
    arguments.Forbid({"profile"}, "without a program");
  }

  BuildTogether(problem, request.paths.empty(), {}, arguments.Jobs(), terminal.progress());
  const BenchResult result = Bench(problem, request, terminal.progress());
  terminal.Report(arguments.Has("json") ? BenchJson(result) : BenchText(result, terminal.style()));
  terminal.Tell(result.notes);
  for (size_t i = 0; i < files.size(); ++i) {
    files[i].Write([&] { return kBenchFormats[i].render(result); });
  }
  if (!result.error.empty() && !result.AnyFault()) throw Error(result.error);
  if (!result.error.empty()) terminal.Note(result.error);
  return ExitCode(result.AnyFault(), result.interrupted);
}

}  // namespace

Command BenchCommand() {
  return {
      .name = "bench",
      .operands = "PROBLEM [ENTRY...]",
      .fewest_operands = 1,
      .most_operands = kAnyNumber,
      .summary = "Time and rank solvers and programs",
      .details =
          "An ENTRY with a / or a . in it is a program, and any other is a solver's name. With "
          "none, all solvers are timed. Answers are checked first, and the reference always "
          "runs as the baseline.",
      .flags = WithProblemFlags({"workload", "boards", "size", "cases", "rounds", "seed", "json",
                                 "csv", "markdown", "gbench-json", "html", "svg", "solver", "lang",
                                 "compiler", "flags", "cold", "jobs", "profile"}),
      .usual_flags = "workload profile solver html",
      .examples = {{"bench baby", "every solver on every workload"},
                   {"bench baby level-bfs mine.cpp friend.py", "programs beside a solver"},
                   {"bench baby --solver variant.cc", "your own solver beside the built-in ones"},
                   {"bench baby mine.cpp --flags -O0 --flags -O2",
                    "one program, built in two ways"},
                   {"bench baby --size 2..20 --workload full --html growth.html", "growth with N"},
                   {"bench custom a.cpp b.cpp --spec input.spec --profile",
                    "another problem's worst cases, and the hot lines"}},
      .run = RunBench};
}

}  // namespace sharklab
