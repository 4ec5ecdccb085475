#include <set>

#include <gmock/gmock.h>

#include "base/error.h"
#include "generators/spec/spec.h"

namespace sharklab::spec {
namespace {

std::string VerdictOnCall(std::string_view spec, std::string_view input) {
  try {
    const choices::Made read = SpecOf(spec, "spec")->Read(0, input);
    return read.ok ? "legal" : read.failure;
  } catch (const Error& error) {
    return error.what();
  }
}

constexpr const char* kListAndFee = "n: 1..9\nprices[n]: 0..99\nfee: 0..n\ncall(prices, fee)";
constexpr const char* kSearchTree =
    "n: 0..9\nroot: binary_tree(n), v: 1..20 sorted distinct\ncall(root)";
constexpr const char* kCache =
    "size: 1..3\nq: 0..6\ncalls: repeat q:\n  one of:\n    \"get\", k: 0..5\n    \"put\", k: 0..5, "
    "v: 1..9\n    \"clear\"\ncall(Cache(size), calls)";

TEST(Calls, EachInputIsReadBackToItself) {
  for (const char* const text :
       {kListAndFee, kSearchTree, kCache,
        "n: 1..6\nedges: tree(n) from 0, w: 1..9\nroot: 0..n-1\ncall(edges, root)",
        "n: 2..6, m: 0..7\nedges: graph(n, m)\ncall(n, edges)",
        "r: 0..3, c: 0..3\ng[r][c]: \"0\" | \"1\"\nh[r][2]: chars \"#.\"\ncall(g, h)",
        "k: 0..3\nl: repeat 2*k:\n  w[0..4]: chars \"a \\\"\"\ns[0..3]: chars \" b\"\ncall(s, l)",
        "n: 0..4\nrows: repeat n:\n  a[0..3]: -1.50..1.50, on: true | false\ncall(rows)",
        "m: 0..3, n: 0..4\nrows: repeat m:\n  row[n]: 1..9 sorted\ncall(rows)",
        "n: 1..3\nm: 1..3\nrows: repeat m:\n  id: 1..9, name[2*n]: chars \"ab\"\ncall(rows)",
        "h: 0..23 digits 2 & \":\" & m: 0..59 digits 2\nx[1..3]: 1..5 | null\ncall(h, x)"}) {
    const auto spec = SpecOf(text, "spec");
    std::set<std::string> inputs;
    for (uint64_t seed = 0; seed < 60; ++seed) {
      const choices::Made made = spec->Make(0, {{.seed = seed, .magnitude = 8}});
      const choices::Made read = spec->Read(0, made.text);
      ASSERT_TRUE(made.ok && read.ok) << text << "\n" << made.text << read.failure;
      EXPECT_EQ(spec->Make(0, {.replay = read.choices}).text, made.text);
      inputs.insert(made.text);
    }
    EXPECT_GT(inputs.size(), 20U) << text;
  }
}

TEST(Calls, AreJsonInTheSitesNotation) {
  EXPECT_EQ(VerdictOnCall(kListAndFee, "[7,1,5]\n3\n"), "legal");
  EXPECT_EQ(VerdictOnCall(kListAndFee, "prices = [7, 1, 5], fee = 3"), "legal");
  EXPECT_EQ(VerdictOnCall(kSearchTree, "[5,1,9,null,3,7]"), "legal");
  EXPECT_EQ(VerdictOnCall(kCache, R"(["Cache","put","clear"] [[2],[1,4],[]])"), "legal");
}

TEST(Calls, ARefusalNamesItsCause) {
  using testing::HasSubstr;
  EXPECT_THAT(VerdictOnCall(kListAndFee, "[7,1]\n3\n"), HasSubstr("fee must be within 0..n"));
  EXPECT_THAT(VerdictOnCall(kListAndFee, "[7,\"1\"]\n1\n"), HasSubstr("prices must be a number"));
  EXPECT_THAT(VerdictOnCall(kListAndFee, "[7]\n"), HasSubstr("takes 2 arguments"));
  EXPECT_THAT(VerdictOnCall(kSearchTree, "[5,6]"), HasSubstr("sorted"));
  EXPECT_THAT(VerdictOnCall(kSearchTree, "[5,null,null,3]"), HasSubstr("has a parent"));
  EXPECT_THAT(VerdictOnCall(kCache, R"(["Cache","get"] [[2],[1,4]])"),
              HasSubstr("cannot have the row"));
  EXPECT_THAT(VerdictOnCall("top: 1..9\nx: 1..top\ncall(x)", ""),
              HasSubstr("top is neither passed"));
  EXPECT_THAT(VerdictOnCall("n: 1..9\ntree(n)\ncall(n)", ""), HasSubstr("'edges: tree(n)'"));
  EXPECT_THAT(VerdictOnCall("x: 1..9\ncall(y)", ""), HasSubstr("'y' names no value"));
}

}  // namespace
}  // namespace sharklab::spec
