// Edits to constants and variables.
#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "base/text.h"
#include "explain/fix/edits.h"

namespace sharklab::fix {
namespace {

constexpr int64_t kBillion = 1'000'000'000;

// Empty unless it is whole.
std::optional<int64_t> ValueOfNumber(std::string_view token) {
  const std::string digits = Replaced(Replaced(token, "_", ""), "'", "");
  const double value = std::strtod(digits.c_str(), nullptr);
  return value == std::floor(value) && value < 4e18 ? std::optional(static_cast<int64_t>(value))
                                                    : std::nullopt;
}

class ValueEdits {
 public:
  ValueEdits(const Outline& outline, std::vector<Edit>& edits)
      : outline_(outline),
        tokens_(outline.tokens),
        grammar_(outline.grammar),
        edits_(edits),
        containers_(ContainersOf(tokens_)) {
    for (size_t at = 0; at < tokens_.size(); ++at) {
      const Token& token = tokens_[at];
      if (token.kind == Token::kNumber && constants_.size() < 8 &&
          ValueOfNumber(token.text).value_or(0) > 2)
        constants_.insert(token.text);
    }
  }

  void Add() {
    for (site_ = 0; site_ < outline_.sites.size(); ++site_) {
      span_ = outline_.sites[site_].span;
      for (size_t at = span_.first; at < span_.end; ++at) {
        if (tokens_[at].kind == Token::kNumber) Number(at);
        if (tokens_[at].kind == Token::kName && !tokens_[at].in_type)
          tokens_[at - 1].Is(". -> ::") && Precedence(tokens_, at - 1) != 0 ? Member(at) : Name(at);
        if (tokens_[at].Is("(") && !tokens_.EndsAValue(at - 1))
          OffByOne(ValueFrom(tokens_, at, span_), 4);
      }
    }
  }

 private:
  void Replace(Span span, std::string_view text, int cost, Edit::Purpose purpose = Edit::kAny) {
    edits_.push_back(Replacement(outline_, site_, span, text, cost, purpose));
  }

  std::string Written(int64_t value) const {
    if (grammar_.indented && (value == kBillion || value == kBillion * kBillion))
      return value == kBillion ? "10**9" : "10**18";
    return fmt::format("{}{}", value, std::abs(value) > INT32_MAX ? grammar_.wide_suffix : "");
  }

  void Number(size_t at) {
    const std::optional<int64_t> value = ValueOfNumber(tokens_[at].text);
    if (!value) return;
    const bool negative =
        at > span_.first && tokens_[at - 1].Is("-") && Precedence(tokens_, at - 1) < 0;
    const Span whole{negative ? at - 1 : at, at + 1};
    const int64_t number = negative ? -*value : *value;
    const bool is_length = outline_.sites[site_].kind == Site::kFixed ||
                           tokens_[tokens_[at + 1].partner - 2].Is("new") ||
                           tokens_[at - 1].Is("*");
    const std::string_view suffix = tokens_[at].text.ends_with('n') ? "n" : "";
    const auto put = [&](int64_t other, int cost, Edit::Purpose purpose = Edit::kAny) {
      const bool tight = other < 0 && tokens_[whole.first - 1].Is("+ - **");
      if (!tight && (other >= 0 || !tokens_[at - 1].Is("[") || grammar_.indented))
        Replace(whole, Written(other).append(suffix), cost, purpose);
    };
    const Edit::Purpose enlarges = is_length ? Edit::kEnlarges : Edit::kAny;
    put(number + 1, 1, enlarges);
    put(number - 1, is_length && *value > 2 ? 3 : 1);
    if (*value < 10) {
      for (const int64_t other : {-number, number + 2, number - 2, int64_t{0}}) put(other, 2);
    }
    if (*value >= 4 && *value < kBillion) {
      for (const int64_t other : {number * 10, number * 2, number * 4, number * 100, number * 1000})
        put(other + (number % 10 != 0 ? 0
                     : is_length      ? 1
                                      : 0),
            other == number * 10 ? 2 : 3, enlarges);
    }
    // A first value that is not far enough out.
    const bool stands_alone =
        Precedence(tokens_, whole.first - 1) <= 0 && Precedence(tokens_, at + 1) <= 0 &&
        (!tokens_[whole.first - 1].Is("[") || !tokens_.EndsAValue(whole.first - 2));
    if (*value >= 9 || (stands_alone && *value <= 1)) {
      for (const int64_t huge : {kBillion, 2 * kBillion, kBillion * kBillion}) {
        if (huge <= *value || (huge == 2 * kBillion && *value <= 1)) continue;
        if (number >= 0) put(huge, *value > 1 ? 2 : 3);
        if (number <= 0) put(-huge, *value > 1 || stands_alone ? 2 : 3);
      }
    }
    if (tokens_[at - 1].Is("** <<") && *value > 1)
      put(tokens_[at - 1].Is("**") && !tokens_[at - 2].Is("2") ? 18 : 30, 2);
    // The first value of a fold gives the sum its type, which a choice at run time cannot change.
    const bool starts_a_fold =
        tokens_[at + 1].Is(") ,") && FindAnywhere(tokens_, span_, "accumulate reduce") < at;
    if (grammar_.typed && (starts_a_fold || tokens_[at + 1].Is("<<"))) {
      Replace(whole, fmt::format("{}{}", number, grammar_.wide_suffix), 1, Edit::kWidens);
      if (starts_a_fold) edits_.back().alternatives.clear();
    }
    for (const std::string_view other : *value > 1 ? constants_ : std::set<std::string_view>())
      Replace({at, at + 1}, other, 3);
    if (stands_alone && grammar_.indented && tokens_[whole.first - 1].Is("=")) FromAList(whole);
    if (outline_.sites[site_].kind != Site::kFixed)
      OtherVariables(whole, grammar_.typed ? "#" : "", false, 4);
  }

