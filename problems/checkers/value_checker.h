#pragma once

#include "core/checker.h"

namespace sharklab {

enum class ListOrder {
  kCounts,
  kAny,
  kAnyInside  // but not in the outermost list, which has the results of a list of calls
};

// Compares what functions return, as JSON values.
class ValueChecker : public Checker {
 public:
  // LeetCode's. It holds unless both numbers are integers.
  static constexpr double kUsualTolerance = 1e-5;

  ValueChecker(double tolerance, ListOrder order) : tolerance_(tolerance), order_(order) {}

  std::optional<Mismatch> Check(int worker, const Case& given, std::string_view output) override;

 private:
  double tolerance_;
  ListOrder order_;
};

}  // namespace sharklab
