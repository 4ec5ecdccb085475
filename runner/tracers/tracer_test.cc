// Holds every language's tracer to report.h.
#include <gmock/gmock.h>

#include "runner/hosts/host_testing.h"
#include "runner/tracers/report.h"

namespace sharklab {
namespace {

// Each reads n, loops n times on line 3, adds to a cell of a grid on line 4, calls a function of
// line 1 on line 5, and prints what that gives.
struct TracedExample {
  std::string name;
  std::string file;
  std::string source;
};

const std::vector<TracedExample> kTracedExamples = {
    {"c", "a.c",
     R"(int scanf(const char*, ...), printf(const char*, ...); int twice(int x) { return 2 * x; }
int main(void) { int n, g[2][2] = {{0}}, *p = &n; scanf("%d", &n); int odd[n]; odd[0] = *p;
  for (int i = 0; i < n; i++)
    if (i >= 0) g[1][0] += i; else break;
  printf("%d", twice(g[1][0]));
})"},
    {"cpp", "a.cpp",
     R"(int twice(int x) { return 2 * x; } extern "C" int scanf(const char*, ...), printf(const char*, ...);
#include <queue>
int main() { int n; scanf("%d", &n); std::vector<std::vector<int>> g(2, std::vector<int>(2)); std::queue<std::pair<int, char>> q; q.push({1, 'a'}); auto same = [&](int v) { return v; }; for (int i = 0; i < n; i++)
    g[1][0] += same(i);
  printf("%d", twice(g[1][0]));
})"},
    {"python", "a.py", R"(def twice(x): return 2 * x
n = int(input()); g = [[0] * 2 for _ in range(2)]
for i in range(n):
    g[1][0] += i
print(twice(g[1][0]), end="")
)"},
    {"java", "Main.java",
     R"(public class Main { static int twice(int x) { int unset; unset = 2; return unset * x; }
  public static void main(String[] words) { int n = new java.util.Scanner(System.in).nextInt(); int[][] g = new int[2][2];
    rounds: for (int i = 0; i < n; i++)
      if (i >= 0) g[1][0] += i; else continue rounds;
    System.out.print(twice(g[1][0]));
} })"},
    {"javascript", "a.js", R"(function twice(x) { return 2 * x }
const [n] = require('fs').readFileSync(0, 'utf8').split(' ').map((word) => +word), g = [[0, 0], [0, 0]]
for (let i = 0; i < n; i++)
  g[1][0] += i
process.stdout.write(String(twice(g[1][0])))
)"}};

class EveryTracer : public HostTest, public testing::WithParamInterface<TracedExample> {
 protected:
  static std::vector<CellRows> Sightings(const TracedRun& run, TraceEvent::Kind kind, int line,
                                         const std::string& name) {
    std::vector<CellRows> values;
    for (const TraceEvent& event : run.events) {
      for (const TracedVariable& variable : event.variables) {
        if (event.kind == kind && event.line == line && variable.name == name)
          values.push_back(variable.value.rows);
      }
    }
    return values;
  }
};

TEST_P(EveryTracer, ShowsWhatEachLineChangesAndLetsALongLoopRunOn) {
  using testing::ElementsAre;
  const auto source = Built(GetParam().file, GetParam().source).source;
  const TracedRun run = *source->Trace(JobOf("3").input);
  EXPECT_EQ(run.outcome.out, "6") << run.outcome.err;
  EXPECT_THAT(Sightings(run, TraceEvent::kRound, 3, "i"),
              ElementsAre(CellRows{{"0"}}, CellRows{{"1"}}, CellRows{{"2"}}));
  EXPECT_THAT(Sightings(run, TraceEvent::kStatement, 4, "g"),
              ElementsAre(testing::_, testing::_, CellRows{{"0", "0"}, {"3", "0"}}));
  EXPECT_EQ(std::ranges::count(run.events, TraceEvent::kLoop, &TraceEvent::kind), 1);

  const TracedRun longer = *source->Trace(JobOf("2000").input);
  EXPECT_EQ(Sightings(longer, TraceEvent::kRound, 3, "i").size(), size_t{kMostEventsOfAPlace});
  EXPECT_THAT(Sightings(longer, TraceEvent::kCall, 1, "x"), ElementsAre(CellRows{{"1999000"}}));
}

INSTANTIATE_TEST_SUITE_P(Tracers, EveryTracer, testing::ValuesIn(kTracedExamples),
                         [](const auto& test) { return test.param.name; });

TEST(TraceRecords, ThatAreSpoiltArePassedOver) {
  const TracedRun run = TracedRunIn({.out = "a\1= 1 x v-\2\1S 4\2b\1= x\2\1S z\2\1\2\1!\2c\1S"});
  EXPECT_EQ(run.outcome.out, "abc");
  ASSERT_EQ(run.events.size(), 1U);
  EXPECT_TRUE(run.events[0].variables.empty());
  EXPECT_TRUE(run.cut_short);
}

}  // namespace
}  // namespace sharklab
