#include <array>
#include <set>

#include "base/files.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "bench/ranking.h"
#include "cli/bench_plan.h"
#include "cli/commands.h"
#include "cli/custom_problem.h"
#include "cli/report_file.h"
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

// More where there is less to time. Each is a whole number of Williams squares for most tables.
int DefaultRounds(const BenchPlan& plan) {
  return plan.sweep ? 12 : plan.workloads.size() > 1 ? 24 : 48;
}

BenchResult Bench(const Arguments& arguments, Terminal& terminal) {
  const std::optional<uint64_t> rounds = arguments.Count("rounds", kFewestRounds, 1000);
  const BenchPlan plan = PlanBench(arguments, terminal);
  BenchResult result{.problem = plan.problem,
                     .baseline = plan.baseline,
                     .seed = BenchSeed(arguments),
                     .rounds = static_cast<int>(rounds.value_or(DefaultRounds(plan))),
                     .sweep = plan.sweep,
                     .machine = ThisMachine(),
                     .notes = plan.notes};
  const RoundPlan each{result.rounds, plan.baseline, plan.sweep ? 0.03 : 0.2};
  try {
    for (const auto& make_workload : plan.workloads) {
      result.workloads.push_back(
          RunWorkload(make_workload(), plan.entries, each, terminal.progress()));
    }
  } catch (const Interruption&) {
    result.interrupted = true;
  }
  if (IsNoisy(result)) {
    result.notes.push_back(
        "the timings are noisy, so close entries may share a rank. Close other "
        "programs, or try --rounds " +
        std::to_string(std::min(1000, 3 * result.rounds)));
  }
  return result;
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
  const BenchResult result = Bench(arguments, terminal);
  terminal.Print(arguments.Has("json") ? BenchJson(result) : BenchText(result, terminal.style()));
  for (const std::string& note : result.notes) terminal.Note(note);
  for (size_t i = 0; i < files.size(); ++i) {
    files[i].Write([&] { return kBenchFormats[i].render(result); });
  }
  bool fault = false;
  for (const WorkloadResult& workload : result.workloads) {
    for (const EntryResult& entry : workload.entries) fault |= entry.verdict != Verdict::kAC;
  }
  return ExitCode(fault, result.interrupted);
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
      .flags = {"workload", "boards",      "size",         "cases",     "rounds",   "seed",
                "lang",     "time-limit",  "memory-limit", "gen",       "gen-args", "ref",
                "checker",  "validator",   "exact",        "tolerance", "json",     "csv",
                "markdown", "gbench-json", "html",         "svg"},
      .examples = {{"bench baby", "every solver on every workload"},
                   {"bench baby level-bfs mine.cpp friend.py", "programs beside a solver"},
                   {"bench baby --size 2..20 --workload full --html growth.html", "growth with N"},
                   {"bench custom a.cpp b.cpp --gen gen.py --ref brute.py", "another problem"}},
      .run = RunBench};
}

}  // namespace sharklab
