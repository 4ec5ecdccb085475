#include "problems/packages/loose_samples.h"

#include <gmock/gmock.h>

namespace sharklab {
namespace {

// Each sample that is found for the first of the files, with its answer after a colon.
std::string SamplesAmong(std::string_view files) {
  const TemporaryFolder folder;
  for (const std::string_view name : Words(files)) {
    CreateFolder((folder.path() / name).parent_path());
    ReplaceFile(folder.path() / name, "1\n");
  }
  const std::vector<std::string> programs = {folder.path() / Words(files)[0]};
  std::vector<std::string> found;
  for (const PackageTest& test : SamplesIn(folder.path(), programs).tests)
    found.push_back(test.input.filename().native() + ":" + test.answer.filename().native());
  return Join(found, " ");
}

TEST(LooseSamples, AreFoundAsPeopleKeepThem) {
  EXPECT_EQ(SamplesAmong("mine.cpp 1.in 1.out 2.in 2.ans"), "1.in:1.out 2.in:2.ans");
  EXPECT_EQ(SamplesAmong("mine.cpp input1.txt output1.txt notes.txt"), "input1.txt:output1.txt");
  EXPECT_EQ(SamplesAmong("mine.cpp input.txt"), "input.txt:");
  EXPECT_EQ(SamplesAmong("mine.cpp test/sample-1.in test/sample-1.out"),
            "sample-1.in:sample-1.out");
}

TEST(LooseSamples, OfAnotherProblemDoNotCount) {
  EXPECT_EQ(SamplesAmong("b.cpp a.cpp a1.in a1.out b1.in b1.out"), "b1.in:b1.out");
  EXPECT_EQ(SamplesAmong("1753.py 1000.py 1000.in 1753.in"), "1753.in:");
  EXPECT_THAT([] { SamplesAmong("mine.cpp a1.in b1.in"); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("--samples")));
}

}  // namespace
}  // namespace sharklab
