#pragma once

#include <set>
#include <string>
#include <vector>

#include "syntax/grammar.h"

// What a program reads, as far as its text shows. It goes by the usual idioms and may miss any, so
// it is only a hint.
namespace sharklab::syntax {

// A variable that is read into.
struct Read {
  std::string name;
  // The loops round it, the outermost first, each as the names in its head. A line that is read as
  // a list counts as a loop with none.
  std::vector<std::set<std::string>> loops;
  bool is_text = false;
};

// In the order in which they would run. Throws an Error if the program is too long.
std::vector<Read> ReadsOf(std::string_view source, const Grammar& grammar);

}  // namespace sharklab::syntax
