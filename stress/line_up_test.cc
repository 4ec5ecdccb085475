#include "stress/line_up.h"

#include <gmock/gmock.h>

#include "tests/fakes.h"

namespace sharklab {
namespace {

std::vector<Subject> FourSubjects() {
  return {{"a", FakeProgram("a", WrongFrom(5))},
          {"b", FakeProgram("b", Doubles)},
          {"c", FakeProgram("c", WrongFrom(1))},
          {"d", FakeProgram("d", WrongFrom(4))}};
}

TEST(LineUps, GroupThoseThatFailTheSameCasesAlike) {
  const Problem problem = FakeProblem();
  Judge judge(problem);
  const LineUp line_up(judge, FourSubjects(),
                       {{"", NumberInput(2), "4"}, {"", NumberInput(7), "14"}}, 1);
  EXPECT_EQ(line_up.Groups(), (std::vector<std::vector<size_t>>{{0, 3}, {2}}));
  EXPECT_EQ(line_up.FailedBy(0).size(), 1U);
  EXPECT_TRUE(line_up.FailedBy(1).empty());
}

TEST(LineUps, ADifferencePutsEqualOutputsOnOneSide) {
  const Difference difference = DifferenceOn(FakeProblem(), FourSubjects(), NumberInput(4));
  ASSERT_EQ(difference.sides.size(), 2U);
  EXPECT_THAT(difference.sides[0].programs, testing::ElementsAre("a", "b"));
  EXPECT_TRUE(difference.Parts("a", "d"));
  EXPECT_FALSE(difference.Parts("c", "d"));
}

}  // namespace
}  // namespace sharklab
