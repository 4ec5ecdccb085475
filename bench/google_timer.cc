#include "bench/google_timer.h"

#include <vector>

#include <benchmark/benchmark.h>

#include "base/error.h"

namespace sharklab {
namespace {

// Keeps the runs in place of printing them.
class Collector : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& report) override {
    runs_.insert(runs_.end(), report.begin(), report.end());
  }
  const std::vector<Run>& runs() const { return runs_; }

 private:
  std::vector<Run> runs_;
};

}  // namespace

double TimeWithGoogleBenchmark(size_t count, const std::function<int(size_t)>& step) {
  const auto pass = [&](benchmark::State& state) {
    size_t index = 0;
    for ([[maybe_unused]] auto iteration : state) {
      int answer = step(index++);
      benchmark::DoNotOptimize(answer);
    }
  };
  benchmark::ClearRegisteredBenchmarks();
  benchmark::RegisterBenchmark("pass", pass)
      ->Iterations(static_cast<benchmark::IterationCount>(count))
      ->Repetitions(1);
  Collector collector;
  benchmark::RunSpecifiedBenchmarks(&collector, "pass");
  benchmark::ClearRegisteredBenchmarks();
  if (collector.runs().empty()) {
    throw Error("Google Benchmark ran nothing; unset any BENCHMARK_ environment variables");
  }
  return collector.runs().front().real_accumulated_time * 1e9 / static_cast<double>(count);
}

}  // namespace sharklab
