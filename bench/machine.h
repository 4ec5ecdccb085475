#pragma once

#include <string>

namespace sharklab {

// Where, when and with what build a result was measured.
struct Machine {
  std::string cpu;
  int cores = 0;
  std::string system;
  std::string compiler;
  std::string flags;
  std::string version;
  std::string commit;
  std::string date;
};

Machine ThisMachine();

}  // namespace sharklab
