#include "syntax/tokens.h"

#include <algorithm>
#include <cctype>

#include "base/error.h"
#include "base/text.h"

namespace sharklab::syntax {
namespace {

// Many times a long solution. Some steps of the search take the square of the tokens, and each
// candidate is a copy of the bytes.
constexpr size_t kMostTokens = 60'000;
constexpr size_t kMostSourceBytes = 1'000'000;

constexpr std::string_view kTemplates =
    "vector pair tuple array map set multiset multimap unordered_map unordered_set queue deque "
    "stack priority_queue list bitset function greater less "
    "numeric_limits static_cast get make_pair template optional complex min max";

bool IsDecimalDigit(char c) { return c >= '0' && c <= '9'; }

bool Opens(std::string_view rest, std::string_view mark) {
  return !mark.empty() && rest.starts_with(mark);
}

// Past the closing `quote`; or 0 if there is none.
size_t EndOfQuoted(std::string_view rest, size_t from, std::string_view quote, bool spans_lines) {
  for (size_t end = from; end < rest.size() && (spans_lines || rest[end] != '\n');
       end += rest[end] == '\\' ? 2 : 1) {
    if (rest.substr(end).starts_with(quote)) return end + quote.size();
  }
  return 0;
}

size_t LengthOfComment(std::string_view rest, const Grammar& grammar) {
  if (rest.starts_with(grammar.line_comment) || rest.starts_with("#!"))
    return std::min(rest.size(), rest.find('\n'));
  if (!Opens(rest, grammar.block_comment)) return 0;
  return std::min(rest.size() - 2, rest.find("*/", 2)) + 2;
}

size_t LengthOfNumber(std::string_view rest) {
  size_t end = 1;
  for (; end < rest.size(); ++end) {
    const bool exponent = (rest[end] == '-' || rest[end] == '+') && (rest[end - 1] | 32) == 'e' &&
                          !rest.starts_with("0x");
    const bool separator =
        rest[end] == '\'' && end + 1 < rest.size() && IsDecimalDigit(rest[end + 1]);
    if (!IsNameCharacter(rest[end]) && rest[end] != '.' && !exponent && !separator) break;
  }
  return end;
}

}  // namespace

bool Token::Is(std::string_view words) const {
  if (kind == kString || text.empty()) return false;
  for (size_t at = 0; (at = words.find(text, at)) != std::string_view::npos; ++at) {
    if ((at == 0 || words[at - 1] == ' ') &&
        (at + text.size() == words.size() || words[at + text.size()] == ' '))
      return true;
  }
  return false;
}

Tokens::Tokens(std::string_view source, const Grammar& grammar)
    : source_(source), end_{.begin = source.size()} {
  if (source.size() > kMostSourceBytes)
    throw Error("the program has over " + Counted(kMostSourceBytes, "byte"));
  int line = 1;
  bool in_directive = false;
  for (size_t at = 0; at < source.size();) {
    size_t length = LengthOfComment(source.substr(at), grammar);
    if (source[at] == '\n')
      in_directive = in_directive && Trim(source.substr(0, at)).ends_with('\\');
    if (length == 0 && (static_cast<unsigned char>(source[at]) <= ' ' || source[at] == '\\'))
      length = 1;
    if (length == 0) {
      in_directive = in_directive || Opens(source.substr(at), grammar.directive);
      length = AddToken({.begin = at, .line = line, .in_directive = in_directive}, grammar);
    }
    line += static_cast<int>(std::ranges::count(source.substr(at, length), '\n'));
    at += length;
  }
  MatchBrackets();
  if (grammar.type_arguments) MatchTypeBrackets();
}

size_t Tokens::AddToken(Token token, const Grammar& grammar) {
  if (size() == kMostTokens) throw Error("the program has over " + Counted(kMostTokens, "token"));
  token.text = source_.substr(token.begin, Scan(token, grammar));
  if (token.kind == Token::kName && token.Is(grammar.keywords) && !(*this)[size() - 1].Is("."))
    token.kind = Token::kKeyword;
  tokens_.push_back(token);
  return token.text.size();
}

size_t Tokens::Scan(Token& token, const Grammar& grammar) const {
  const std::string_view rest = source_.substr(token.begin);
  token.kind = Token::kNumber;
  if (IsDecimalDigit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && IsDecimalDigit(rest[1])))
    return LengthOfNumber(rest);
  const size_t name = std::ranges::find_if_not(rest, IsNameCharacter) - rest.begin();
  const char next = name < rest.size() ? rest[name] : ' ';
  token.kind = Token::kString;
  if (Opens(rest, grammar.raw_string)) return std::min(rest.size() - 2, rest.find(")\"")) + 2;
  // A short name before a quote is its prefix, as in f"...".
  const bool prefixed =
      name <= 2 && rest.substr(0, name).find_first_not_of("rbfuRBFUL8") == std::string_view::npos;
  const bool is_pattern = grammar.patterns && rest[0] == '/' && !EndsAValue(size() - 1);
  if ((prefixed && (next == '"' || next == '\'' || next == '`')) || is_pattern) {
    const bool triple =
        grammar.triple_quotes && rest.substr(name).starts_with(std::string(3, next));
    const std::string_view quote = rest.substr(name, triple ? 3 : 1);
    if (const size_t end = EndOfQuoted(rest, name + quote.size(), quote, triple || next == '`'))
      return end;
  }
  token.kind = name > 0 ? Token::kName : Token::kSymbol;
  for (size_t length = 4; length > 1 && name == 0; --length) {
    const Token symbol{Token::kSymbol, rest.substr(0, length)};
    if (!Contains(symbol.text, " ") && symbol.Is(grammar.long_symbols)) return symbol.text.size();
  }
  return std::max<size_t>(1, name);
}

