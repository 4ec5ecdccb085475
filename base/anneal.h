#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "base/random.h"

namespace sharklab {

template <typename Value>
struct Scored {
  Value value;
  int64_t score = -1;
};

struct Cooling {
  int64_t steps = 0;
  // At first, the loss in hundredths of a point that is accepted half of the time. It falls evenly
  // to nothing, and at nothing the search drifts among values that are no worse.
  int64_t heat = 0;
};

// Simulated annealing in integers alone, so that every platform ends on the same value. Returns the
// last of the best values seen. `score(value)` may return an empty optional to end the search.
template <typename Value, typename Mutate, typename Score>
Scored<Value> Anneal(Random& random, const Value& start, const Mutate& mutate, Score score,
                     Cooling cooling) {
  Scored<Value> current{start};
  Scored<Value> best = current;
  for (int64_t left = cooling.steps; left >= 0; --left) {
    Value changed = current.value;
    if (left < cooling.steps) mutate(random, changed);
    const std::optional<int64_t> points = score(changed);
    if (!points) break;
    // Each further multiple of the heat is half as likely.
    const uint64_t bits = random.Next();
    const int64_t sixteenths = 16 * std::countl_zero(bits | 0xFFFF) + (bits & 15);
    const int64_t allowed = cooling.heat * left / (cooling.steps + 1) * sixteenths / 16;
    if ((current.score - *points) * 100 > allowed) continue;
    current = {changed, *points};
    if (current.score >= best.score) best = current;
  }
  return best;
}

// A random walk from `value` among those that score within `percent` of it.
template <typename Value, typename Mutate, typename Score>
Value Wander(Random& random, Value value, const Mutate& mutate, Score score, int steps,
             int percent) {
  const int least = score(value) * (100 - percent) / 100;
  for (int step = 0; step < steps; ++step) {
    Value changed = value;
    mutate(random, changed);
    if (score(changed) >= least) value = changed;
  }
  return value;
}

}  // namespace sharklab
