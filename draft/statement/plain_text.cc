#include "draft/statement/plain_text.h"

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.h"

namespace sharklab::draft {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr auto kSigns = std::to_array<Spelling>(
    {{"≤", "<="},       {"≦", "<="},     {"⩽", "<="},      {"≥", ">="},      {"≧", ">="},
     {"⩾", ">="},       {"≠", "!="},     {"×", "*"},       {"⋅", "*"},       {"·", "*"},
     {"∙", "*"},        {"∗", "*"},      {"−", "-"},       {"–", "-"},       {"…", "..."},
     {"⋯", "..."},      {"∣", "|"},      {"。", ".\n"},    {"、", ","},      {"∑", " sum of "},
     {"Σ", " sum of "}, {"∈", " in "},   {"\\{", "("},     {"\\}", ")"},     {" _ ", "_"},
     {" ^ ", "^"},      {"⌊", "("},      {"⌋", ")"},       {"\u00a0", " "},  {"\u2009", " "},
     {"\u202f", " "},   {"\u2005", " "}, {"\u2006", " "},  {"\u3000", " "},  {"\u200b", ""},
     {"\u2061", ""},    {"\ufeff", ""},  {"“", "\""},      {"”", "\""},      {"‘", "'"},
     {"’", "'"},        {"{,}", ","},    {"\\,", " "},     {"\\;", " "},     {"\\!", ""},
     {"\\ ", " "},      {"\\(", " "},    {"\\)", " "},     {"\\_", "_"},     {"\\*", "*"},
     {"\\|", "|"},      {"\\<", "<"},    {"\\[", "["},     {"\\]", "]"},     {"\\\\", "\n"},
     {"$", ""},         {"`", ""},       {"&lt;", "<"},    {"&gt;", ">"},    {"&le;", "<="},
     {"&ge;", ">="},    {"&nbsp;", " "}, {"&times;", "*"}, {"&quot;", "\""}, {"&#39;", "'"},
     {"<sup>", "^{"},   {"</sup>", "}"}, {"<sub>", "_{"},  {"</sub>", "}"},  {"<code>", ""},
     {"</code>", ""},   {"<var>", ""},   {"</var>", ""}});

constexpr auto kTexWords = std::to_array<Spelling>({{"le", "<="},
                                                    {"leq", "<="},
                                                    {"leqq", "<="},
                                                    {"leqslant", "<="},
                                                    {"ge", ">="},
                                                    {"geq", ">="},
                                                    {"geqq", ">="},
                                                    {"geqslant", ">="},
                                                    {"lt", "<"},
                                                    {"gt", ">"},
                                                    {"ne", "!="},
                                                    {"neq", "!="},
                                                    {"times", "*"},
                                                    {"cdot", "*"},
                                                    {"dots", "..."},
                                                    {"ldots", "..."},
                                                    {"cdots", "..."},
                                                    {"vdots", "..."},
                                                    {"min", " min"},
                                                    {"max", " max"},
                                                    {"lvert", "|"},
                                                    {"rvert", "|"},
                                                    {"vert", "|"},
                                                    {"mid", "|"},
                                                    {"lbrace", "("},
                                                    {"rbrace", ")"},
                                                    {"lfloor", "("},
                                                    {"rfloor", ")"},
                                                    {"sum", " sum of "},
                                                    {"item", "\n"},
                                                    {"InputFile", "\nInput\n"},
                                                    {"OutputFile", "\nOutput\n"}});

// Those that only say how their argument looks.
constexpr std::string_view kTexStyles =
    " left right displaystyle mathrm mathit mathbf text textbf textit texttt mathtt rm bf it tt "
    "operatorname section subsection emph quad qquad ";

constexpr std::string_view kSuperscripts = "⁰ ¹ ² ³ ⁴ ⁵ ⁶ ⁷ ⁸ ⁹";
constexpr std::string_view kSubscripts = "₀ ₁ ₂ ₃ ₄ ₅ ₆ ₇ ₈ ₉ ᵢ ⱼ ₙ";
constexpr std::string_view kPlainScripts = "0123456789ijn";

bool IsAsciiLetter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }

// KaTeX's formulas are copied with each exponent on a line of its own, and each subscript too,
// which a line with a space of no width then follows.
std::string WithScriptsJoined(std::string_view text) {
  const std::vector<std::string_view> lines = Lines(text);
  std::string joined;
  for (size_t at = 0; at < lines.size(); ++at) {
    joined += lines[at];
    const std::string_view next = at + 1 < lines.size() ? lines[at + 1] : "";
    const bool is_subscript = at + 2 < lines.size() && Trim(lines[at + 2]) == "\u200b";
    const bool is_exponent = (lines[at].ends_with("10 ") || lines[at].ends_with("≤2 ")) &&
                             next.size() <= 2 && NumberIn<int>(next);
    if (!is_subscript && !is_exponent) {
      joined += '\n';
      continue;
    }
    if (joined.ends_with(' ')) joined.pop_back();
    joined.append(is_subscript ? "_{" : "^{").append(next).append("}");
    at += is_subscript ? 2 : 1;
    if (at + 1 < lines.size() && !lines[at + 1].starts_with(' ')) joined += '\n';
  }
  return joined;
}

class Speller {
 public:
  explicit Speller(std::string_view text) : rest_(text) {}

  std::string Run() {
    while (!rest_.empty()) {
      if (!TakeThousandsGap() && !TakeSign() && !TakeTexWord() &&
          !TakeScripts("^{", kSuperscripts) && !TakeScripts("_{", kSubscripts) && !TakeStars())
        TakeCharacter();
    }
    return std::move(plain_);
  }

