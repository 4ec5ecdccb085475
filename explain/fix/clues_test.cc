#include "explain/fix/clues.h"

#include <gmock/gmock.h>

namespace sharklab::fix {
namespace {

Clues CluesOf(const std::string& input, const std::string& output, const std::string& answer) {
  const Failure failure{{"", Input::Of(Text{input}), answer},
                        {.verdict = Verdict::kWA, .out = output}};
  return CluesIn({&failure, 1});
}

TEST(Clues, NameWhatTheOutputsDifferenceShows) {
  using testing::ElementsAre;
  EXPECT_THAT(CluesOf("1", "12", "1\n2\n").symptoms, ElementsAre(Symptom::kSpacing));
  EXPECT_THAT(CluesOf("1", "[1, 2]", "1 2").symptoms, ElementsAre(Symptom::kListPrinted));
  EXPECT_THAT(CluesOf("1", "8.0", "8").symptoms, ElementsAre(Symptom::kFraction));
  EXPECT_THAT(CluesOf("50000", "-1", "1").symptoms, ElementsAre(Symptom::kOverflow));
  EXPECT_EQ(CluesOf("1", "0.33", "0.3333").places, 4);
  EXPECT_THAT(CluesOf("1", "ok Equl", "ok Equal").wrong_words,
              ElementsAre(Clues::WrongWord{"Equl", "Equal"}));
}

TEST(Clues, ACrashNamesItsInnermostLineFirst) {
  using testing::ElementsAre;
  EXPECT_THAT(
      LinesOfCrash("File \"a.py\", line 9, in <module>\nFile \"a.py\", line 3, in f", "a.py"),
      ElementsAre(3, 9));
  EXPECT_THAT(LinesOfCrash("at M.f(M.java:3)\nat M.f(M.java:3)\nat M.main(M.java:9)", "M.java"),
              ElementsAre(3, 9));
  EXPECT_THAT(LinesOfCrash("a.c is fine", "a.c"), testing::IsEmpty());
}

TEST(Clues, WrongWordsAreThoseToAddDropOrChange) {
  EXPECT_EQ(WrongWords("1 2\n", "1\n2"), 0U);
  EXPECT_EQ(WrongWords("debug 1 2", "1 2"), 1U);
  EXPECT_EQ(WrongWords("1 1", "0 0 0"), 3U);
}

}  // namespace
}  // namespace sharklab::fix
