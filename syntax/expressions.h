#pragma once

#include "syntax/tokens.h"

// The parts of an expression, as far as its tokens show them.
namespace sharklab::syntax {

inline constexpr std::string_view kAssignments = "= += -= *= /= //= %= |= &= ^= <<= >>= **=";
inline constexpr std::string_view kComparisons = "< <= > >= == != === !==";

// How tightly the operator there binds: 0 for a token that ends an expression, and -1 for any that
// is neither. The constants name some of the levels between.
int Precedence(const Tokens& tokens, size_t at);
inline constexpr int kBindsAsAnd = 2;
inline constexpr int kBindsAsSum = 10;

// The level of the operator that acts last, outside all brackets; above every level if it has none.
int Looseness(const Tokens& tokens, Span span);

// The name, call or bracket that starts there, with its indices and members.
Span ValueFrom(const Tokens& tokens, size_t first, Span within);

// The operands of the binary operator there.
Span LeftOperand(const Tokens& tokens, size_t at, Span within);
Span RightOperand(const Tokens& tokens, size_t at, Span within);

// The name there follows a dot or the like, and so is no variable.
bool IsMember(const Tokens& tokens, size_t at);

// Whether `code` gives that value a new one: by an assignment, a step, or reading into it.
bool IsWritten(const Tokens& tokens, Span value, Span code);

// As Tokens::Find, but within brackets too.
size_t FindAnywhere(const Tokens& tokens, Span span, std::string_view words);
inline bool Mentions(const Tokens& tokens, Span span, std::string_view words) {
  return FindAnywhere(tokens, span, words) < span.end;
}

}  // namespace sharklab::syntax
