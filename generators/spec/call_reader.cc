#include <algorithm>
#include <functional>
#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/json_values.h"
#include "base/text.h"
#include "generators/spec/binary_trees.h"
#include "generators/spec/calls.h"
#include "generators/spec/evaluate.h"

namespace sharklab::spec {
namespace {

using nlohmann::json;

void ExpectShape(bool holds, const std::string& name, std::string_view shape) {
  if (!holds) throw Error(fmt::format("{} must be {}", name, shape));
}

std::string PlainOfValue(const Item& item, const json& value) {
  const bool may_be_text = item.chars || item.has_words || item.digits > 0 || item.joins_previous;
  if (value.is_string() && may_be_text) return value.get<std::string>();
  if (item.has_words && (value.is_boolean() || value.is_null())) return WordOfLiteral(value.dump());
  ExpectShape(value.is_number() && item.has_numbers && !item.joins_previous, item.name,
              may_be_text ? "a string" : "a number");
  return value.is_number_float() && item.places > 0
             ? fmt::format("{:.{}f}", value.get<double>(), item.places)
             : value.dump();
}

std::string PlainOfLine(const Item& item, const json& value) {
  if (item.chars || item.lengths.empty() || item.joins_previous)
    return PlainOfValue(item, value) + '\n';
  ExpectShape(value.is_array(), item.name, "a list");
  std::string line;
  for (const json& one : value) (line += PlainOfValue(item, one)) += kCallSeparator;
  return line += '\n';
}

std::string PlainOfItem(const Item& item, const json& value) {
  if (item.lengths.size() < 2) return PlainOfLine(item, value);
  ExpectShape(value.is_array(), item.name, "a list of rows");
  std::string lines;
  for (const json& row : value) lines += PlainOfLine(item, row);
  return lines;
}

// Its values from `first` on are for that line's items. Empty if they are too few or too many.
std::optional<std::string> PlainOfRow(const Statement& line, const json& row, size_t first) {
  std::string plain;
  for (const Item& item : line.items) {
    if (item.joins_next) continue;
    if (first == row.size()) return std::nullopt;
    const bool is_another_kind =
        item.site == 0 && row[first].is_string() &&
        item.ranges[0].low.kind == Expression::kNumber && !item.joins_previous &&
        item.source.substr(1, item.source.size() - 2) != row[first].get<std::string>();
    if (is_another_kind) return std::nullopt;
    plain += PlainOfItem(item, row[first++]);
  }
  return first == row.size() ? std::optional(plain) : std::nullopt;
}

std::string PlainOfRound(const Statement& repeat, const json& given) {
  const json row = HasBareRows(repeat) ? json::array({given}) : given;
  ExpectShape(row.is_array(), repeat.label, "a list of rows");
  std::optional<std::string> plain;
  if (repeat.kind == Statement::kEdges && row.size() >= 2 && (plain = PlainOfRow(repeat, row, 2)))
    return row[0].dump() + kCallSeparator + row[1].dump() +
           (plain->empty() ? '\n' : kCallSeparator) + *plain;
  for (const Statement* const line :
       repeat.kind == Statement::kEdges ? std::vector<const Statement*>() : LinesOfRow(repeat)) {
    if ((plain = PlainOfRow(*line, row, 0))) return *plain;
  }
  throw Error(fmt::format("{} cannot have the row {}", repeat.label, Printable(given.dump(), 60)));
}

// As rows of a place and a value.
json RowsOfTree(const Statement& tree, const json& levels) {
  ExpectShape(levels.is_array(), tree.label, "a list");
  std::vector<bool> is_a_node;
  for (const json& value : levels) is_a_node.push_back(!value.is_null());
  const std::optional<GrownTree> grown = TreeOfLevels(is_a_node);
  ExpectShape(grown.has_value(), tree.label, "a tree, in which each node has a parent");
  json rows = json::array();
  for (size_t node = 0; node < grown->places.size(); ++node)
    rows.push_back(json::array({grown->places[node], levels[grown->in_order[node]]}));
  return rows;
}

// The constructor's arguments, and then a row for each later call.
std::vector<json> ArgumentsOfCalls(const std::vector<json>& values) {
  const auto is_a_list = [](const json& value) { return value.is_array(); };
  ExpectShape(values.size() == 2 && std::ranges::all_of(values, is_a_list) && !values[0].empty() &&
                  values[0].size() == values[1].size() &&
                  std::all_of(values[1].begin(), values[1].end(), is_a_list),
              "the input", "a list of methods, and a list with the arguments of each");
  std::vector<json> arguments(values[1][0].begin(), values[1][0].end());
  json& rows = arguments.emplace_back(json::array());
  for (size_t index = 1; index < values[0].size(); ++index) {
    rows.push_back(values[1][index]);
    rows.back().insert(rows.back().begin(), values[0][index]);
  }
  return arguments;
}

size_t LengthOfValue(const json& value) {
  if (!value.is_string()) return value.size();
  const auto starts_a_character = [](unsigned char byte) { return (byte & 0xC0) != 0x80; };
  return std::ranges::count_if(value.get_ref<const std::string&>(), starts_a_character);
}

class CallReader {
 public:
  CallReader(const Spec& spec, std::vector<json> values) : spec_(spec), state_(spec.variables) {
    const std::vector<Argument>& arguments = spec.call->arguments;
    if (!spec.call->driven_class.empty()) values = ArgumentsOfCalls(values);
    if (values.size() != arguments.size())
      throw Error(fmt::format("the call takes {}, but it has {}",
                              Counted(arguments.size(), "argument"), values.size()));
    for (size_t index = 0; index < values.size(); ++index)
      Note(arguments[index], std::move(values[index]));
  }

