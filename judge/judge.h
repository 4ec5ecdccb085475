#pragma once

#include <atomic>
#include <mutex>

#include "core/problem.h"
#include "judge/cost_model.h"
#include "judge/trust.h"

namespace sharklab {

struct Failure {
  Case given;
  Outcome outcome;  // judged, and of a run as on the judge
};

// A fault of the reference that does not depend on the input at hand, so that no input is set aside
// for it.
struct DiscreditedReference : HelperFault {
  using HelperFault::HelperFault;
};

// Answers two questions for every command: what is this input's answer, and may the program be
// blamed for it? It goes by whatever evidence the problem has, and by the input's origin. Safe on
// any thread.
class Judge {
 public:
  // None of `subjects` is asked for an answer. `reference_seconds` is for a job in which answers
  // are a side matter: the reference gets that long whatever the origin, and is not asked again
  // once it has needed more.
  explicit Judge(const Problem& problem, std::span<const Subject> subjects = {},
                 std::optional<double> reference_seconds = std::nullopt);

  // With another program in the reference's place, which may fail where that would not.
  Judge(const Problem& problem, std::shared_ptr<Executor> stand_in);

  const Problem& problem() const { return problem_; }

  // What is the answer?

  // Quickly, and not yet to be sworn by. `first_number` is as for JobsOf. A reference that runs
  // into a helper's own limit is thrown, so that the caller can make smaller inputs. Of the inputs
  // from a spec or a validator that it would be slow on, it is asked about only some.
  Answers AnswersTo(const Batch& inputs, int worker,
                    std::optional<uint64_t> first_number = std::nullopt);
  // Both are empty if the input is set aside. The second gives the answer that counts.
  std::optional<Case> QuickCase(const Input& input, int worker);
  std::optional<Case> ColdCase(const Input& input, int worker = 0);
  // For a case that is to be kept or timed, and so must not go unanswered: any failure of the
  // reference is thrown.
  Case FinalCase(const Input& input, const RunOptions& options = {.cold = true});
  // The problem's own cases. The reference answers those that come without an answer.
  std::vector<FixedCase> Suite();
  // Whether asking for an answer costs next to nothing.
  bool AnswersAreFree() const { return quick_ != nullptr && quick_->startup() == Startup::kNone; }
  // Whether the reference has been too slow for all inputs like this one.
  bool IsOutOfReach(const Input& input) const { return costs_.IsHopeless(input); }
  // Throws a HelperFault if the reference has never printed anything, and does not for the trial
  // inputs.
  void ExpectSomeAnswer();
  // Throws a DiscreditedReference if it contradicts a sample's stored answer.
  void HoldReferenceToSamples(int worker = 0);

  // Is the output right?

  // Whether anything can tell a wrong output on a new input.
  bool ChecksOutputs() const;
  // Whether an output that is accepted for a case is known to be right.
  bool Verifies(bool answered) const;
  bool Accepts(int worker, const Case& given, const Outcome& outcome);
  // `outcome` with the output taken into account: a clean run with a wrong one becomes WA.
  Outcome Judged(int worker, const Case& given, Outcome outcome);
  // One run as on the judge.
  Outcome RunCold(Executor& program, const Case& given, int worker = 0);
  // Before a pass is believed: tries the checker on outputs that cannot be right for this case.
  void TestTheChecker(const Case& given);

  // May the program be blamed?

  // For a program that has failed cold. The input must be legal, its answer must be the same cold,
  // and all other evidence must agree. If not, a guess is set aside, and for any other input the
  // helper that is at fault is thrown.
  bool MayBlame(const Failure& failure, int worker = 0);
  // The part of that which is quick enough to ask about each step of shrinking.
  bool MightBlame(const Case& given, int worker);
  // Why the input is not legal, if it is not.
  std::optional<std::string> Refusal(const Input& input, int worker = 0);
  // Hears that a helper has failed on such an input, and returns whether that is only set aside.
  bool SetsAside(Origin origin, const HelperFault& fault);
  // Whether a stored answer or another reference has borne the reference out.
  bool ReferenceIsVouchedFor() const { return vouched_; }

  // For a wrong answer whose numbers are large enough to have overflowed: what the reference's
  // sanitizers report on its input, if anything.
  std::optional<std::string> OverflowInReference(const Failure& failure);

  Notes notes() const;

 private:
  Trust TrustFor(Origin origin) const;
  // What becomes of an input that the reference has failed on. Throws the fault if it is an error.
  Standing AfterFault(const Input& input, const HelperFault& fault);
  // `sparing` leaves out slow inputs once they have had their share of the time.
  Answers Answer(const Batch& inputs, int worker, std::optional<uint64_t> first_number,
                 bool sparing);
  // Without asking, for an input like those that were too much for the reference.
  std::optional<Standing> KnownTooLong(const Input& input) const;
  // `jobs` start at `first` among the answers.
  void AnswerRun(std::span<const Job> jobs, size_t first, int worker, Answers& answers);
  void NoteAnswer(std::string_view answer);
  std::optional<Mismatch> Check(int worker, const Case& given, const Outcome& outcome);

  // Each throws a HelperFault where the evidence does not hold. They are in blame.cc.
  void ConfirmAnswer(const Case& given, int worker);
  // Returns whether the reference has answered in time, and so agrees.
  bool ConfirmStoredAnswer(const Case& given, int worker);
  void AskOtherReferences(const Case& given, const RunOptions& options);

  std::optional<std::string> SanitizerReportOfReference(const Input& input);

  void Skip(note::Skipped::Part part, const std::string& cause);

  const Problem& problem_;
  const Evidence& evidence_;
  const std::optional<double> reference_seconds_;
  const std::shared_ptr<Executor> reference_;
  Executor* const quick_;
  CostModel costs_;  // of the quick reference, on inputs from a spec or a validator
  // For other inputs, the length of the shortest that was too much for the reference. Tests and
  // findings are picked to be hard, so they say nothing of other inputs.
  std::atomic<size_t> too_long_ = SIZE_MAX;
  std::atomic<size_t> too_long_a_test_ = SIZE_MAX;
  std::atomic<bool> answered_blank_ = false;
  std::atomic<bool> answered_something_ = false;
  std::atomic<bool> vouched_ = false;
  std::mutex samples_mutex_;
  bool samples_tried_ = false;
  std::optional<DiscreditedReference> contradicted_;  // by a sample
  std::atomic<bool> checker_accepts_anything_ = false;
  std::atomic<bool> spacing_forgiven_ = false;
  mutable std::mutex mutex_;
  note::GuessesSetAside guesses_;
  Notes notes_;
};

}  // namespace sharklab
