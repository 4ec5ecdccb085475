#pragma once

#include <string>

#include "base/interrupt.h"
#include "base/names.h"
#include "base/stopwatch.h"
#include "stress/first_failure.h"
#include "stress/result.h"
#include "stress/shrink.h"
#include "stress/subject.h"

namespace sharklab {

// The first solver whose answer differs from the reference's, or null.
template <typename Board>
const Solver<Board>* Dissenter(const Subject<Board>& subject, const Board& board) {
  const int expected = subject.reference.solve(board);
  for (const Solver<Board>& solver : subject.solvers) {
    if (solver.solve(board) != expected) return &solver;
  }
  return nullptr;
}

template <typename Board>
Finding ShrunkDifference(const Subject<Board>& subject, const Solver<Board>& solver,
                         const NamedBoard<Board>& found) {
  constexpr size_t kSteps = 200'000;
  const auto differs = [&](const Board& board) {
    return solver.solve(board) != subject.reference.solve(board);
  };
  const Shrunk<Board> shrunk = Shrink(found.board, subject.simpler, FirstWhere(differs), kSteps);
  return {.culprit = std::string(solver.name),
          .origin = found.name,
          .input = Write(shrunk.value),
          .drawing = Draw(shrunk.value),
          .expected = std::to_string(subject.reference.solve(shrunk.value)),
          .actual = std::to_string(solver.solve(shrunk.value)),
          .minimal = shrunk.minimal};
}

// Checks every solver against the reference on typed boards, and shrinks the first difference.
template <typename Board>
StressResult DiffSolvers(const Subject<Board>& subject, const BoardPlan<Board>& plan, Loop loop,
                         const ProgressSink& progress) {
  const Stopwatch clock;
  StressResult result{.tested = NamesOf(subject.solvers)};
  const auto check = [&](const NamedBoard<Board>& named) {
    if (const Solver<Board>* solver = Dissenter(subject, named.board)) {
      result.verdict = Verdict::kWA;
      result.finding = ShrunkDifference(subject, *solver, named);
    }
  };
  const auto check_all = [&](const auto& boards, const std::string& kind, uint64_t& count) {
    for (; count < boards.size() && !result.finding; ++count) {
      check({kind + boards[count].name, boards[count].board});
    }
  };
  check_all(plan.saved, "saved finding ", result.saved_cases);
  check_all(plan.suite, "suite case ", result.suite_cases);

  if (!result.finding) {
    loop.seconds -= clock.Seconds();
    const auto agree = [&](int /*worker*/, uint64_t place) {
      return Dissenter(subject, plan.generate(plan.shard.NumberOf(place))) == nullptr;
    };
    const LoopResult looped = FirstFailure(loop, OneByOne(agree), progress);
    result.cases = looped.checked;
    if (looped.failed) {
      const uint64_t number = plan.shard.NumberOf(*looped.failed);
      check({"case " + std::to_string(number), plan.generate(number)});
      if (!result.finding) throw Error("a solver answered one board in two ways: it is not pure");
    }
  }
  result.seconds = clock.Seconds();
  result.interrupted = Interrupted();
  return result;
}

}  // namespace sharklab
