#pragma once

#include "core/problem.h"

namespace sharklab {

// In bytes. A longer input takes too long to be run for every edit that is tried.
inline constexpr size_t kLongInput = 5000;

// A case, and what a faulty program does with it.
struct KnownCase {
  Case given;
  Outcome outcome;
  bool is_random = false;  // and not the finding, or made from it

  bool fails() const { return outcome.verdict != Verdict::kAC; }
  bool is_long() const { return given.input.length() >= kLongInput; }
};

}  // namespace sharklab
