#include "explain/fix/patch.h"

#include <array>

#include <gmock/gmock.h>

#include "base/encoding.h"
#include "base/text.h"
#include "runner/process/process.h"

namespace sharklab::fix {
namespace {

constexpr std::string_view kInCp949 = "\xC7\xD5";
// One of each kind of patch.
constexpr std::array<std::string_view, 2> kTextAndBinary = {"a\nold\nb\n", "a\nold \xC7\xD5\nb\n"};

// Each patch changes "old" to "new", and git itself says whether it applies.
class Patches : public testing::Test {
 protected:
  void SetUp() override { CreateFolder(work_ / "sub"); }

  static bool Succeeds(const fs::path& folder, const std::string& command,
                       std::string_view input = "") {
    const Launch launch{.command = {"/bin/sh", "-c", command},
                        .folder = folder,
                        .orders = {.memory_bytes = 1024 * kMegabyte,
                                   .stack_bytes = 8 * kMegabyte,
                                   .file_bytes = kMegabyte}};
    return RunToEnd(launch, input, kMostOutput).report.wait_status == 0;
  }

  std::string PatchFor(const std::string& typed, std::string_view text) const {
    return PatchOf(work_, typed, text, Replaced(text, "old", "new"));
  }

  bool Applies(const std::string& patch, const std::string& tool = "git apply -p0") const {
    EXPECT_TRUE(IsUtf8(patch)) << patch;
    return Succeeds(work_, tool, patch);
  }

  void ExpectMended(const fs::path& file, const std::string& typed, std::string_view bytes,
                    const std::string& tool = "git apply -p0") const {
    ReplaceFile(work_ / file, bytes);
    const std::string patch = PatchFor(typed, bytes);
    EXPECT_TRUE(Applies(patch, tool)) << patch;
    EXPECT_EQ(ReadFile(work_ / file), Replaced(bytes, "old", "new")) << patch;
  }

  void ExpectBothKindsMend(const fs::path& file, const std::string& typed,
                           const std::string& tool = "git apply -p0") const {
    for (const std::string_view bytes : kTextAndBinary) ExpectMended(file, typed, bytes, tool);
  }

