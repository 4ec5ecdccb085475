#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace sharklab {

// Where a long job stands.
struct Progress {
  std::string_view stage;
  uint64_t done = 0;
  std::string_view unit;  // what `done` counts; empty if it counts nothing
  double fraction = -1;   // of the stage; negative if unknown
};

// Called from one thread at a time.
using ProgressSink = std::function<void(const Progress&)>;

inline void IgnoreProgress(const Progress& /*progress*/) {}

}  // namespace sharklab
