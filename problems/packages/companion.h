#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problems/packages/package.h"

// A problem as the Competitive Companion extension sends it, which is also how cph stores one.
namespace sharklab {

inline constexpr size_t kMostCompanionBytes = 8 * kMegabyte;

struct SentProblem {
  std::string name;
  std::string contest;  // empty unless it came with the rest of that
  std::string url;
  std::string judge;  // the name of its site's rules; empty if there are none
  std::optional<double> seconds;
  std::optional<int64_t> memory_bytes;
  bool is_interactive = false;  // so that its samples are dialogues
  std::vector<SampleText> samples;
};

// Throws an Error that says what is wrong with it.
SentProblem SentProblemIn(const std::string& text);

}  // namespace sharklab
