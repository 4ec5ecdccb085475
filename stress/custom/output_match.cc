#include "stress/custom/output_match.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "base/text.h"

namespace sharklab {
namespace {

bool IsBlank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

// Moves `at` to the start of the next token, and returns it; empty at the end.
std::string_view TokenFrom(std::string_view text, size_t& at) {
  while (at < text.size() && IsBlank(text[at])) ++at;
  size_t end = at;
  while (end < text.size() && !IsBlank(text[end])) ++end;
  return text.substr(at, end - at);
}

std::optional<double> FiniteNumber(std::string_view token) {
  if (token.starts_with('+')) token.remove_prefix(1);
  double number = 0;
  const std::from_chars_result parsed = std::from_chars(token.begin(), token.end(), number);
  const bool whole = parsed.ec == std::errc() && parsed.ptr == token.end();
  return whole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

bool TokensMatch(const MatchRule& rule, std::string_view expected, std::string_view actual) {
  if (expected == actual) return true;
  if (!rule.tolerance) return false;
  const std::optional<double> right = FiniteNumber(expected);
  const std::optional<double> given = FiniteNumber(actual);
  // A hair more, so that a difference of exactly the tolerance survives rounding to binary.
  return right && given &&
         std::abs(*right - *given) <=
             *rule.tolerance * std::max(1.0, std::abs(*right)) * (1 + 1e-7);
}

}  // namespace

std::optional<Divergence> Mismatch(const MatchRule& rule, std::string_view expected,
                                   std::string_view actual) {
  if (expected == actual) return std::nullopt;
  if (rule.exact) {
    const size_t same = std::ranges::mismatch(expected, actual).in1 - expected.begin();
    return Divergence{same, same};
  }
  for (Divergence at;;) {
    const std::string_view right = TokenFrom(expected, at.expected);
    const std::string_view given = TokenFrom(actual, at.actual);
    if (!TokensMatch(rule, right, given)) return at;
    if (right.empty()) return std::nullopt;
    at = {at.expected + right.size(), at.actual + given.size()};
  }
}

std::string MismatchText(const MatchRule& rule, std::string_view expected, std::string_view actual,
                         Divergence place) {
  const auto shown = [&](std::string_view text, size_t at) {
    const std::string_view piece = rule.exact ? text.substr(at, 12) : TokenFrom(text, at);
    return piece.empty() ? "the end of the output" : Quoted(piece, 40);
  };
  const std::string_view before = actual.substr(0, place.actual);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return fmt::format("line {}, {} {}: expected {}, got {}", std::ranges::count(before, '\n') + 1,
                     rule.exact ? "byte" : "token",
                     1 + (rule.exact ? line.size() : Words(line).size()),
                     shown(expected, place.expected), shown(actual, place.actual));
}

}  // namespace sharklab
