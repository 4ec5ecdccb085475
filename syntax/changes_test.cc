#include "syntax/changes.h"

#include <gtest/gtest.h>

#include "base/random.h"

namespace sharklab::syntax {
namespace {

std::vector<Change> RandomChanges(Random& random, size_t length) {
  std::vector<Change> changes;
  for (size_t at = random.Below(4); at <= length; at += 1 + random.Below(6)) {
    const size_t end = std::min<size_t>(length, at + random.Below(3));
    changes.push_back({at, end, std::string(random.Below(3), static_cast<char>('A' + at))});
    at = end;
  }
  return changes;
}

TEST(Changes, AreAppliedInTheOrderOfTheirPlaces) {
  EXPECT_EQ(Applied("abcd", {{3, 4, "D"}, {1, 1, "x"}, {1, 1, "y"}, {1, 2, ""}}), "axycD");
}

TEST(Changes, ThatAreComposedDoWhatBothDo) {
  const std::string source = "abcdefghijklmn";
  for (uint64_t seed = 0; seed < 300; ++seed) {
    Random random(seed, 0);
    const std::vector<Change> first = RandomChanges(random, source.size());
    const std::string between = Applied(source, first);
    const std::vector<Change> second = RandomChanges(random, between.size());
    EXPECT_EQ(Applied(source, Composed(source, first, second)), Applied(between, second)) << seed;
  }
}

TEST(Changes, ThatAreFarApartStayApart) {
  EXPECT_EQ(Composed("abcdef", {{0, 1, "XY"}}, {{6, 7, "Z"}}).size(), 2U);
}

}  // namespace
}  // namespace sharklab::syntax
