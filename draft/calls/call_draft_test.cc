#include "draft/calls/examples.h"
#include "draft/draft_testing.h"

namespace sharklab::draft {
namespace {

syntax::Signature PythonSignature(const std::string& source) {
  return syntax::EntriesAmong(syntax::DefinitionsInPython(source), "").at(0);
}

std::string DraftOfFunction(const std::string& parameters, const std::string& statement) {
  const syntax::Signature signature =
      PythonSignature("def solution(" + parameters + "):\n  return 0\n");
  Sources sources{.statement = {"statement.txt", statement}};
  for (const Example& example : ExamplesIn(sources.statement, signature))
    sources.samples.push_back({"example", example.input});
  return Bare(DraftOfCall(sources, signature).careful);
}

TEST(CallDrafts, ComeFromLeetCodesLayoutWithItsNames) {
  EXPECT_EQ(DraftOfFunction("a, b",
                            "Example 1:\nInput: nums = [30,10,30], k = 2\nOutput: 4\nConstraints:\n"
                            "n == nums.length\n1 <= k <= n <= 105\n-109 <= nums[i] <= 109\n"),
            "n: 1..10^5 / nums[n]: -10^9..10^9 / k: 1..n / call(nums, k)");
  EXPECT_EQ(
      DraftOfFunction("grid",
                      "Input: grid = [[0,1,1],[1,0,0]]\nOutput: 1\nConstraints:\nm == grid.length\n"
                      "n == grid[i].length\n1 <= m, n <= 50\ngrid[i][j] is either 0 or 1.\n"),
      "m: 1..50 / n: 1..50 / grid[m][n]: 0..1 / call(grid)");
  EXPECT_THAT(DraftOfFunction("n, edges",
                              "Input: n = 4, edges = [[1,0],[1,2],[3,2]]\nOutput: 1\nConstraints:\n"
                              "2 <= n <= 99\nedges.length == n - 1\n"),
              testing::HasSubstr("edges: tree(n) from 0 / call(n, edges)"));
  EXPECT_EQ(
      DraftOfFunction(
          "root: TreeNode",
          "A binary search tree.\nInput: root = [50,20,70,null,30]\nOutput: 1\nConstraints:\n"
          "The number of nodes in the tree is in the range [0, 100].\n0 <= Node.val <= 500\n"),
      "root_length: 0..100 / root: binary_tree(root_length), root: 0..500 distinct sorted / "
      "call(root)");
}

TEST(CallDrafts, AGridIsSortedInAsManyWaysAsItsExamplesAre) {
  const auto drafted = [](const std::string& grid) {
    return DraftOfFunction("g",
                           "Input: g = [[11,12]]\nOutput: 1\nInput: g = " + grid + "\nOutput: 1\n");
  };
  using testing::HasSubstr;
  EXPECT_THAT(drafted("[[11,25,25,70],[13,31,66,90],[20,40,71,95]]"),
              HasSubstr("sorted crosswise / call(g)"));
  EXPECT_THAT(drafted("[[11,25,25,30],[33,41,66,70],[72,80,91,95]]"),
              testing::AllOf(HasSubstr("sorted / call(g)"), testing::Not(HasSubstr("repeat"))));
  EXPECT_THAT(drafted("[[11,25,30,70],[13,30,66,90]]\nOutput: 1\nConstraints:\n1 <= g[i][j] <= 99\n"
                      "g[i] is sorted in strictly increasing order."),
              testing::AllOf(HasSubstr("distinct sorted / call(g)"), HasSubstr("repeat")));
  EXPECT_THAT(drafted("[[21,25,25,70],[13,31,66,90],[20,22,51,55]]"),
              testing::AllOf(HasSubstr("sorted / call(g)"), HasSubstr("repeat")));
}

TEST(CallDrafts, AnItemMayBeBoundedByTheOneAtItsPlaceInAnotherList) {
  const auto drafted = [](const std::string& chain) {
    return DraftOfFunction("s, e",
                           "Input: s = [30,10,30], e = [40,35,35]\nOutput: 1\nConstraints:\n"
                           "1 <= s.length == e.length <= 50\n" +
                               chain + "\n");
  };
  EXPECT_THAT(
      drafted("0 <= s[i] < e[i] <= 99"),
      testing::AllOf(testing::HasSubstr(": 0..98 / "), testing::HasSubstr(": s[i]+1..99 / ")));
  EXPECT_THAT(drafted("0 <= s[i] < e[j] <= 99"), testing::Not(testing::HasSubstr("[i]+1")));
}

TEST(CallDrafts, ComeFromProgrammersLayout) {
  const std::string limits =
      "제한사항\n2 ≤ words의 길이 ≤ 50\nk는 1 이상 1,000 이하인 자연수입니다.\n입출력 예\n";
  for (const char* const table :
       {"words\tk\tresult\n[\"ab\", \"ba\", \"ab\"]\t70\t2\n",
        "| words | k | result |\n|---|---|---|\n| `[\"ab\", \"ba\", \"ab\"]` | 70 | 2 |\n"})
    EXPECT_THAT(DraftOfFunction("w, k", limits + table + "입출력 예 설명\n"),
                testing::AllOf(testing::StartsWith("words_length: 2..50 / "),
                               testing::EndsWith("k: 1..1000 / call(words, k)")));
}

TEST(CallDrafts, ATableMayNumberAndExplainItsExamples) {
  const auto examples = ExamplesIn(
      {"statement.txt", "예제 입출력\n예제\tshots\tanswer\t설명\n1\t1S*3T\t37\t1 + 36\n"},
      PythonSignature("def solution(shots):\n  return 0\n"));
  ASSERT_EQ(examples.size(), 1U);
  EXPECT_EQ(examples[0].input + examples[0].answer, "\"1S*3T\"\n37\n");
}

TEST(CallDrafts, AStringMayHaveSeveralFields) {
  EXPECT_THAT(DraftOfFunction("log", R"(Input: log = ["05:34 IN", "16:09 OUT", "07:59 IN"])"),
              testing::HasSubstr(R"(digits 2 & " " & )"));
}

TEST(CallDrafts, TypesAloneWillDo) {
  EXPECT_EQ(DraftOfFunction("a: List[int], on: bool", ""),
            "a_length: 3..8 / a[a_length]: 1..9 / on: false | true / call(a, on)");
  EXPECT_THAT([] { DraftOfFunction("a", ""); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("what 'a' is")));
}

TEST(CallDrafts, AnExampleWhoseOutputIsNoValueHasNoAnswer) {
  const auto examples = ExamplesIn(
      {"statement.md",
       "**Input:** s = \"a*b\"\n**Output:** 2, s = [1,_]\nInput\n\"c\"\nOutput\n[1,\n2]\n"},
      PythonSignature("def solution(s):\n  return 0\n"));
  ASSERT_EQ(examples.size(), 2U);
  EXPECT_EQ(examples[0].input + examples[0].answer, "\"a*b\"\n");
  EXPECT_EQ(examples[1].answer, "[1,2]\n");
}

}  // namespace
}  // namespace sharklab::draft