  // A first value that should have come from the data.
  void FromAList(Span number) {
    for (const Variable& list : outline_.variables) {
      if (outline_.VariableAt(list.name, number.first) != &list) continue;
      for (const char* form : {"{}[0]", "max({})", "min({})", "sum({})", "len({})"})
        Replace(number, fmt::format(fmt::runtime(form), list.name), 4);
    }
  }

  void Member(size_t at) {
    const std::string_view name = tokens_[at].text;
    for (const std::string_view field : std::ranges::count(outline_.fields, name) > 0
                                            ? outline_.fields
                                            : std::vector<std::string_view>())
      Replace({at, at + 1}, field, 2);
    if (tokens_[at].Is("MAX_VALUE MIN_VALUE") && tokens_[at - 2].Is("Integer"))
      Replace({at - 2, at - 1}, "Long", 2, Edit::kWidens);
  }

  void Name(size_t at) {
    if (tokens_[at].Is("INT_MAX INT_MIN"))
      Replace({at, at + 1}, fmt::format("LLONG{}", tokens_[at].text.substr(3)), 2, Edit::kWidens);
    const Variable* const variable = outline_.VariableAt(tokens_[at].text, at);
    const Span value = ValueFrom(tokens_, at, span_);
    const bool whole = value.end == at + 1;
    const bool is_number =
        !whole || (variable != nullptr && IsANumber(outline_, *variable, containers_));
    if (is_number) OffByOne(value, 2);
    if (variable == nullptr) return;
    OtherVariables({at, at + 1}, variable->type, containers_.contains(variable->name), 3);
    if (!is_number || IsChanged(value) || (!whole && Precedence(tokens_, at - 1) <= 0)) return;
    for (const char* constant : {"0", "1"}) Replace(value, constant, 4);
  }

  void OtherVariables(Span span, const std::string& type, bool container, int cost) {
    const size_t at = span.first;
    for (const Variable& other : outline_.variables) {
      if (other.type != type || outline_.VariableAt(other.name, at) != &other || other.name == "_")
        continue;
      // Without types, what is never indexed is seldom meant for what is.
      const bool alike = grammar_.typed || containers_.contains(other.name) == container;
      const bool is_local = other.scope.first > 0 || other.scope.end < tokens_.size();
      if (alike || (cost == 3 && !tokens_[at + 1].Is("[ .") && is_local))
        Replace(span, other.name, alike ? cost : 4);
    }
  }

  bool IsChanged(Span value) const {
    const bool is_target = tokens_.Find({value.end, span_.end}, "= += -= *= /= %=") < span_.end &&
                           tokens_.Find(span_, tokens_[value.first].text) == value.first &&
                           tokens_.Find(span_, "=") > value.first && grammar_.indented;
    return is_target || tokens_[value.end].Is("= += -= *= /= //= %= |= &= ^= ++ --") ||
           tokens_[value.first - 1].Is("++ -- new for") ||
           (tokens_[value.first - 1].Is("& >>") && grammar_.preprocessed);
  }

  void OffByOne(Span value, int cost) {
    const bool is_statement =
        outline_.sites[site_].kind == Site::kStatement && value.first == span_.first;
    if (IsChanged(value) || is_statement ||
        (outline_.sites[site_].kind == Site::kEffect && value.first == span_.first))
      return;
    const auto is_tight = [&](size_t at) { return tokens_[at].Is("* / // % **"); };
    const bool bracketed =
        is_tight(value.first - 1) || is_tight(value.end) || tokens_[value.first - 1].Is("! ~ -");
    if (tokens_[value.first - 1].Is("+") ||
        (tokens_[value.end].Is("+ -") && tokens_[value.end + 1].Is("1")))
      cost = bracketed ? cost : 4;
    // The spacing follows the program's own.
    const std::string_view gap =
        Contains(tokens_.TextOf(span_), " ") || span_.end == span_.first + 1 ? " " : "";
    for (const char sign : {'+', '-'})
      Replace(value,
              fmt::format(fmt::runtime(bracketed ? "({0}{1}{2}{1}1)" : "{0}{1}{2}{1}1"),
                          tokens_.TextOf(value), gap, sign),
              cost);
    if (!tokens_[value.first - 1].Is("+ -"))
      Replace(value, fmt::format("-{}", tokens_.TextOf(value)), 4);
  }

  const Outline& outline_;
  const Tokens& tokens_;
  const Grammar& grammar_;
  std::vector<Edit>& edits_;
  std::set<std::string_view> containers_;
  std::set<std::string_view> constants_;
  size_t site_ = 0;
  Span span_;
};

}  // namespace

void AddValueEdits(const Outline& outline, std::vector<Edit>& edits) {
  ValueEdits(outline, edits).Add();
}

}  // namespace sharklab::fix
