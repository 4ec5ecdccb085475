#pragma once

#include <deque>

#include <nlohmann/json.hpp>

#include "draft/calls/names.h"
#include "syntax/signatures/signature.h"

// A function's arguments as a layout, and its examples as samples of that, so that their values get
// the same rules as a program's input.
namespace sharklab::draft {

// For each example, its value.
using JsonValues = std::vector<nlohmann::json>;

class ArgumentLayout {
 public:
  // Each of `examples` has a value for each parameter. Of a class that is driven, it then has a
  // list of its calls, each a method's name and its arguments. Throws an Error if they cannot be
  // described.
  ArgumentLayout(const syntax::Signature& signature, const JsonValues& examples,
                 const CallNames& names);

  // It points into this object.
  Table MakeTable() const;
  std::map<std::string, Bearer> BearersIn(const Table& table) const;

 private:
  struct Cell {
    std::string name;
    syntax::ValueType::Kind kind = syntax::ValueType::kInteger;
  };
  struct Argument {
    std::string name;
    syntax::ValueType type;
    JsonValues values;
  };

  Field NewCell(const std::string& name, syntax::ValueType::Kind kind,
                const std::vector<std::string>& keys);
  std::string_view WordOf(const nlohmann::json& value, syntax::ValueType::Kind kind);
  WordLine WordsOf(const nlohmann::json& list, syntax::ValueType::Kind kind);
  void AddSingle(Field field, const JsonValues& values);
  Count CountFor(const std::string& key, const std::string& name,
                 const std::vector<int64_t>& lengths);
  Count CountOfItems(const Argument& argument);
  void AddRepeat(const Argument& argument, const Count& count, Part line);
  void AddList(const Argument& argument);
  void AddRows(const Argument& argument);
  void AddCalls(const std::vector<syntax::Function>& methods, const JsonValues& calls);
  void Add(const Argument& argument);

  const CallNames& names_;
  Layout layout_;
  std::vector<Cell> cells_;                        // by field
  std::multimap<std::string, Field> fields_;       // by key
  std::map<Field, std::vector<int64_t>> numbers_;  // of the single integers, in each example
  std::deque<std::string> words_;
  std::vector<Sample> samples_;
};

}  // namespace sharklab::draft
