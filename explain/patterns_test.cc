#include "explain/patterns.h"

#include <gmock/gmock.h>

#include "generators/spec/spec.h"
#include "generators/text/text_domain.h"

namespace sharklab {
namespace {

using ListFault = std::function<int(int k, const std::vector<int>& list)>;

// `fault` gives how much too large the output is.
Patterns PatternsOfFault(const ListFault& fault, uint64_t seed = 1) {
  TextDomain domain({.spec = SpecOf("n: 1..4, k: 1..9\na[n]: 1..9", "spec")});
  Random random(seed);
  std::vector<KnownCase> cases;
  for (int number = 0; number < 150; ++number) {
    const int k = random.Between(1, 9);
    std::vector<int> list(random.Between(1, 4));
    std::string text = std::to_string(list.size()) + " " + std::to_string(k) + "\n";
    for (int& value : list) text += std::to_string(value = random.Between(1, 9)) + " ";
    const int excess = fault(k, list);
    cases.push_back({{"", Input::Of(Text{text + "\n"}), std::to_string(number)},
                     {.verdict = excess == 0 ? Verdict::kAC : Verdict::kWA,
                      .out = std::to_string(number + excess)},
                     true});
  }
  return PatternsIn(domain, cases);
}

TEST(Patterns, UseTheSpecsNames) {
  using testing::ElementsAre;
  const Patterns single =
      PatternsOfFault([](int, const auto& list) { return list.size() == 1 ? -1 : 0; });
  EXPECT_THAT(single.inputs, ElementsAre(InputPattern{InputPattern::kIs, "n", "1"}));
  ASSERT_TRUE(single.output);
  EXPECT_EQ(single.output->excess, -1);
  EXPECT_THAT(PatternsOfFault([](int k, const auto& list) {
                return std::ranges::count(list, k) * k;
              }).inputs,
              ElementsAre(InputPattern{InputPattern::kHolds, "a", "k"}));
  EXPECT_THAT(PatternsOfFault([](int, const auto& list) {
                return list.size() - std::set(list.begin(), list.end()).size();
              }).inputs,
              ElementsAre(InputPattern{InputPattern::kHasEqualValues, "a"}));
}

TEST(Patterns, AreNotSeenInChance) {
  for (uint64_t seed = 0; seed < 20; ++seed) {
    Random chance(seed, 1);
    const Patterns patterns = PatternsOfFault(
        [&](int, const auto&) { return chance.Percent(5) ? chance.Between(-99, 99) : 0; }, seed);
    EXPECT_THAT(patterns.inputs, testing::IsEmpty()) << seed;
    EXPECT_FALSE(patterns.output) << seed;
  }
}

TEST(Patterns, RestOnTheSpecsParts) {
  TextDomain domain({.spec = SpecOf("n: 2..3\ntree(n), w: 1..9\ng[2][2]: chars \"#.\"", "spec")});
  const std::vector<InputPart> parts = domain.PartsOf(Input::Of(Text{"3\n1 2 5\n3 2 7\n#.\n..\n"}));
  ASSERT_EQ(parts.size(), 4U);
  EXPECT_EQ(parts[1].rows, (CellRows{{"5", "7"}}));
  EXPECT_EQ(parts[2].shape, InputPart::kTree);
  EXPECT_EQ(parts[2].rows, (CellRows{{"1", "2", "5"}, {"3", "2", "7"}}));
  EXPECT_EQ(parts[3].rows, (CellRows{{"#", "."}, {".", "."}}));
}

}  // namespace
}  // namespace sharklab
