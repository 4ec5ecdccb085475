#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>

#include "base/interrupt.h"

namespace sharklab {

template <typename Value>
struct Shrunk {
  Value value;
  bool minimal = false;  // no single simpler step still fails
};

// Greedy shrinking that knows nothing of the domain. `simpler(value)` lists candidates, boldest
// first. `first_failing(span)` gives the index of the first that fails, if any; it may throw
// Interruption to settle for the best so far. `budget` counts candidates tried.
template <typename Value, typename Simpler, typename FirstFailing>
Shrunk<Value> Shrink(Value value, Simpler simpler, FirstFailing first_failing, size_t budget) {
  // After a success the search goes on from the same place and wraps round: the bolder steps
  // before it have only just been refused.
  for (size_t place = 0;;) {
    auto candidates = simpler(value);
    if (place >= candidates.size()) place = 0;
    std::rotate(candidates.begin(), candidates.begin() + place, candidates.end());
    const auto tried =
        std::span<const Value>(candidates).first(std::min(budget, candidates.size()));
    std::optional<size_t> failing;
    try {
      failing = first_failing(tried);
    } catch (const Interruption&) {
      return {std::move(value), false};
    }
    if (!failing) return {std::move(value), tried.size() == candidates.size() && !Interrupted()};
    budget -= *failing + 1;
    place = (place + *failing) % candidates.size();
    value = std::move(candidates[*failing]);
  }
}

// A `first_failing` for Shrink from a test of one candidate.
template <typename Fails>
auto FirstWhere(Fails fails) {
  return [fails](auto candidates) -> std::optional<size_t> {
    for (size_t i = 0; i < candidates.size() && !Interrupted(); ++i) {
      if (fails(candidates[i])) return i;
    }
    return std::nullopt;
  };
}

}  // namespace sharklab
