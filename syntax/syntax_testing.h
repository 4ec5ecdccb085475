#pragma once

#include <string>

#include "base/error.h"
#include "syntax/outline.h"

namespace sharklab::syntax {

inline std::string FaultInTokens(const Tokens& tokens) {
  for (size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.text.empty() || token.text != tokens.source().substr(token.begin, token.text.size()))
      return "a token is not a piece of the source";
    if (at > 0 && token.begin < tokens[at - 1].end()) return "two tokens overlap";
    if (token.partner != kNone && token.partner >= tokens.size()) return "a partner is no token";
  }
  return "";
}

// What is wrong with the treatment of any text as a program; empty if nothing is.
inline std::string FaultInOutlineOf(std::string_view source) {
  for (const Grammar* const grammar :
       {&kCGrammar, &kCppGrammar, &kJavaGrammar, &kJavaScriptGrammar, &kPythonGrammar}) {
    try {
      Outline outline(source, *grammar);
      if (std::string fault = FaultInTokens(outline.tokens); !fault.empty()) return fault;
      OutlineBraces(outline);
      const Span whole{0, outline.tokens.size()};
      for (const Statement& statement : outline.statements) {
        if (statement.span.empty() || !whole.Holds(statement.span)) return "a statement is astray";
      }
      for (const Site& site : outline.sites) {
        if (site.span.empty() || !whole.Holds(site.span)) return "a site is astray";
      }
    } catch (const Error&) {
      // A refusal is proper treatment.
    }
  }
  return "";
}

}  // namespace sharklab::syntax
