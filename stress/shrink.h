#pragma once

#include <cstddef>
#include <utility>

#include "base/interrupt.h"

namespace sharklab {

template <typename Value>
struct Shrunk {
  Value value;
  bool minimal = false;  // no single simpler step still fails
};

// Greedy shrinking that knows nothing of the domain. `simpler(value)` lists candidates, boldest
// first, and the first for which `fails` holds is taken. `budget` counts calls of `fails`, which
// may throw Interruption to settle for the best so far.
template <typename Value, typename Simpler, typename Fails>
Shrunk<Value> Shrink(Value value, Simpler simpler, Fails fails, int budget) {
  // After a success the search goes on from the same place and wraps round: the bolder steps
  // before it have only just been refused.
  for (size_t place = 0;;) {
    auto candidates = simpler(value);
    size_t refused = 0;
    try {
      for (; refused < candidates.size(); ++refused, ++place) {
        if (budget-- <= 0 || Interrupted()) return {std::move(value), false};
        if (place >= candidates.size()) place = 0;
        if (fails(candidates[place])) break;
      }
    } catch (const Interruption&) {
      return {std::move(value), false};
    }
    if (refused == candidates.size()) return {std::move(value), true};
    value = std::move(candidates[place]);
  }
}

}  // namespace sharklab
