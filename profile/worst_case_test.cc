#include "profile/worst_case.h"

#include <gmock/gmock.h>

#include "tests/fake_sources.h"

namespace sharklab {
namespace {

// The first loop is busiest at 0, and hides that the second, whose steps are slow, rises to 400.
Observation TwoLoops(int number) {
  const uint64_t first = 5000 - 10 * number;
  const uint64_t second = 500 - std::abs(number - 400);
  return {true, first + second, {{0, first}, {1, second}}};
}

Outcome SlowOnlyAtThePeak(int number, const RunOptions& options) {
  Outcome outcome = Doubles(number, options);
  outcome.seconds = number == 400 ? 0.01 : 0.001;
  return outcome;
}

WorstCase WorstFor(const FakeRun& run, int jobs) {
  const Problem problem = FakeProblem();
  Judge judge(problem);
  OpenProgram program(
      run, {.probe = std::make_shared<FakeProbe>(std::vector<Block>{{{1}}, {{2}}}, TwoLoops)});
  return FindWorstCase(judge, program, std::vector{NumberInput(10), NumberInput(50)},
                       {.seed = 1, .rounds = 30, .seconds = kForever, .jobs = jobs},
                       IgnoreProgress);
}

TEST(WorstCases, AreClimbedToForEachBlockWhereTheTimeIsFlat) {
  const WorstCase alone = WorstFor(SlowOnlyAtThePeak, 1);
  EXPECT_EQ(NumberOf(alone.input), 400);
  EXPECT_EQ(alone.nanoseconds, 10'000'000);
  EXPECT_EQ(WorstFor(SlowOnlyAtThePeak, 3).tried, alone.tried);
}

TEST(WorstCases, OneRunThatTheMachineHeldUpSetsNoRecord) {
  bool is_first = true;
  const auto held_up_once = [&](int number, const RunOptions& options) {
    Outcome outcome = SlowOnlyAtThePeak(number, options);
    if (std::exchange(is_first, false)) outcome.seconds = 0.03;
    return outcome;
  };
  EXPECT_EQ(NumberOf(WorstFor(held_up_once, 1).input), 400);
}

TEST(WorstCases, EndAtAFailureOfThePlainBuild) {
  const WorstCase worst = WorstFor(CrashesFrom(400), 2);
  EXPECT_EQ(worst.failure.value().outcome.verdict, Verdict::kRE);
  EXPECT_EQ(NumberOf(worst.input), 400);
}

}  // namespace
}  // namespace sharklab
