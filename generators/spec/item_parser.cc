#include "generators/spec/item_parser.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/names.h"
#include "base/text.h"

namespace sharklab::spec {
namespace {

constexpr const char* kItemExample =
    "an item looks like 'n: 1..100', and items are parted by commas";

class ItemParser {
 public:
  ItemParser(Line& line, Scope& scope) : line_(line), scope_(scope), expressions_(line, scope) {}

  Item Parse(Statement& statement) {
    Token name{.column = item_.column = line_.Peek().column};
    if (IsNamed()) {
      name = line_.Next();
      while (line_.Take("[")) {
        item_.lengths.push_back(ParseLength(line_, scope_));
        line_.Expect("]", "a list is written a[n], and a grid g[n][m]");
      }
      line_.Expect(":", kItemExample);
    }
    item_.name = name.text.empty() ? "a value" : name.text;
    if (item_.lengths.size() > 2)
      line_.Fail(name.column, "a grid has two lengths; for more, put it inside a repeat");
    if (item_.lengths.size() == 2 && item_.lengths[0].hidden())
      line_.Fail(name.column, "a grid needs a known number of rows; use 'repeat 1..n:' and a list");

    expressions_.indices = item_.lengths.size();
    const Token first = line_.Peek();
    line_.Take("chars") ? ParseCharacters() : ParseRanges();
    item_.source = line_.SourceFrom(first);
    while (line_.Peek().kind == Token::kWord && !line_.Sees(":", 1)) ParseOption();

    Names needs;
    for (const Range& range : item_.ranges) {
      needs |= range.low.needs | range.high.needs;
      item_.uses_index = item_.uses_index || range.low.uses_index || range.high.uses_index;
    }
    CheckOrder(needs);
    for (const Length& length : item_.lengths)
      needs |= length.range.low.needs | length.range.high.needs;
    if (has_choice_ || !item_.lengths.empty()) item_.site = scope_.NewSite();
    statement.needs |= needs;
    if (name.text.empty() && !item_.order.any()) return item_;
    const bool ragged = item_.lengths.size() == 2 && item_.lengths[1].hidden();
    item_.variable = scope_.Declare(line_, name,
                                    {.rank = ragged ? 1 : item_.lengths.size(),
                                     .places = item_.places,
                                     .is_text = !item_.has_numbers,
                                     .needs = needs});
    Variable& variable = scope_.spec().variables[*item_.variable];
    if (item_.order.any() && item_.lengths.empty()) variable.used = variable.kept = true;
    statement.chooses.set(*item_.variable);
    return item_;
  }

 private:
  bool IsNamed() const {
    if (line_.Peek().kind != Token::kWord) return false;
    size_t ahead = 1;
    for (int open = 0;
         line_.Peek(ahead).kind != Token::kEnd && (open > 0 || line_.Sees("[", ahead)); ++ahead) {
      open += line_.Sees("[", ahead) ? 1 : line_.Sees("]", ahead) ? -1 : 0;
    }
    const std::string& word = line_.Peek().text;
    const Token::Kind next = line_.Peek(ahead).kind;
    // A new name that lacks its colon, or its closing bracket.
    const bool meant =
        !scope_.Knows(word) && word != "chars" &&
        (ahead > 1 || next == Token::kNumber || line_.Sees("=", 1) || line_.Sees("in", 1));
    return meant || line_.Sees(":", ahead);
  }

  void ParseRanges() {
    do {
      const bool dashed = line_.Peek().kind == Token::kNumber && line_.Sees("-", 1);
      Range range{expressions_.Value()};
      const bool spans = line_.Take("..");
      range.high = spans ? expressions_.Value() : range.low;
      if (line_.Sees("<=") || line_.Sees("<"))
        line_.Fail(item_.column,
                   "bounds are written 'n: 1..100', and a condition starts with require");
      if (dashed && !spans && range.low.kind == Expression::kNumber && range.low.number < 0)
        line_.Fail(range.low.column, "this is a subtraction; a range has two dots, as in 1..100");
      const bool words = range.low.is_text || range.high.is_text;
      const auto is_character = [](const Expression& end) {
        return end.kind == Expression::kNumber && end.is_text && end.number < kFirstWord;
      };
      if (words && spans && !(is_character(range.low) && is_character(range.high)))
        line_.Fail(range.low.column, "words have no range; list them, as in \"push\" | \"pop\"");
      (words ? item_.has_words : item_.has_numbers) = true;
      has_choice_ = spans || !item_.ranges.empty();
      item_.places = std::max({item_.places, range.low.places, range.high.places});
      item_.ranges.push_back(std::move(range));
    } while (line_.Take("|"));
    for (Range& range : item_.ranges) {
      range = {expressions_.Scaled(range.low, item_.places),
               expressions_.Scaled(range.high, item_.places)};
      for (const Expression* end : {&range.low, &range.high}) {
        if (end->kind == Expression::kNumber && end->number != static_cast<int64_t>(end->number))
          line_.Fail(end->column,
                     "this does not fit in 64 bits; for a long number, use chars \"0-9\"");
      }
      CheckRising(range);
    }
  }

  void CheckRising(const Range& range) const {
    if (range.low.kind == Expression::kNumber && range.high.kind == Expression::kNumber &&
        range.low.number > range.high.number) {
      line_.Fail(range.low.column, "this range is empty; put the smaller bound first");
    }
  }

