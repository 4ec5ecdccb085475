#pragma once

#include <set>
#include <string>
#include <vector>

#include "syntax/grammar.h"

// What a program reads, as far as its text shows. It goes by the usual idioms and may miss any, so
// it is only a hint.
namespace sharklab::syntax {

struct ReadLoop {
  size_t token = 0;             // tells it from all others
  std::set<std::string> names;  // in its head

  bool operator==(const ReadLoop&) const = default;
};

// A variable that is read into.
struct Read {
  std::string name;
  std::vector<ReadLoop> loops;  // the outermost first; a line that is read as a list counts as one
  bool is_text = false;
  bool picks_a_branch = false;  // as in `if (kind == 1)`, soon after
};

// In the order in which they would run. Throws an Error if the program is too long.
std::vector<Read> ReadsOf(std::string_view source, const Grammar& grammar);

}  // namespace sharklab::syntax
