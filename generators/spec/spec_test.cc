#include <numeric>
#include <set>

#include <gmock/gmock.h>

#include "base/at_scope_end.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "generators/choices/explorer.h"
#include "generators/choices/simpler.h"
#include "generators/spec/spec_testing.h"

namespace sharklab {
namespace {

using testing::HasSubstr;

std::vector<std::string> ExampleSpecs() {
  std::set<std::string> texts;
  for (const auto& file : fs::directory_iterator(SHARKLAB_SOURCE_DIR "/examples/specs"))
    texts.insert(ReadFile(file));
  return {texts.begin(), texts.end()};
}

std::string MistakeIn(const std::string& text) {
  try {
    const choices::Explorer explorer(SpecOf(text, "a.spec"), {});
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

std::string RefusalOf(const std::string& spec, const std::string& input) {
  const choices::Made read = SpecOf(spec, "a.spec")->Read(0, input);
  return read.ok ? "legal" : read.failure;
}

std::set<std::string> InputsOf(const std::string& spec, uint64_t count = 300) {
  choices::Explorer explorer(SpecOf(spec, "a.spec"), {});
  std::set<std::string> inputs;
  for (uint64_t number = 0; number < count; ++number)
    inputs.insert(explorer.Small(0, 1, number).text);
  return inputs;
}

std::vector<int64_t> NumbersIn(const std::string& text) {
  std::vector<int64_t> numbers;
  for (const std::string_view word : Words(text))
    numbers.push_back(NumberIn<int64_t>(word).value_or(0));
  return numbers;
}

TEST(Spec, MakesEveryLegalInputOfASmallLanguageAndNoOther) {
  using Inputs = std::set<std::string>;
  EXPECT_EQ(InputsOf("x: 0..1 | 9"), (Inputs{"0\n", "1\n", "9\n"}));
  EXPECT_EQ(InputsOf("x: -0.1..0.1"), (Inputs{"-0.1\n", "0.0\n", "0.1\n"}));
  EXPECT_EQ(InputsOf("a[2]: 1..2 distinct"), (Inputs{"1 2\n", "2 1\n"}));
  EXPECT_EQ(InputsOf("a[2]: 1..2 sorted"), (Inputs{"1 1\n", "1 2\n", "2 2\n"}));
  EXPECT_EQ(InputsOf("s[4]: chars \"()\" balanced"), (Inputs{"(())\n", "()()\n"}));
  EXPECT_EQ(InputsOf("g[2][2]: 1..4 distinct sorted"), (Inputs{"1 2\n3 4\n"}));
  EXPECT_EQ(InputsOf("g[2][2]: 1..4 distinct sorted crosswise"),
            (Inputs{"1 2\n3 4\n", "1 3\n2 4\n"}));
  EXPECT_EQ(InputsOf("g[2][2]: 1..4 distinct reversed crosswise"),
            (Inputs{"4 2\n3 1\n", "4 3\n2 1\n"}));
  EXPECT_EQ(InputsOf("h: 9..10 digits 2 & \":\" & 5"), (Inputs{"09:5\n", "10:5\n"}));
  EXPECT_EQ(InputsOf("repeat 0..1:\n  x: 1..2\n0"), (Inputs{"0\n", "1\n0\n", "2\n0\n"}));
  EXPECT_EQ(InputsOf("one of:\n  \"a\", x: 1..2\n  \"b\""), (Inputs{"a 1\n", "a 2\n", "b\n"}));
  EXPECT_EQ(InputsOf("n: 1..2\nif n == 1:\n  \"one\"\nelse:\n  n^3"),
            (Inputs{"1\none\n", "2\n8\n"}));
  EXPECT_EQ(InputsOf("g[1][3]: 0..1\nrequire count(g, 1) == 2"),
            (Inputs{"0 1 1\n", "1 0 1\n", "1 1 0\n"}));
  EXPECT_EQ(InputsOf("graph(2, 1) simple"), (Inputs{"1 2\n", "2 1\n"}));
}

// A change here changes what every seed means. Make it on purpose or not at all.
TEST(Spec, GivesTheSameInputsWithEveryCompiler) {
  std::string all;
  for (const std::string& input :
       InputsOf("n: 2..99\nrepeat n:\n  a: 1..n, b: 1..n\n  require a < b\ntree(n)", 60))
    all += input;
  EXPECT_EQ(HashText(all), "92da9b3f15b8a43a");
}

TEST(Spec, MakesTreesOfManyShapes) {
  std::set<size_t> greatest_degrees;
  for (const std::string& input : InputsOf("tree(9)")) {
    const std::vector<int64_t> ends = NumbersIn(input);
    ASSERT_EQ(ends.size(), 16U);
    std::vector<int64_t> part = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    size_t degree = 0;
    for (size_t at = 0; at < ends.size(); ++at) {
      degree = std::max<size_t>(degree, std::ranges::count(ends, ends[at]));
      if (at % 2 == 1) continue;
      const int64_t joined = part.at(ends[at]);
      const int64_t into = part.at(ends[at + 1]);
      ASSERT_NE(joined, into) << input;
      std::ranges::replace(part, joined, into);
    }
    greatest_degrees.insert(degree);
  }
  EXPECT_THAT(greatest_degrees, testing::IsSupersetOf({2, 3, 4, 8}));
}

TEST(Spec, StartsTinyAndReachesItsBounds) {
  choices::Explorer explorer(SpecOf("n: 1..3000\na[n]: -10^9..10^9", "a.spec"), {});
  EXPECT_LE(NumbersIn(explorer.Small(0, 1, 0).text)[0], 3);
  EXPECT_EQ(NumbersIn(explorer.Large(0, 1, 0).text)[0], 3000);
  std::set<std::string> shapes;
  for (uint64_t number = 0; number < 150; ++number) {
    const std::vector<int64_t> all = NumbersIn(explorer.Large(0, 1, number).text);
    const std::span a = std::span(all).subspan(1);
    if (a.size() < 100) continue;
    if (std::ranges::count(a, 1'000'000'000) == std::ssize(a)) shapes.insert("greatest");
    if (std::ranges::count(a, -1'000'000'000) == std::ssize(a)) shapes.insert("least");
    if (a.front() < a.back() && std::ranges::is_sorted(a)) shapes.insert("rising");
    if (a.front() > a.back() && std::ranges::is_sorted(a, std::greater())) shapes.insert("falling");
  }
  EXPECT_THAT(shapes, testing::ElementsAre("falling", "greatest", "least", "rising"));
}

// The text that the input's own choices give, or why it has none.
std::string Rewritten(choices::Procedure& spec, const std::string& input) {
  const choices::Made read = spec.Read(0, input);
  if (!read.ok) return read.failure;
  return spec.Make(0, {.settings = {.draws = false}, .replay = read.choices}).text;
}

void ExpectToWriteWhatItReads(const std::string& text) {
  const auto spec = SpecOf(text, "a.spec");
  choices::Explorer explorer(spec, {});
  Random random(1);
  for (uint64_t number = 0; number < 60; ++number) {
    const Text made = explorer.Small(0, 2, number);
    EXPECT_EQ(explorer.Small(1, 2, number).text, made.text);
    for (const Text& input : {made, explorer.Mutated(0, random, made)})
      ASSERT_EQ(Rewritten(*spec, input.text), input.text) << text;
  }
}

TEST(Spec, ValidatesWhatItMakesAndWritesWhatItReads) {
  const std::vector<std::string> examples = ExampleSpecs();
  ASSERT_EQ(examples.size(), 10U);
  for (const std::string& text : examples) ExpectToWriteWhatItReads(text);
}

// Tries some of the input's steps, and returns how many gave an input.
size_t CheckSteps(choices::Explorer& explorer, const Text& input) {
  const std::vector<choices::Choice> before = explorer.procedure().Read(0, input.text).choices;
  const Steps steps = explorer.Simpler(input).value_or(Steps());
  size_t made = 0;
  for (size_t index = 0; index < steps.size; index += 1 + steps.size / 50) {
    const Input step = steps.at(0, index);
    if (step.empty()) continue;
    const choices::Made after = explorer.procedure().Read(0, step.text());
    EXPECT_TRUE(after.ok) << step.text() << after.failure;
    EXPECT_TRUE(choices::IsSimpler(after.choices, before)) << input.text << step.text();
    ++made;
  }
  return made;
}

TEST(Spec, HasOnlyShrinkingStepsThatAreLegalAndSimpler) {
  for (const std::string& text : ExampleSpecs()) {
    SCOPED_TRACE(text);
    choices::Explorer explorer(SpecOf(text, "a.spec"), {});
    size_t steps_made = 0;
    for (uint64_t number = 10; number < 40; number += 5)
      steps_made += CheckSteps(explorer, explorer.Small(0, 3, number));
    EXPECT_GT(steps_made, 5U);
  }
}

TEST(Spec, TotalsTheListOfEachRoundAnew) {
  for (const std::string& input : InputsOf("repeat 2:\n  a[20]: 1..9\n  sum(a)\nsum(a)", 20)) {
    const std::vector<int64_t> all = NumbersIn(input);
    ASSERT_EQ(all.size(), 43U);
    const int64_t first = std::reduce(all.begin(), all.begin() + 20);
    const int64_t second = std::reduce(all.begin() + 21, all.begin() + 41);
    EXPECT_EQ(std::tuple(all[20], all[41], all[42]), std::tuple(first, second, first + second));
  }
}

void ExpectToStopAtAnInterrupt(const std::string& text) {
  SCOPED_TRACE(text);
  const auto spec = SpecOf(text, "a.spec");
  choices::Explorer explorer(spec, {});
  const Text input = explorer.Small(0, 1, 0);
  const AtScopeEnd clear([] { SetInterrupted(false); });
  SetInterrupted(true);
  EXPECT_THAT([&] { spec->Make(0, {}); }, testing::Throws<Interruption>());
  EXPECT_THAT([&] { spec->Read(0, input.text); }, testing::Throws<Interruption>());
  // A report can still be made.
  EXPECT_TRUE(explorer.SizesIn(0, input).empty());
  EXPECT_EQ(RefusalOf("x: 1..9", "5"), "legal");
}

TEST(Spec, StopsALongInputAtAnInterrupt) {
  for (const char* text : {"a[5000]: 1..9", "repeat 5000:\n  x: 1..9", "tree(5000)"})
    ExpectToStopAtAnInterrupt(text);
}

TEST(Spec, NamesTheLineAndTheBoundThatAnInputBreaks) {
  const std::string list = "n: 1..5\na[n]: 1..9 distinct";
  EXPECT_EQ(RefusalOf(list, "2\n4 7\n"), "legal");
  EXPECT_THAT(RefusalOf(list, "2\n4 10\n"), testing::AllOf(HasSubstr("line 2"), HasSubstr("1..9")));
  for (const char* input : {"2\n4\n", "2\n4 4\n", "2\n4 7 1\n", "2\n4 x\n"})
    EXPECT_THAT(RefusalOf(list, input), HasSubstr("line 2")) << input;
  EXPECT_THAT(RefusalOf(list, "1\n4\n5\n"), HasSubstr("should have ended"));
}

TEST(Spec, RefusesAGraphOfAnotherKind) {
  EXPECT_NE(RefusalOf("tree(4)", "1 2\n2 3\n3 1\n"), "legal");
  EXPECT_NE(RefusalOf("graph(4, 3) connected", "1 2\n2 3\n3 1\n"), "legal");
  EXPECT_NE(RefusalOf("graph(3, 3) directed acyclic", "1 2\n2 3\n3 1\n"), "legal");
  EXPECT_EQ(RefusalOf("graph(3, 3) directed acyclic", "3 2\n2 1\n3 1\n"), "legal");
}

TEST(Spec, GivesTheLineAndColumnOfAMistakeAndItsMend) {
  EXPECT_THAT(MistakeIn("n: 1-100"),
              testing::AllOf(HasSubstr("a.spec:1:4: "), HasSubstr("two dots")));
  EXPECT_THAT(MistakeIn("size: 1..9\na[sise]: 1..9"),
              testing::AllOf(HasSubstr("a.spec:2:3: "), HasSubstr("'size'")));
  EXPECT_THAT(MistakeIn("a[3]: 1..9 distict"), HasSubstr("'distinct'"));
  EXPECT_THAT(MistakeIn("repeat 3:\nx: 1..9"), HasSubstr("indent"));
  EXPECT_THAT(MistakeIn("x: 1..10^20"), HasSubstr("64 bits"));
  EXPECT_THAT(MistakeIn(""), HasSubstr("empty"));
}

TEST(Spec, IsRefusedIfNothingSatisfiesItOrItAsksTooMuch) {
  EXPECT_THAT(MistakeIn("x: 1..9\nrequire x > 9"), HasSubstr("x > 9"));
  EXPECT_THAT(MistakeIn("g[10^6][10^6]: 0..1"), HasSubstr("30,000,000"));
  EXPECT_THAT(MistakeIn("x: 1.." + std::string(5000, '(')), HasSubstr("a.spec:1:"));
  std::string nested;
  for (size_t depth = 0; depth < 10; ++depth) nested += std::string(depth, ' ') + "repeat 1:\n";
  EXPECT_THAT(MistakeIn(nested + "           1"), HasSubstr("at most 8 deep"));
}

TEST(Spec, ThatCannotReadItsOwnInputsSaysSoWhenItRefusesOne) {
  for (const char* text :
       {"x: 0..5000 & 0", "c: chars \"a \"", "x: 0..500 digits 2 & y: 1..9",
        "a[1..5]: 1..9, k: 1..9", "repeat 1..9:\n  x: 1..9\nrepeat 1..9:\n  y: 1..9"})
    EXPECT_THAT(RefusalOf(text, "?"), HasSubstr("the spec is ambiguous")) << text;
  for (const std::string& text : ExampleSpecs())
    EXPECT_THAT(RefusalOf(text, "\x01"), testing::Not(HasSubstr("ambiguous"))) << text;
}

TEST(Spec, SurvivesDamageToItsText) {
  const std::vector<std::string> examples = ExampleSpecs();
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string text = random.Pick(examples);
    const std::string& other = random.Pick(examples);
    text.erase(0, text.find('\n') + 1);
    const size_t at = random.Below(static_cast<int>(text.size()));
    const size_t from = random.Below(static_cast<int>(other.size()));
    const size_t dropped = random.Below(4);
    text.replace(at, dropped, other, from, random.Below(5));
    ASSERT_EQ(FaultInTreatmentOfSpec(text), "") << text;
  }
}

}  // namespace
}  // namespace sharklab
