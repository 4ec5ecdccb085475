#pragma once

#include "base/background.h"
#include "explain/fix/edit_trials.h"
#include "explain/fix/edits/kinds.h"
#include "explain/fix/suspects.h"

namespace sharklab::fix {

// The order in which edits are tried, and the share of the time that each stage gets.
class FixSearch {
 public:
  struct PartialMend {
    std::vector<Change> changes;
    Effect effect;
  };

  // `gather` gives the cases, of which the first must fail.
  FixSearch(const FaultyProgram& faulty, const Failure& finding,
            std::function<std::vector<KnownCase>()> gather, const TimeLimit& time, uint64_t& tried,
            const ProgressSink& progress);

  // Throws Interruption, and keeps what it has found.
  void Run();

  std::vector<Mend> Mends() const;
  // The best edit that helps and does no harm.
  const std::optional<PartialMend>& partial() const { return partial_; }
  std::vector<SuspectLine> Suspects();
  const std::vector<KnownCase>& cases() const { return cases_; }
  // Whether edits were left untried.
  bool cut_short() const { return cut_short_; }

 private:
  Edits Make(std::span<const Kind> kinds, const std::function<bool(const Statement&)>& covers);
  Edits Keep(std::vector<Edit> edits);
  Edits MakeBroadEdits();
  bool IsReached(const Statement* statement) const;
  void LearnCoverage();
  void LearnCrashLines();
  void SortByPromise(Edits& edits);
  void TryUsualSlips(Edits& edits);
  void TryWiderIntegers();
  void TryConditions(double until);
  void TryDeepEdits(double until);
  void TrySecondEdits(double until, bool (*suits)(const Edit&, const Effect&));
  // It looks only for a usual slip, since two rare edits could fit anything.
  void RunAsSecondStep();
  void SearchOnFrom(const Edit& first, double seconds);
  std::vector<Attempt*> Promising(const std::function<bool(const Attempt&, const Effect&)>& suits);
  bool GoesOn(double until) const { return second_mends_.empty() && trials_.GoesOn(until); }

  const FaultyProgram& faulty_;
  const Failure& finding_;
  std::function<std::vector<KnownCase>()> gather_;
  const TimeLimit& time_;
  uint64_t& tried_;
  const ProgressSink& progress_;
  Outline outline_;
  Clues clues_;
  std::vector<KnownCase> cases_;
  std::deque<Edit> edits_;
  LineEvidence evidence_;
  EditTrials trials_;
  std::optional<PartialMend> partial_;
  std::set<int> lines_of_first_edits_;
  std::vector<Mend> second_mends_;
  bool cut_short_ = true;
  bool has_coverage_ = false;
  std::optional<Background<std::shared_ptr<Probe>>> probe_;
  std::optional<Background<std::optional<int>>> overflow_line_;
};

}  // namespace sharklab::fix
