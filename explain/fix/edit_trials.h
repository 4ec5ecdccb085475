#pragma once

#include "explain/fix/screening.h"
#include "explain/fix/time_limit.h"

namespace sharklab::fix {

// Changes that have passed the full check.
struct Mend {
  std::vector<Change> changes;
  uint64_t passed = 0;
};

// Builds edits, screens them and checks the survivors, in the order in which it is given them. Each
// call stops at a fix, or once that share of the time has been used.
class EditTrials {
 public:
  EditTrials(const FaultyProgram& faulty, const Outline& outline, const TimeLimit& time,
             std::function<void(uint64_t tried)> count, const ProgressSink& progress)
      : faulty_(faulty),
        outline_(outline),
        time_(time),
        count_(std::move(count)),
        progress_(progress) {}

  // Puts the first of them into one build. That needs no cases, so they may be gathered meanwhile.
  void Build(const Edits& edits);
  void Use(std::span<const KnownCase> cases);

  // Both take those that they try out of `edits`. The first leaves there what needs a build of its
  // own.
  void TryTogether(Edits& edits, double until);
  void TryAlone(Edits& edits, double until);
  // Survivors that only make a condition constant wait for this, in case a plainer edit is found.
  void CheckThosePutOff();
  // Finds out more of what the edits that failed do, the most promising first.
  void Weigh(double until);

  bool GoesOn(double until) const {
    return mends_.empty() && !time_.IsOver() && time_.ShareUsed() < until;
  }
  bool CanShareABuild(const Edit& edit) const;
  bool IsBuilt(const Edit& edit) const { return built_.contains(&edit) || !CanShareABuild(edit); }
  const std::vector<Mend>& mends() const { return mends_; }
  std::deque<Attempt>& attempts() { return attempts_; }
  Screening& screening() { return *screening_; }

 private:
  void Sift(std::span<Attempt* const> attempts, double until);
  void ForEach(size_t count, double until,
               const std::function<void(int worker, size_t index)>& work);
  bool OnlyDisables(const Edit& edit) const;
  bool Wants(const Edit& edit) const;
  // Returns false if it has left a case that the screening lacked.
  bool Check(const Edit& edit);

  const FaultyProgram& faulty_;
  const Outline& outline_;
  const TimeLimit& time_;
  std::function<void(uint64_t tried)> count_;
  const ProgressSink& progress_;
  std::optional<Screening> screening_;
  std::optional<bool> can_share_;  // whether a shared build works, once that is known
  std::set<size_t> left_alone_;
  std::map<const Edit*, Attempt*> built_;  // null for one that does not compile
  std::deque<Attempt> attempts_;
  std::vector<Change> needless_;  // forcings that pass every case
  std::vector<Attempt*> put_off_;
  std::vector<Mend> mends_;
  std::set<int> mended_lines_;
  uint64_t checks_ = 0;
};

}  // namespace sharklab::fix
