#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <tuple>

#include "base/interrupt.h"
#include "base/progress.h"
#include "base/stopwatch.h"
#include "base/workers.h"
#include "generators/anneal.h"

namespace sharklab {

struct HuntPlan {
  uint64_t seed = 0;
  uint64_t rounds = 0;
  double seconds = 0;
  int jobs = 1;
};

template <typename Board>
struct Quarry {
  std::function<Board(Random&)> start;
  void (*mutate)(Random&, Board&);
  // Called from many threads. Empty ends the hunt; it may also throw Interruption.
  std::function<std::optional<int64_t>(int worker, const Board&)> score;
  Cooling first_round;
  std::function<std::string(int64_t score)> text;
};

template <typename Board>
struct Catch {
  Scored<Board> best;
  uint64_t round = 0;  // the one that found it, from 0
  uint64_t boards = 0;
  double seconds = 0;
};

// Anneals from one new start after another, on all workers. Rounds grow longer, so that a short
// hunt finishes some and a long one digs deep. Round i depends on the seed and i alone.
template <typename Board>
Catch<Board> Hunt(const Quarry<Board>& quarry, const HuntPlan& plan, const ProgressSink& progress) {
  const Stopwatch clock;
  Catch<Board> caught;
  std::mutex mutex;
  std::atomic<uint64_t> next_round = 0;
  std::atomic<int64_t> highest = 0;
  std::atomic<bool> stop = false;

  const auto run_round = [&](int worker, uint64_t round) {
    uint64_t boards = 0;
    const auto score = [&](const Board& board) -> std::optional<int64_t> {
      if (stop && boards > 0) return std::nullopt;
      std::optional<int64_t> points;
      try {
        points = quarry.score(worker, board);
      } catch (const Interruption&) {
        points.reset();
      }
      ++boards;
      if (!points) stop = true;
      if (points && *points > highest) highest = *points;
      return points;
    };
    Random random(plan.seed, round);
    Cooling cooling = quarry.first_round;
    cooling.steps *= static_cast<int64_t>(1 + round / 2);
    const Scored<Board> best = Anneal(random, quarry.start(random), quarry.mutate, score, cooling);
    const std::lock_guard lock(mutex);
    caught.boards += boards;
    if (std::tie(best.score, caught.round) > std::tie(caught.best.score, round)) {
      caught.best = best;
      caught.round = round;
    }
  };
  const auto work = [&](int worker) {
    for (uint64_t round = 0; (round = next_round++) < plan.rounds && (round == 0 || !stop);) {
      run_round(worker, round);
    }
  };
  const auto tick = [&] {
    if (Interrupted() || clock.Seconds() > plan.seconds) stop = true;
    const uint64_t begun = std::min(next_round.load(), plan.rounds);
    const double by_rounds = static_cast<double>(begun) / static_cast<double>(plan.rounds);
    const std::string stage = "hunting, best " + quarry.text(highest);
    progress({stage, begun, "round", std::max(clock.Seconds() / plan.seconds, by_rounds)});
  };
  RunWorkers(plan.jobs, work, tick, stop);
  caught.seconds = clock.Seconds();
  return caught;
}

}  // namespace sharklab
