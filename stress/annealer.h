#pragma once

#include "base/anneal.h"
#include "base/progress.h"
#include "core/input.h"

namespace sharklab {

struct AnnealPlan {
  uint64_t seed = 0;
  uint64_t rounds = 0;
  double seconds = 0;
  int jobs = 1;
};

// What to climb. Its functions are called from many threads.
struct Landscape {
  std::function<Input(Random& random)> start;
  std::function<void(Random& random, Input& input)> mutate;
  std::function<int64_t(const Input& input)> score;
  Cooling first_round;
};

struct AnnealResult {
  Scored<Input> best;
  uint64_t round = 0;  // the one that found it, from 0
  uint64_t tried = 0;
  double seconds = 0;
};

// Anneals from one new start after another, on all workers. Rounds grow longer, so that a short
// search finishes some and a long one digs deep. Round i depends on the seed and i alone.
AnnealResult AnnealInRounds(const Landscape& landscape, const AnnealPlan& plan,
                            const ProgressSink& progress);

}  // namespace sharklab