 private:
  bool TakeSign() {
    const auto* const sign = std::ranges::find_if(
        kSigns, [&](const Spelling& one) { return rest_.starts_with(one.first); });
    if (sign == kSigns.end()) return false;
    plain_ += sign->second;
    rest_.remove_prefix(sign->first.size());
    if (Contains(sign->second, "sum of")) SkipLimitsOfASum();
    return true;
  }

  bool TakeTexWord() {
    if (rest_[0] != '\\' || rest_.size() == 1 || !IsAsciiLetter(rest_[1])) return false;
    const size_t end =
        std::find_if_not(rest_.begin() + 1, rest_.end(), IsAsciiLetter) - rest_.begin();
    const std::string word(rest_.substr(1, end - 1));
    rest_.remove_prefix(end);
    const auto* const known = std::ranges::find(kTexWords, word, &Spelling::first);
    if (known != kTexWords.end()) {
      plain_ += known->second;
      if (word == "sum") SkipLimitsOfASum();
    } else if (word.ends_with("frac")) {
      plain_ += "(" + TakeArgument() + ")/";
      plain_ += "(" + TakeArgument() + ")";
    } else {
      plain_ += Contains(kTexStyles, " " + word + " ") ? TakeArgument() : " " + word;
    }
    return true;
  }

  // As in \sum_{i=1}^N.
  void SkipLimitsOfASum() {
    if (rest_.starts_with("\\limits")) rest_.remove_prefix(std::string_view("\\limits").size());
    while (Trim(rest_).starts_with('_') || Trim(rest_).starts_with('^')) {
      rest_.remove_prefix(rest_.find_first_of("_^") + 1);
      while (rest_.starts_with(' ')) rest_.remove_prefix(1);
      if (TakeArgument().empty() && !rest_.empty()) rest_.remove_prefix(1);
    }
  }

  // Empty unless one in braces comes next.
  std::string TakeArgument() {
    // No argument that matters is longer, and this keeps the work in bounds.
    constexpr size_t kLongest = 120;
    if (rest_.starts_with("*{")) rest_.remove_prefix(1);
    int open = 0;
    for (size_t at = 0; rest_.starts_with('{') && at < std::min(kLongest, rest_.size()); ++at) {
      open += rest_[at] == '{' ? 1 : rest_[at] == '}' ? -1 : 0;
      if (open > 0) continue;
      const std::string_view inside = rest_.substr(1, at - 1);
      rest_.remove_prefix(at + 1);
      return Speller(inside).Run();
    }
    return "";
  }

  bool TakeScripts(std::string_view opening, std::string_view scripts) {
    if (static_cast<unsigned char>(rest_[0]) < 0x80) return false;
    const std::vector<std::string_view> all = Words(scripts);
    std::string plain;
    for (;;) {
      const auto script =
          std::ranges::find_if(all, [&](std::string_view one) { return rest_.starts_with(one); });
      if (script == all.end()) break;
      plain += kPlainScripts[script - all.begin()];
      rest_.remove_prefix(script->size());
    }
    if (!plain.empty()) plain_.append(opening).append(plain).append("}");
    return !plain.empty();
  }

  // TeX's thin space between digits parts their thousands.
  bool TakeThousandsGap() {
    if (!rest_.starts_with("\\,") || plain_.empty() || std::isdigit(plain_.back()) == 0)
      return false;
    const size_t next = std::min(rest_.size(), rest_.find_first_not_of(' ', 2));
    constexpr size_t kGroup = 3;
    if (std::min(rest_.size(), rest_.find_first_not_of("0123456789", next)) != next + kGroup)
      return false;
    rest_.remove_prefix(next);
    plain_ += ',';
    return true;
  }

  // Between two digits they are a power, and otherwise Markdown's bold.
  bool TakeStars() {
    if (!rest_.starts_with("**")) return false;
    rest_.remove_prefix(2);
    if (!plain_.empty() && std::isdigit(plain_.back()) != 0 && !rest_.empty() &&
        std::isdigit(rest_[0]) != 0)
      plain_ += '^';
    return true;
  }

  // Full-width and mathematical letters become the usual ones.
  void TakeCharacter() {
    constexpr char32_t kFullWidthStart = 0xFF01;
    constexpr char32_t kFullWidthEnd = 0xFF5E;
    constexpr char32_t kItalicCapitalA = 0x1D434;
    constexpr char32_t kItalicSmallA = 0x1D44E;
    constexpr char32_t kItalicSmallH = 0x210E;
    constexpr char32_t kLetters = 26;
    const size_t length = std::max<size_t>(1, Utf8Length(rest_));
    const char32_t character = FirstCharacter(rest_);
    if (character >= kFullWidthStart && character <= kFullWidthEnd) {
      plain_ += static_cast<char>(character - kFullWidthStart + '!');
    } else if (character >= kItalicCapitalA && character < kItalicSmallA + kLetters) {
      const char first = character < kItalicSmallA ? 'A' : 'a';
      plain_ += static_cast<char>(first + (character - kItalicCapitalA) % kLetters);
    } else if (character != ' ' || !plain_.ends_with(' ')) {
      plain_ += character == kItalicSmallH ? "h" : rest_.substr(0, length);
    }
    rest_.remove_prefix(length);
  }

  std::string_view rest_;
  std::string plain_;
};

}  // namespace

std::string TextOfFile(const std::string& name, const std::string& text) {
  const bool is_html = Lowered(name).ends_with(".html") || Lowered(name).ends_with(".htm") ||
                       Contains(text, "</li>") || Contains(text, "</p>");
  return is_html ? TextOfHtml(text) : text;
}

std::string PlainText(std::string_view text) { return Speller(WithScriptsJoined(text)).Run(); }

}  // namespace sharklab::draft
