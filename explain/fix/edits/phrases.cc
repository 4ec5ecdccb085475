// Finds a phrasebook's phrases in a program.
#include <fmt/args.h>
#include <fmt/format.h>

#include "base/text.h"
#include "explain/fix/edits/kinds.h"

namespace sharklab::fix {
namespace {

class PhraseMatcher {
 public:
  PhraseMatcher(Editor& editor, const Phrase& phrase, const Statement& statement)
      : editor_(editor),
        tokens_(editor.tokens),
        phrase_(phrase),
        statement_(statement),
        code_(statement.head) {}

  void Add() {
    const std::vector<std::string_view> pattern = Words(phrase_.pattern);
    for (start_ = code_.first; start_ < code_.end; ++start_) Match(pattern, start_);
  }

 private:
  using Pattern = std::span<const std::string_view>;

  // Adds an edit for each way in which the rest of the pattern fits from there.
  void Match(Pattern pattern, size_t at) {
    if (pattern.empty()) return AddEdit(at);
    const std::string_view word = pattern[0];
    const Pattern rest = pattern.subspan(1);
    if (word == "^" || word == "$") {
      const bool declares =
          statement_.kind == Statement::kDeclaration || statement_.kind == Statement::kOther;
      if (!declares && at == (word == "^" ? code_.first : code_.end)) Match(rest, at);
    } else if (word == "E") {
      Take({at, EndOfBalancedCode(at)}, rest);
    } else if (at < code_.end) {
      MatchToken(word, at, rest);
    }
  }

  void MatchToken(std::string_view word, size_t at, Pattern rest) {
    const Token& token = tokens_[at];
    if (word == "T") return MatchTypeArguments(at, rest);
    if (token.in_type) return;
    if (word == "V") return MatchValue(at, rest);
    const bool fits =
        word == "N" ? token.kind == Token::kName : word == "O" && token.Is("+ - * / // % **");
    if (fits) Take({at, at + 1}, rest);
    if (token.text == word) Match(rest, at + 1);
  }

  // Lets a letter of the pattern stand for those tokens.
  void Take(Span part, Pattern rest) { Take(tokens_.TextOf(part), part.end, rest); }

  void Take(std::string_view text, size_t next, Pattern rest) {
    editor_.CheckTime();
    taken_.push_back(text);
    Match(rest, next);
    taken_.pop_back();
  }

  void MatchTypeArguments(size_t at, Pattern rest) {
    const Token& open = tokens_[at];
    if (!open.Is("<") || open.partner == kNone) return;
    // The last > may be half of a token.
    const size_t close = tokens_[open.partner].end() - 1;
    Take(tokens_.source().substr(open.end(), close - open.end()), open.partner + 1, rest);
  }

  void MatchValue(size_t at, Pattern rest) {
    if (!StartsAValue(at)) return;
    const size_t whole = ValueFrom(tokens_, at, code_).end;
    // The pattern may go on with the value's own last index or member.
    if (!rest.empty() && (rest[0] == "." || rest[0] == "[")) {
      for (size_t end = tokens_.Skip(at); end < whole; end = tokens_.Skip(end))
        Take({at, end}, rest);
    }
    Take({at, whole}, rest);
  }

  size_t EndOfBalancedCode(size_t at) const {
    while (at < code_.end && !tokens_[at].closes()) at = tokens_.Skip(at);
    return std::min(at, code_.end);
  }

  bool StartsAValue(size_t at) const {
    const Token& token = tokens_[at];
    const bool continues = tokens_[at - 1].Is(". -> :: for") || tokens_.EndsAValue(at - 1);
    if (at == start_ && at > code_.first && continues) return false;
    // The brackets of `if (...)` are no value.
    if (at == code_.first + 1 && tokens_.Skip(at) == code_.end && token.Is("(")) return false;
    return token.Is("(") || (token.kind != Token::kSymbol && token.kind != Token::kKeyword);
  }

  void AddEdit(size_t end) {
    fmt::dynamic_format_arg_store<fmt::format_context> parts;
    for (const std::string_view part : taken_) parts.push_back(std::string(part));
    const std::string meant =
        Replaced(editor_.Shortened(phrase_.meant), "PLACES", std::to_string(editor_.clues.places));
    editor_.Replace({start_, end}, fmt::vformat(meant, parts), phrase_.cost);
  }

  Editor& editor_;
  const Tokens& tokens_;
  const Phrase& phrase_;
  const Statement& statement_;
  Span code_;
  size_t start_ = 0;
  std::vector<std::string_view> taken_;
};

void KnownPhrase(Editor& editor, const Statement& statement) {
  for (const Phrase& phrase : editor.book.phrases) {
    if (phrase.symptom == Symptom::kNone || editor.clues.Shows(phrase.symptom))
      PhraseMatcher(editor, phrase, statement).Add();
  }
}

}  // namespace

std::vector<Kind> PhraseKinds() { return {{"known phrase", KnownPhrase}}; }

}  // namespace sharklab::fix