  std::string Run() {
    std::string plain;
    for (const Statement& statement : spec_.statements) {
      if (statement.kind == Statement::kLine) plain += PlainOfItems(statement);
      if (statement.kind == Statement::kLet && IsKnown(statement.expression.needs))
        Set(statement.variable, state_.Integer(statement.expression));
      for (const json& row : rows_[&statement]) plain += PlainOfRound(statement, row);
    }
    return plain;
  }

 private:
  void Note(const Argument& argument, json value) {
    const Statement& statement = *argument.statement;
    if (argument.item == nullptr) {
      ExpectShape(value.is_array(), statement.label, "a list");
      rows_[&statement] =
          statement.is_a_binary_tree ? RowsOfTree(statement, value) : std::move(value);
      counts_.emplace_back(
          statement.kind == Statement::kEdges ? &statement.edges.count : &statement.count.range.low,
          rows_[&statement].size());
      if (!rows_[&statement].empty()) NoteLengthsInRow(statement, rows_[&statement][0]);
      return;
    }
    NoteLengths(*argument.item, value);
    values_[argument.item] = std::move(value);
  }

  void NoteLengthsInRow(const Statement& repeat, const json& row) {
    const std::vector<const Item*> items = ItemsOfEachRow(repeat);
    if (HasBareRows(repeat)) return NoteLengths(*items[0], row);
    if (!row.is_array() || row.size() != items.size()) return;
    for (size_t place = 0; place < items.size(); ++place) NoteLengths(*items[place], row[place]);
  }

  void NoteLengths(const Item& item, const json& value) {
    const std::vector<Length>& lengths = item.lengths;
    if (!lengths.empty()) counts_.emplace_back(&lengths[0].range.low, LengthOfValue(value));
    if (lengths.size() == 2 && value.is_array() && !value.empty())
      counts_.emplace_back(&lengths[1].range.low, LengthOfValue(value[0]));
  }

  bool IsKnown(const Names& needs) const { return (needs & ~known_).none(); }

  void Set(size_t variable, int64_t value) {
    state_.Set(variable, value);
    known_.set(variable);
  }

  // The least value with which a count that it sets is as long as the input has it.
  int64_t Unpassed(const Item& item) {
    const Expression& least = item.ranges[0].low;
    const int64_t otherwise = IsKnown(least.needs) ? state_.Integer(least) : 0;
    Set(*item.variable, otherwise);
    const auto sets = [&](const auto& count) {
      return count.first->needs[*item.variable] && IsKnown(count.first->needs);
    };
    const auto count = std::ranges::find_if(counts_, sets);
    if (count == counts_.end()) return otherwise;
    // Doubling comes first, since a count such as 2^k soon has no value.
    const auto is_enough = [&](int64_t value) {
      state_.Set(*item.variable, value);
      return state_.Evaluate(*count->first) >= static_cast<Wide>(count->second) ||
             value > static_cast<int64_t>(choices::kMostChoices);
    };
    int64_t high = 1;
    while (!is_enough(high)) high *= 2;
    for (int64_t low = 0; low < high;) {
      const int64_t middle = (low + high) / 2;
      is_enough(middle) ? high = middle : low = middle + 1;
    }
    return high;
  }

  std::string PlainOfItems(const Statement& line) {
    std::string plain;
    for (const Item& item : line.items) {
      if (item.joins_next) continue;
      const json value = values_.contains(&item) ? std::move(values_[&item]) : json(Unpassed(item));
      if (item.variable && value.is_number_integer() && item.lengths.empty())
        Set(*item.variable, value.get<int64_t>());
      plain += PlainOfItem(item, value);
    }
    return plain;
  }

  const Spec& spec_;
  State state_;
  Names known_;
  std::map<const Item*, json> values_;
  std::map<const Statement*, json> rows_;
  std::vector<std::pair<const Expression*, size_t>> counts_;  // with what each comes to here
};

}  // namespace

std::string PlainOfCall(const Spec& spec, std::string_view text) {
  const std::optional<std::vector<std::string>> given = JsonValuesIn(text);
  if (!given) throw Error("it must be one JSON value for each argument, such as [1,2] or \"ab\"");
  std::vector<json> values;
  for (const std::string& value : *given) values.push_back(json::parse(value));
  try {
    return CallReader(spec, std::move(values)).Run();
  } catch (const Undefined& undefined) {
    throw Error(undefined.because);
  }
}

}  // namespace sharklab::spec