  TemporaryFolder root_;
  fs::path work_ = root_.path() / "work";
};

TEST_F(Patches, AreUnifiedDiffsWithThreeLinesAround) {
  const std::string text = "1\n2\n3\n4\nold\n6\n7\n8\n9\n";
  ReplaceFile(work_ / "a.py", text);
  EXPECT_EQ(PatchFor("a.py", text),
            "--- a.py\t\n+++ a.py\t\n@@ -2,7 +2,7 @@\n 2\n 3\n 4\n-old\n+new\n 6\n 7\n 8\n");
}

TEST_F(Patches, ApplyHoweverThePathIsTyped) {
  for (const std::string typed : {"./a.py", "sub/../a.py", "../work/a.py", ".//a.py"})
    ExpectBothKindsMend("a.py", typed);
  ExpectBothKindsMend("sub/a.py", work_ / "sub/a.py");
}

TEST_F(Patches, FollowLinks) {
  fs::create_directory_symlink("sub", work_ / "folder");
  fs::create_symlink("sub/a.py", work_ / "link.py");
  fs::create_directory_symlink("work", root_.path() / "alias");
  ExpectBothKindsMend("sub/a.py", "folder/a.py");
  ExpectBothKindsMend("sub/a.py", "link.py");
  ExpectBothKindsMend("sub/a.py", root_.path() / "alias/sub/a.py");
}

TEST_F(Patches, ApplyToOddNames) {
  for (const std::string name : {"a b.py", " a.py ", "a\tb.py", "a\nb.py", "\"a\".py", "a\\b.py",
                                 "-a.py", "..a.py", "합.py", "합 계.py", "\xC7\xD5.py"})
    ExpectBothKindsMend(name, name);
}

TEST_F(Patches, DoNotApplyToAnotherText) {
  for (const std::string_view bytes : kTextAndBinary) {
    ReplaceFile(work_ / "a.py", bytes);
    const std::string patch = PatchFor("a.py", bytes);
    ReplaceFile(work_ / "a.py", "a\nother\nb\n");
    EXPECT_FALSE(Applies(patch)) << patch;
  }
}

TEST_F(Patches, ApplyAtTheTopOfARepositoryAndBelowIt) {
  ASSERT_TRUE(Succeeds(root_.path(), "git init -q"));
  ExpectBothKindsMend("sub/a.py", "sub/a.py");
  ASSERT_TRUE(Succeeds(work_, "git init -q"));
  ExpectBothKindsMend("sub/a.py", "sub/a.py");
}

TEST_F(Patches, OfAFileOutsideTheWorkingFolderApplyFromTheRoot) {
  ExpectBothKindsMend("../a.py", "../a.py", "git -C / apply -p0");
}

TEST_F(Patches, ApplyWhereverALineIsNotUtf8) {
  constexpr size_t kLines = 5;
  for (size_t changed = 0; changed < kLines; ++changed) {
    for (size_t foreign = 0; foreign < kLines; ++foreign) {
      std::vector<std::string> lines(kLines, "line ");
      lines[changed] += "old";
      lines[foreign] += kInCp949;
      ExpectMended("a.py", "a.py", Join(lines, "\n") + "\n");
    }
  }
}

TEST_F(Patches, KeepLineEndsAndTheLackOfALastOne) {
  for (const char* bytes : {"old", "a\nold", "old\nb", "a\r\nold\r\nb\r\n", "a\rold\rb\r"})
    ExpectMended("a.py", "a.py", bytes);
}

TEST_F(Patches, KeepTheEncodingOfAFileThatWasReadAsUtf8) {
  const std::string text = "1\n2\n3\n4\n5\nold\n// 합\n";
  for (const auto& [mark, encoding] : {std::pair("\xEF\xBB\xBF", "UTF-8"),
                                       {"\xFF\xFE", "UTF-16LE"},
                                       {"\xFE\xFF", "UTF-16BE"},
                                       {"", "CP949"}}) {
    ReplaceFile(work_ / "a.c", mark + *FromUtf8(text, encoding));
    EXPECT_TRUE(Applies(PatchFor("a.c", text))) << encoding;
    EXPECT_EQ(ReadFile(work_ / "a.c"), mark + *FromUtf8(Replaced(text, "old", "new"), encoding));
  }
}

TEST_F(Patches, AddAndDropLines) {
  const std::string text = "a\nb\n";
  for (const char* after : {"x\na\nb\n", "a\nx\nb\n", "a\nb\nx\n", "a\n", "b\n", "a\na\nb\n"}) {
    ReplaceFile(work_ / "a.py", text);
    EXPECT_TRUE(Applies(PatchOf(work_, "a.py", text, after))) << after;
    EXPECT_EQ(ReadFile(work_ / "a.py"), after);
  }
}

TEST_F(Patches, AreRefusedForAFileThatHasChanged) {
  ReplaceFile(work_ / "a.py", "other\n");
  EXPECT_THAT([&] { PatchFor("a.py", "old\n"); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("was changed during the search")));
}

TEST(HunksOf, JoinsNeighbouringLinesAndPartsDistantOnes) {
  using testing::FieldsAre;
  EXPECT_THAT(
      HunksOf("a\r\nb\r\nc\r\nd\r\n", {{9, 10, "D"}, {0, 1, "A"}, {3, 4, "B"}}),
      testing::ElementsAre(FieldsAre(1, "a\nb", "A\nB", "", ""), FieldsAre(4, "d", "D", "", "")));
}

TEST(HunksOf, AnInsertionHasTheLinesRoundIt) {
  EXPECT_THAT(HunksOf("a\nb\nc\n", {{2, 2, "x\n"}}),
              testing::ElementsAre(testing::FieldsAre(2, "", "x", "a", "b")));
}

}  // namespace
}  // namespace sharklab::fix
