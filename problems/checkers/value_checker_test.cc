#include "problems/checkers/value_checker.h"

#include <gmock/gmock.h>

namespace sharklab {
namespace {

std::string ReasonOfValues(const std::string& answer, std::string_view output,
                           ListOrder order = ListOrder::kCounts) {
  const auto mismatch = ValueChecker(ValueChecker::kUsualTolerance, order)
                            .Check(0, {"", Input::Of(Text{"1\n"}), answer}, output);
  return mismatch ? mismatch->reason : "right";
}

TEST(ValueCheckers, CompareValuesAndNotTheirText) {
  EXPECT_EQ(ReasonOfValues("[1, \"a\", 2.00000]", "[1,\"\\u0061\",2.000001]\n"), "right");
  EXPECT_EQ(ReasonOfValues("[[1],[2,3]]", "[[1],[2,4]]"), "at [1][1]: expected 3, got 4");
  EXPECT_EQ(ReasonOfValues("1000000000", "1000000001"), "expected 1000000000, got 1000000001");
  EXPECT_EQ(ReasonOfValues("true", "1"), "expected true, got 1");
  EXPECT_EQ(ReasonOfValues("\"a b\"", "\"a  b\""), "expected \"a b\", got \"a  b\"");
  EXPECT_EQ(ReasonOfValues("1", "Infinity"), "what it returned is not a JSON value");
  EXPECT_THROW(ReasonOfValues("1 2", "1"), HelperFault);
}

TEST(ValueCheckers, OrderCountsUnlessItIsSaidNotTo) {
  EXPECT_THAT(ReasonOfValues("[[1,2],[3]]", "[[3],[2,1]]"), testing::HasSubstr("--any-order"));
  EXPECT_EQ(ReasonOfValues("[[1,2],[3]]", "[[3],[2,1]]", ListOrder::kAny), "right");
  EXPECT_NE(ReasonOfValues("[1,1,2]", "[1,2,2]", ListOrder::kAny), "right");
  EXPECT_NE(ReasonOfValues("[1,2]", "[2,1]", ListOrder::kAnyInside), "right");
}

TEST(ValueCheckers, AListOfUnknownLengthMayGoOnButNotEndEarly) {
  EXPECT_EQ(ReasonOfValues("[1,2]", "[1,2,77] ..."), "right");
  EXPECT_NE(ReasonOfValues("[1,2]", "[1] ..."), "right");
  EXPECT_NE(ReasonOfValues("[1,2]", "[1,2,77]"), "right");
}

}  // namespace
}  // namespace sharklab
