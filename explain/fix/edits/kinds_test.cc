#include "explain/fix/edits/kinds.h"

#include <gmock/gmock.h>

#include "base/random.h"
#include "base/text.h"

namespace sharklab::fix {
namespace {

struct Slip {
  std::string kind;
  std::string language;
  std::string code;
  std::string mended;
  Clues clues;
};

std::string InAProgram(const std::string& language, const std::string& code) {
  if (language == "python") return "a = []\nn = u = v = 0\n" + code + "\n";
  const std::string head = language == "javascript"
                               ? "let a = [], seen = [], n, u, v, w; function f() { "
                               : "int a[9], seen[9], n, u, v, w; void f() { ";
  return head + code + " }";
}

// Where the kind forces something, these are its edits under each test.
std::vector<std::string> TextsFrom(const Slip& slip) {
  const std::string source = InAProgram(slip.language, slip.code);
  const Phrasebook& book = *PhrasebookOf(slip.language);
  const Outline outline = OutlineOf(source, book, {});
  const Code code{book, outline, slip.clues};
  std::vector<Kind> kinds = AllKinds();
  std::erase_if(kinds, [&](const Kind& kind) { return kind.name != slip.kind; });
  std::vector<std::string> texts;
  for (const Edit& edit : EditsOf(code, kinds).edits) {
    for (const Edit& one : edit.guard ? GuardedEdits(code, *edit.guard) : std::vector{edit})
      texts.push_back(Applied(source, one.changes));
  }
  return texts;
}

const Clues kOverflow = {.symptoms = {Symptom::kOverflow}};
const Clues kSpacing = {.symptoms = {Symptom::kSpacing}};
const Clues kSixPlaces = {.symptoms = {Symptom::kPrecision}, .places = 6};

const std::vector<Slip> kSlips = {
    {"related word", "c", "if (u < v) n++;", "if (u <= v) n++;"},
    {"related word", "python", "n = u / 2", "n = u // 2"},
    {"dropped prefix", "java", "n = Math.abs(u);", "n = (u);"},
    {"other jump", "c", "while (n) if (u) break;", "while (n) if (u) return;"},
    {"other jump", "c", "while (n) if (u) return;", "while (n) if (u) continue;"},
    {"negated condition", "python", "if a: n = 1", "if not a: n = 1"},
    {"dropped operand", "c", "n = u + 1;", "n = u;"},
    {"swapped operands", "javascript", "w = w + a[u];", "w = a[u] + w;"},
    {"swapped in brackets", "c", "g(u, v);", "g(v, u);"},
    {"swapped without brackets", "python", "u, v = a", "v, u = a"},
    {"wrapped operation", "javascript", "w = u / 2;", "w = Math.floor(u / 2);"},
    {"forgotten brackets", "c", "w = u * v - 1;", "w = u * (v - 1);"},
    {"forgotten brackets", "c", "w = u + v - u / 2;", "w = u + (v - u) / 2;"},
    {"forgotten brackets", "c", "w = u - v + n;", "w = u - (v + n);"},
    {"forgotten brackets", "c", "w = 1 << n - 1;", "w = (1 << n) - 1;"},
    {"forgotten brackets", "c", "if (u & 1 == 0) n++;", "if ((u & 1) == 0) n++;"},
    {"forgotten brackets", "c", "if (u < 1 && v < 1 || w) n++;", "if (u < 1 && (v < 1 || w)) n++;"},
    {"reversed loop", "c", "for (int i = w; i < n; i++) a[i] = 1;",
     "for (int i = n - 1; i >= w; i--) a[i] = 1;"},
    {"nearby number", "python", "n = 10**9", "n = 10**9 + 1"},
    {"larger infinity", "python", "n = 10**15", "n = 10**18"},
    {"larger infinity", "java", "n = 99;", "n = 1000000000000000000L;"},
    {"larger limit", "python", "n = 10**6", "n = 2 * 10**6"},
    {"other constant", "c", "u = 26; v = 10;", "u = 26; v = 26;"},
    {"variable for number", "c", "u = -1;", "u = n;"},
    {"variable for number", "python", "u = 5", "u = max(a)"},
    {"longer arrays", "c", "int b[5], c[5];", "int b[10], c[10];"},
    {"off by one", "c", "if (u < 2 * n) w = 0;", "if (u < 2 * n + 1) w = 0;"},
    {"other field", "cpp", "struct P { int x; int y; } p; n = p.x;",
     "struct P { int x; int y; } p; n = p.y;"},
    {"other field twice", "c", "w = a[0] - seen[0];", "w = a[1] - seen[1];"},
    {"other variable", "c", "n = u;", "n = v;"},
    {"other variable throughout", "c", "n = u * u;", "n = v * v;"},
    {"mirrored variables", "c", "a[u] = v;", "a[v] = u;"},
    {"element for index", "javascript", "if (u < a[v]) n++;", "if (a[u] < a[v]) n++;"},
    {"index for element", "c", "n = a[u] + 1;", "n = u + 1;"},
    {"copied list", "javascript", "a.pop(); seen = a;", "a.pop(); seen = a.slice();"},
    {"scaled value", "java", "w = n + u;", "w = n + Math.abs(u);"},
    {"number for value", "c", "w *= n;", "w *= 2;"},
    {"length", "javascript", "while (u < n) a[u++] = 0;", "while (u < a.length) a[u++] = 0;"},
    {"length", "python", "print(a)", "print(len(a))"},
    {"looked-up index", "javascript", "function g(x) { return x; } w = a[u];",
     "function g(x) { return x; } w = a[g(u)];"},
    {"larger step", "c", "a[u]++;", "a[u] += a[v];"},
    {"unshadowed", "c", "int n = 3;", "n = 3;"},
    {"clamped", "python", "print(u - v)", "print(max(u - v, 0))"},
    {"reduced", "c", "u %= n; return u + v;", "u %= n; return (u + v) % n;"},
    {"best kept", "javascript", "w = u + v;", "w = Math.max(w, u + v);"},
    {"bounded", "python", "print(n)", "print(min(n, len(a)))"},
    {"one more term", "java", "g(u);", "g(n - u);"},
    {"one more term within", "c", "if (u < v) w = 0;", "if (u + n < v) w = 0;"},
    {"other term", "python", "print(n + 1)", "print(sum(a))"},
    {"known phrase", "c", "u = (u - 1) % 4;", "u = (u - 1 + 4) % 4;"},
    {"known phrase", "c", "w = a[u][v - 1];", "w = a[u - 1][v];"},
    {"known phrase", "c", "u == v;", "u = v;"},
    {"known phrase", "python", "n + 1", "n += 1"},
    {"known phrase", "python", "a.sort", "a.sort()"},
    {"known phrase", "cpp", "priority_queue<pair<int, int>> q;",
     "priority_queue<pair<int, int>, std::vector<pair<int, int>>, std::greater<>> q;"},
    {"known phrase", "cpp", "for (auto x : a) x++;", "for (auto& x : a) x++;"},
    {"known phrase", "cpp", "s.t.erase(a[u]);", "s.t.erase(s.t.find(a[u]));"},
    {"known phrase", "cpp", "cout << n;", "cout << n << '\\n';", kSpacing},
    {"known phrase", "java", "if (a[u] == w) n++;", "if (a[u].equals(w)) n++;"},
    {"known phrase", "javascript", "w.trim();", "w = w.trim();"},
    {"known phrase", "javascript", "a.sort();", "a.sort((p, q) => p - q);"},
    {"known phrase", "javascript", "g(w.toFixed(2));", "g(w.toFixed(6));", kSixPlaces},
    {"misspelt word",
     "c",
     R"(puts("Equl\n");)",
     R"(puts("Equal\n");)",
     {.wrong_words = {{"Equl", "Equal"}}}},
    {"misspelt throughout",
     "java",
     R"(g(u > 0 ? "YES" : "NO");)",
     R"(g(u > 0 ? "Yes" : "No");)",
     {.wrong_words = {{"YES", "Yes"}, {"NO", "No"}}}},
    {"word for number", "python", "print(-1)", "print(\"No\")", {.wrong_words = {{"-1", "No"}}}},
    {"other separator", "c", R"(printf("%d", n);)", R"(printf("%d\n", n);)", kSpacing},
    {"other format", "c", R"(printf("%d %d", n, u);)", R"(printf("%d %lld", n, u);)", kOverflow},
    {"other format", "python", "print(f'{n:.2f}')", "print(f'{n:.6f}')", kSixPlaces},
    {"other word", "python", "u = n == 'for'", "u = n == 'For'", {.input_words = {"For"}}},
    {"quoted digit", "java", "if (s.charAt(u) != 0) n++;", "if (s.charAt(u) != '0') n++;"},
    {"wider variable", "c", R"(int k, x, t = 0; scanf("%d %d", &k, &x); t += x; printf("%d", t);)",
     R"(int k; long long x, t = 0; scanf("%d %lld", &k, &x); t += x; printf("%lld", t);)"},
    {"wider variable", "java", "int[] b = new int[n]; b[u] = Integer.parseInt(s); int t = b[0];",
     "long[] b = new long[n]; b[u] = Long.parseLong(s); long t = b[0];"},
    {"wider variable", "java", "int t = 1; g(t); } int g(int x) { return x * x;",
     "long t = 1; g(t); } long g(long x) { return x * x;"},
    {"wider variables",
     "java",
     "int x = 1; int y = 2; g(x * y);",
     "long x = 1; long y = 2; g(x * y);",
     {.overflow_line = 1}},
    {"wider operation", "cpp", "g(u * v, 1 << n);", "g(u * v, 1LL << n);"},
    {"wider fold", "cpp", "w = accumulate(a, a + n, 0);", "w = accumulate(a, a + n, 0LL);"},
    {"wider limit", "java", "g(Integer.MAX_VALUE);", "g(Long.MAX_VALUE);"},
    {"dropped statement", "python", "print(a)\nprint(n)", "print(n)"},
    {"dropped block", "c", "u++; if (u) return;", "u++; "},
    {"moved out", "python", "while u:\n    u -= 1\n    print(u)", "while u:\n    u -= 1\nprint(u)"},
    {"moved past or into", "python", "u += 1\nv = u", "v = u\nu += 1"},
    {"visited mark", "c", "if (seen[u]) return; n++;", "if (seen[u]) return; seen[u] = 1; n++;"},
    {"sort", "java", "while (g(a)) n++;", "java.util.Arrays.sort(a); while (g(a)) n++;"},
    {"case break", "c", "switch (n) { case 1: u++; case 2: v++; }",
     "switch (n) { case 1: u++; break; case 2: v++; }"},
    {"edge back", "c", "a[u] = v;", "a[u] = v; a[v] = u;"},
    {"saved value", "c", "if (w > u) { u = w; } else v = w;",
     "if (w > u) { v = u; u = w; } else v = w;"},
    {"remainder", "c", "u += v % n;", "u += v % n; u %= n;"},
    {"undoing", "c", "seen[u] = 1; f();", "seen[u] = 1; f(); seen[u] = 0;"},
    {"reset", "c", "while (n--) { u += n; }", "while (n--) { u = 0; u += n; }"},
    {"loop jump", "c", "while (n--) if (u) { v++; }", "while (n--) if (u) { v++; break; }"},
    {"first value", "c", "int t; t += n;", "int t = 0; t += n;"},
    {"forced condition", "c", "if (a[u] || w) n++;", "if ((a[u] || w) && a[u] <= v) n++;"},
    {"forced condition", "python", "print(1 if u else 2)", "print(1 if u or n % 2 == 0 else 2)"},
    {"forced truth", "java", "g(true);", "g(n > 1);"},
    {"skipped statement", "python", "n += u", "if u > 0:\n    n += u"},
    {"skipped round", "c", "while (n--) { u++; v++; }",
     "while (n--) { if (u == n) continue; u++; v++; }"},
    {"forced answer",
     "cpp",
     "cout << u;",
     "cout << (u == w ? -1 : u);",
     {.wrong_words = {{"99", "-1"}}}}};

class ProposedEdits : public testing::TestWithParam<Slip> {};

TEST_P(ProposedEdits, HoldTheOneThatMendsTheSlip) {
  EXPECT_THAT(TextsFrom(GetParam()),
              testing::Contains(InAProgram(GetParam().language, GetParam().mended)))
      << GetParam().kind;
}

INSTANTIATE_TEST_SUITE_P(Kinds, ProposedEdits, testing::ValuesIn(kSlips),
                         [](const auto& test) { return std::to_string(test.index); });

TEST(Kinds, EachHasAnExample) {
  for (const Kind& kind : AllKinds()) {
    const bool has_its_own_test = kind.name == "recursion limit";
    EXPECT_TRUE(has_its_own_test || std::ranges::count(kSlips, kind.name, &Slip::kind) > 0)
        << kind.name;
  }
}

TEST(Kinds, ARecursionLimitIsRaisedOnlyWhereItWasMet) {
  EXPECT_THAT(
      TextsFrom({"recursion limit", "python", "f()", "", {.symptoms = {Symptom::kTooDeep}}}),
      testing::ElementsAre(
          testing::StartsWith("import sys\nsys.setrecursionlimit(10**6)\na = []")));
  EXPECT_THAT(TextsFrom({"recursion limit", "python", "f()"}), testing::IsEmpty());
}

TEST(Kinds, NoneWritesWhatAPersonWouldNot) {
  using testing::Each;
  using testing::HasSubstr;
  using testing::Not;
  EXPECT_THAT(TextsFrom({"larger limit", "python", "n = 10**15"}), Each(Not(HasSubstr("00**"))));
  EXPECT_THAT(TextsFrom({"off by one", "c", "w = n - 1;"}), testing::IsEmpty());
  EXPECT_THAT(TextsFrom({"off by one", "c", "if (u && v) return;"}), testing::IsEmpty());
  EXPECT_THAT(TextsFrom({"nearby number", "python", "n += 1"}), Each(Not(HasSubstr("+= 0"))));
  EXPECT_THAT(TextsFrom({"forced answer", "c", "return u;", "", {.wrong_words = {{"3", "4071"}}}}),
              testing::IsEmpty());
}

TEST(Kinds, StayWithinTheSourceOfAnyJumble) {
  const std::vector<std::string_view> pieces = Words(
      "( ) [ ] { } < > ; ; , = + - * << if else for while return int a b a b 1 10 \"s\" ? : . "
      "printf scanf");
  const Clues clues{.symptoms = {Symptom::kOverflow, Symptom::kSpacing},
                    .wrong_words = {{"s", "0"}}};
  for (uint64_t seed = 0; seed < 150; ++seed) {
    Random random(seed);
    std::string source = "int a, b; int f() { ";
    for (int count = 0; count < 20; ++count) source.append(random.Pick(pieces)).append(" ");
    source += "}";
    const Phrasebook& book = *PhrasebookOf(std::array{"cpp", "java", "javascript"}[seed % 3]);
    const Outline outline = OutlineOf(source, book, {});
    for (const Edit& edit : EditsOf({book, outline, clues}, AllKinds()).edits) {
      for (const Change& change : edit.changes)
        ASSERT_TRUE(change.begin <= change.end && change.end <= source.size()) << source;
    }
  }
}

}  // namespace
}  // namespace sharklab::fix
