#include "syntax/reads.h"

#include <gtest/gtest.h>

#include "base/text.h"

namespace sharklab::syntax {
namespace {

// Each name, with a star for each loop round it and a dollar if it is text.
std::string ReadsAsText(std::string_view source, const Grammar& grammar) {
  std::vector<std::string> names;
  for (const Read& read : ReadsOf(source, grammar))
    names.push_back(read.name + std::string(read.loops.size(), '*') + (read.is_text ? "$" : ""));
  return Join(names, " ");
}

TEST(Reads, ComeInTheOrderInWhichTheyRun) {
  EXPECT_EQ(
      ReadsAsText(R"(void solve() { int n; string s; cin >> n >> s; rep(i, n) scanf("%d", &a[i]); }
      int main() { int t; cin >> t; while (t--) solve(); })",
                  kCppGrammar),
      "t n* s*$ a**");
  EXPECT_EQ(ReadsAsText("class Main { public static void main(String[] w) { int n = in.nextInt();"
                        "for (int i = 0; i < n; i++) a[i] = in.nextInt(); } }",
                        kJavaGrammar),
            "n a*");
}

TEST(Reads, GoThroughPythonsShorthands) {
  EXPECT_EQ(
      ReadsAsText("ints = lambda: map(int, input().split())\nn, k = ints()\na = list(ints())\n"
                  "rows = [input() for _ in range(n)]\n",
                  kPythonGrammar),
      "n k a* rows*$");
}

}  // namespace
}  // namespace sharklab::syntax
