#include "base/files.h"

#include <gtest/gtest.h>

#include "base/error.h"

namespace sharklab {
namespace {

TEST(Files, WriteNewFileNeverReplacesOtherContent) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "a.txt";
  EXPECT_TRUE(WriteNewFile(file, "one"));
  EXPECT_TRUE(WriteNewFile(file, "one"));
  EXPECT_FALSE(WriteNewFile(file, "two"));
  EXPECT_EQ(ReadFile(file), "one");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1) << "a draft was left";
}

TEST(Files, ReadFileRefusesWhatItCannotReturn) {
  const TemporaryFolder folder;
  EXPECT_THROW(ReadFile(folder.path() / "missing"), Error);
  EXPECT_THROW(ReadFile(folder.path()), Error);
  EXPECT_THROW(ReadFile("/dev/zero", 1000), Error);
}

TEST(Files, TemporaryFolderGoesWithItsContent) {
  fs::path path;
  {
    const TemporaryFolder folder;
    path = folder.path();
    ReplaceFile(path / "a", "x");
  }
  EXPECT_FALSE(fs::exists(path));
}

}  // namespace
}  // namespace sharklab
