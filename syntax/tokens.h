#pragma once

#include <string_view>
#include <vector>

#include "syntax/grammar.h"

namespace sharklab::syntax {

inline constexpr size_t kNone = -1;

struct Token {
  enum Kind { kName, kKeyword, kNumber, kString, kSymbol, kEnd };
  Kind kind = kEnd;
  std::string_view text;
  size_t begin = 0;  // in bytes
  int line = 0;
  size_t partner = kNone;  // of a bracket, or of the < of a type
  bool in_directive = false;
  bool in_type = false;  // between < and >

  size_t end() const { return begin + text.size(); }
  // `words` are parted by spaces.
  bool Is(std::string_view words) const;
  bool opens() const { return kind == kSymbol && (text == "(" || text == "[" || text == "{"); }
  bool closes() const { return kind == kSymbol && (text == ")" || text == "]" || text == "}"); }
};

// Tokens from `first` up to `end`.
struct Span {
  size_t first = 0;
  size_t end = 0;

  bool empty() const { return first >= end; }
  bool Holds(Span inner) const { return first <= inner.first && inner.end <= end; }
};

// A program's code. Comments are left out, and a string is one token.
class Tokens {
 public:
  // Throws an Error if the program is too long to be searched.
  Tokens(std::string_view source, const Grammar& grammar);

  std::string_view source() const { return source_; }
  size_t size() const { return tokens_.size(); }
  // Outside the program it is of the kind kEnd.
  const Token& operator[](size_t at) const { return at < tokens_.size() ? tokens_[at] : end_; }
  std::string_view TextOf(Span span) const;
  // The first that starts at that byte or after it.
  size_t At(size_t byte) const;

  // Past that token, or past the brackets that it opens.
  size_t Skip(size_t at) const {
    return (*this)[at].partner != kNone && (*this)[at].partner > at ? (*this)[at].partner + 1
                                                                    : at + 1;
  }
  // The first of `words` outside all brackets, or the span's end.
  size_t Find(Span span, std::string_view words) const;
  std::vector<Span> Split(Span span, std::string_view separator) const;
  Span Inside(size_t opening) const { return {opening + 1, Skip(opening) - 1}; }
  Span All() const { return {0, size()}; }
  bool EndsAValue(size_t at) const;

 private:
  // Both return the length of the token that begins there.
  size_t AddToken(Token token, const Grammar& grammar);
  size_t Scan(Token& token, const Grammar& grammar) const;
  void MatchBrackets();
  void MatchTypeBrackets();

  std::string_view source_;
  std::vector<Token> tokens_;
  Token end_;
};

}  // namespace sharklab::syntax
