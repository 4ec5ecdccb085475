#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "explain/fix/candidates.h"
#include "explain/fix/effect.h"
#include "explain/fix/known_cases.h"

namespace sharklab::fix {

// An edit that has been built, and how it has fared.
struct Attempt {
  enum Mark : uint8_t { kUntried, kPasses, kNearer, kUnchanged, kChanged, kWorse, kAborts };

  std::shared_ptr<Candidates> build;
  int64_t index = 0;        // in that build
  std::vector<Mark> marks;  // for each case of the panel

  const Edit& edit() const { return *build->edits()[index]; }
};

// Runs edits on the known cases. The panel is a few failing and passing ones, on which all that an
// edit does is kept. Safe on any thread, for different attempts.
class Screening {
 public:
  // The first case must fail.
  Screening(const FaultyProgram& faulty, std::span<const KnownCase> cases);

  // Whether the build, with no edit chosen, behaves as the program does.
  bool IsFaithful(Candidates& build);
  // Stops at the first case that it fails, which is then tried early on the next edit.
  bool Passes(int worker, Attempt& attempt);
  // Runs it on the rest of the panel, as far as that can tell anything.
  void Weigh(int worker, Attempt& attempt);
  // Whether it passes all the cases that the program passes.
  bool BreaksNothing(int worker, Attempt& attempt);
  Effect EffectOf(const Attempt& attempt) const;
  // Not while others run.
  void AddKiller(const Case& given);

  std::vector<const KnownCase*> Panel() const;
  std::vector<KnownCase> Cases() const;
  // A few dozen of its cases, spread over the sizes.
  std::vector<FixedCase> SmallCases() const;

 private:
  struct Entry {
    explicit Entry(KnownCase one);

    KnownCase known;
    size_t wrong_words = 0;
    size_t place = kNone;            // in the panel
    std::atomic<uint64_t> fuel = 0;  // that the program needs; 0 until that has been measured
  };

  void ChoosePanel();
  uint64_t FuelFor(int worker, Candidates& build, Entry& entry);
  uint64_t FuelNeeded(int worker, Candidates& build, Entry& entry);
  double SecondsFor(const Entry& entry) const;
  Attempt::Mark Try(int worker, Attempt& attempt, Entry& entry, double& spent);
  Attempt::Mark MarkOf(int worker, const Entry& entry, Outcome outcome);
  std::vector<Entry*> Order();

  const FaultyProgram& faulty_;
  std::deque<Entry> entries_;
  std::vector<Entry*> panel_;  // the failing ones first
  std::mutex mutex_;
  std::vector<Entry*> killers_;
};

}  // namespace sharklab::fix
