#include "bench/rounds.h"

#include <map>

#include <gtest/gtest.h>

#include "bench/solver_entry.h"
#include "naive/baby/naive.h"
#include "problems/baby/read.h"

namespace sharklab {
namespace {

TEST(Rounds, EachEntryTakesEachPlaceAndFollowsEachOtherEquallyOften) {
  for (size_t count = 2; count <= 7; ++count) {
    std::map<std::pair<size_t, size_t>, int> places;
    std::map<std::pair<size_t, size_t>, int> successions;
    for (int round = 0; round < static_cast<int>(2 * count); ++round) {
      const std::vector<size_t> order = OrderOfRound(count, round);
      for (size_t place = 0; place < count; ++place) {
        ++places[{order[place], place}];
        if (place > 0) ++successions[{order[place - 1], order[place]}];
      }
    }
    for (const auto& entry : places) EXPECT_EQ(entry.second, 2);
    for (const auto& entry : successions) EXPECT_EQ(entry.second, 2);
  }
}

TEST(Rounds, AWrongEntryIsNotTimedAndTheOthersGoOn) {
  const Solver<baby::Board> wrong = {"wrong", "", [](const baby::Board& /*board*/) { return 5; }};
  Entries entries;
  entries.push_back(std::make_unique<SolverEntry<baby::Board>>(wrong));
  entries.push_back(std::make_unique<SolverEntry<baby::Board>>(baby::kNaive));
  const Workload workload{"tiny", 2, {"2\n9 1\n0 0\n"}, {"1"}};
  const WorkloadResult result = RunWorkload(workload, entries, 8, "naive", IgnoreProgress);
  EXPECT_EQ(result.entries[0].samples_ns.size(), 8U);
  EXPECT_EQ(result.entries[0].rank, 1);
  EXPECT_EQ(result.entries[1].verdict, Verdict::kWA);
  EXPECT_EQ(result.entries[1].rank, std::nullopt);
}

}  // namespace
}  // namespace sharklab
