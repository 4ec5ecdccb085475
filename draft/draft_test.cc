#include "base/random.h"
#include "draft/draft_testing.h"
#include "generators/spec/spec.h"

namespace sharklab::draft {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string Drafted(const std::vector<std::string>& samples, const std::string& program = "") {
  return Bare(DraftOf(SourcesOf(samples, "", program)).careful);
}

TEST(Drafts, FindCountsAndWhatTheyCount) {
  EXPECT_EQ(Drafted({"4\n30 10 30 70\n"}), "n: 3..8 / a[n]: 1..70");
  EXPECT_EQ(Drafted({"2\n3\n50 20 50\n1\n40\n"}), "t: 1..8 / repeat t: / n: 1..8 / a[n]: 1..50");
  EXPECT_EQ(Drafted({"2 4\n#..#\n.##.\n"}), R"(n: 2..8, m: 3..8 / s[n][m]: chars "#.")");
  EXPECT_THAT(Drafted({"51 22\n13 47\n35 35\n0 0\n"}), testing::EndsWith(" / 0, 0"));
}

TEST(Drafts, KeepARuleOnlyIfItIsUnlikelyToBeChance) {
  EXPECT_THAT(Drafted({"6\n4 1 6 2 5 3\n"}), HasSubstr("a[n]: 1..n distinct"));
  EXPECT_THAT(Drafted({"6\n11 25 25 40 71 90\n", "4\n7 30 31 66\n"}), HasSubstr(" sorted"));
  EXPECT_THAT(Drafted({"2\n11 25\n"}), Not(HasSubstr("sorted")));
  EXPECT_THAT(Drafted({"5\n1 2 3 4 5\n"}), Not(HasSubstr("sorted")));
  EXPECT_THAT(Drafted({"4\n81 25 47 12\n"}), Not(HasSubstr("distinct")));
}

TEST(Drafts, KnowTreesAndGraphs) {
  EXPECT_THAT(Drafted({"5\n2 1\n2 3\n4 2\n5 4\n"}), HasSubstr("tree(n)"));
  EXPECT_THAT(Drafted({"4 5\n1 2 50\n3 2 70\n3 4 15\n4 1 20\n1 3 33\n"}),
              HasSubstr("graph(n, m) simple connected"));
  // A sample with no edges shows that it need not be.
  EXPECT_THAT(Drafted({"3 3\n1 2\n2 3\n3 1\n", "3 0\n"}), Not(HasSubstr("connected")));
}

TEST(Drafts, TellKindsOfQueryByTheirWidthsOrByTheProgram) {
  EXPECT_THAT(Drafted({"4\npush 15\npop\npush 27\npop\n"}),
              HasSubstr(R"(one of: / "pop" / "push", )"));
  const std::string sample = "9 5\n1 3 700\n2 2 6\n1 5 -40\n2 1 9\n1 2 25\n";
  const std::string reading = "int main() { cin >> n >> q; while (q--) { cin >> op >> a >> b; ";
  EXPECT_THAT(Drafted({sample}, reading + "if (op == 1) f(); } }"), HasSubstr("one of:"));
  EXPECT_THAT(Drafted({sample}, reading + "} }"), Not(HasSubstr("one of:")));
}

TEST(Drafts, FollowTheProgramsLoopsWhereTheSamplesLeaveItOpen) {
  const std::string sample = "2\n70 30\n40 50\n";
  EXPECT_THAT(
      Drafted({sample}, "int main() { cin >> n; for (i = 0; i < n; i++) cin >> w[i] >> h[i]; }"),
      HasSubstr("repeat n: / w: "));
  EXPECT_THAT(Drafted({sample},
                      "int main() { cin >> n; for (i = 0; i < n; i++) cin >> w[i];"
                      "for (i = 0; i < n; i++) cin >> h[i]; }"),
              HasSubstr(" / h[n]: "));
}

TEST(Drafts, TheBoldOneHasTheLeastSizesAndLargeValues) {
  EXPECT_EQ(Bare(DraftOf(SourcesOf({"4\n30 10 30 70\n"})).bold), "n: 1..100 / a[n]: 1..10^9");
}

TEST(Drafts, NameTheLineThatCannotBeExplained) {
  std::string sample = "\n3\n10 20 30\n";
  for (int line = 0; line < 40; ++line)
    sample += line % 3 == 0 ? "\n" : line % 5 == 0 ? "x\n" : "7 y 9\n";
  EXPECT_THAT(
      [&] {
        DraftOf(SourcesOf({sample, "1\n5\n"}));
      },
      testing::ThrowsMessage<Error>(HasSubstr("of '1.in'")));
}

TEST(Drafts, AlwaysAcceptTheirSamples) {
  const std::vector<std::string> words = {
      "0", "1", "2", "3", "-1", "17", "ab", "0.5", "007", "#.", "9223372036854775807", "\""};
  int drafted = 0;
  for (uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    std::string sample;
    for (int line = 1 + random.Below(4); line > 0; --line) {
      for (int word = 1 + random.Below(3); word > 0; --word)
        sample +=
            words[random.Below(seed % 2 == 0 ? 4 : std::ssize(words))] + (word > 1 ? " " : "\n");
    }
    try {
      const std::string spec = DraftOf(SourcesOf({sample})).careful;
      EXPECT_TRUE(SpecOf(spec, "draft")->Read(0, sample).ok) << sample << spec;
      ++drafted;
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), HasSubstr("no spec could be drafted"));
    }
  }
  EXPECT_GT(drafted, 50);
}

}  // namespace
}  // namespace sharklab::draft
