#include "base/json_values.h"

#include <gtest/gtest.h>

namespace sharklab {
namespace {

TEST(JsonValues, AreTakenAsPeoplePasteThem) {
  for (const char* const text :
       {"[1,[2]]\n\"a b\"\ntrue\n", "nums = [1, [2]], s = \"a b\", on = true",
        "| [1,\n [2]] | 'a b' | True |", "[1,[2]]\t“a b”\ttrue\r\n"})
    EXPECT_EQ(AsJsonLines(text), "[1,[2]]\n\"a b\"\ntrue\n") << text;
  EXPECT_EQ(AsJsonLines(R"('say "x"' "\"" None)"), "\"say \\\"x\\\"\"\n\"\\\"\"\nnull\n");
}

TEST(JsonValues, AnythingElseIsNone) {
  for (const std::string& text :
       std::vector<std::string>{"[1 2]", "[1,2", "1]", "word", "\"open", "[1,,2]", "x =", "1e999",
                                std::string(100, '[') + std::string(100, ']')})
    EXPECT_FALSE(JsonValuesIn(text)) << text;
}

}  // namespace
}  // namespace sharklab
