#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "generators/spec/syntax.h"

namespace sharklab::spec {

struct Token {
  enum Kind { kNumber, kWord, kString, kSymbol, kEnd };
  Kind kind = kEnd;
  std::string text;  // of a string, without its quotes
  int column = 0;
  size_t offset = 0;
  Wide number = 0;
  int places = 0;
};

// One line of a spec, and a place among its tokens.
class Line {
 public:
  Line(int number, std::string_view text);

  int number() const { return number_; }
  int indent() const { return indent_; }
  // What has been taken since that token.
  std::string SourceFrom(const Token& first) const;

  const Token& Peek(size_t ahead = 0) const {
    return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
  }
  const Token& Next() { return tokens_[at_ + 1 < tokens_.size() ? at_++ : at_]; }
  // These are for words and symbols.
  bool Sees(std::string_view text, size_t ahead = 0) const {
    return Peek(ahead).kind != Token::kString && Peek(ahead).text == text;
  }
  // Whether the token that was taken last has that symbol on both sides.
  bool TookOneBetween(std::string_view symbol) const {
    return at_ >= 2 && Sees(symbol) && tokens_[at_ - 2].kind == Token::kSymbol &&
           tokens_[at_ - 2].text == symbol;
  }
  bool Take(std::string_view text) { return Sees(text) && (++at_, true); }
  void Expect(std::string_view text, std::string_view mend);
  bool AtEnd() const { return Peek().kind == Token::kEnd; }

  [[noreturn]] void Fail(int column, const std::string& message) const {
    throw SyntaxError{number_, column, message};
  }
  // "expected ..., but found ...", and the mend.
  [[noreturn]] void Unexpected(std::string_view wanted, std::string_view mend) const;

 private:
  size_t Scan(Token& token, std::string_view rest) const;
  size_t ScanNumber(Token& token, std::string_view rest) const;
  size_t ScanString(Token& token, std::string_view rest, size_t quote_bytes) const;

  int number_;
  std::string text_;
  int indent_ = 0;
  std::vector<Token> tokens_;
  size_t at_ = 0;
};

// Those that hold more than a comment.
std::vector<Line> LinesOfSpec(std::string_view text);

}  // namespace sharklab::spec
