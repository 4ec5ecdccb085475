#include "explain/fix/fix_search.h"

#include <gmock/gmock.h>

#include "base/files.h"
#include "tests/fakes.h"

namespace sharklab::fix {
namespace {

// Python programs for the problem of tests/fakes.h, which are known on just the given numbers.
class FixSearches : public testing::Test {
 protected:
  FixSearches() {
    setenv("XDG_CACHE_HOME", SHARKLAB_BINARY_DIR "/test-cache", 1);
    constexpr int64_t kMemory = 512 * kMegabyte;
    problem_.running.limits.base = {2, kMemory};
  }

  void Load(const std::string& text, std::initializer_list<int> numbers) {
    const std::string path = folder_.path() / "mine.py";
    ASSERT_TRUE(WriteNewFile(path, text));
    faulty_.text = text;
    faulty_.subject = BuildSubject(problem_.running, path, {}, 1, quiet_);
    for (const int number : numbers) {
      const Case given{"", NumberInput(number), std::to_string(2 * number)};
      cases_.push_back({given, judge_.RunCold(*faulty_.subject.executor, given)});
    }
    finding_ = {cases_[0].given, cases_[0].outcome};
  }

  Edit Replacing(std::string_view before, const std::string& after) const {
    const size_t at = faulty_.text.find(before);
    return {.changes = {{at, at + before.size(), after}}, .cost = 1, .line = 2};
  }

  FixSearch Search(const TimeLimit& time) {
    return {faulty_, finding_, [this] { return cases_; }, time, tried_, quiet_};
  }

  // Far more than is needed, so that a busy machine changes nothing.
  const TimeLimit ample_{200};
  const ProgressSink quiet_ = IgnoreProgress;
  TemporaryFolder folder_;
  Problem problem_ = FakeProblem();
  Judge judge_{problem_};
  FaultyProgram faulty_{.problem = problem_, .judge = judge_, .book = *PhrasebookOf("python")};
  std::vector<KnownCase> cases_;
  Failure finding_;
  uint64_t tried_ = 0;
};

TEST_F(FixSearches, AnEditThatFitsOnlyTheKnownCasesFailsItsCheckAndLeavesACase) {
  Load("n = int(input())\nprint(n - 1)\n", {2});
  const Outline outline = OutlineOf(faulty_.text, faulty_.book, {});
  const std::vector<Edit> all = {Replacing("n - 1", "n - "), Replacing("n - 1", "n + 1"),
                                 Replacing("n - 1", "n * n"), Replacing("n - 1", "(n + n + 0)")};
  Edits edits;
  for (const Edit& edit : all) edits.push_back(&edit);
  EditTrials trials(
      faulty_, outline, ample_, [&](uint64_t more) { tried_ += more; }, quiet_);
  trials.Use(cases_);
  trials.TryTogether(edits, 1);
  EXPECT_EQ(tried_, all.size());
  EXPECT_EQ(trials.screening().Cases().size(), 2U);
  ASSERT_EQ(trials.mends().size(), 1U);
  EXPECT_EQ(trials.mends()[0].changes[0].text, "(n + n + 0)");
}

TEST_F(FixSearches, AUsualSlipIsMendedByTheSmallestEdit) {
  Load("n = int(input())\nprint(n + 2)\n", {5, 2, 7});
  FixSearch search = Search(ample_);
  search.Run();
  ASSERT_FALSE(search.Mends().empty());
  EXPECT_EQ(Applied(faulty_.text, search.Mends()[0].changes), "n = int(input())\nprint(n * 2)\n");
}

TEST_F(FixSearches, WithNoTimeNothingIsTriedAndThatIsSaid) {
  Load("n = int(input())\nprint(n + 2)\n", {5, 2, 7});
  const TimeLimit none(0);
  FixSearch search = Search(none);
  search.Run();
  EXPECT_TRUE(search.Mends().empty());
  EXPECT_TRUE(search.cut_short());
  EXPECT_EQ(tried_, 0U);
}

}  // namespace
}  // namespace sharklab::fix
