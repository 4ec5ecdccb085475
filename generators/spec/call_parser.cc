#include "generators/spec/call_parser.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"

namespace sharklab::spec {
namespace {

constexpr const char* kCallExample = "write call(nums, k), or for a class call(Cache(size), calls)";

[[noreturn]] void FailAt(const Statement& statement, std::string message) {
  throw SyntaxError{statement.line, statement.column, std::move(message)};
}

bool OnlyChecks(const Statement& statement) {
  return statement.kind == Statement::kRequire || statement.kind == Statement::kLet;
}

Argument ArgumentNamed(Line& line, const Spec& spec) {
  if (line.Peek().kind != Token::kWord) line.Unexpected("a name", kCallExample);
  const Token name = line.Next();
  for (const Statement& statement : spec.statements) {
    if (statement.label == name.text) return {&statement};
    auto item = std::ranges::find(statement.items, name.text, &Item::name);
    if (statement.kind != Statement::kLine || item == statement.items.end()) continue;
    while (item->joins_next) ++item;
    return {&statement, &*item};
  }
  line.Fail(name.column, Quoted(name.text) +
                             " names no value outside a block. To pass a tree, a graph or a "
                             "repeat, name it, as in 'edges: tree(n)'");
}

void CheckRows(const Statement& repeat) {
  if (repeat.kind == Statement::kEdges) return;
  if (repeat.count.hidden())
    FailAt(repeat, "give this count a name, as in 'q: 1..100'; what is not passed is not printed");
  const Block& body = repeat.blocks[0];
  const auto is_a_line = [](const Statement* one) {
    return one->kind == Statement::kLine && !one->items.empty();
  };
  if (!std::all_of(body.begin() + 1, body.end(), OnlyChecks) ||
      !std::ranges::all_of(LinesOfRow(repeat), is_a_line))
    FailAt(
        repeat,
        "each round is one row of a list, so it has one line of items, or a 'one of' such lines");
}

bool SetsALength(const Call& call, size_t variable) {
  return std::ranges::any_of(call.arguments, [&](const Argument& argument) {
    const Statement& statement = *argument.statement;
    const auto needs_it = [&](const Length& length) {
      return !length.hidden() && length.range.low.needs[variable];
    };
    const auto has_it = [&](const Item* item) {
      return std::ranges::any_of(item->lengths, needs_it);
    };
    if (argument.item != nullptr) return has_it(argument.item);
    if (std::ranges::any_of(ItemsOfEachRow(statement), has_it)) return true;
    return statement.kind == Statement::kEdges ? statement.edges.count.needs[variable]
                                               : needs_it(statement.count);
  });
}

void CheckPassed(const Statement& statement, const Call& call) {
  if (OnlyChecks(statement)) return;
  if (statement.kind == Statement::kLine) {
    for (const Item& item : statement.items) {
      const bool is_a_count = item.variable && item.lengths.empty() && item.has_numbers &&
                              SetsALength(call, *item.variable);
      if (!item.joins_next && !is_a_count &&
          std::ranges::count(call.arguments, &item, &Argument::item) == 0)
        FailAt(statement,
               item.name +
                   " is neither passed to call nor the length of an argument, so an input could "
                   "not be read back; pass it, or write its bounds in its place");
    }
    return;
  }
  if (std::ranges::count(call.arguments, &statement, &Argument::statement) == 0)
    FailAt(statement,
           "this is not passed to call; give a tree, a graph or a repeat a name, as in 'edges: "
           "tree(n)', and pass that");
  CheckRows(statement);
}

}  // namespace

Call ParseCall(Line& line, const Spec& spec) {
  Call call;
  line.Next();
  line.Next();
  const auto take_names = [&] {
    for (bool more = !line.Sees(")"); more; more = line.Take(","))
      call.arguments.push_back(ArgumentNamed(line, spec));
    line.Expect(")", kCallExample);
  };
  if (line.Peek().kind == Token::kWord && line.Sees("(", 1)) {
    call.driven_class = line.Next().text;
    line.Next();
    take_names();
    line.Expect(",", kCallExample);
  }
  const size_t before = call.arguments.size();
  take_names();
  const bool has_one_list = call.arguments.size() == before + 1 &&
                            call.arguments.back().statement->kind == Statement::kRepeat;
  if (!line.AtEnd() || call.arguments.empty() || (!call.driven_class.empty() && !has_one_list))
    line.Fail(1, kCallExample);
  for (const Statement& statement : spec.statements) CheckPassed(statement, call);
  return call;
}

std::vector<const Statement*> LinesOfRow(const Statement& repeat) {
  const Statement& first = repeat.blocks[0][0];
  if (first.kind != Statement::kOneOf) return {&first};
  std::vector<const Statement*> lines;
  for (const Block& block : first.blocks) lines.push_back(block.data());
  return lines;
}

std::vector<const Item*> ItemsOfEachRow(const Statement& repeat) {
  std::vector<const Item*> items;
  if (repeat.kind != Statement::kRepeat || repeat.blocks[0][0].kind != Statement::kLine)
    return items;
  for (const Item& item : repeat.blocks[0][0].items) {
    if (!item.joins_next) items.push_back(&item);
  }
  return items;
}

// It is asked for each row, so it makes no list of the items.
bool HasBareRows(const Statement& repeat) {
  if (repeat.kind != Statement::kRepeat) return false;
  const Statement& first = repeat.blocks[0][0];
  return first.kind == Statement::kLine &&
         std::ranges::count(first.items, false, &Item::joins_next) == 1;
}

}  // namespace sharklab::spec
