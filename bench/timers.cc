#include "bench/timers.h"

#include <ctime>

#include <benchmark/benchmark.h>

#include "base/clock.h"
#include "runner/cold_executor.h"
#include "runner/hosts/warm_host.h"

namespace sharklab {
namespace {

// Keeps the time in place of printing it.
struct Collector : benchmark::BenchmarkReporter {
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    seconds = runs.at(0).cpu_accumulated_time;
  }

  std::optional<double> seconds;
};

double SecondsOfAPass(const Executor& solver, const Batch& batch) {
  const auto pass = [&](benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) solver.Solve(batch);
  };
  benchmark::RegisterBenchmark("pass", pass)->Iterations(1)->Repetitions(1);
  Collector collector;
  benchmark::RunSpecifiedBenchmarks(&collector, "pass");
  benchmark::ClearRegisteredBenchmarks();
  if (collector.seconds) return *collector.seconds;
  throw Error("Google Benchmark ran nothing; unset any BENCHMARK_ environment variables");
}

}  // namespace

double TimeSolver(const Executor& solver, std::span<const Job> jobs, std::span<const Job> others) {
  // Reading the clock takes as long as a quick solver needs for a board.
  const double idle = std::min(SecondsOfAPass(solver, {}), SecondsOfAPass(solver, {}));
  // Brings the code and its tables back into the cache after the other entries. Gathering does the
  // same for the inputs.
  for (const Job& job : others) solver.Solve(Batch(job.input));
  std::vector<Input> inputs;
  for (const Job& job : jobs) inputs.push_back(job.input);
  const double seconds = SecondsOfAPass(solver, Batch::Gathered(inputs)) - idle;
  return std::max(1.0, seconds * 1e9 / static_cast<double>(jobs.size()));
}

std::optional<double> TimeVariant(const Program& program, std::span<const Job> jobs,
                                  std::span<const Job> others, const Accept& accept) {
  std::string boards;
  for (const auto part : {others, jobs}) {
    for (const Job& job : part) boards += job.input.text();
  }
  Program whole_pass = program;
  whole_pass.limits.seconds *= static_cast<double>(others.size() + jobs.size());
  const Outcome run = ColdExecutor(whole_pass)
                          .RunOne({Input::Of(Text{boards}), {std::to_string(others.size())}}, {});
  const std::vector<std::string_view> lines = Lines(run.out);
  if (run.verdict != Verdict::kAC || lines.size() != jobs.size() + 1) {
    accept(0, run);
    return std::nullopt;
  }
  for (size_t i = 0; i < jobs.size(); ++i) {
    if (!accept(i, {.out = std::string(lines[i])})) return std::nullopt;
  }
  return std::max(1.0,
                  NumberIn<double>(lines.back()).value_or(0) / static_cast<double>(jobs.size()));
}

bool RunsInOneProcess(const Program& program, const Job& job) {
  return !program.host_command.empty() &&
         !WarmHost(program).Run({&job, 1}, program.limits.seconds).forked;
}

bool CoreIsShared() {
  // Longer than the scheduler lets one program keep a core that others want.
  constexpr std::clock_t kSpin = CLOCKS_PER_SEC / 100;
  const Stopwatch wall;
  for (const std::clock_t start = std::clock(); std::clock() - start < kSpin;) {
  }
  return wall.Seconds() > 1.25 * kSpin / CLOCKS_PER_SEC;
}

std::optional<double> TimeProgram(const Program& program, bool warm, std::span<const Job> jobs,
                                  const Job& other, const Accept& accept) {
  // A new host each round, so that one lucky or unlucky memory layout cannot decide a ranking.
  WarmHost host(program);
  // Its first case pays for page faults and lazy loading, and is left out.
  if (warm) host.Run({&other, 1}, program.limits.seconds);
  double seconds = 0;
  for (size_t done = 0; done < jobs.size();) {
    std::vector<Outcome> outcomes;
    if (warm) outcomes = host.Run(jobs.subspan(done), program.limits.seconds).outcomes;
    warm = !outcomes.empty();
    if (!warm) outcomes = {ColdExecutor(program).RunOne(jobs[done], {})};
    for (const Outcome& outcome : outcomes) {
      // Only a cold run can condemn it.
      if (!accept(done, outcome) &&
          (!warm || !accept(done, ColdExecutor(program).RunOne(jobs[done], {}))))
        return std::nullopt;
      seconds += std::min(outcome.seconds, outcome.seconds_of_call.value_or(kForever));
      ++done;
    }
  }
  // Never nothing, since ratios are taken.
  return std::max(1.0, seconds * 1e9 / static_cast<double>(jobs.size()));
}

}  // namespace sharklab