  void ParseCharacters() {
    if (line_.Peek().kind != Token::kString || line_.Peek().text.empty())
      line_.Unexpected("characters in quotes", "write chars \"a-z\"");
    const Token& token = line_.Next();
    item_.chars = has_choice_ = true;
    const auto take = [&](std::string_view& rest) {
      Expression character{.number = kFirstCharacter + FirstCharacter(rest),
                           .is_text = true,
                           .column = token.column};
      rest.remove_prefix(Utf8Length(rest));
      return character;
    };
    for (std::string_view rest = token.text; !rest.empty();) {
      Range& range = item_.ranges.emplace_back();
      range.low = range.high = take(rest);
      if (rest.size() < 2 || rest[0] != '-') continue;
      rest.remove_prefix(1);
      range.high = take(rest);
      if (range.low.number > range.high.number)
        line_.Fail(
            token.column,
            "a range of characters must rise; for a minus sign itself, put it first or last");
    }
  }

  void ParseOption() {
    const Token word = line_.Next();
    Order& order = item_.order;
    if (word.text == "digits") {
      if (line_.Peek().kind != Token::kNumber || line_.Peek().number > 19)
        line_.Unexpected("a width up to 19", "write digits 2");
      item_.digits = static_cast<int>(line_.Next().number);
      return;
    }
    const std::array<std::pair<std::string, bool*>, 6> options = {
        {{"distinct", &order.distinct},
         {"sorted", &order.sorted},
         {"reversed", &order.reversed},
         {"balanced", &order.balanced},
         {"symmetric", &order.symmetric},
         {"crosswise", &order.crosswise}}};
    std::vector<std::string> known = {"digits"};
    for (const auto& option : options) {
      if (option.first == word.text) return void(*option.second = true);
      known.push_back(option.first);
    }
    line_.Fail(word.column,
               line_.Sees("[") ? kItemExample : UnknownName("option", word.text, known).what());
  }

  bool IsStringOfBrackets() const {
    if (!item_.chars || item_.lengths.empty()) return false;
    constexpr std::array<std::string_view, 5> kKinds = {"()", "[]", "{}", "()[]", "()[]{}"};
    const std::string_view kinds =
        std::string_view(item_.source).substr(item_.source.find_first_of("\"'") + 1);
    return std::ranges::count(kKinds, kinds.substr(0, kinds.size() - 1)) > 0;
  }

  // From one value of a list to the next, or from one round of a repeat to the next.
  bool BoundsVary(const Names& needs) const {
    if (item_.uses_index) return true;
    if (!item_.lengths.empty()) return false;
    for (size_t index = 0; index < scope_.spec().variables.size(); ++index) {
      const Variable& variable = scope_.spec().variables[index];
      const bool changes = variable.level == scope_.level() || (variable.is_let && variable.kept);
      if (needs[index] && changes) return true;
    }
    return false;
  }

  void CheckOrder(const Names& needs) const {
    const Order& order = item_.order;
    const auto refuse = [&](const char* message) { line_.Fail(item_.column, message); };
    const bool is_a_grid = item_.lengths.size() == 2 && !item_.lengths[1].hidden();
    if (order.crosswise && !(is_a_grid && (order.sorted || order.reversed)))
      refuse("crosswise is for a sorted or reversed grid, as in g[n][m]: 1..9 sorted crosswise");
    if (!order.any()) return;
    const bool ranked = order.distinct || order.sorted || order.reversed;
    if ((order.sorted && order.reversed) || (ranked && (order.balanced || order.symmetric)) ||
        (order.balanced && order.symmetric))
      refuse("these options cannot go together; keep one");
    if (order.symmetric && !is_a_grid) refuse("symmetric is for a square grid, as in g[n][n]");
    if (order.balanced && !IsStringOfBrackets())
      refuse(
          "balanced is for a string of brackets, as in s[n]: chars \"()\", \"()[]\" or "
          "\"()[]{}\"");
    if (!ranked) return;
    if (!has_choice_) refuse("one fixed value has no order; give it a range");
    if (item_.lengths.empty() && scope_.level() == 0)
      refuse("one value has no order; use this on a list, or inside a repeat");
    if (BoundsVary(needs))
      refuse(
          "values that are distinct or sorted need bounds that stay the same; use 'require "
          "unique(x)' instead");
  }

  Line& line_;
  Scope& scope_;
  ExpressionParser expressions_;
  Item item_;
  bool has_choice_ = false;
};

}  // namespace

void ParseItems(Line& line, Scope& scope, Statement& statement) {
  std::vector<Item>& items = statement.items;
  for (bool joined = false, more = true; more; more = joined || (line.Take(",") && !line.AtEnd())) {
    Item& item = items.emplace_back(ItemParser(line, scope).Parse(statement));
    item.joins_previous = joined;
    item.joins_next = joined = line.Take("&");
    // A single character may be a space, which a reader takes for the gap before it.
    if (joined || (item.chars && item.lengths.empty())) scope.spec().open_ended = true;
  }
  if (!line.AtEnd()) line.Unexpected("a comma", kItemExample);
  for (const Item& item : items) {
    if (item.lengths.size() == 2 && (items.size() > 1 || statement.kind == Statement::kEdges))
      line.Fail(item.column, "a grid makes lines of its own; put it alone on its line");
  }
}

Length ParseLength(Line& line, Scope& scope) {
  ExpressionParser expressions(line, scope);
  Length length{{expressions.WholeNumber()}};
  Range& range = length.range;
  if (line.Take("..")) length.site = scope.NewSite();
  if (length.hidden()) scope.spec().open_ended = true;
  range.high = length.hidden() ? expressions.WholeNumber() : range.low;
  if (range.low.kind == Expression::kNumber &&
      (range.low.number < 0 ||
       (range.high.kind == Expression::kNumber && range.low.number > range.high.number))) {
    line.Fail(range.low.column, "a length cannot be negative, and its smaller bound comes first");
  }
  return length;
}

}  // namespace sharklab::spec