void Tokens::MatchBrackets() {
  std::vector<size_t> open;
  for (size_t at = 0; at < size(); ++at) {
    if (tokens_[at].opens()) open.push_back(at);
    if (!tokens_[at].closes() || open.empty()) continue;
    tokens_[tokens_[at].partner = open.back()].partner = at;
    open.pop_back();
  }
}

void Tokens::MatchTypeBrackets() {
  for (size_t at = 1; at < size(); ++at) {
    const Token& name = tokens_[at - 1];
    const bool capitalised = name.kind == Token::kName && name.text.size() > 2 &&
                             std::isupper(name.text[0] & 127) != 0 &&
                             std::islower(name.text[1] & 127) != 0;
    if (tokens_[at].text != "<" || tokens_[at].in_type || !(capitalised || name.Is(kTemplates)))
      continue;
    size_t last = at;
    int depth = 0;
    for (; last < size() && !tokens_[last].Is("; { && || = ==") && !tokens_[last].closes();
         last = Skip(last)) {
      depth += tokens_[last].Is("<")          ? 1
               : tokens_[last].Is("> >> >>>") ? -static_cast<int>(tokens_[last].text.size())
                                              : 0;
      if (depth <= 0) break;
    }
    if (depth != 0) continue;
    tokens_[tokens_[at].partner = last].partner = at;
    for (size_t inside = at; inside <= last; ++inside) tokens_[inside].in_type = true;
  }
}

std::string_view Tokens::TextOf(Span span) const {
  return span.empty() ? ""
                      : source_.substr((*this)[span.first].begin,
                                       (*this)[span.end - 1].end() - (*this)[span.first].begin);
}

size_t Tokens::At(size_t byte) const {
  return std::ranges::lower_bound(tokens_, byte, {}, &Token::begin) - tokens_.begin();
}

size_t Tokens::Find(Span span, std::string_view words) const {
  size_t at = span.first;
  while (at < span.end && !(*this)[at].Is(words)) at = Skip(at);
  return std::min(at, span.end);
}

std::vector<Span> Tokens::Split(Span span, std::string_view separator) const {
  std::vector<Span> parts;
  for (size_t first = span.first; first <= span.end; first = parts.back().end + 1)
    parts.push_back({first, Find({first, span.end}, separator)});
  return parts;
}

bool Tokens::EndsAValue(size_t at) const {
  const Token& token = (*this)[at];
  if (token.Is("++ --")) return EndsAValue(at - 1);
  return token.kind == Token::kName || token.kind == Token::kNumber ||
         token.kind == Token::kString || token.Is(") ]");
}

}  // namespace sharklab::syntax
