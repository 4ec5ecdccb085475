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

// Byte offsets into the expected and the actual output.
struct Divergence {
  size_t expected = 0;
  size_t actual = 0;
};

// A problem as text, which is all that the checks of a program know of it. Calls that take a
// `worker` come from many threads at once. A fault of the source's own is an Error.
class CaseSource {
 public:
  virtual ~CaseSource() = default;

  // Generated cases, made as quickly as can be.
  virtual std::vector<Case> Generate(int worker, std::span<const uint64_t> numbers) = 0;
  // Makes one of them again in the way that can be trusted most, before a program is blamed.
  virtual void Confirm(uint64_t number, const Case& quick) = 0;

  // Fresh inputs smaller than a failing one, smallest first: to try before shrinking it, and after.
  virtual std::vector<std::string> SmallerStarts(const std::string& /*found*/) { return {}; }
  virtual std::vector<std::string> SmallerStill(const std::string& /*shrunk*/) { return {}; }
  // Inputs one step simpler, boldest first.
  virtual std::vector<std::string> Simpler(const std::string& input) = 0;
  // False if Simpler leaves steps out for this input, which then cannot be called minimal.
  virtual bool ListsEveryStep(const std::string& /*input*/) { return true; }
  // The case for such an input; empty if the input is not legal.
  virtual std::optional<Case> Complete(int worker, const std::string& input) = 0;
  // The answer that can be trusted most.
  virtual std::string ReferenceAnswer(const std::string& input) = 0;

  // Empty if `output` is right. Otherwise what more there is to say about it, which may be nothing.
  virtual std::optional<std::string> Objection(int worker, const Case& given,
                                               std::string_view output) = 0;
  virtual Divergence FirstDifference(std::string_view /*expected*/, std::string_view /*actual*/) {
    return {};
  }

  virtual std::string Picture(const std::string& /*input*/) { return ""; }
  virtual std::vector<std::string> Notes() { return {}; }
};

}  // namespace sharklab
