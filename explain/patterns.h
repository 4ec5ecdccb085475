#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/domain.h"
#include "explain/known_case.h"

// What a program's failures have in common.
namespace sharklab {

// It holds for every failing input, and for so few others that this is hardly chance.
struct InputPattern {
  // Of two that say as much, the earlier is given. `name` is a value in the first group, and a list
  // or a grid in the second.
  enum Kind {
    kIs,  // `other`, which is a number, a word, or another value's name
    kAtMost,
    kAtLeast,
    kBelow,
    kIsEven,
    kIsOdd,

    kAllEqual,
    kHasEqualValues,
    kHolds,  // `other`
    kHoldsANegative,
    kIsUnsorted,
  };

  Kind kind = kIs;
  std::string name;
  std::string other;

  auto operator<=>(const InputPattern&) const = default;
};

struct OutputPattern {
  enum Kind { kOffBy, kTooSmall, kTooLarge, kAnswerIs, kOutputIs };

  Kind kind = kOffBy;
  int64_t excess = 0;  // of kOffBy
  std::string text;    // of the last two
};

struct Patterns {
  std::vector<InputPattern> inputs;
  std::optional<OutputPattern> output;
  size_t failing = 0;  // cases that they were seen on
};

Patterns PatternsIn(Domain& domain, std::span<const KnownCase> cases);

}  // namespace sharklab
