#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sharklab {

struct Case {
  std::string name;  // of a fixed case
  std::string input;
  std::string expected;
};

// A problem as text, which is all that the checks of a program know of it. Calls that take a
// `worker` come from many threads at once.
class CaseSource {
 public:
  virtual ~CaseSource() = default;

  // Generated cases `first` up to `end`, made as quickly as can be.
  virtual std::vector<Case> Generate(int worker, uint64_t first, uint64_t end) = 0;
  // One of them again, made in the way that can be trusted most.
  virtual Case Regenerate(uint64_t number) = 0;

  // Inputs one step simpler, boldest first.
  virtual std::vector<std::string> Simpler(const std::string& input) = 0;
  // Fresh inputs smaller than this one, in case shrinking it has missed a smaller failure.
  virtual std::vector<std::string> Smaller(const Case& found, const std::string& shrunk) = 0;
  // The case for such an input; empty if the input is not legal.
  virtual std::optional<Case> Complete(int worker, const std::string& input) = 0;
  // The answer that can be trusted most.
  virtual std::string ReferenceAnswer(const std::string& input) = 0;

  // Empty if `output` is right. Otherwise what more there is to say about it, which may be nothing.
  virtual std::optional<std::string> Objection(int worker, const Case& given,
                                               std::string_view output) = 0;

  virtual std::string Picture(const std::string& input) = 0;
};

}  // namespace sharklab
