// Edits inside strings, which the output's difference or the input's words point to.
#include <algorithm>
#include <regex>
#include <set>

#include "base/text.h"
#include "explain/fix/edits/kinds.h"

namespace sharklab::fix {
namespace {

// A string's token, taken apart.
struct Quotation {
  std::string_view opening;
  std::string text;
  std::string_view closing;

  std::string With(std::string_view other) const {
    return fmt::format("{}{}{}", opening, other, closing);
  }
};

std::optional<Quotation> QuotationAt(const Tokens& tokens, size_t at) {
  // A longer one is a table or a help text.
  constexpr size_t kLongest = 200;
  const std::string_view whole = tokens[at].text;
  const size_t quote = whole.find_first_of("\"'`");
  if (tokens[at].kind != Token::kString || whole.size() > kLongest ||
      quote == std::string_view::npos || whole.size() < quote + 2)
    return std::nullopt;
  return Quotation{whole.substr(0, quote + 1),
                   std::string(whole.substr(quote + 1, whole.size() - quote - 2)),
                   whole.substr(whole.size() - 1)};
}

// It can stand between quotes as it is, in any language and in a format.
bool IsPlain(std::string_view word) {
  return word.find_first_of("\"'`\\%{}$") == std::string_view::npos && Printable(word) == word;
}

std::string Respelt(std::string text, const Clues::WrongWord& word) {
  const size_t at = text.find(word.printed);
  if (at == std::string::npos || !IsPlain(word.expected)) return text;
  const size_t end = at + word.printed.size();
  const bool is_whole_word = (at == 0 || text[at - 1] == ' ') &&
                             (end == text.size() || Contains(" \\", text.substr(end, 1)));
  return is_whole_word ? text.replace(at, word.printed.size(), word.expected) : text;
}

void MisspeltWord(Editor& editor, const Site& /*site*/, size_t at) {
  const std::optional<Quotation> quotation = QuotationAt(editor.tokens, at);
  if (!quotation) return;
  for (const Clues::WrongWord& word : editor.clues.wrong_words)
    editor.Replace({at, at + 1}, quotation->With(Respelt(quotation->text, word)), 1);
}

// As with YES and NO for Yes and No.
void MisspeltThroughout(Editor& editor) {
  std::vector<Change> changes;
  for (size_t at = 0; at < editor.tokens.size(); ++at) {
    const std::optional<Quotation> quotation = QuotationAt(editor.tokens, at);
    if (!quotation) continue;
    for (const Clues::WrongWord& word : editor.clues.wrong_words) {
      const std::string text = Respelt(quotation->text, word);
      if (text == quotation->text) continue;
      changes.push_back(editor.ChangeOf({at, at + 1}, quotation->With(text)));
      break;
    }
  }
  if (changes.size() > 1) editor.Add(editor.EditOf(changes, 2));
}

// As with -1 for "No".
void WordForNumber(Editor& editor, const Site& site) {
  for (const Span result : ResultsOf(editor, site)) {
    for (const auto& [printed, expected] : editor.clues.wrong_words) {
      if (editor.tokens.TextOf(result) != printed || !IsPlain(expected)) continue;
      editor.Replace(result, NumberIn<double>(expected) ? expected : '"' + expected + '"', 2);
    }
  }
}

// A character of the input is compared with a number.
void QuotedDigit(Editor& editor, const Site& /*site*/, size_t at) {
  const Tokens& tokens = editor.tokens;
  if (tokens[at].kind == Token::kNumber && tokens[at].text.size() == 1 &&
      tokens[at - 1].Is("== != === !=="))
    editor.Rewrite({at, at + 1}, 3, "'{0}'");
}

std::string Raised(std::string text) {
  for (char& c : text) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return text;
}

// It is compared with the input, and should be another word or letter.
void OtherWord(Editor& editor, const Site& /*site*/, size_t at) {
  constexpr size_t kMostOthers = 8;
  const Tokens& tokens = editor.tokens;
  const std::optional<Quotation> quotation = QuotationAt(tokens, at);
  if (!quotation || Trim(quotation->text).empty() || !IsPlain(quotation->text)) return;
  const bool is_letter = quotation->text.size() == 1;
  std::set<std::string> others = {Raised(quotation->text), Lowered(quotation->text)};
  for (const std::string& word : editor.clues.input_words)
    others.insert(is_letter ? word.substr(0, 1) : word);
  for (size_t other = 0; other < tokens.size() && others.size() < kMostOthers; ++other) {
    const std::optional<Quotation> known = QuotationAt(tokens, other);
    if (known && (known->text.size() == 1) == is_letter) others.insert(known->text);
  }
  for (const std::string& other : others) {
    const bool differs_in_case = Lowered(other) == Lowered(quotation->text);
    if (IsPlain(other))
      editor.Replace({at, at + 1}, quotation->With(other), differs_in_case ? 2 : 3);
  }
}

void OtherSeparator(Editor& editor, const Site& /*site*/, size_t at) {
  const std::optional<Quotation> quotation = QuotationAt(editor.tokens, at);
  if (!quotation || !editor.clues.Shows(Symptom::kSpacing)) return;
  const std::string bare = Replaced(Replaced(quotation->text, "\\n", ""), " ", "");
  for (const std::string& text :
       {quotation->text + "\\n", quotation->text + " ", bare, bare + "\\n"})
    editor.Replace({at, at + 1}, quotation->With(text), 1);
}

void OtherFormat(Editor& editor, const Site& /*site*/, size_t at) {
  static const std::regex kDecimals(R"((%|:)(\.\d+)?(l?f))");
  const std::optional<Quotation> quotation = QuotationAt(editor.tokens, at);
  if (!quotation) return;
  const std::string& text = quotation->text;
  if (editor.clues.Shows(Symptom::kPrecision)) {
    const std::string format = fmt::format("$1.{}$3", editor.clues.places);
    editor.Replace({at, at + 1}, quotation->With(std::regex_replace(text, kDecimals, format)), 1);
  }
  const std::string_view wide = editor.forms.wide_format;
  if (wide.empty() || !editor.clues.Shows(Symptom::kOverflow)) return;
  for (size_t place = 0; (place = text.find("%d", place)) != std::string::npos; ++place)
    editor.Replace({at, at + 1}, quotation->With(std::string(text).replace(place, 2, wide)), 2);
  editor.Replace({at, at + 1}, quotation->With(Replaced(text, "%d", wide)), 2);
}

}  // namespace

std::vector<Kind> TextKinds() {
  return {{"misspelt word", MisspeltWord},    {"misspelt throughout", MisspeltThroughout},
          {"word for number", WordForNumber}, {"other separator", OtherSeparator},
          {"other format", OtherFormat},      {"other word", OtherWord},
          {"quoted digit", QuotedDigit}};
}

}  // namespace sharklab::fix
