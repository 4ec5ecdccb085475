#pragma once

#include <string>
#include <vector>

#include "bench/entry.h"
#include "bench/google_timer.h"
#include "problems/row_reader.h"
#include "problems/solver.h"

namespace sharklab {

// A built-in solver, timed on boards that have already been read.
template <typename Board>
class SolverEntry : public Entry {
 public:
  explicit SolverEntry(const Solver<Board>& solver) : solver_(solver) {}

  EntryResult Check(const Workload& workload) override {
    EntryResult result{.name = std::string(solver_.name)};
    boards_.clear();
    for (size_t i = 0; i < workload.inputs.size(); ++i) {
      const Board& board = boards_.emplace_back(ReadOne<Board>(workload.inputs[i]));
      const std::string answer = std::to_string(solver_.solve(board));
      if (answer == workload.answers[i]) continue;
      result.verdict = Verdict::kWA;
      result.fault = "expected " + workload.answers[i] + ", got " + answer;
      break;
    }
    return result;
  }

  double Time() override {
    // Brings the boards, the code and its tables back into the cache after the other entries.
    const std::vector<Board> boards = boards_;
    for (size_t i = boards.size() * 7 / 8; i < boards.size(); ++i) solver_.solve(boards[i]);
    return TimeWithGoogleBenchmark(boards.size(),
                                   [&](size_t i) { return solver_.solve(boards[i]); });
  }

 private:
  Solver<Board> solver_;
  std::vector<Board> boards_;
};

}  // namespace sharklab
