#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "stress/case_source.h"
#include "stress/custom/helper.h"

namespace sharklab {

// A checker in testlib's convention: its arguments are the files of the input, the output and the
// answer, and it exits with 0 to accept, 1 or 2 to reject, and anything else if it failed itself.
class Checker {
 public:
  Checker(Program program, int workers);

  // As CaseSource::Objection.
  std::optional<std::string> Objection(int worker, const Case& given, std::string_view output);

 private:
  std::optional<std::string> Ask(int worker, const Case& given, std::string_view output);

  Helper helper_;
  TemporaryFolder files_;
};

}  // namespace sharklab
