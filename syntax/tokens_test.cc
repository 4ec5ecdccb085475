#include "syntax/tokens.h"

#include <gmock/gmock.h>

#include "base/random.h"
#include "base/text.h"
#include "syntax/expressions.h"
#include "syntax/syntax_testing.h"

namespace sharklab::syntax {
namespace {

std::string Spaced(std::string_view source, const Grammar& grammar) {
  const Tokens tokens(source, grammar);
  std::vector<std::string> texts;
  for (size_t at = 0; at < tokens.size(); ++at) texts.emplace_back(tokens[at].text);
  return Join(texts, "|");
}

TEST(Tokens, FollowEachGrammar) {
  EXPECT_EQ(Spaced("a//b\n+1'000 /* c */ R\"(\")\" 1e-9", kCppGrammar), "a|+|1'000|R\"(\")\"|1e-9");
  EXPECT_EQ(Spaced("a//b # c\nf'''x\ny''' --1", kPythonGrammar), "a|//|b|f'''x\ny'''|-|-|1");
  EXPECT_EQ(Spaced("s.split(/ +/) / 2 === `a\nb`", kJavaScriptGrammar),
            "s|.|split|(|/ +/|)|/|2|===|`a\nb`");
  EXPECT_EQ(Spaced("int **p", kCGrammar), "int|*|*|p");
}

TEST(Tokens, TellTypeArgumentsFromComparisons) {
  const Tokens tokens("vector<pair<int, int>> a; b < c > d", kCppGrammar);
  EXPECT_EQ(tokens.TextOf({1, tokens.Skip(1)}), "<pair<int, int>>");
  EXPECT_FALSE(tokens[11].in_type);
}

TEST(Tokens, OfTooManyBytesAreRefused) {
  EXPECT_THAT([] { Tokens("//" + std::string(1'000'000, 'x'), kCGrammar); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("over 1,000,000 bytes")));
}

TEST(Expressions, HaveTheOperandsThatPrecedenceGives) {
  const Tokens tokens("x = f(a).b * 2 + c[i] * d < e", kCGrammar);
  const Span all{0, tokens.size()};
  const size_t plus = tokens.Find(all, "+");
  EXPECT_EQ(tokens.TextOf(LeftOperand(tokens, plus, all)), "f(a).b * 2");
  EXPECT_EQ(tokens.TextOf(RightOperand(tokens, plus, all)), "c[i] * d");
  EXPECT_EQ(Precedence(tokens, plus), kBindsAsSum);
  EXPECT_TRUE(IsWritten(tokens, {0, 1}, all));
  EXPECT_FALSE(IsWritten(tokens, ValueFrom(tokens, plus + 1, all), all));
}

TEST(Tokens, AndOutlinesOfAnyJumbleAreSound) {
  const std::vector<std::string_view> pieces = Words(
      "( ) [ ] { } < > ; , = if else for do while case : -> => int a b 1 \" ' ` / /* // # define "
      "\\ vector class new R\"( let function & * .");
  for (uint64_t seed = 0; seed < 2000; ++seed) {
    Random random(seed, 0);
    std::string source;
    for (int count = 0; count < 25; ++count)
      source.append(pieces[random.Below(std::ssize(pieces))])
          .append(random.Below(6) > 0 ? " " : "\n");
    ASSERT_EQ(FaultInOutlineOf(source), "") << source;
  }
}

}  // namespace
}  // namespace sharklab::syntax
