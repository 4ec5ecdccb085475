#include "explain/fix/screening.h"

#include <gmock/gmock.h>

#include "tests/fakes.h"

namespace sharklab::fix {
namespace {

// A build whose only edit is `edited`. It notes the inputs that the edit is run on.
class FakeBuild : public Executor {
 public:
  FakeBuild(FakeRun original, FakeRun edited)
      : original_(std::move(original)), edited_(std::move(edited)) {}

  std::string name() const override { return "mine"; }
  Startup startup() const override { return Startup::kNone; }
  Usage usage() const override { return {}; }
  const Program* program() const override { return &program_; }

  std::optional<Rejection> Run(std::span<const Job> jobs, const RunOptions& options,
                               const Accept& accept) override {
    for (size_t index = 0; index < jobs.size(); ++index) {
      const Job& job = jobs[index];
      const bool is_edited = !job.arguments.empty() && job.arguments[0] != "0";
      if (is_edited) tried.push_back(NumberOf(job.input));
      const Outcome outcome = (is_edited ? edited_ : original_)(NumberOf(job.input), options);
      if (!accept(index, outcome)) return Rejection{index, outcome};
    }
    return std::nullopt;
  }

  std::vector<int> tried;

 private:
  Program program_{.limits = {1, kMegabyte}};
  FakeRun original_;
  FakeRun edited_;
};

FakeRun WrongOn(std::set<int> numbers) {
  return [numbers = std::move(numbers)](int number, const RunOptions& options) {
    return numbers.contains(number) ? Outcome{.out = "-1"} : Doubles(number, options);
  };
}

// The program is wrong on 50 and 60, and right on 10 to 40.
class Screenings : public testing::Test {
 protected:
  Screenings() {
    std::vector<KnownCase> cases;
    for (const int number : {50, 10, 20, 30, 40, 60})
      cases.push_back({CaseOf(number), judge_.RunCold(*faulty_.subject.executor, CaseOf(number))});
    screening_ = std::make_unique<Screening>(faulty_, cases);
  }

  static Case CaseOf(int number) { return {"", NumberInput(number), std::to_string(2 * number)}; }

  Attempt AttemptOf(FakeRun edited, FakeRun original = WrongFrom(50)) {
    last_build_ = std::make_shared<FakeBuild>(std::move(original), std::move(edited));
    return {std::make_shared<Candidates>(faulty_, Edits{&edit_}, last_build_, true)};
  }

  bool Passes(FakeRun edited) {
    Attempt attempt = AttemptOf(std::move(edited));
    return screening_->Passes(0, attempt);
  }

  Problem problem_ = FakeProblem();
  Judge judge_{problem_};
  Phrasebook book_;
  FaultyProgram faulty_{
      .problem = problem_,
      .judge = judge_,
      .book = book_,
      .subject = {.executor = std::make_shared<FakeBuild>(WrongFrom(50), Doubles)}};
  Edit edit_;
  std::shared_ptr<FakeBuild> last_build_;
  std::unique_ptr<Screening> screening_;
};

TEST_F(Screenings, ARightEditIsRunOnceOnEachCase) {
  EXPECT_TRUE(Passes(Doubles));
  EXPECT_THAT(last_build_->tried, testing::UnorderedElementsAre(10, 20, 30, 40, 50, 60));
}

TEST_F(Screenings, AnEditThatLeavesTheFindingCostsOneRun) {
  EXPECT_FALSE(Passes(WrongFrom(50)));
  EXPECT_THAT(last_build_->tried, testing::ElementsAre(50));
}

TEST_F(Screenings, ACaseThatHasKilledOneEditComesEarlyForTheNext) {
  EXPECT_FALSE(Passes(WrongOn({40})));
  EXPECT_GT(last_build_->tried.size(), 2U);
  EXPECT_FALSE(Passes(WrongOn({40})));
  EXPECT_THAT(last_build_->tried, testing::ElementsAre(50, 40));
}

TEST_F(Screenings, ACaseFromAFullCheckKillsLaterEdits) {
  EXPECT_TRUE(Passes(WrongOn({7})));
  screening_->AddKiller(CaseOf(7));
  EXPECT_FALSE(Passes(WrongOn({7})));
}

TEST_F(Screenings, WeighingCountsWhatIsCuredAndWhatIsBroken) {
  Attempt attempt = AttemptOf(WrongOn({10, 20, 50}));
  screening_->Weigh(0, attempt);
  const Effect effect = screening_->EffectOf(attempt);
  EXPECT_EQ(std::tuple(effect.failing, effect.cured, effect.passing, effect.broken),
            std::tuple(2U, 1U, 4U, 2U));
  EXPECT_FALSE(screening_->BreaksNothing(0, attempt));
  Attempt harmless = AttemptOf(WrongOn({50}));
  EXPECT_TRUE(screening_->BreaksNothing(0, harmless));
}

TEST_F(Screenings, AnEditThatHelpsNowhereIsNotWeighedOnThePassingCases) {
  Attempt attempt = AttemptOf(WrongFrom(50));
  screening_->Weigh(0, attempt);
  EXPECT_THAT(last_build_->tried, testing::ElementsAre(50, 60));
  EXPECT_FALSE(screening_->EffectOf(attempt).changes_output);
}

TEST_F(Screenings, ABuildInWhichTheFaultIsGoneIsNotFaithful) {
  EXPECT_TRUE(screening_->IsFaithful(*AttemptOf(Doubles).build));
  EXPECT_FALSE(screening_->IsFaithful(*AttemptOf(Doubles, Doubles).build));
}

}  // namespace
}  // namespace sharklab::fix
