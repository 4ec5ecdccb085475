#pragma once

#include <set>

#include "explain/fix/phrasebook.h"

namespace sharklab::fix {

// One variable gets a value.
struct Assignment {
  const Variable* target = nullptr;
  Span value;
};

// All that some values flow into, by assignments, arguments and returns.
struct Flow {
  std::set<const Variable*> variables;
  std::set<std::string_view> functions;  // that return them
  std::vector<Assignment> assignments;   // of the whole program, with first values and arguments
};

Flow FlowFrom(const Outline& outline, std::set<const Variable*> sources);

// The tokens of a value that are not inside an index, since an index is no part of it.
std::vector<size_t> OutsideIndices(const Tokens& tokens, Span value);

}  // namespace sharklab::fix
