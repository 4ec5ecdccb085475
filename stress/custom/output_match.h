#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "stress/case_source.h"

namespace sharklab {

// By default outputs match if their whitespace-separated tokens do.
struct MatchRule {
  bool exact = false;  // byte for byte
  // Numbers may be this far apart, absolutely or relative to the expected one.
  std::optional<double> tolerance;
};

// Where two outputs first fail to match, if they do.
std::optional<Divergence> Mismatch(const MatchRule& rule, std::string_view expected,
                                   std::string_view actual);

// "line 3, token 2: expected '7', got '8'", by the place in the actual output.
std::string MismatchText(const MatchRule& rule, std::string_view expected, std::string_view actual,
                         Divergence place);

}  // namespace sharklab
