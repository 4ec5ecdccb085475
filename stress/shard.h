#pragma once

#include <cstdint>

namespace sharklab {

// One of `count` disjoint shares of the case numbers. They are dealt in turn, so that every share
// has small cases early.
struct Shard {
  uint64_t index = 0;  // from 0
  uint64_t count = 1;

  uint64_t NumberOf(uint64_t place) const { return place * count + index; }
  uint64_t ShareOf(uint64_t cases) const { return cases / count + (index < cases % count ? 1 : 0); }
};

}  // namespace sharklab
