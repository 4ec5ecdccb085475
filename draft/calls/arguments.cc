#include "draft/calls/arguments.h"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "base/error.h"
#include "base/text.h"
#include "draft/layout/choice.h"

namespace sharklab::draft {
namespace {

using nlohmann::json;
using syntax::ValueType;

JsonValues ItemsOfAll(const JsonValues& lists) {
  JsonValues items;
  for (const json& list : lists) items.insert(items.end(), list.begin(), list.end());
  return items;
}

JsonValues ItemOfEach(const JsonValues& lists, size_t index) {
  JsonValues items;
  for (const json& list : lists) items.push_back(list.at(index));
  return items;
}

std::vector<int64_t> LengthsOf(const JsonValues& lists) {
  std::vector<int64_t> lengths;
  for (const json& list : lists) lengths.push_back(std::ssize(list));
  return lengths;
}

bool AreAllEqual(const std::vector<int64_t>& numbers) {
  return std::ranges::adjacent_find(numbers, std::not_equal_to()) == numbers.end();
}

// The examples say more than a signature does, unless they are empty or are of nodes.
ValueType TypeOfValues(ValueType stated, JsonValues values) {
  if (stated.is_a_node()) return stated;
  ValueType type = {stated.kind == ValueType::kUnstated ? ValueType::kInteger : stated.kind};
  for (; !values.empty() && std::ranges::all_of(values, &json::is_array);
       values = ItemsOfAll(values))
    ++type.depth;
  if (values.empty()) return {type.kind, std::max(type.depth, stated.depth)};
  const auto is_a_character = [](const json& one) {
    return one.is_string() && one.get_ref<const std::string&>().size() == 1;
  };
  if (std::ranges::all_of(values, &json::is_boolean)) return {ValueType::kTruth, type.depth};
  if (std::ranges::all_of(values, is_a_character) &&
      (type.depth > 1 || stated.kind == ValueType::kCharacter))
    return {ValueType::kCharacter, type.depth};
  if (std::ranges::all_of(values, &json::is_string)) return {ValueType::kText, type.depth};
  if (!std::ranges::all_of(values, &json::is_number)) return {ValueType::kUnsupported};
  const bool has_decimals =
      stated.kind == ValueType::kDecimal || std::ranges::any_of(values, &json::is_number_float);
  return {has_decimals ? ValueType::kDecimal : ValueType::kInteger, type.depth};
}

// From left to right, as a spec gives a tree its values.
json ValuesOfTree(const json& levels) {
  std::vector<size_t> first_child(levels.size());
  for (size_t at = 0, next = 1; at < levels.size(); ++at) {
    if (!levels[at].is_null()) first_child[at] = std::exchange(next, next + 2);
  }
  json values = json::array();
  const std::function<void(size_t)> visit = [&](size_t at) {
    if (at >= levels.size() || levels[at].is_null() || first_child[at] <= at) return;
    visit(first_child[at]);
    values.push_back(levels[at]);
    visit(first_child[at] + 1);
  };
  visit(0);
  return values;
}

Error Undescribed(const std::string& name) {
  return Error{"no spec could be drafted: the values of " + Quoted(name) +
               " are of a shape that it does not know"};
}

}  // namespace

ArgumentLayout::ArgumentLayout(const syntax::Signature& signature, const JsonValues& examples,
                               const CallNames& names)
    : names_(names), samples_(examples.size()) {
  std::vector<Argument> arguments;
  for (const auto& [name, type] : signature.entry.parameters) {
    const JsonValues values = ItemOfEach(examples, arguments.size());
    arguments.push_back({name, TypeOfValues(type, values), values});
  }
  // Sizes come before the lists that they bound, and other single values after.
  const auto turn = [&](size_t index) {
    const auto& [name, type, values] = arguments[index];
    if (type.depth > 0 || type.is_a_node() || type.kind == ValueType::kText) return 1;
    return Contains(" n m N M ", " " + name + " ") || name.starts_with("num") ||
                   names.BoundsElements(name) || names.EqualTo(name).size() > 1
               ? 0
               : 2;
  };
  std::vector<size_t> order(arguments.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, turn);
  layout_.arguments.resize(arguments.size());
  for (const size_t index : order) {
    Add(arguments[index]);
    layout_.arguments[index] = layout_.parts.size() - 1;
  }
  if (!signature.is_driven()) return;
  AddCalls(signature.methods, ItemOfEach(examples, arguments.size()));
  layout_.arguments.push_back(layout_.parts.size() - 1);
  layout_.driven_class = signature.class_name;
}

Field ArgumentLayout::NewCell(const std::string& name, ValueType::Kind kind,
                              const std::vector<std::string>& keys) {
  cells_.push_back({name, kind});
  for (const std::string& key : keys) fields_.emplace(key, layout_.fields);
  return layout_.NewField();
}

std::string_view ArgumentLayout::WordOf(const json& value, ValueType::Kind kind) {
  if (kind == ValueType::kDecimal && value.is_number()) {
    const std::string word = fmt::format("{:.5f}", value.get<double>());
    return words_.emplace_back(word.substr(0, word.size() - (word.ends_with("000") ? 3 : 0)));
  }
  return words_.emplace_back(value.is_string() ? value.get<std::string>() : value.dump());
}

WordLine ArgumentLayout::WordsOf(const json& list, ValueType::Kind kind) {
  WordLine line;
  for (const json& value : list) line.push_back(WordOf(value, kind));
  return line;
}

void ArgumentLayout::AddSingle(Field field, const JsonValues& values) {
  layout_.parts.push_back({.items = {{field}}});
  for (size_t example = 0; example < values.size(); ++example) {
    samples_[example].push_back({WordOf(values[example], cells_[field].kind)});
    if (values[example].is_number_integer()) numbers_[field].push_back(values[example]);
  }
}

Count ArgumentLayout::CountFor(const std::string& key, const std::string& name,
                               const std::vector<int64_t>& lengths) {
  const std::string greater = names_.OneMoreThan(key);
  const int64_t less = greater.empty() ? 0 : 1;
  const std::set<std::string> keys = names_.EqualTo(greater.empty() ? key : greater);
  std::vector<int64_t> numbers = lengths;
  for (int64_t& number : numbers) number += less;
  for (const auto& [known, field] : fields_) {
    // With nothing stated, lengths that are always equal mostly must be.
    const bool is_likely = !names_.IsBounded(key) && (known.ends_with('#') || known == "n") &&
                           (lengths.size() > 1 || known == "n");
    if ((keys.contains(known) || is_likely) && numbers_.contains(field) &&
        numbers_[field] == numbers) {
      if (less == 0) fields_.emplace(key, field);
      return {Count::kOfField, field, kNoField, 1, -less};
    }
  }
  const auto plain =
      std::ranges::find_if(keys, [](const std::string& one) { return !Contains(one, "#"); });
  const Field field =
      NewCell(plain == keys.end() ? name : *plain, ValueType::kInteger, {keys.begin(), keys.end()});
  AddSingle(field, {numbers.begin(), numbers.end()});
  return {Count::kOfField, field, kNoField, 1, -less};
}

Count ArgumentLayout::CountOfItems(const Argument& argument) {
  const Count count =
      CountFor(argument.name + "#", argument.name + "_length", LengthsOf(argument.values));
  if (argument.type.is_a_node()) fields_.emplace(kNodesKey, count.field);
  return count;
}

void ArgumentLayout::AddRepeat(const Argument& argument, const Count& count, Part line) {
  for (size_t example = 0; example < samples_.size(); ++example) {
    for (const json& row : argument.values[example])
      samples_[example].push_back(row.is_array() ? WordsOf(row, argument.type.kind)
                                                 : WordLine{WordOf(row, argument.type.kind)});
  }
  layout_.parts.push_back({.kind = Part::kRepeat,
                           .count = count,
                           .body = {std::move(line)},
                           .label = argument.name,
                           .is_a_binary_tree = argument.type.kind == ValueType::kTreeNode});
}

void ArgumentLayout::AddList(const Argument& argument) {
  const auto& [name, type, values] = argument;
  const Count count = CountOfItems(argument);
  const Field field = type.is_a_node()
                          ? NewCell(name, ValueType::kInteger, {name + "[]", kNodeValuesKey})
                          : NewCell(name, type.kind, {name + "[]"});
  if (type.kind == ValueType::kText || type.kind == ValueType::kTreeNode)
    return AddRepeat(argument, count, {.items = {{field}}});
  layout_.parts.push_back({.items = {{field, count}}});
  for (size_t example = 0; example < samples_.size(); ++example)
    samples_[example].push_back(WordsOf(values[example], type.kind));
}

void ArgumentLayout::AddRows(const Argument& argument) {
  constexpr int64_t kMostItemsOfARow = 6;
  const auto& [name, type, values] = argument;
  const std::vector<int64_t> widths = LengthsOf(ItemsOfAll(values));
  const std::string width_key = name + "[]#";
  const bool is_named_a_grid =
      Contains(" grid mat matrix board maps map image img ", " " + Lowered(name) + " ");
  const bool has_items =
      !widths.empty() && AreAllEqual(widths) && widths[0] > 1 && widths[0] <= kMostItemsOfARow &&
      (names_.IsFixed(width_key) || !(is_named_a_grid || names_.IsBounded(width_key)));
  const Count rows = CountOfItems(argument);
  const ValueType::Kind kind = type.is_a_node() ? ValueType::kInteger : type.kind;
  Part line;
  for (int64_t item = 0; has_items && item < widths[0]; ++item) {
    const std::string key = fmt::format("{}[][{}]", name, item);
    const std::string own = names_.NameOfItem(key);
    line.items.push_back({NewCell(own.empty() ? fmt::format("{}_{}", name, item) : own, kind,
                                  {key, name + "[][]"})});
  }
  if (has_items) return AddRepeat(argument, rows, line);
  Count width{Count::kOpen};
  const auto is_even = [](const json& grid) {
    return !grid.empty() && AreAllEqual(LengthsOf({grid.begin(), grid.end()}));
  };
  if (std::ranges::all_of(values, is_even))
    width = CountFor(width_key, name + "_width", LengthsOf(ItemOfEach(values, 0)));
  line.items.push_back({NewCell(name, kind, {name + "[][]"}), width});
  AddRepeat(argument, rows, line);
}

void ArgumentLayout::AddCalls(const std::vector<syntax::Function>& methods,
                              const JsonValues& calls) {
  const Argument argument{"calls", {}, calls};
  const Count count = CountFor("calls#", "count_of_calls", LengthsOf(calls));
  Part kinds{.kind = Part::kKinds, .items = {{NewCell("", ValueType::kText, {})}}};
  for (const syntax::Function& method : methods) {
    JsonValues its = ItemsOfAll(calls);
    std::erase_if(its, [&](const json& call) { return call.at(0) != method.name; });
    if (its.empty()) continue;
    Part& kind = kinds.body.emplace_back(Part{.key = words_.emplace_back(method.name)});
    for (const auto& [name, stated] : method.parameters) {
      const ValueType type = TypeOfValues(stated, ItemOfEach(its, kind.items.size() + 1));
      if (type.depth > 0 || type.is_a_node() || type.kind == ValueType::kUnsupported)
        throw Undescribed(name);
      kind.items.push_back({NewCell(name, type.kind, {name})});
    }
  }
  if (kinds.body.empty()) throw Undescribed("the calls");
  AddRepeat(argument, count, kinds);
}

void ArgumentLayout::Add(const Argument& argument) {
  const auto& [name, type, values] = argument;
  const int depth = type.depth + (type.is_a_node() ? 1 : 0);
  if (type.kind == ValueType::kUnsupported || depth > (type.kind == ValueType::kTreeNode ? 1 : 2))
    throw Undescribed(name);
  if (depth == 0) return AddSingle(NewCell(name, type.kind, {name}), values);
  if (depth == 2) return AddRows(argument);
  if (type.kind != ValueType::kTreeNode) return AddList(argument);
  Argument tree{name, type};
  std::ranges::transform(values, std::back_inserter(tree.values), ValuesOfTree);
  AddList(tree);
}

Table ArgumentLayout::MakeTable() const {
  std::optional<Table> table = TableOf(layout_, samples_);
  if (!table)
    throw Error("no spec could be drafted: the examples do not fit the function's parameters");
  for (size_t index = 0; index < table->columns.size(); ++index) {
    Column& column = table->columns[index];
    const ValueType::Kind kind = cells_[column.field].kind;
    Rename(*table, index, cells_[column.field].name);
    column.is_a_truth = kind == ValueType::kTruth;
    column.is_quoted = column.reads_as_text =
        kind == ValueType::kText || kind == ValueType::kCharacter;
    column.is_a_string = kind == ValueType::kText;
    if (column.is_quoted) column.numbers.clear();
  }
  return std::move(*table);
}

std::map<std::string, Bearer> ArgumentLayout::BearersIn(const Table& table) const {
  std::map<std::string, Bearer> bearers;
  for (const auto& [key, field] : fields_) {
    const size_t index = table.IndexOf(field);
    const Column& column = table.columns[index];
    bearers[key].columns.push_back(index);
    const bool has_own_length = column.length ? !column.length->is_printed() : column.is_quoted;
    if (!has_own_length) continue;
    Bearer& length = bearers[key.substr(0, key.size() - (column.length ? 2 : 0)) + "#"];
    length.columns.push_back(index);
    length.is_a_length = true;
  }
  // An n that nothing explains is the size of the first list, and m and n are a grid's.
  const auto first =
      std::ranges::find_if(table.columns, [](const Column& one) { return one.depth() > 0; });
  const auto assume = [&](const std::string& name, const Count& count) {
    if (count.Is(count.field) && names_.EqualTo(name).size() == 1)
      bearers.try_emplace(name, Bearer{{table.IndexOf(count.field)}});
  };
  if (first != table.columns.end()) assume("n", *first->innermost_count());
  if (first != table.columns.end() && first->depth() == 2) assume("m", first->repeats[0]->count);
  return bearers;
}

}  // namespace sharklab::draft
