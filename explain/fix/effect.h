#pragma once

#include <cstddef>

namespace sharklab::fix {

// What an edit does to the cases that it has been tried on.
struct Effect {
  size_t failing = 0;  // cases that fail without it, of which:
  size_t cured = 0;
  size_t nearer = 0;  // are still wrong, in fewer words
  size_t worse = 0;
  size_t passing = 0;  // cases that pass without it, of which:
  size_t broken = 0;
  bool changes_output = false;  // of a failing case, so that depends on the line

  bool helps() const { return cured + nearer > 0; }
  bool harms() const { return worse + broken > 0; }
};

}  // namespace sharklab::fix
