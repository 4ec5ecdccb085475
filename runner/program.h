#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/limits.h"

namespace sharklab {

// A program that is ready to run.
struct Program {
  std::string name;       // its path, as the user gave it
  std::string copy_name;  // the file name that its error messages use; empty for an executable
  std::vector<std::string> command;
  std::vector<std::string> host_command;  // empty if it can only run cold
  std::vector<std::string> environment;
  Limits limits;
  size_t most_output = size_t{8} << 20;
  bool native = false;
  bool sanitized = false;
  std::vector<std::string> notes;  // on adaptations that the judge would not make
  int other_good_exit_code = 0;

  bool EndsWellWith(int exit_code) const {
    return exit_code == 0 || exit_code == other_good_exit_code;
  }
};

}  // namespace sharklab
