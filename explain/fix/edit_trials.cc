#include "explain/fix/edit_trials.h"

#include <algorithm>

#include "explain/fix/edit_check.h"
#include "explain/fix/suspects.h"
#include "stress/first_failure.h"

namespace sharklab::fix {
namespace {

// Edits that differ by a character or two keep their order, in which operators come first.
size_t SizeOfEdit(const Edit& edit) {
  constexpr size_t kBytesThatMatter = 4;
  size_t size = 0;
  for (const Change& change : edit.changes) {
    const auto [shorter, longer] = std::minmax({change.text.size(), change.end - change.begin});
    size += 1 + (longer - shorter) / kBytesThatMatter;
  }
  return size;
}

}  // namespace

bool EditTrials::CanShareABuild(const Edit& edit) const {
  if (can_share_ == false) return false;
  if (faulty_.book.harness.selection == Selection::kSource) return true;
  return !edit.alternatives.empty() && !UsesAnyOf(edit, left_alone_);
}

void EditTrials::Use(std::span<const KnownCase> cases) { screening_.emplace(faulty_, cases); }

void EditTrials::Build(const Edits& edits) {
  Edits batch;
  for (const Edit* const edit : edits) {
    if (batch.size() < faulty_.book.harness.batch && CanShareABuild(*edit) &&
        !built_.contains(edit))
      batch.push_back(edit);
  }
  if (batch.empty()) return;
  const std::shared_ptr<Candidates> build =
      Candidates::Together(faulty_, outline_, batch, left_alone_);
  if (!build && attempts_.empty()) can_share_ = false;
  for (const Edit* const edit : batch) built_[edit] = nullptr;
  for (int64_t index = 0; build && index < std::ssize(build->edits()); ++index)
    built_[build->edits()[index]] = &attempts_.emplace_back(Attempt{build, index});
}

void EditTrials::TryTogether(Edits& edits, double until) {
  // Few enough that a fix soon ends the work, and enough to pick the smallest from.
  constexpr size_t kAtATime = 256;
  const auto is_shared = [&](const Edit* edit) { return CanShareABuild(*edit); };
  while (GoesOn(until)) {
    const auto first = std::ranges::find_if(edits, is_shared);
    if (first == edits.end()) return;
    if (!built_.contains(*first)) Build(edits);
    if (!can_share_ && !attempts_.empty()) can_share_ = screening_->IsFaithful(*attempts_[0].build);
    const int cost = (*first)->cost;
    std::vector<Attempt*> some;
    std::erase_if(edits, [&](const Edit* edit) {
      const auto built = built_.find(edit);
      if (built == built_.end() || !is_shared(edit) || edit->cost != cost ||
          some.size() == kAtATime)
        return false;
      if (built->second != nullptr) some.push_back(built->second);
      return true;
    });
    Sift(some, until);
  }
}

void EditTrials::TryAlone(Edits& edits, double until) {
  std::erase_if(edits, [](const Edit* edit) { return edit->guard != nullptr; });
  while (!edits.empty() && GoesOn(until)) {
    // A few at a time, so that a fix ends the builds.
    std::vector<std::shared_ptr<Candidates>> builds(std::min<size_t>(faulty_.jobs, edits.size()));
    ForEach(builds.size(), until, [&](int /*worker*/, size_t index) {
      builds[index] = Candidates::Alone(faulty_, *edits[index]);
    });
    edits.erase(edits.begin(), edits.begin() + std::ssize(builds));
    // They are not kept, since each has hosts of its own.
    std::deque<Attempt> own;
    std::vector<Attempt*> some;
    for (const std::shared_ptr<Candidates>& build : builds) {
      if (build) some.push_back(&own.emplace_back(Attempt{build}));
    }
    Sift(some, 1);
  }
}

void EditTrials::ForEach(size_t count, double until, const std::function<void(int, size_t)>& work) {
  const auto do_one = [&](int worker, uint64_t index) {
    work(worker, index);
    return GoesOn(until);
  };
  FirstFailure({.cases = count, .jobs = faulty_.jobs}, OneByOne(do_one),
               [&](const Progress& /*part*/) { count_(0); });
}

void EditTrials::Sift(std::span<Attempt* const> attempts, double until) {
  std::mutex mutex;
  std::vector<size_t> survivors;
  uint64_t tried = 0;
  ForEach(attempts.size(), until, [&](int worker, size_t index) {
    Attempt& attempt = *attempts[index];
    const bool passes = screening_->Passes(worker, attempt);
    const std::lock_guard lock(mutex);
    ++tried;
    if (passes && !attempt.edit().guard) survivors.push_back(index);
    if (passes && attempt.edit().guard) needless_.push_back(attempt.edit().changes[0]);
  });
  count_(tried);
  std::ranges::sort(survivors, {}, [&](size_t index) {
    return std::pair(SizeOfEdit(attempts[index]->edit()), index);
  });
  // Each that fails its stress run leaves a case that may kill the rest at once.
  bool sifted = true;
  for (const size_t index : survivors) {
    Attempt& attempt = *attempts[index];
    if (attempt.build->can_run_unedited() && OnlyDisables(attempt.edit())) {
      put_off_.push_back(&attempt);
    } else if (Wants(attempt.edit()) && (sifted || screening_->Passes(0, attempt))) {
      sifted = Check(attempt.edit()) && sifted;
    }
  }
}

// As `i == n + 2` does for `i == n - 2`, where a person would rather take the branch out.
bool EditTrials::OnlyDisables(const Edit& edit) const {
  const Change& change = edit.changes[0];
  return std::ranges::any_of(needless_, [&](const Change& forced) {
    return forced.begin < forced.end && !forced.text.empty() && forced.begin <= change.begin &&
           change.end <= forced.end && change.text != forced.text;
  });
}

void EditTrials::CheckThosePutOff() {
  for (Attempt* const attempt : std::exchange(put_off_, {})) {
    if (mends_.empty() && Wants(attempt->edit()) && screening_->Passes(0, *attempt))
      Check(attempt->edit());
  }
}

void EditTrials::Weigh(double until) {
  std::vector<Attempt*> order;
  for (Attempt& attempt : attempts_) {
    if (!attempt.marks.empty()) order.push_back(&attempt);
  }
  std::ranges::stable_sort(order, {}, [&](const Attempt* attempt) {
    const Effect effect = screening_->EffectOf(*attempt);
    return std::tuple(!attempt->edit().guard, -PromiseOf(effect), attempt->edit().cost);
  });
  if (can_share_ != false && GoesOn(until))
    ForEach(order.size(), until,
            [&](int worker, size_t index) { screening_->Weigh(worker, *order[index]); });
}

bool EditTrials::Wants(const Edit& edit) const {
  constexpr size_t kMostFixes = 3;
  // A second fix is worth only a short wait.
  constexpr double kSecondsForMoreFixes = 2.5;
  if (time_.IsOver() || mends_.size() == kMostFixes) return false;
  // Another on the same line is mostly the same fix in other words.
  return mends_.empty() ||
         (!mended_lines_.contains(edit.line) && time_.SecondsUsed() < kSecondsForMoreFixes);
}

bool EditTrials::Check(const Edit& edit) {
  CheckPlan plan{.small = screening_->SmallCases(), .round = ++checks_};
  for (const KnownCase* const known : screening_->Panel()) {
    if (known->fails()) plan.failing.push_back(known->given);
  }
  const EditCheck check = CheckEdit(faulty_, edit.changes, plan, progress_);
  if (check.failed) screening_->AddKiller(*check.failed);
  if (check.passed) {
    mends_.push_back({edit.changes, *check.passed});
    mended_lines_.insert(edit.line);
  }
  return !check.failed;
}

}  // namespace sharklab::fix
