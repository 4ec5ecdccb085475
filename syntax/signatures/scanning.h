#pragma once

#include "syntax/signatures/signature.h"
#include "syntax/tokens.h"

// What the readers of definitions share.
namespace sharklab::syntax {

// The names there, other than those that are given a value or a type, as in `count = 0`.
inline std::vector<std::string> NamesUsedIn(const Tokens& tokens, Span span) {
  std::vector<std::string> names;
  for (size_t at = span.first; at < span.end; ++at) {
    if (tokens[at].kind == Token::kName && !tokens[at + 1].Is("="))
      names.emplace_back(tokens[at].text);
  }
  return names;
}

inline bool HasAnyToken(const Tokens& tokens, Span span, std::string_view words) {
  for (size_t at = span.first; at < span.end; ++at) {
    if (tokens[at].Is(words)) return true;
  }
  return false;
}

// Where a language states no types: a node is known by its name and by how the body uses it, and a
// function that has no `return` with a value returns nothing.
void GuessUnstatedTypes(const Tokens& tokens, Span body, Function& function);

}  // namespace sharklab::syntax
