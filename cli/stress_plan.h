#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/problems.h"
#include "cli/values.h"
#include "generators/board_stream.h"
#include "stress/case_files.h"
#include "stress/first_failure.h"

// Turns the flags of `stress` into the boards to try and the time to spend.
namespace sharklab {

inline fs::path FindingsFolder(const Arguments& arguments) {
  return arguments.Text("out").value_or("sharklab-out");
}

inline Shard ShardOf(const Arguments& arguments) {
  if (!arguments.Has("shard")) return {};
  if (!arguments.Has("exhaustive") && !(arguments.Has("seed") && arguments.Has("cases"))) {
    throw Error(
        "--shard needs --seed with --cases, or --exhaustive, so that all shards share one run");
  }
  return ParseShard("shard", *arguments.Text("shard"));
}

// Of the whole run, not of one shard.
inline Loop LoopOf(const Arguments& arguments) {
  constexpr double kDefaultSeconds = 5;
  Loop loop{.cases = arguments.Cases().value_or(kEndless), .jobs = arguments.Jobs()};
  const bool ends_by_count = arguments.Has("cases") || arguments.Has("exhaustive");
  loop.seconds = arguments.Seconds("duration").value_or(ends_by_count ? kForever : kDefaultSeconds);
  return loop;
}

inline std::string SizesText(SizeRange sizes) {
  return "N=" + std::to_string(sizes.low) +
         (sizes.high > sizes.low ? ".." + std::to_string(sizes.high) : "");
}

template <typename Board>
struct StressPlan {
  BoardPlan<Board> boards;
  Loop loop;
  StreamOptions options;
  std::string coverage;
  std::vector<std::string> notes;
};

template <typename Board>
void PlanEveryBoard(const Problem<Board>& problem, const Arguments& arguments,
                    StressPlan<Board>& plan) {
  const Catalog<Board>& catalog = problem.catalog;
  arguments.Forbid({"family"}, "with --exhaustive");
  if (catalog.count_all == nullptr) {
    throw Error(std::string(problem.name) + " has too many boards for --exhaustive");
  }
  const SizeRange sizes = plan.options.sizes.value_or(SizeRange{});
  if (sizes.low != sizes.high || sizes.low < catalog.sizes.low ||
      sizes.low > catalog.largest_enumerable) {
    throw Error("--exhaustive needs one --size from " + std::to_string(catalog.sizes.low) + " to " +
                std::to_string(catalog.largest_enumerable));
  }
  const uint64_t all = catalog.count_all(sizes.low);
  plan.loop.cases = std::min(plan.loop.cases, all);
  plan.boards.generate = [&catalog, sizes](uint64_t i) { return catalog.nth_of_all(sizes.low, i); };
  plan.coverage = "of all " + Grouped(all) + " boards with " + SizesText(sizes);
}

template <typename Board>
StressPlan<Board> PlanStress(const Problem<Board>& problem, const Arguments& arguments) {
  StressPlan<Board> plan{.loop = LoopOf(arguments), .options = arguments.Stream()};
  const StreamOptions& options = plan.options;
  plan.boards.shard = ShardOf(arguments);
  if (arguments.Has("exhaustive")) {
    PlanEveryBoard(problem, arguments, plan);
  }
  plan.loop.cases = plan.boards.shard.ShareOf(plan.loop.cases);
  if (arguments.Has("exhaustive")) return plan;
  plan.boards.generate = BoardStream<Board>(problem.catalog, options);
  plan.coverage = (options.family ? "family " + *options.family : "all families") + ", " +
                  SizesText(options.sizes.value_or(problem.catalog.sizes)) + ", seed " +
                  std::to_string(options.seed);
  if (arguments.Has("no-suite") || options.family || options.sizes || plan.boards.shard.index > 0)
    return plan;

  plan.boards.suite = problem.catalog.suite();
  for (const fs::path& file : SavedFindings(FindingsFolder(arguments), problem.name)) {
    try {
      plan.boards.saved.push_back({file.stem(), ReadOne<Board>(ReadFile(file), file)});
    } catch (const Error& error) {
      plan.notes.push_back(std::string("skipped a saved finding: ") + error.what());
    }
  }
  return plan;
}

}  // namespace sharklab
