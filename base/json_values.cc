#include "base/json_values.h"

#include <algorithm>
#include <array>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/text.h"

namespace sharklab {
namespace {

constexpr auto kQuotes = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}});

std::string_view InJson(std::string_view word) {
  if (word == "None") return "null";
  if (word == "True") return "true";
  return word == "False" ? "false" : word;
}

class ValueScanner {
 public:
  explicit ValueScanner(std::string_view text) : rest_(text) {}

  std::optional<std::vector<std::string>> Run() {
    std::vector<std::string> values;
    for (Skip(" \t\r\n,|"); !rest_.empty(); Skip(" \t\r\n,|")) {
      SkipName();
      if (!TakeValue() || !nlohmann::json::accept(value_)) return std::nullopt;
      values.push_back(std::exchange(value_, ""));
    }
    return values;
  }

 private:
  void Skip(std::string_view these) {
    constexpr std::string_view kHardSpace = "\u00a0";
    while (!rest_.empty() && (Contains(these, rest_.substr(0, 1)) || rest_.starts_with(kHardSpace)))
      rest_.remove_prefix(rest_.starts_with(kHardSpace) ? kHardSpace.size() : 1);
  }

  std::string_view TakeWord() {
    const auto goes_on = [](char c) {
      return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.' || c == '-' ||
             c == '+';
    };
    const std::string_view word =
        rest_.substr(0, std::ranges::find_if_not(rest_, goes_on) - rest_.begin());
    rest_.remove_prefix(word.size());
    return word;
  }

  void SkipName() {
    const std::string_view start = rest_;
    const bool has_a_word = !TakeWord().empty();
    Skip(" \t");
    rest_ = has_a_word && rest_.starts_with('=') ? rest_.substr(1) : start;
  }

  bool TakeString() {
    const auto* const quotes = std::ranges::find_if(
        kQuotes, [&](const auto& one) { return rest_.starts_with(one.first); });
    if (quotes == kQuotes.end()) return false;
    value_ += '"';
    for (rest_.remove_prefix(quotes->first.size()); !rest_.starts_with(quotes->second);) {
      if (rest_.empty()) return false;
      const std::string_view piece = rest_.substr(0, rest_[0] == '\\' ? 2 : 1);
      value_ += piece == "\"" ? "\\\"" : piece == "\\'" ? "'" : piece;
      rest_.remove_prefix(piece.size());
    }
    rest_.remove_prefix(quotes->second.size());
    value_ += '"';
    return true;
  }

  bool TakeValue() {
    constexpr int kDeepest = 64;
    int depth = 0;
    do {
      Skip(" \t\r\n");
      if (const std::string_view word = TakeWord(); !word.empty()) {
        // Two that only a space parts must not run together.
        if (!value_.empty() && !Contains("[,", value_.substr(value_.size() - 1))) return false;
        value_ += InJson(word);
      } else if (!rest_.empty() && Contains("[],", rest_.substr(0, 1))) {
        depth += rest_[0] == '[' ? 1 : rest_[0] == ']' ? -1 : 0;
        value_ += rest_[0];
        rest_.remove_prefix(1);
      } else if (!TakeString()) {
        return false;
      }
    } while (depth > 0 && depth <= kDeepest);
    return depth == 0;
  }

  std::string_view rest_;
  std::string value_;
};

}  // namespace

std::optional<std::vector<std::string>> JsonValuesIn(std::string_view text) {
  return ValueScanner(text).Run();
}

std::string AsJsonLines(std::string text) {
  const std::optional<std::vector<std::string>> values = JsonValuesIn(text);
  return values && !values->empty() ? Join(*values, "\n") + '\n' : std::move(text);
}

}  // namespace sharklab
