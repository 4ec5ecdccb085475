#pragma once

#include "draft/draft.h"

namespace sharklab::draft {

struct Example {
  std::string input;   // a line of JSON for each argument
  std::string answer;  // empty if it is not written as one value
};

// LeetCode has each after "Input" and "Output", and Programmers has a table of them.
std::vector<Example> ExamplesIn(const NamedText& statement, const syntax::Signature& signature);

// With the names that the first example gives the parameters, which a solution may have changed.
syntax::Signature WithStatedNames(syntax::Signature signature, const NamedText& statement);

}  // namespace sharklab::draft
