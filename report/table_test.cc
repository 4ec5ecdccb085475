#include "report/table.h"

#include <gtest/gtest.h>

namespace sharklab {
namespace {

TEST(Table, AlignsWideCharactersAndIgnoresColour) {
  EXPECT_EQ(Table({{"상어.py", "1"}, {"\x1b[1ma\x1b[0m", "22"}, {"a line that runs on"}}, "lr"),
            "상어.py   1\n\x1b[1ma\x1b[0m        22\na line that runs on\n");
}

TEST(Table, FitsAndWraps) {
  EXPECT_EQ(Fitted("folder/subfolder/name.cpp", 13), "fold…name.cpp");
  EXPECT_LE(DisplayWidth(Fitted("아기상어아기상어.py", 10)), 10U);
  EXPECT_EQ(Wrapped("one two three", 7), "one two\nthree\n");
}

}  // namespace
}  // namespace sharklab
