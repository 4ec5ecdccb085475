#include "explain/trace.h"

#include <gmock/gmock.h>

namespace sharklab {
namespace {

TraceEvent Sets(TraceEvent::Kind kind, int line, const std::string& name, int value) {
  return {kind, line, {{name, 0, {TracedValue::kSingle, {{std::to_string(value)}}}}}};
}

std::string Told(const std::vector<TraceStep>& steps) {
  std::string text;
  for (const TraceStep& step : steps) {
    if (step.rounds > 0) text += "x" + std::to_string(step.rounds) + " ";
    for (const TraceChange& change : step.changes)
      text += change.name + change.value.rows[0][0] + " ";
  }
  return text;
}

// The sum changes in every third round.
std::vector<TraceStep> StepsOfALoop(int rounds) {
  std::vector<TraceEvent> events = {{TraceEvent::kLoop, 1}};
  for (int round = 0; round < rounds; ++round) {
    events.push_back(Sets(TraceEvent::kRound, 1, "i", round));
    events.push_back(Sets(TraceEvent::kStatement, 2, "s", round / 3));
  }
  return StepsOf(events);
}

TEST(Traces, KeepOnlyWhatChanged) { EXPECT_EQ(Told(StepsOfALoop(4)), "i0 s0 i1 i2 i3 s1 "); }

TEST(Traces, FoldTheMiddleOfALongLoop) {
  EXPECT_EQ(Told(Folded(StepsOfALoop(10), 2)), "i0 s0 i1 x7 i8 s2 i9 s3 ");
  EXPECT_EQ(Told(Folded(StepsOfALoop(4), 2)), Told(StepsOfALoop(4)));
}

TEST(Traces, CanDropRoundsInWhichNothingHappens) {
  EXPECT_EQ(Told(WithoutIdleRounds(StepsOfALoop(7))), "i0 s0 i3 s1 i6 s2 ");
  EXPECT_EQ(Told(Folded(WithoutIdleRounds(StepsOfALoop(10)), 1)), "i0 s0 x6 i6 s2 i9 s3 ");
}

TEST(Traces, LeaveOutTheUnusedEndOfALongArray) {
  TracedValue array{TracedValue::kList, {std::vector<std::string>(100, "0")}};
  std::vector<TraceEvent> events = {{TraceEvent::kStatement, 1, {{"a", 0, array}}}};
  array.rows[0][2] = "7";
  events.push_back({TraceEvent::kStatement, 2, {{"a", 0, array}}});
  const TraceChange change = StepsOf(events).at(1).changes.at(0);
  EXPECT_EQ(change.value, (TracedValue{TracedValue::kList, {{"0", "0", "7"}}, true}));
  EXPECT_EQ(change.before->rows, (CellRows{{"0", "0", "0"}}));
}

}  // namespace
}  // namespace sharklab
