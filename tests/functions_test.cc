// Solutions that are functions, through whole commands.
#include <map>

#include "tests/workspace.h"

namespace sharklab {
namespace {

using FunctionSources = std::map<std::string, std::string>;  // by file name

class Functions : public Workspace {
 protected:
  void ExpectAllPass(const std::string& input, const std::string& answer,
                     const FunctionSources& sources) const {
    Put("1.in", input);
    Put("1.out", answer);
    for (const auto& [name, source] : sources) {
      Put(name, source);
      const Reply reply = Shell("sharklab test " + name);
      EXPECT_THAT(reply.out, HasSubstr("1 of 1 case passed")) << name << reply.err;
    }
  }

  // The problem: the greatest of some numbers.
  void PutGreatest() const {
    Put("statement.txt",
        "Input: nums = [30,10,20]\nOutput: 30\nConstraints:\n1 <= nums.length <= 50\n-99 <= "
        "nums[i] <= 99\n");
    Put("brute.js", "var greatest = function(nums) { return Math.max(...nums); };");
  }
};

TEST_F(Functions, PlainValuesGoInAndComeOutAndPrintingIsNotJudged) {
  ExpectAllPass(
      R"(words = ["a \"b", "한"], grid = [[1,2],[3,4]], big = 9007199254740991, x = 0.5, on = true)",
      R"(["한", "a \"b", "yes"])",
      {{"a.py",
        "def solution(w, g, big, x, on):\n  print(1)\n  return w[1], w[0], 'yes' if g[1][0] + x == "
        "3.5 and big % 2 and on else ''\n"},
       {"a.js",
        "function solution(w, g, big, x, on) { console.log(1); return [w[1], w[0], g[1][0] + x == "
        "3.5 && big % 2 && on ? 'yes' : '']; }"},
       {"a.java",
        "class Solution { public List<String> f(String[] w, int[][] g, long big, double x, boolean "
        "on) { System.out.print(1);\n"
        "return List.of(w[1], w[0], g[1][0] + x == 3.5 && big % 2 == 1 && on ? \"yes\" : \"\"); } "
        "}"},
       {"a.cpp",
        "#include <string>\n#include <vector>\nusing namespace std;\nint time;\n"
        "vector<string> solution(vector<string> w, vector<vector<int>> g, long long big, double x, "
        "bool on) {\n"
        "printf(\"1\"); return {w[1], w[0], g[1][0] + x == 3.5 && big % 2 && on ? \"yes\" : \"\"}; "
        "}"},
       {"a.c",
        "char** solution(const char* w[], size_t n, int** g, size_t r, size_t c, long long big, "
        "double x, bool on) {\n"
        "char** a = malloc(99); a[0] = strdup(w[1]); a[1] = (char*)w[0];\n"
        "a[2] = g[r - 1][c - 2] + x == 3.5 && big % 2 && on ? \"yes\" : \"\"; printf(\"1\"); "
        "return a; }"}});
}

TEST_F(Functions, NodesAreInLeetCodesNotationAndAChangedArgumentIsTheAnswer) {
  ExpectAllPass("[1,null,2,3]\n[7,8]\n", "[8,2,null,3]",
                {{"a.py",
                  "class Solution:\n  def f(self, r: Optional[TreeNode], h: ListNode) -> None:\n   "
                  " r.val, r.left, r.right = h.next.val, r.right, None\n"},
                 {"a.js",
                  "var f = function(root, head) { root.val = head.next.val; root.left = "
                  "root.right; root.right = null; };"},
                 {"a.java",
                  "class Solution { public void f(TreeNode r, ListNode h) { r.val = h.next.val; "
                  "r.left = r.right; r.right = null; } }"},
                 {"a.cpp",
                  "class Solution { public: void f(TreeNode* r, ListNode* h) {\n"
                  "auto last = [&](this auto&& last, ListNode* one) -> int { return one->next ? "
                  "last(one->next) : one->val; };\n"
                  "r->val = last(h); swap(r->left, r->right); } };"}});
}

