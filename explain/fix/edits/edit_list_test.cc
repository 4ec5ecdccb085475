#include "explain/fix/edits/edit_list.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/at_scope_end.h"
#include "explain/fix/edits/kinds.h"

namespace sharklab::fix {
namespace {

using testing::ElementsAre;

Proposals EditsOfC(std::string_view source, const EditLimits& limits = {}) {
  const Phrasebook& book = *PhrasebookOf("c");
  return EditsOf({book, OutlineOf(source, book, {}), {}}, AllKinds(), limits);
}

std::vector<std::string> EditedTexts(std::string_view source, const std::vector<Edit>& edits) {
  std::vector<std::string> texts;
  for (const Edit& edit : edits) texts.push_back(Applied(source, edit.changes));
  return texts;
}

Edit Prefixing(const std::string& text, int cost) {
  return {.changes = {{0, 0, text}}, .cost = cost};
}

TEST(EditList, KeepsTheCheapestOfThoseThatGiveOneText) {
  EditList list(EditLimits().bytes);
  list.Add({.changes = {{0, 0, "ab"}}, .cost = 3});
  list.Add({.changes = {{1, 2, "b"}}, .cost = 1});
  list.Add({.changes = {{2, 3, "a"}, {0, 1, "c"}}, .cost = 4});
  list.Add({.changes = {{2, 2, "ab"}}, .cost = 2});
  list.Add({.changes = {{0, 3, "cba"}}, .cost = 4});
  const std::vector<Edit> edits = list.TakeDistinct("abc");
  ASSERT_THAT(EditedTexts("abc", edits), ElementsAre("ababc", "cba"));
  EXPECT_EQ(edits[0].cost, 2);
}

TEST(EditList, DropsTheCostliestAndLatestWhenItIsFull) {
  EditList list(3 * (sizeof(Edit) + sizeof(Change) + 1));
  for (const Edit& edit : {Prefixing("a", 4), Prefixing("b", 3), Prefixing("c", 3),
                           Prefixing("d", 3), Prefixing("e", 1), Prefixing("f", 4)})
    list.Add(edit);
  EXPECT_THAT(EditedTexts("", list.TakeDistinct("")), ElementsAre("e", "b", "c"));
}

TEST(EditList, StopsAKindOfEditAtItsTimeAndKeepsWhatWasMade) {
  FakeClock clock;
  EditList list(EditLimits().bytes);
  const auto endless = [&] {
    for (int number = 0;; ++number) {
      list.Add(Prefixing(std::to_string(number), 1));
      clock.Work(1);
    }
  };
  EXPECT_FALSE(list.Collect(endless, 3));
  EXPECT_THAT(EditedTexts("", list.TakeDistinct("")), ElementsAre("0", "1", "2"));
}

TEST(EditsOf, SaysWhetherItsTimeRanOut) {
  const std::string source("int f(int n) { return n + 1; }");
  EXPECT_FALSE(EditsOfC(source).cut_short);
  EXPECT_TRUE(EditsOfC(source, {.seconds = 0}).cut_short);
}

TEST(EditsOf, StopsAtAnInterrupt) {
  const std::string source("int f(int n) { return n + 1; }");
  SetInterrupted(true);
  const AtScopeEnd reset([] { SetInterrupted(false); });
  EXPECT_THROW(EditsOfC(source), Interruption);
}

TEST(EditsOf, OffersTheNearestOfVeryManyVariables) {
  std::string source;
  for (int number = 0; number < 500; ++number) source += fmt::format("int v{};\n", number);
  source += "int f() { return v7; }";
  const std::vector<std::string> texts = EditedTexts(source, EditsOfC(source).edits);
  EXPECT_LT(texts.size(), 700U);  // each type is widened too
  EXPECT_THAT(texts, testing::Contains(testing::EndsWith("return v499; }")));
}

TEST(EditsOf, KeepsALongStatementOutOfTheSharedBuild) {
  const std::string source = "void f() { g(1, \"" + std::string(5000, 'x') + "\"); }";
  const std::vector<Edit> edits = EditsOfC(source).edits;
  ASSERT_THAT(EditedTexts(source, edits), testing::Contains(testing::HasSubstr("g(2, ")));
  for (const Edit& edit : edits) {
    for (const Alternative& one : edit.alternatives) EXPECT_LT(one.text.size(), 5000U);
  }
}

}  // namespace
}  // namespace sharklab::fix
