#include "syntax/outline.h"

#include <gmock/gmock.h>

namespace sharklab::syntax {
namespace {

using testing::ElementsAre;

Outline OutlineOf(std::string_view source, const Grammar& grammar) {
  Outline outline(source, grammar);
  OutlineBraces(outline);
  return outline;
}

TEST(Outlines, HaveTheTypesOfVariables) {
  const Outline outline = OutlineOf(
      "long double r; unsigned char* s; int g[3][3]; vector<long long> a; vector<int> b; auto x = "
      "1;",
      kCppGrammar);
  const auto type = [&](size_t index) { return outline.variables.at(index).type; };
  EXPECT_EQ(type(0), Type{Type::kReal});
  EXPECT_EQ(type(1), (Type{Type::kCharacter, 1}));
  EXPECT_EQ(type(2), (Type{Type::kWhole, 2}));
  EXPECT_EQ(type(3), type(4));
  EXPECT_TRUE(outline.IsContainer(outline.variables[3]));
  EXPECT_TRUE(outline.IsNumber(outline.variables[5]));
}

TEST(Outlines, HaveASiteForEachPieceOfCode) {
  const Outline outline = OutlineOf(
      "int main(void) { int a[9], n = 1; for (int i = 0; i < n; i++) if (a[i]) return 2; }",
      kCGrammar);
  std::multiset<std::string_view> texts;
  for (const Site& site : outline.sites) texts.insert(outline.tokens.TextOf(site.span));
  EXPECT_THAT(texts, ElementsAre("0", "1", "9", "a[i]", "i < n", "i++", "return 2;"));
  EXPECT_EQ(outline.variables.size(), 3U);
}

TEST(Outlines, OfferTheVariablesInSightNearestFirst) {
  const Outline outline =
      OutlineOf("let far, near\nfunction f(hidden) {}\nnear = 0\nlet later", kJavaScriptGrammar);
  std::vector<std::string_view> names;
  for (const Variable* const variable : outline.VariablesNear(outline.tokens.size() - 3, 9))
    names.push_back(variable->name);
  EXPECT_THAT(names, ElementsAre("near", "far"));
}

TEST(Outlines, KnowATemplatesReader) {
  const Outline outline = OutlineOf(
      "class Main { int readInt() { a(); } void next_step() { b(); } @Note(1) class FastScanner { "
      "void f() "
      "{ c(); } } }",
      kJavaGrammar);
  std::string plumbing;
  for (const Statement& statement : outline.statements) {
    if (statement.kind == Statement::kPlain && outline.IsPlumbing(statement))
      plumbing += outline.tokens[statement.span.first].text;
  }
  EXPECT_EQ(plumbing, "ac");
}

}  // namespace
}  // namespace sharklab::syntax
