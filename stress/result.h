#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/verdict.h"

namespace sharklab {

struct Finding {
  std::string culprit;  // the solver or program
  std::string origin;   // where the failure was first seen: "case 12", "suite case no-fish"
  std::string input;
  std::string drawing;
  std::string expected;
  std::string actual;
  bool minimal = false;
  std::string saved_as;  // the .in file; empty if it could not be saved
  std::string replay;
};

struct StressResult {
  std::string problem;
  std::vector<std::string> tested;  // solvers, or the one program
  Verdict verdict = Verdict::kAC;
  uint64_t seed = 0;
  uint64_t saved_cases = 0;
  uint64_t suite_cases = 0;
  uint64_t cases = 0;    // generated
  std::string coverage;  // what the generated cases were, in words
  double seconds = 0;
  bool interrupted = false;
  std::vector<std::string> notes;
  std::optional<Finding> finding;
};

}  // namespace sharklab
