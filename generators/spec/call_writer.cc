#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "generators/spec/binary_trees.h"
#include "generators/spec/calls.h"

namespace sharklab::spec {
namespace {

std::string InBrackets(const std::vector<std::string>& values) {
  return '[' + Join(values, ",") + ']';
}

// With no empty part at the end.
std::vector<std::string_view> PartedBy(char separator, std::string_view text) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    parts.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(text.size(), parts.back().size() + 1));
  }
  return parts;
}

std::string JsonOfValue(const Item& item, std::string_view text) {
  const bool is_a_number =
      item.has_numbers && item.digits == 0 && (!item.has_words || NumberIn<double>(text));
  if (is_a_number && !item.joins_previous) return std::string(text);
  for (const std::string_view literal : kJsonLiterals) {
    if (item.has_words && text == WordOfLiteral(literal)) return std::string(literal);
  }
  return nlohmann::json(text).dump();
}

std::string JsonOfLine(const Item& item, std::string_view line) {
  if (item.chars || item.lengths.empty() || item.joins_previous) return JsonOfValue(item, line);
  std::string list = "[";
  for (const std::string_view value : PartedBy(kCallSeparator, line))
    list.append(list.size() > 1 ? "," : "").append(JsonOfValue(item, value));
  return list += ']';
}

class CallWriter {
 public:
  CallWriter(std::string_view plain, std::span<const Piece> pieces)
      : plain_(plain), pieces_(pieces) {}

  std::string Run(const Call& call) {
    std::map<const Item*, std::string> of_items;
    std::map<int, std::vector<Row>> rows_by_line;
    while (!pieces_.empty()) {
      if (const Statement* const repeat = pieces_[0].round_of) {
        rows_by_line[repeat->line].push_back(TakeRow());
      } else {
        std::string value = TakeItem();
        of_items[last_] = std::move(value);
      }
    }
    std::vector<std::string> lines;
    for (const Argument& argument : call.arguments) {
      const std::vector<Row>& rows = rows_by_line[argument.statement->line];
      if (argument.item != nullptr) {
        lines.push_back(of_items[argument.item]);
      } else if (!call.driven_class.empty() && &argument == &call.arguments.back()) {
        return JsonOfCalls(call.driven_class, lines, rows);
      } else {
        lines.push_back(JsonOfRows(*argument.statement, rows));
      }
    }
    return Join(lines, "\n") + '\n';
  }

 private:
  using Row = std::vector<std::string>;

  // With those that are joined to it.
  std::string TakeItem() {
    const size_t begin = pieces_[0].begin;
    while (pieces_[0].item->joins_next) pieces_ = pieces_.subspan(1);
    last_ = pieces_[0].item;
    std::string_view text = plain_.substr(begin, pieces_[0].end - begin);
    pieces_ = pieces_.subspan(1);
    if (text.starts_with(kCallSeparator)) text.remove_prefix(1);
    if (last_->lengths.size() < 2) return JsonOfLine(*last_, text);
    Row rows;
    for (const std::string_view line : PartedBy('\n', text))
      rows.push_back(JsonOfLine(*last_, line));
    return InBrackets(rows);
  }

  Row TakeRow() {
    const Piece round = pieces_[0];
    pieces_ = pieces_.subspan(1);
    Row row;
    if (round.round_of->kind == Statement::kEdges) {
      const std::vector<std::string_view> ends =
          Words(plain_.substr(round.begin, plain_.find('\n', round.begin) - round.begin));
      row.assign(ends.begin(), ends.begin() + 2);
    }
    while (!pieces_.empty() && pieces_[0].item != nullptr && pieces_[0].in_a_round)
      row.push_back(TakeItem());
    return row;
  }

  static std::string JsonOfRows(const Statement& statement, const std::vector<Row>& rows) {
    Row values;
    for (const Row& row : rows)
      values.push_back(statement.is_a_binary_tree ? row[1]
                       : HasBareRows(statement)   ? row[0]
                                                  : InBrackets(row));
    if (!statement.is_a_binary_tree) return InBrackets(values);
    std::vector<size_t> places;
    for (const Row& row : rows) places.push_back(NumberIn<size_t>(row[0]).value_or(0));
    Row levels;
    for (const std::optional<size_t> rank : LevelsOfTree(places))
      levels.push_back(rank ? values[*rank] : "null");
    return InBrackets(levels);
  }

  static std::string JsonOfCalls(const std::string& driven_class, const Row& first,
                                 const std::vector<Row>& rows) {
    Row names = {'"' + driven_class + '"'};
    Row arguments = {InBrackets(first)};
    for (const Row& row : rows) {
      names.push_back(row[0]);
      arguments.push_back(InBrackets({row.begin() + 1, row.end()}));
    }
    return InBrackets(names) + '\n' + InBrackets(arguments) + '\n';
  }

  std::string_view plain_;
  std::span<const Piece> pieces_;
  const Item* last_ = nullptr;
};

}  // namespace

std::string JsonOfCall(const Spec& spec, std::string_view plain, std::span<const Piece> pieces) {
  return CallWriter(plain, pieces).Run(*spec.call);
}

}  // namespace sharklab::spec
