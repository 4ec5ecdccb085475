#pragma once

#include <set>
#include <string>
#include <unordered_map>

#include "syntax/types.h"

// As much of a program's structure as is needed to edit it. Whether an edit is well formed is left
// to its compiler.
namespace sharklab::syntax {

struct Statement {
  enum Kind { kPlain, kDeclaration, kJump, kBranch, kLoop, kDefinition, kOther };
  Kind kind = kOther;
  Span span;
  size_t block = 0;
  Span head;  // what comes before its first block, or its semicolon
  std::vector<size_t> bodies;
};

struct Block {
  size_t owner = kNone;
  bool takes_more = true;  // not so for the one statement of an `if` without braces
  bool runs = true;        // not so for the members of a class
  std::vector<size_t> statements;
};

// A piece of code that can be edited.
struct Site {
  enum Kind {
    kValue,
    kCondition,
    kEffect,  // an expression whose value is not used
    kStatement,
    kFixed,  // it must be known when the program is built
  };
  Kind kind = kValue;
  Span span;
  Span declared_type;       // of the variable that a value is the first of
  bool is_element = false;  // it is in braces, among the first values of an array
};

struct Variable {
  std::string_view name;
  size_t at = kNone;  // the token that declares it
  Type type;
  Span scope;
  Span initial;
  Span declared_type;
};

struct Outline {
  Outline(std::string_view source, const Grammar& its_grammar);

  const Grammar& grammar;
  Tokens tokens;
  std::vector<Statement> statements;  // in the order in which they start
  std::vector<Block> blocks;
  std::vector<Site> sites;          // none is within another
  std::vector<Variable> variables;  // written by AddVariable alone, as is their index
  std::unordered_map<std::string_view, std::vector<size_t>> variables_by_name;
  std::vector<std::string_view> fields;
  std::set<std::string_view> lengths;     // words that stand where a constant may be needed
  std::set<std::string_view> containers;  // names that are used as if they had elements or members

  void AddVariable(Variable variable);
  // The one of that name that can be seen from there; or null.
  const Variable* VariableAt(std::string_view name, size_t at) const;
  // The one that the token there names; or null.
  const Variable* VariableNamedAt(size_t at) const;
  // Those that can be seen from there, and are mentioned nearest to it first.
  std::vector<const Variable*> VariablesNear(size_t at, size_t most) const;

  // Where a type is not known, these go by how the name is used.
  bool IsContainer(const Variable& variable) const;
  bool IsNumber(const Variable& variable) const;

  // The innermost that holds the token; null if none does.
  const Statement* StatementAt(size_t at) const;
  // Null at the top.
  const Statement* OwnerOf(const Statement& statement) const;
  // Of the function or the class that it defines; or kNone.
  size_t NameOf(const Statement& definition) const;
  // Whether it is in a template's reader or writer, where the fault seldom is.
  bool IsPlumbing(const Statement& statement) const;

 private:
  std::unordered_map<std::string_view, std::vector<size_t>> mentions_;  // of each name
};

// Fills in an outline of C, C++, Java or JavaScript.
void OutlineBraces(Outline& outline);

}  // namespace sharklab::syntax
