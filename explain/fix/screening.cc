#include "explain/fix/screening.h"

#include <algorithm>

namespace sharklab::fix {
namespace {

// The shortest few, which differ most from each other, and the rest spread over the sizes.
template <typename Item>
std::vector<Item> Spread(const std::vector<Item>& all, size_t count) {
  if (all.size() <= count) return all;
  const size_t shortest = count / 2;
  std::vector<Item> some(all.begin(), all.begin() + static_cast<ptrdiff_t>(shortest));
  // The longest third would take most of the time.
  const size_t rest = std::max(count, 2 * all.size() / 3) - shortest;
  for (size_t step = 0; some.size() < count; ++step)
    some.push_back(all[shortest + step * rest / (count - shortest)]);
  return some;
}

bool Ends(const Outcome& outcome) {
  return outcome.verdict != Verdict::kTLE && outcome.verdict != Verdict::kOLE &&
         outcome.verdict != Verdict::kMLE;
}

}  // namespace

Screening::Entry::Entry(KnownCase one) : known(std::move(one)) {
  if (known.outcome.verdict == Verdict::kWA && known.given.answered)
    wrong_words = WrongWords(known.outcome.out, known.given.answer);
}

Screening::Screening(const FaultyProgram& faulty, std::span<const KnownCase> cases)
    : faulty_(faulty) {
  for (const KnownCase& one : cases) entries_.emplace_back(one);
  ChoosePanel();
}

void Screening::ChoosePanel() {
  // Each edit may run on all the failing ones, and those that help on the passing ones too.
  constexpr size_t kFailing = 8;
  constexpr size_t kPassing = 16;
  std::vector<Entry*> failing;
  std::vector<Entry*> passing;
  for (Entry& entry : entries_) {
    if (!entry.known.is_long() || &entry == &entries_.front())
      (entry.known.fails() ? failing : passing).push_back(&entry);
  }
  panel_ = Spread(failing, kFailing);
  std::ranges::copy(Spread(passing, kPassing), std::back_inserter(panel_));
  for (size_t place = 0; place < panel_.size(); ++place) panel_[place]->place = place;
  killers_ = panel_;
  std::erase_if(killers_, [](const Entry* entry) { return entry->known.is_long(); });
}

double Screening::SecondsFor(const Entry& entry) const {
  // A draft is not optimised, and an edit may do more work than the fault did.
  constexpr double kSlowdown = 10;
  const double limit = faulty_.program().limits.seconds;
  if (entry.known.is_long()) return limit;
  const double own = Ends(entry.known.outcome) ? entry.known.outcome.seconds : 0;
  return std::min(limit, faulty_.book.harness.least_seconds + kSlowdown * own);
}

uint64_t Screening::FuelNeeded(int worker, Candidates& build, Entry& entry) {
  const Harness& harness = faulty_.book.harness;
  if (entry.fuel > 0) return entry.fuel;
  uint64_t fuel = harness.least_fuel / 2;
  while (fuel < harness.most_fuel &&
         build.Run(worker, Candidates::kOriginal, entry.known.given.input, fuel, SecondsFor(entry))
                 .exit_code == kOutOfFuel)
    fuel *= 2;
  return entry.fuel = fuel;
}

uint64_t Screening::FuelFor(int worker, Candidates& build, Entry& entry) {
  // Many candidates never end, so they get only a few times what the program needs.
  constexpr uint64_t kMargin = 4;
  if (!build.can_run_unedited()) return 0;
  if (entry.known.is_long()) return faulty_.book.harness.most_fuel;
  if (Ends(entry.known.outcome)) return kMargin * FuelNeeded(worker, build, entry);
  // It hangs here, so the cases that it passes must tell.
  uint64_t most = faulty_.book.harness.least_fuel;
  for (Entry* const other : panel_) {
    if (!other->known.fails()) most = std::max(most, FuelNeeded(worker, build, *other));
  }
  return kMargin * most;
}

Attempt::Mark Screening::MarkOf(int worker, const Entry& entry, Outcome outcome) {
  const KnownCase& known = entry.known;
  if (outcome.verdict != Verdict::kAC)
    return outcome.verdict == known.outcome.verdict ? Attempt::kUnchanged : Attempt::kAborts;
  if (known.outcome.verdict == Verdict::kWA && outcome.out == known.outcome.out)
    return Attempt::kUnchanged;
  try {
    outcome = faulty_.judge.Judged(worker, known.given, std::move(outcome));
  } catch (const HelperFault&) {
    return Attempt::kAborts;  // a checker may well fail on what a wrong candidate prints
  }
  if (outcome.verdict == Verdict::kAC) return Attempt::kPasses;
  if (entry.wrong_words == 0) return Attempt::kChanged;
  const size_t wrong = WrongWords(outcome.out, known.given.answer);
  if (wrong == entry.wrong_words) return Attempt::kChanged;
  return wrong < entry.wrong_words ? Attempt::kNearer : Attempt::kWorse;
}

Attempt::Mark Screening::Try(int worker, Attempt& attempt, Entry& entry, double& spent) {
  // A fix may do far more work than the fault did. Few get past the first case, so they can have
  // it.
  constexpr uint64_t kMoreFuel = 16;
  attempt.marks.resize(panel_.size());
  if (entry.place != kNone && attempt.marks[entry.place] != Attempt::kUntried)
    return attempt.marks[entry.place];
  const uint64_t fuel = FuelFor(worker, *attempt.build, entry);
  const auto run = [&](uint64_t allowed) {
    return attempt.build->Run(worker, attempt.index, entry.known.given.input, allowed,
                              SecondsFor(entry));
  };
  Outcome outcome = run(fuel);
  const bool deserves_more = attempt.marks[0] == Attempt::kPasses && !attempt.edit().guard;
  if (outcome.exit_code == kOutOfFuel && deserves_more) outcome = run(kMoreFuel * fuel);
  spent += outcome.seconds;
  const Attempt::Mark mark = outcome.exit_code == kOutOfFuel
                                 ? Attempt::kAborts
                                 : MarkOf(worker, entry, std::move(outcome));
  if (entry.place != kNone) attempt.marks[entry.place] = mark;
  return mark;
}

bool Screening::IsFaithful(Candidates& build) {
  const auto passes = [&](Entry* entry) {
    const Outcome outcome =
        build.Run(0, Candidates::kOriginal, entry->known.given.input,
                  faulty_.book.harness.most_fuel, faulty_.program().limits.seconds);
    return MarkOf(0, *entry, outcome) == Attempt::kPasses;
  };
  // A fault that comes from memory or from the optimiser may not show in a draft.
  return std::ranges::any_of(panel_, [&](Entry* entry) {
    return entry->known.fails() && (!Ends(entry->known.outcome) || !passes(entry));
  });
}

std::vector<Screening::Entry*> Screening::Order() {
  // The cases are taken in strides, so that all sizes come early.
  constexpr size_t kStride = 7;
  const std::lock_guard lock(mutex_);
  std::vector<Entry*> order = killers_;
  for (size_t first = 0; first < kStride; ++first) {
    for (size_t at = first; at < entries_.size(); at += kStride) {
      Entry* const entry = &entries_[at];
      if (!entry->known.is_long() && std::ranges::count(killers_, entry) == 0)
        order.push_back(entry);
    }
  }
  return order;
}

bool Screening::Passes(int worker, Attempt& attempt) {
  // A candidate that lasts this long is likely enough to be worth a full check.
  constexpr double kEnoughSeconds = 0.15;
  // Before a long first case, these only spare it a run.
  constexpr size_t kBeforeALongOne = 4;
  Entry& lead = entries_.front();
  double spent = 0;
  if (!lead.known.is_long() && Try(worker, attempt, lead, spent) != Attempt::kPasses) return false;
  size_t tried = 0;
  for (Entry* const entry : Order()) {
    if (++tried == kBeforeALongOne && Try(worker, attempt, lead, spent) != Attempt::kPasses)
      return false;
    if (spent > kEnoughSeconds && tried > kBeforeALongOne && entry->place == kNone &&
        !entry->known.fails())
      continue;
    if (Try(worker, attempt, *entry, spent) == Attempt::kPasses) continue;
    const std::lock_guard lock(mutex_);
    std::erase(killers_, entry);
    killers_.insert(killers_.begin(), entry);
    return false;
  }
  return std::ranges::all_of(entries_, [&](Entry& entry) {
    return !entry.known.is_long() || Try(worker, attempt, entry, spent) == Attempt::kPasses;
  });
}

void Screening::Weigh(int worker, Attempt& attempt) {
  double spent = 0;
  for (Entry* const entry : panel_) {
    if (!entry->known.fails() && !EffectOf(attempt).helps()) return;
    // One that crashes or hangs on the first is slow to try, and seldom does better on the others.
    if (Try(worker, attempt, *entry, spent) == Attempt::kAborts && entry == panel_[0]) return;
  }
}

bool Screening::BreaksNothing(int worker, Attempt& attempt) {
  constexpr double kEnoughSeconds = 0.3;
  double spent = 0;
  return std::ranges::all_of(Order(), [&](Entry* entry) {
    return entry->known.fails() || spent > kEnoughSeconds ||
           Try(worker, attempt, *entry, spent) == Attempt::kPasses;
  });
}

Effect Screening::EffectOf(const Attempt& attempt) const {
  Effect effect;
  for (size_t place = 0; place < attempt.marks.size(); ++place) {
    const Attempt::Mark mark = attempt.marks[place];
    if (mark == Attempt::kUntried) continue;
    if (!panel_[place]->known.fails()) {
      ++effect.passing;
      effect.broken += mark != Attempt::kPasses ? 1 : 0;
      continue;
    }
    ++effect.failing;
    effect.cured += mark == Attempt::kPasses ? 1 : 0;
    effect.nearer += mark == Attempt::kNearer ? 1 : 0;
    effect.worse += mark == Attempt::kWorse || mark == Attempt::kAborts ? 1 : 0;
    effect.changes_output =
        effect.changes_output || (mark != Attempt::kUnchanged && mark != Attempt::kAborts);
  }
  return effect;
}

void Screening::AddKiller(const Case& given) {
  const Outcome outcome = faulty_.judge.RunCold(*faulty_.subject.executor, given);
  Entry& entry = entries_.emplace_back(KnownCase{given, outcome});
  if (!entry.known.is_long()) killers_.insert(killers_.begin(), &entry);
}

std::vector<const KnownCase*> Screening::Panel() const {
  std::vector<const KnownCase*> cases;
  for (const Entry* const entry : panel_) cases.push_back(&entry->known);
  return cases;
}

std::vector<KnownCase> Screening::Cases() const {
  std::vector<KnownCase> cases;
  for (const Entry& entry : entries_) cases.push_back(entry.known);
  return cases;
}

std::vector<FixedCase> Screening::SmallCases() const {
  constexpr size_t kCount = 40;
  std::vector<FixedCase> cases;
  for (size_t at = 0; at < entries_.size(); at += 1 + entries_.size() / kCount) {
    if (!entries_[at].known.is_long()) cases.push_back(FixedCase::Of(entries_[at].known.given));
  }
  return cases;
}

}  // namespace sharklab::fix
