#include <regex>

#include "base/text.h"
#include "tests/workspace.h"

namespace sharklab {
namespace {

// The problem: print the sum of the numbers that are at least k.
class Fixes : public Workspace {
 protected:
  void SetUp() override {
    Put("input.spec", "n: 1..8, k: 1..9\na[n]: 1..9");
    Put("ref.py",
        "n, k = map(int, input().split())\nprint(sum(x for x in map(int, input().split()) if x >= "
        "k))");
  }

  static std::string Command(const std::string& file) {
    return "sharklab stress custom " + file + " --spec input.spec --ref ref.py --seed 1 --no-suite";
  }

  // The file must be left as it was, and pass once the patch is applied.
  nlohmann::json Mend(const std::string& file, const std::string& source) const {
    Put(file, source);
    auto fixes = Shell(Command(file) + " --fix --fix-time 200s --json").Json()["finding"]["fixes"];
    EXPECT_EQ(Get(file), source);
    EXPECT_THAT(fixes.size(), testing::AllOf(testing::Ge(1), testing::Le(3)));
    Put("fix.patch", fixes.at(0)["patch"].get<std::string>());
    const Reply patched =
        Shell("git apply -p0 fix.patch && " + Command(file) + " --cases 200 --no-probe");
    EXPECT_EQ(patched.exit_code, 0) << patched.err << Get("fix.patch");
    return fixes[0];
  }

  static std::string InPython(const std::string& loop) {
    return "n, k = map(int, input().split())\ntotal = 0\nfor x in map(int, input().split()):\n" +
           loop + "\nprint(total)\n";
  }
};

TEST_F(Fixes, AComparisonInC) {
  const auto fix = Mend("a.c", R"(#include <stdio.h>
int main() {
  int n, k, x, total = 0;  /* x > k */
  scanf("%d %d", &n, &k);
  while (n-- && scanf("%d", &x))
    if (x > k) total += x;
  printf("%d\n", total);
})");
  EXPECT_EQ(fix["line"], 6);
  EXPECT_EQ(fix["before"], "    if (x > k) total += x;");
  EXPECT_EQ(fix["after"], "    if (x >= k) total += x;");
}

TEST_F(Fixes, ATypeThatIsTooNarrowInCpp) {
  Put("input.spec", "n: 1..8, k: 1..9\na[n]: 1..10^9");
  EXPECT_EQ(Mend("a.cpp", R"(#include <iostream>
int main() {
  int n, k, x;
  int total = 0;
  std::cin >> n >> k;
  while (std::cin >> x) total += x >= k ? x : 0;
  std::cout << total;
})")["after"],
            "  long long total = 0;");
}

TEST_F(Fixes, ABreakForAContinueInJava) {
  EXPECT_THAT(Mend("Main.java", R"(public class Main {
  public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int n = in.nextInt(), k = in.nextInt(), total = 0;
    for (int i = 0; i < n; i++) {
      int x = in.nextInt();
      if (x < k) break;
      total += x;
    }
    System.out.println(total);
  }
})")["after"],
              HasSubstr("continue;"));
}

TEST_F(Fixes, OneVariableForAnotherInJavaScript) {
  EXPECT_THAT(
      Mend(
          "a.js",
          R"(const [n, k, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let total = 0;
for (let i = 0; i < n; i++) {
  if (a[i] >= n) total += a[i];
}
console.log(total);
)")["after"],
      HasSubstr("a[i] >= k"));
}

TEST_F(Fixes, AStatementThatBelongsOutsideItsLoopInPython) {
  Mend("a.py",
       "n, k = map(int, input().split())\nfor x in map(int, input().split()):\n    total = 0\n    "
       "if x >= k:\n        total += x\nprint(total)\n");
}

TEST_F(Fixes, OneListForAnotherInAFunctionThatOpensTheFile) {
  EXPECT_THAT(Mend("a.py", R"(def total(given, k):
    kept = [0] + [x for x in given if x >= k]
    del kept[0]
    return sum(given)
n, k = map(int, input().split())
print(total(list(map(int, input().split())), k))
)")["after"],
              HasSubstr("sum(kept)"));
}

