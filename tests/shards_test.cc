#include "base/text.h"
#include "tests/workspace.h"

namespace sharklab {
namespace {

using Shards = Workspace;

TEST_F(Shards, CoverTheCasesOfOneRunEachOnce) {
  // An executable runs once for each case. Fresh output files keep the order out of it.
  Put("log", "#!/bin/sh\ntee \"$(mktemp -p \"$LOG\")\" | sharklab solve baby\n");
  const auto inputs = [&](const std::string& runs) {
    return Shell("chmod +x log; export LOG=$(mktemp -d); " + runs +
                 " >/dev/null; md5sum $LOG/* | cut -c1-32 | sort")
        .out;
  };
  const std::string stress = "sharklab stress baby ./log --no-suite --seed 7 --cases 41";
  const std::string whole = inputs(stress);
  EXPECT_EQ(Lines(whole).size(), 41U);
  EXPECT_EQ(inputs("for k in 1 2 3 4; do " + stress + " --shard $k/4; done"), whole);
}

TEST_F(Shards, SplitExhaustiveRunsAndLeaveTheSuiteToTheFirst) {
  EXPECT_EQ(Shell("sharklab stress baby --exhaustive --size 2 --shard 3/3 --json").Json()["cases"],
            457);
  const std::string stress = "sharklab stress teen --seed 1 --cases 9 --json --shard ";
  EXPECT_GT(Shell(stress + "1/2").Json()["suite_cases"], 0);
  EXPECT_EQ(Shell(stress + "2/2").Json()["suite_cases"], 0);
  ExpectRefused("sharklab stress teen --shard 1/2 --cases 9", "--seed with --cases");
  ExpectRefused(stress + "3/2", "K from 1 to N");
}

TEST_F(Shards, UnderGnuParallelOneGivesTheWholeRunsFinding) {
  const std::string stress =
      "sharklab stress baby first_fish.cpp --no-suite --seed 3 --cases 4000 --json";
  const auto whole =
      Shell("cp $SOURCE/examples/baby/first_fish.cpp .; " + stress).Json()["finding"];
  const std::string parallel = "export PARALLEL_HOME=$PWD; parallel ";
  EXPECT_EQ(Shell(parallel + "'" + stress + " --shard {}/4 >{}.json' ::: 1 2 3 4").exit_code, 4);
  int same = 0;
  for (const std::string shard : {"1", "2", "3", "4"}) {
    same += nlohmann::json::parse(Get(shard + ".json"))["finding"] == whole ? 1 : 0;
  }
  EXPECT_EQ(same, 1);
  // The recipe in docs/machines.md.
  const std::string recipe = parallel + "--halt now,fail=1 sharklab stress baby ";
  const std::string flags = " --seed 1 --cases 400 --jobs 1 --shard {}/4 ::: $(seq 4)";
  const Reply halted = Shell(recipe + "first_fish.cpp" + flags);
  EXPECT_EQ(halted.exit_code, 1);
  EXPECT_THAT(halted.out, HasSubstr("WA (wrong answer)"));
  EXPECT_EQ(Shell(recipe + flags).exit_code, 0);
}

}  // namespace
}  // namespace sharklab
