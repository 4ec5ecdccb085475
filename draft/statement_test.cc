#include "draft/draft_testing.h"

namespace sharklab::draft {
namespace {

std::string WithStatement(const std::string& statement,
                          const std::string& sample = "4\n30 10 30 70\n") {
  return DraftOf(SourcesOf({sample}, statement)).careful;
}

TEST(Statements, AreReadAsPeoplePasteThem) {
  for (const char* const statement :
       {"1 ≤ N ≤ 100,000\n1 ≤ A_i ≤ 1,000,000,000",
        R"($1 \le N \le 10^5$, $1 \leq A_i \leq 10^{9}$)",
        "<li>1 &le; N &le; 10<sup>5</sup></li><li>1 &le; A<sub>i</sub> &le; 10<sup>9</sup>",
        "1≦N≦10⁵\n1≦Aᵢ≦10⁹", "1 <= N <= 105\n1 <= Ai <= 109", "0 < N ≤ 100 000; 10^9 ≥ A[i] ≥ 1",
        "N은 100,000 이하의 자연수이다. A_i는 1 이상 10억 이하이다.",
        "N は 1 以上 10^5 以下の整数。A_i は 1 以上 10^9 以下の整数。",
        "N is between 1 and 10^5. Each A_i is a positive integer and does not exceed 10^9."}) {
    const std::string draft =
        Replaced(Replaced(WithStatement(statement), "1000000000", "10^9"), "100000", "10^5");
    EXPECT_EQ(Bare(draft), "N: 1..10^5 / A[N]: 1..10^9") << statement;
    EXPECT_FALSE(Contains(draft, "guess")) << statement;
  }
}

TEST(Statements, AFlattenedPowerIsToldOnlyWhereNoOtherIsKept) {
  EXPECT_THAT(WithStatement("1 ≤ n ≤ 105"), testing::HasSubstr("105 is taken for 10^5"));
  EXPECT_EQ(Bare(WithStatement("1 ≤ n ≤ 105, 1 ≤ a_i ≤ 10^9")), "n: 1..105 / a[n]: 1..10^9");
}

TEST(Statements, AThinSpacePartsThousands) {
  EXPECT_THAT(Bare(WithStatement(R"(2 \le n \le 111\,222, 1 \le a_i \le 1\, 234\, 567)")),
              "n: 2..111222 / a[n]: 1..1234567");
}

TEST(Statements, ACountIsNotOffByOneUnlessTheySaySo) {
  EXPECT_THAT(
      Bare(WithStatement("Input\nn and k (1 ≤ n, k ≤ 99), then q (1 ≤ q ≤ 99), then q lines "
                         "with x_i and y_i (1 ≤ x_i, y_i ≤ n).",
                         "6 2\n3\n1 6\n4 3\n2 2\n")),
      testing::HasSubstr("repeat q: / x: 1..n, y: 1..n"));
}

TEST(Statements, BoundSeveralNamesAndTotals) {
  EXPECT_EQ(Bare(WithStatement(R"(2 \le n \le 2 \cdot 10^5, 1 ≤ u, v ≤ n)", "9\n7 2\n")),
            "n: 2..2*10^5 / u: 1..n, v: 1..n");
  EXPECT_THAT(Bare(WithStatement("1 ≤ t ≤ 50. 1 ≤ n ≤ 900. The sum of n doesn't exceed 2000.",
                                 "2\n3\n50 20 50\n1\n40\n")),
              testing::AllOf(testing::StartsWith("t: 1..50 "),
                             testing::EndsWith("require sum(n) <= 2000")));
  EXPECT_THAT(WithStatement(R"(1 ≤ n ≤ 9, \sum_{i=1}^{n} a_i \le 1500)"),
              testing::HasSubstr("require sum(a) <= 1500"));
  EXPECT_EQ(Bare(WithStatement("1 ≤ n ≤ 9, 0 ≤ h_1 < h_2 < … < h_n ≤ 500", "3\n20 30 70\n")),
            "n: 1..9 / h[n]: 0..500 distinct sorted");
}

TEST(Statements, WhatIsNotReadIsSaid) {
  EXPECT_THAT(WithStatement("1 ≤ n ≤ 50"), testing::HasSubstr("  # guess: a"));
  EXPECT_THAT(WithStatement("1 ≤ n ≤ 50, 1 ≤ a_i ≤ 5"), testing::HasSubstr(": 1 <= a_i <= 5\n"));
}

TEST(Statements, BoundAWholeProductAndNotItsLastFactor) {
  EXPECT_THAT(Bare(WithStatement("1 ≤ t ≤ 50. 1 ≤ n, m ≤ 900. The sum of n * m is at most 2000.",
                                 "2\n30 7\n10 40\n")),
              testing::HasSubstr("let m_term = n*m / require sum(m_term) <= 2000"));
  EXPECT_THAT(WithStatement("1 ≤ n, m ≤ 900, and n + m does not exceed 1000.", "30 7\n"),
              testing::HasSubstr("require n+m <= 1000"));
}

TEST(Statements, ANameThatMayBeOnTheWrongValueIsDoubted) {
  EXPECT_THAT(WithStatement("Input\nTwo numbers, and then r (1 ≤ r ≤ 500).", "30 7 12\n"),
              testing::HasSubstr("# Not matched"));
}

TEST(Statements, AGraphThatNarrowsABoundIsAGuess) {
  EXPECT_THAT(WithStatement("2 ≤ N ≤ 90, 0 ≤ M ≤ 50", "4 5\n1 2\n2 3\n3 1\n4 3\n2 4\n"),
              testing::AllOf(testing::HasSubstr("# guess: M"),
                             testing::HasSubstr("# guess: the kind of graph")));
}

TEST(Statements, ChooseAmongLayouts) {
  EXPECT_THAT(Bare(WithStatement("Input\nThere are z test cases (1 ≤ z ≤ 20). Each has n (1 ≤ n ≤ "
                                 "99), and a_1, ..., a_n (1 ≤ a_i ≤ 50).",
                                 "1\n4\n20 30 40 30\n")),
              testing::StartsWith("z: 1..20 / repeat z: / n: 1..99 / a[n]: 1..50"));
  EXPECT_EQ(Bare(WithStatement("1 ≤ N ≤ 9\n1 ≤ X, Y ≤ 50\n1 ≤ A_i ≤ 99", "2 1 1\n33 33\n")),
            "N: 1..9, X: 1..50, Y: 1..50 / A[N]: 1..99");
}

}  // namespace
}  // namespace sharklab::draft