TEST_F(Fixes, OneThatDoesFarMoreWorkThanTheFault) {
  Put("input.spec", "n: 1..3000");
  Put("ref.py", "n = int(input())\nprint(sum(x for x in range(1, n + 1) if x % 3))");
  EXPECT_THAT(Mend("a.py", R"(total = 0
for x in range(1, int(input()) + 1):
    if x % 3 == 0:
        break
    total += x
print(total)
)")["after"],
              HasSubstr("continue"));
}

TEST_F(Fixes, AMissingConversionAmongArrowFunctions) {
  EXPECT_THAT(
      Mend("a.js", R"(const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [n, k] = lines[0].split(' ').map((word, _) => +word);
const a = lines[1].split(' ');
const kept = Array.from({length: n}, (_, i) => a[i]).filter((x, i) => x >= k);
console.log(kept.reduce((sum, x) => sum + x, 0));
)")["after"],
      HasSubstr("Number"));
}

TEST_F(Fixes, NoneIsShownThatReadsOutOfBounds) {
  // Dropping the test of `i` gives right answers too, since a zero follows the array.
  Put("input.spec", "n: 8..8, k: 1..9\na[n]: 1..9");
  Put("a.c", R"(#include <stdio.h>
struct { int a[8], zeros[8]; } all;
int main() {
  int n, k, total = 0;
  scanf("%d %d", &n, &k);
  for (int i = 0; i < n; i++) scanf("%d", &all.a[i]);
  for (int i = 0; i < 12; i++)
    if (i < 5 && all.a[i] >= k) total += all.a[i];
  printf("%d\n", total);
})");
  const auto fixes =
      Shell(Command("a.c") + " --fix --fix-time 200s --json").Json()["finding"]["fixes"];
  ASSERT_FALSE(fixes.empty());
  for (const auto& fix : fixes) EXPECT_THAT(fix["after"], testing::ContainsRegex("i < [8n] &&"));
}

TEST_F(Fixes, APatchKeepsTheFilesEncodingAndLineEnds) {
  const std::string korean = "\xC7\xD5";  // in CP949
  const auto saved = [&](const std::string& sign) {
    return Replaced(InPython("    if x " + sign + " k:  # " + korean + "\n        total += x"),
                    "\n", "\r\n");
  };
  Mend("old.py", saved(">"));
  EXPECT_EQ(Get("old.py"), saved(">="));
  Mend("marked.py", "\xEF\xBB\xBF" + Replaced(saved(">"), korean, "합"));
  EXPECT_EQ(Get("marked.py"), "\xEF\xBB\xBF" + Replaced(saved(">="), korean, "합"));
}

TEST_F(Fixes, APatchAppliesHoweverThePathWasTyped) {
  const auto fix = Mend("./a.py", InPython("    if x > k:\n        total += x"));
  EXPECT_THAT(fix["patch"].get<std::string>(), testing::StartsWith("--- a.py\t\n"));
}

TEST_F(Fixes, AProgramThatIsTooLongIsNotSearched) {
  std::string source = InPython("    if x > k:\n        total += x");
  for (int line = 0; line < 21000; ++line) source += "n = 0\n";
  Put("a.py", source);
  EXPECT_EQ(Shell(Command("a.py") + " --fix --json").Json()["finding"]["fix_search"]["reason"],
            "the program has over 60,000 tokens");
}

TEST_F(Fixes, WhereThereIsNoneAPlaceAPatternAndATraceAreGiven) {
  Put("a.py",
      InPython("    total += eval('x if x > k else 0')\n    if x == k:\n        raise Tie"));
  auto finding = Shell(Command("a.py") + " --fix --fix-time 200s --json").Json()["finding"];
  EXPECT_EQ(finding["fixes"].size(), 0U);
  EXPECT_EQ(finding["fix_search"]["suspects"][0]["line"], 6);
  EXPECT_EQ(finding["fix_search"]["patterns"][0], "It fails only when a value of a is k.");
  EXPECT_EQ(finding["trace"]["steps"][0]["changes"][1]["name"], "k");
  EXPECT_THAT(Shell(Command("a.py")).out, HasSubstr("Add --fix"));
}

TEST_F(Fixes, AMissingConditionInC) {
  EXPECT_THAT(Mend("a.c", R"(#include <stdio.h>
int main() {
  int n, k, x, total = 0;
  scanf("%d %d", &n, &k);
  for (int i = 0; i < n; i++) {
    scanf("%d", &x);
    total += x;
  }
  printf("%d\n", total);
})")["after"],
              testing::AnyOf(HasSubstr("if (x >= k) total"), HasSubstr("if (k <= x) total")));
}

