#include <algorithm>

#include "base/json_values.h"
#include "base/text.h"
#include "draft/bounding.h"
#include "draft/calls/arguments.h"
#include "draft/calls/examples.h"
#include "draft/statement/plain_text.h"

namespace sharklab::draft {
namespace {

using nlohmann::json;
using syntax::ValueType;

json MadeUpValue(ValueType type, int64_t number) {
  if (type.depth-- > 0 || type.is_a_node()) {
    if (type.depth < 0) type = {ValueType::kInteger};
    return json::array(
        {MadeUpValue(type, number + 7), MadeUpValue(type, number), MadeUpValue(type, number + 7)});
  }
  if (type.kind == ValueType::kText) return number % 4 == 1 ? "ab" : "cab";
  if (type.kind == ValueType::kCharacter) return number % 4 == 1 ? "a" : "b";
  return type.kind == ValueType::kTruth ? json(true) : json(number);
}

json MadeUpArguments(const syntax::Function& function, int64_t number) {
  json arguments = json::array();
  for (const auto& [name, type] : function.parameters) {
    if (type.kind == ValueType::kUnstated && type.written.empty())
      throw Error("no spec could be drafted: neither a type nor an example says what " +
                  Quoted(name) + " is. Paste the problem into statement.txt");
    arguments.push_back(MadeUpValue(type, number));
  }
  return arguments;
}

// For want of any: it has the right types, and as few rules as can be.
json MadeUpExample(const syntax::Signature& signature) {
  json example = MadeUpArguments(signature.entry, 1);
  if (signature.is_driven()) example.push_back(json::array());
  for (const syntax::Function& method : signature.methods) {
    json call = MadeUpArguments(method, 1);
    call.insert(call.begin(), method.name);
    example.back().push_back(call);
  }
  return example;
}

// As ArgumentLayout takes it.
json ArgumentsOfSample(const NamedText& sample, const syntax::Signature& signature) {
  json values = json::array();
  for (const std::string& value : JsonValuesIn(sample.text).value_or(std::vector<std::string>()))
    values.push_back(json::parse(value));
  const size_t arity = signature.is_driven() ? 2 : signature.entry.parameters.size();
  if (values.size() != arity)
    throw Error("no spec could be drafted: " + Quoted(sample.name) + " is not " +
                Counted(arity, "JSON value") + ", one for each argument");
  if (!signature.is_driven()) return values;
  json example = values[1].at(0);
  example.push_back(json::array());
  for (size_t index = 1; index < values[0].size(); ++index) {
    json call = values[1].at(index);
    call.insert(call.begin(), values[0].at(index));
    example.back().push_back(call);
  }
  return example;
}

// What no chain of inequalities says.
std::vector<Facts> FirstFacts(const Table& table, std::string_view text,
                              const JsonValues& examples) {
  const bool is_of_search_trees =
      Contains(Lowered(std::string(text)), "search tree") || Contains(text, "BST");
  const bool has_an_empty_row =
      std::ranges::any_of(examples, [](const json& one) { return Contains(one.dump(), "[]"); });
  std::vector<Facts> facts(table.columns.size());
  for (size_t index = 0; index < facts.size(); ++index) {
    const Column& column = table.columns[index];
    if (!column.repeats.empty() && column.repeats[0]->is_a_binary_tree)
      facts[index].sorted = facts[index].distinct = is_of_search_trees;
    if (column.length && column.length->kind == Count::kOpen && has_an_empty_row)
      facts[index].length.lows.push_back(EndOf(0));
  }
  return facts;
}

}  // namespace

Draft DraftOfCall(const Sources& sources, const syntax::Signature& written) {
  const syntax::Signature signature = WithStatedNames(written, sources.statement);
  std::vector<NamedText> samples = sources.samples;
  std::erase_if(samples, [](const NamedText& one) { return one.text.size() > kMostSampleBytes; });
  const std::string text = PlainText(TextOfFile(sources.statement.name, sources.statement.text));
  const CallNames names(StatementIn(sources.statement), text);
  try {
    JsonValues examples;
    for (const NamedText& sample : samples)
      examples.push_back(ArgumentsOfSample(sample, signature));
    if (examples.empty()) examples.push_back(MadeUpExample(signature));
    const ArgumentLayout layout(signature, examples, names);
    Table table = layout.MakeTable();
    const auto [statement, placing] = names.Placed(layout.BearersIn(table));
    return Bounded(table, samples, {statement, placing, FirstFacts(table, text, examples)});
  } catch (const json::exception&) {
    throw Error("no spec could be drafted: the examples do not fit the function's parameters");
  }
}

}  // namespace sharklab::draft