TEST_F(Functions, AClassIsDrivenByAListOfCalls) {
  ExpectAllPass(R"(["Sum","add","get"] [[5],[2],[]])", "[null,null,7]",
                {{"a.py",
                  "class Sum:\n  def __init__(self, s):\n    self.s = s\n  def add(self, x):\n    "
                  "self.s += x\n  def get(self):\n    return self.s\n"},
                 {"a.js",
                  "class Sum { constructor(s) { this.s = s; } add(x) { this.s += x; } get() { "
                  "return this.s; } }"},
                 {"a.java",
                  "class Sum { int s; public Sum(int s) { this.s = s; } public void add(int x) { s "
                  "+= x; } public int get() { return s; } }"},
                 {"a.cpp",
                  "class Sum { int s; public: Sum(int t) : s(t) {} void add(int x) { s += x; } int "
                  "get() { return s; } };"}});
}

TEST_F(Functions, AStatementIsEnoughForAFindingItsFixAndItsTrace) {
  PutGreatest();
  Put("mine.py",
      "class Solution:\n    def greatest(self, nums: List[int]) -> int:\n        best = 0\n"
      "        for x in nums:\n            best = max(best, x)\n        print('debug')\n        "
      "return best\n");
  const auto finding =
      Shell("sharklab stress mine.py brute.js --seed 1 --fix --trace --json").Json()["finding"];
  EXPECT_EQ(finding["input"], "[-1]\n");
  EXPECT_EQ(finding["actual"], "0");
  EXPECT_EQ(finding["printed"], "debug\n");
  EXPECT_EQ(finding["fixes"][0]["line"], 3);
  EXPECT_THAT(finding["trace"]["steps"].dump(), HasSubstr("best"));
}

TEST_F(Functions, AClassThatOnlyClangTakesIsBuiltWithIt) {
  if (Shell("command -v clang++").exit_code != 0) GTEST_SKIP() << "clang++ is not installed";
  ExpectAllPass(
      "n = 3", "7",
      {{"a.cpp",
        "class Solution { public: int f(int n) { int g[n][n]; g[0][0] = 7;\n"
        "auto at = [&](this auto&& at, int i) -> int { return i ? at(i - 1) : g[0][0]; };\n"
        "return at(n); } };"}});
}

TEST_F(Functions, ASanitizerNamesTheUsersLine) {
  PutGreatest();
  Put("mine.c",
      "int solution(int a[], size_t n) {\n  int best = a[0];\n  for (int i = 0; i <= n; i++)\n"
      "    if (a[i] > best && i < n) best = a[i];\n  return best;\n}\n");
  EXPECT_THAT(Shell("sharklab test mine.c --sanitize").out,
              HasSubstr("heap-buffer-overflow at mine.c:4"));
}

TEST_F(Functions, WhatCannotBeCalledIsRefusedByName) {
  PutGreatest();
  Put("two.py",
      "class Solution:\n  def slow(self, a):\n    return max(a)\n  def fast(self, a):\n    return "
      "0\n");
  ExpectRefused("sharklab test two.py", "slow, fast. Name it with --entry");
  EXPECT_EQ(Shell("sharklab test two.py --entry slow").exit_code, 0);
  EXPECT_EQ(Shell("sharklab test two.py --entry fast").exit_code, 1);
  ExpectRefused("sharklab test brute.js --entry fast", "--entry names 'fast'");
  Put("node.java", "class Solution { public int f(Node root) { return 0; } }");
  ExpectRefused("sharklab test node.java", "the type 'Node' of its parameter 'root'");
  Put("input.spec", "n: 1..5\na[n]: 1..9\n");
  ExpectRefused("sharklab stress brute.js", "such as call(a, k)");
}

TEST_F(Functions, AnyOrderIsSuggestedAndTaken) {
  Put("calls.spec", "n: 0..5\na[n]: 1..9\ncall(a)\n");
  Put("up.py", "def solution(a):\n  return sorted(a)\n");
  Put("same.py", "def solution(a):\n  return a\n");
  const std::string stress =
      "sharklab stress custom same.py --ref up.py --spec calls.spec --cases 200 --seed 1 "
      "--no-probe";
  EXPECT_THAT(Shell(stress).out, HasSubstr("--any-order"));
  EXPECT_EQ(Shell(stress + " --any-order").exit_code, 0);
}

}  // namespace
}  // namespace sharklab