TEST_F(Fixes, TwoSlipsOnDistantLines) {
  Put("ref.py", "n, k = map(int, input().split())\nprint(n * 2, k * 3)");
  EXPECT_EQ(
      Mend("a.py",
           "n, k = map(int, input().split())\nprint(n * 3, end=' ')\n\n\nprint(k * 4)\n")["changes"]
          .size(),
      2U);
}

TEST_F(Fixes, AVariableThatWasNeverSet) {
  EXPECT_EQ(Mend("a.c", R"(#include <stdio.h>
int main() {
  volatile int total[1];
  int n, k, x;
  scanf("%d %d", &n, &k);
  while (n-- && scanf("%d", &x)) total[0] += x >= k ? x : 0;
  printf("%d\n", total[0]);
})")["after"],
            "  volatile int total[1] = {0};");
}

TEST_F(Fixes, NoneIsShownThatReadsPastTheInput) {
  // One more round would fail to read, and so add the last number again.
  Put("ref.py", "input()\na = list(map(int, input().split()))\nprint(sum(a) + a[-1])");
  EXPECT_THAT(Mend("a.c", R"(#include <stdio.h>
int main() {
  int n, x, total = 0;
  scanf("%d %*d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &x), total += x;
  printf("%d\n", total);
})")["after"],
              HasSubstr("total + x"));
}

TEST_F(Fixes, NoneIsShownThatReadsPastAnArrayInJavaScript) {
  // One more round would compare the last item with `undefined`, and so count one more.
  Put("ref.py", "input()\na = input().split()\nprint(1 + sum(x != y for x, y in zip(a, a[1:])))");
  EXPECT_EQ(Mend("a.js", R"(#!/usr/bin/env node
const a = require('fs').readFileSync(0, 'utf8').trim().split('\n')[1].split(' ');
let runs = 0;
for (let i = 0; i < a.length - 1; i++) {
  if (a[i] !== a[i + 1]) runs++;
}
console.log(runs);
)")["after"],
            "let runs = 1;");
}

TEST_F(Fixes, TheEndOfTheirTimeIsNoInterrupt) {
  Put("a.py", "import time\ninput()\nif 0 > 0:\n    time.sleep(1000)\nprint(-1)");
  const auto report =
      Shell(Command("a.py") + " --time-limit 200s --fix --fix-time 300ms --json").Json();
  EXPECT_EQ(report["finding"]["fix_search"]["cut_short"], true);
  EXPECT_EQ(report["interrupted"], false);
}

TEST_F(Fixes, TheEditorsProblemMatcherFindsTheLine) {
  Put("a.py", InPython("    if x > k:\n        total += x"));
  const std::string out = Shell(Command("$PWD/a.py") + " --fix --fix-time 200s").out;
  const auto patterns = nlohmann::json::parse(
      ReadFile(SHARKLAB_SOURCE_DIR
               "/examples/vscode/tasks.json"))["tasks"][0]["problemMatcher"][0]["pattern"];
  const std::regex place(patterns[0]["regexp"].get<std::string>());
  const std::vector<std::string_view> lines = Lines(out);
  const auto line = std::ranges::find_if(
      lines, [&](std::string_view one) { return std::regex_match(one.begin(), one.end(), place); });
  ASSERT_NE(line, lines.end()) << out;
  EXPECT_TRUE(line->ends_with("/a.py:4")) << *line;
  EXPECT_TRUE(
      std::regex_match(std::string(line[1]), std::regex(patterns[1]["regexp"].get<std::string>())));
}

TEST_F(Fixes, TheAnswerAmongDebugTextIsJudgedToo) {
  const auto finding = Shell(
                           "(echo '#include <cstdio>'; echo 'int noise = puts(\"reading the "
                           "sea\");'; cat $SOURCE/examples/baby/first_fish.cpp) > a.cpp; sharklab "
                           "stress baby a.cpp --seed 1 --json")
                           .Json()["finding"];
  EXPECT_THAT(finding["actual"], HasSubstr("reading the sea"));
  EXPECT_EQ(finding["past_extra_text"]["verdict"], "WA");
  EXPECT_THAT(finding["mistakes"], testing::ElementsAre("tie-by-search-order"));
}

}  // namespace
}  // namespace sharklab
