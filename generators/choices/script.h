#pragma once

// An input as the sequence of choices that made it. This file, scales.h, limits.h and chooser.h are
// also compiled into users' validators, so they use C++17 and nothing of sharklab's but Random.

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace sharklab::choices {

// A place in a spec or a validator that asks for a value.
using SiteId = uint64_t;

struct Choice {
  int64_t value = 0;
  int64_t low = 0;
  int64_t high = 0;
  SiteId site = 0;
};

inline int64_t Simplest(int64_t low, int64_t high) { return std::clamp<int64_t>(0, low, high); }
// For any two, though their difference may not fit.
inline uint64_t Distance(int64_t a, int64_t b) {
  return static_cast<uint64_t>(std::max(a, b)) - static_cast<uint64_t>(std::min(a, b));
}
// So few values are letters or kinds, and not numbers.
inline bool IsAnAlphabet(int64_t low, int64_t high) {
  constexpr uint64_t kMostLetters = 128;
  return Distance(low, high) < kMostLetters;
}
inline int64_t Plus(int64_t value, uint64_t more) {
  return static_cast<int64_t>(static_cast<uint64_t>(value) + more);
}

template <typename Set>
bool Holds(const Set& set, const typename Set::key_type& key) {
  return set.find(key) != set.end();
}

// A condition that a site's values are drawn to keep. "Last" is the choice just before, at any
// site.
enum class Rule : int64_t {
  kFree,
  kNotLast,
  kAboveLast,
  kAtLeastLast,
  kBelowLast,
  kAtMostLast,
  kDistinct,
  kRising,
  kNotFalling,
  kFalling,
  kLeast,
  kEcho,       // the latest value of the site `argument`
  kAmong,      // the bits of `argument`, counted from the lower bound
  kEdgeStart,  // with the next: first a spanning tree, then new edges, each from low to high
  kEdgeEnd,
};

struct SitePlan {
  SiteId site = 0;
  Rule rule = Rule::kFree;
  uint64_t argument = 0;
  uint64_t second_argument = 0;
  // For a site that decides how large the input is: the range to draw from, as far as its own
  // bounds allow.
  bool is_size = false;
  bool from_low = false;  // that range is counted from its lower bound
  int64_t least = 0;
  int64_t most = 0;
};

struct Settings {
  uint64_t seed = 0;
  uint64_t magnitude = UINT64_MAX;   // how far from the simplest any other value may be
  uint64_t soft_limit = UINT64_MAX;  // choices, after which sizes are the least that they can be
  uint64_t hard_limit = UINT64_MAX;
  uint64_t wild = 0;   // how many of the first draws follow no plan
  bool plain = false;  // all values are uniform
  bool draws = true;   // if not, a value that is not replayed is the simplest
  bool records = true;
  // For a trial of a bound: a site that runs out of its replay starts it again, and no value is
  // rounded.
  bool probes = false;
  // Some of the numbers in the programs' sources. 0 stands for none.
  std::array<int64_t, 4> literals{};
};

// How to make one input.
struct Script {
  Settings settings;
  std::vector<SitePlan> plans;
  // Each site takes its own in turn, brought within its bounds.
  std::vector<Choice> replay;
};

// What a validator that is run backwards says first. The choices, the open sites, the failure and
// the text follow.
struct Report {
  uint64_t ok = 0;
  uint64_t progress = 0;
  uint64_t choices = 0;
  uint64_t open_sites = 0;
  uint64_t failure_bytes = 0;
  uint64_t check = 0;
};

// Its failure when it has no room for more.
inline constexpr const char* kTooLargeReport = "too large";

// What it is told first. The plans, the replay, the limits and any text to read follow.
struct Orders {
  Settings settings;
  uint64_t plans = 0;
  uint64_t replay = 0;
  uint64_t limits = 0;
  uint64_t reads = 0;
};

}  // namespace sharklab::choices
