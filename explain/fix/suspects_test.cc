#include "explain/fix/suspects.h"

#include <gmock/gmock.h>

namespace sharklab::fix {
namespace {

std::vector<int> RankedLines(const LineEvidence& evidence) {
  std::vector<int> lines;
  for (const SuspectLine& suspect : RankSuspects(evidence, "a\nb\nc\nd\n"))
    lines.push_back(suspect.line);
  return lines;
}

// Every case runs the first three lines.
const LineCoverage kAllAlike = {.lines = {{1, {8, 16}}, {2, {8, 16}}, {3, {8, 16}}},
                                .all = {8, 16}};

TEST(Suspects, GoByTheirBestPartialCureThoughEveryRunReachesThem) {
  const Effect harmless{.failing = 8, .cured = 4, .passing = 16};
  const Effect reckless{.failing = 8, .cured = 8, .passing = 16, .broken = 14};
  EXPECT_THAT(RankedLines({{{1, 1, reckless}, {2, 1, reckless}, {2, 3, harmless}}, kAllAlike}),
              testing::ElementsAre(2, 1, 3));
}

TEST(Suspects, ALineThatTheOutputDependsOnComesBeforeOneThatOnlyRuns) {
  EXPECT_EQ(RankedLines({{{1, 1, {.failing = 1, .changes_output = true}}}, kAllAlike})[0], 1);
}

TEST(Suspects, ACrashAndAnOverflowCountAndNoLineIsInvented) {
  EXPECT_THAT(RankedLines({.coverage = kAllAlike, .crash_lines = {1, 99}, .overflow_line = 4}),
              testing::ElementsAre(4, 1, 3, 2));
}

TEST(Suspects, ALineThatOnlyFailingCasesRunIsTheLikeliest) {
  EXPECT_EQ(RankedLines({.coverage = {.lines = {{1, {8, 0}}, {2, {8, 16}}}, .all = {8, 16}}})[0],
            1);
}

}  // namespace
}  // namespace sharklab::fix
