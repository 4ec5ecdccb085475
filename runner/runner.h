#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/verdict.h"

namespace sharklab {

struct Job {
  std::string_view input;
  std::vector<std::string> arguments;
  bool both_ways = false;  // run it cold as well, if it runs warm
};

// The sample of a run's cases that go both ways: powers of two, then every 1,024th. A cold run
// costs about as much as a hundred warm ones.
inline bool RunsBothWays(uint64_t number) {
  return number % 1024 == 0 || std::has_single_bit(number);
}

// How one run ended. Its verdict is AC if it ended cleanly: the runner does not judge answers.
struct Outcome {
  Verdict verdict = Verdict::kAC;
  std::string reason;  // in words, unless AC
  int exit_code = 0;   // -1 if it did not exit by itself
  std::string out;
  std::string err;  // the end of it
  double seconds = 0;
  int64_t peak_bytes = 0;
};

struct Rejection {
  size_t index = 0;
  Outcome outcome;  // always of a cold run
};

// Whether job `index` went as it should. It may be asked again about a rerun; the last answer
// holds.
using Accept = std::function<bool(size_t index, const Outcome& outcome)>;

// Runs one program, for one thread at a time.
class Runner {
 public:
  virtual ~Runner() = default;

  // Runs the jobs in order, each with `seconds` of CPU time, up to the first that is not accepted.
  // Throws Interruption on an interrupt.
  virtual std::optional<Rejection> FirstRejected(std::span<const Job> jobs, double seconds,
                                                 const Accept& accept) = 0;
};

}  // namespace sharklab
