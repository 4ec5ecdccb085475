#include "base/text.h"
#include "tests/workspace.h"

namespace sharklab {
namespace {

class Examples : public Workspace, public testing::WithParamInterface<std::string> {};

TEST_P(Examples, GiveTheSameFindingWarmAndCold) {
  const std::string stress = "sharklab stress " + fs::path(GetParam()).parent_path().string() +
                             " $SOURCE/examples/" + GetParam() +
                             " --no-suite --no-diagnosis --cases 130 --seed 1 --json";
  const auto warm = Shell(stress).Json();
  const auto cold = Shell(stress + " --cold").Json();
  EXPECT_GT(warm["usage"]["warm_runs"], 0);
  EXPECT_EQ(cold["usage"]["warm_runs"], 0);
  EXPECT_EQ(warm["verdict"] == "AC", Contains(GetParam(), "right"));
  EXPECT_EQ(warm["verdict"], cold["verdict"]);
  EXPECT_EQ(warm["cases"], cold["cases"]);
  EXPECT_EQ(warm["finding"], cold["finding"]);
}

// Shrinking the others cold takes minutes; `scripts/results examples` checks them all.
INSTANTIATE_TEST_SUITE_P(Quick, Examples,
                         testing::Values("baby/first_fish.cpp", "baby/right.cpp", "baby/right.py"));

}  // namespace
}  // namespace sharklab
