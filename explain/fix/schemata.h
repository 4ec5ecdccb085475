#pragma once

#include <map>
#include <set>
#include <span>

#include "explain/fix/edits/edit.h"

namespace sharklab::fix {

// One program that holds many candidates, and is told at run time which to be. Candidate i + 1
// makes edit i, and 0 makes none.
struct Schemata {
  std::string text;
  // What stands on each line of it, to trace a compiler's complaints back.
  std::map<int, size_t> edits;
  std::map<int, size_t> sites;
};

// `left_alone` are the sites that must stay as they are.
Schemata SchemataOf(const Outline& outline, const Harness& harness,
                    std::span<const Edit* const> edits, const std::set<size_t>& left_alone);

}  // namespace sharklab::fix
