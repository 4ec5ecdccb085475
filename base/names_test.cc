#include "base/names.h"

#include <gmock/gmock.h>

namespace sharklab {
namespace {

TEST(Names, SuggestsANearMissAndOtherwiseListsAll) {
  const std::vector<std::string> known = {"stress", "bench", "level-bfs"};
  const auto message = [&](const char* name) {
    return std::string(UnknownName("word", name, known).what());
  };
  EXPECT_EQ(message("strses"), "unknown word 'strses'; did you mean 'stress'?");
  EXPECT_THAT(message("Bench"), testing::EndsWith("'bench'?"));
  EXPECT_THAT(message("level"), testing::EndsWith("'level-bfs'?"));
  EXPECT_THAT(message("zzz"), testing::EndsWith("choose from stress, bench, level-bfs"));
}

}  // namespace
}  // namespace sharklab
