#include "syntax/expressions.h"

#include <algorithm>
#include <array>

namespace sharklab::syntax {
namespace {

constexpr std::array kLevels = {
    "|| or",     "&& and",    "not", "|",        "^", "&", "== != === !== in is",
    "< > <= >=", "<< >> >>>", "+ -", "* / // %", "**"};

bool BindsAtLeast(const Tokens& tokens, size_t at, int level) {
  return Precedence(tokens, at) < 0 || Precedence(tokens, at) >= level;
}

}  // namespace

int Precedence(const Tokens& tokens, size_t at) {
  const Token& token = tokens[at];
  if (token.in_type || (token.kind != Token::kSymbol && token.kind != Token::kKeyword)) return -1;
  for (int level = 0; level < std::ssize(kLevels); ++level) {
    if (token.Is(kLevels[level]))
      return tokens.EndsAValue(at - 1) || token.Is("not") ? level + 1 : -1;
  }
  // With a space before it, -> starts the body of a lambda.
  const bool is_arrow = token.Is("=>") || (token.Is("->") && token.begin > tokens[at - 1].end());
  const bool is_word = token.kind == Token::kKeyword && !token.Is("new");
  return is_word || is_arrow || token.Is(", ; ? :") || token.text.ends_with('=') ? 0 : -1;
}

int Looseness(const Tokens& tokens, Span span) {
  int loosest = static_cast<int>(kLevels.size()) + 1;
  for (size_t at = span.first; at < span.end; at = tokens.Skip(at)) {
    if (Precedence(tokens, at) >= 0) loosest = std::min(loosest, Precedence(tokens, at));
  }
  return loosest;
}

Span ValueFrom(const Tokens& tokens, size_t first, Span within) {
  size_t end = tokens.Skip(first);
  while (end < within.end && (tokens[end].Is("( [") || IsMember(tokens, end + 1)))
    end = tokens[end].opens() ? tokens.Skip(end) : end + 2;
  return {first, std::min(end, within.end)};
}

Span LeftOperand(const Tokens& tokens, size_t at, Span within) {
  const int level = std::max(1, Precedence(tokens, at));
  size_t first = at;
  while (first > within.first && !tokens[first - 1].opens() &&
         BindsAtLeast(tokens, first - 1, level))
    first = std::min(first - 1, tokens[first - 1].partner);
  return {std::max(first, within.first), at};
}

Span RightOperand(const Tokens& tokens, size_t at, Span within) {
  const int level = Precedence(tokens, at);
  size_t end = at + 1;
  while (end < within.end && !tokens[end].closes() && BindsAtLeast(tokens, end, level + 1))
    end = tokens.Skip(end);
  return {at + 1, std::min(end, within.end)};
}

bool IsMember(const Tokens& tokens, size_t at) {
  return tokens[at].kind == Token::kName && tokens[at - 1].Is(". -> ::") &&
         Precedence(tokens, at - 1) != 0;
}

bool IsWritten(const Tokens& tokens, Span value, Span code) {
  const Token& before = tokens[value.first - 1];
  if (tokens[value.end].Is(kAssignments) || tokens[value.end].Is("++ --")) return true;
  if (before.Is("++ -- for")) return true;
  if (before.Is("&") && !tokens.EndsAValue(value.first - 2)) return true;
  if (before.Is(">>") && Mentions(tokens, {code.first, value.first}, "cin")) return true;
  // One of several targets, as in `a, b = b, a`.
  const size_t sign = tokens.Find(code, "= in");
  const bool has_targets = tokens[sign].Is("=") || tokens[code.first - 1].Is("for");
  const bool is_listed = before.Is(",") || tokens[value.end].Is(",");
  return has_targets && is_listed && value.end <= sign && sign < code.end;
}

size_t FindAnywhere(const Tokens& tokens, Span span, std::string_view words) {
  while (span.first < span.end && !tokens[span.first].Is(words)) ++span.first;
  return span.first;
}

}  // namespace sharklab::syntax
