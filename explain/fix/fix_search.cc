#include "explain/fix/fix_search.h"

#include <algorithm>

namespace sharklab::fix {
namespace {

// The share of the time by which each stage must end. What one leaves goes to the next, and the
// last tenth is for the check of a late survivor.
constexpr double kEndOfUsualSlips = 0.3;
constexpr double kEndOfRarerSlips = 0.42;
constexpr double kEndOfWeighing = 0.5;
constexpr double kEndOfConditions = 0.62;
constexpr double kEndOfDeepEdits = 0.72;
constexpr double kEndOfSecondEdits = 0.84;
constexpr double kEndOfAll = 0.9;

// Takes them out of `edits`.
Edits Extract(Edits& edits, const std::function<bool(const Edit&)>& chosen) {
  const auto rest = std::stable_partition(edits.begin(), edits.end(),
                                          [&](const Edit* edit) { return chosen(*edit); });
  Edits taken(edits.begin(), rest);
  edits.erase(edits.begin(), rest);
  return taken;
}

void PutBack(Edits& edits, const Edits& untried) {
  edits.insert(edits.begin(), untried.begin(), untried.end());
}

std::vector<Kind> KindsThatAre(bool deep) {
  std::vector<Kind> kinds = AllKinds();
  std::erase_if(kinds, [&](const Kind& kind) { return kind.is_deep != deep; });
  return kinds;
}

}  // namespace

FixSearch::FixSearch(const FaultyProgram& faulty, const Failure& finding,
                     std::function<std::vector<KnownCase>()> gather, const TimeLimit& time,
                     uint64_t& tried, const ProgressSink& progress)
    : faulty_(faulty),
      finding_(finding),
      gather_(std::move(gather)),
      time_(time),
      tried_(tried),
      progress_(progress),
      outline_(OutlineOf(faulty.text, faulty.book, faulty.options)),
      clues_(CluesIn({&finding, 1})),
      trials_(
          faulty, outline_, time,
          [this](uint64_t more) {
            progress_({"looking for a fix", tried_ += more, "edit", time_.ShareUsed()});
          },
          progress) {
  evidence_.crash_lines = LinesOfCrash(finding.outcome.err, faulty.program().name);
}

void FixSearch::Run() {
  Edits edits = MakeBroadEdits();
  TryUsualSlips(edits);
  if (GoesOn(kEndOfAll)) {
    LearnCoverage();
    LearnCrashLines();
    SortByPromise(edits);
  }
  Edits rarer = Extract(edits, [](const Edit& edit) { return edit.cost < kHighestCost; });
  trials_.TryTogether(rarer, kEndOfRarerSlips);
  PutBack(edits, rarer);
  trials_.CheckThosePutOff();
  trials_.Weigh(kEndOfWeighing);

  // Two usual slips are likelier than one missing condition.
  TrySecondEdits(kEndOfConditions, [](const Edit& edit, const Effect& effect) {
    return edit.cost <= kHighestUsualCost && effect.nearer == effect.failing;
  });
  TryConditions(kEndOfConditions);
  TryDeepEdits(kEndOfDeepEdits);
  if (GoesOn(kEndOfAll)) SortByPromise(edits);
  trials_.TryTogether(edits, kEndOfDeepEdits);
  trials_.Weigh(kEndOfDeepEdits);
  TrySecondEdits(kEndOfSecondEdits,
                 [](const Edit& edit, const Effect& /*effect*/) { return !edit.is_a_guess; });
  if (!GoesOn(kEndOfAll)) return;
  trials_.TryTogether(edits, kEndOfAll);
  trials_.CheckThosePutOff();
  trials_.TryAlone(edits, kEndOfAll);
  cut_short_ = !GoesOn(kEndOfAll);
}

Edits FixSearch::Keep(std::vector<Edit> edits) {
  Edits kept;
  for (Edit& edit : edits) kept.push_back(&edits_.emplace_back(std::move(edit)));
  return kept;
}

Edits FixSearch::Make(std::span<const Kind> kinds,
                      const std::function<bool(const Statement&)>& covers) {
  // So that most of the time is left to try what was made.
  constexpr double kShareForMaking = 0.3;
  const EditLimits limits{.seconds = kShareForMaking * time_.SecondsLeft(), .covers = covers};
  return Keep(EditsOf({faulty_.book, outline_, clues_}, kinds, limits).edits);
}

Edits FixSearch::MakeBroadEdits() {
  // A longer program is mostly a template, whose edits would crowd out those of the code that runs.
  constexpr size_t kTokensOfAShortProgram = 600;
  const ProgramSource* const source = faulty_.subject.executor->source();
  if (source != nullptr && clues_.Shows(Symptom::kOverflow) && !faulty_.book.widenings.empty()) {
    overflow_line_.emplace([this, source] { return source->LineOfOverflow(finding_.given.input); });
  }
  const auto make = [&] {
    return Make(KindsThatAre(false),
                [&](const Statement& statement) { return IsReached(&statement); });
  };
  const auto use_cases = [&](std::vector<KnownCase> cases) {
    cases_ = std::move(cases);
    trials_.Use(cases_);
  };
  if (outline_.tokens.size() > kTokensOfAShortProgram) {
    if (source != nullptr) probe_.emplace([source] { return source->BuildProbe(1); });
    use_cases(gather_());
    LearnCoverage();
    return make();
  }
  const Background<std::vector<KnownCase>> cases(gather_);
  Edits edits = make();
  trials_.Build(edits);
  use_cases(cases.Get());
  return edits;
}

bool FixSearch::IsReached(const Statement* statement) const {
  // A declaration may matter wherever it stands.
  if (statement == nullptr || !outline_.blocks[statement->block].runs) return true;
  return !evidence_.coverage.unreached.contains(outline_.tokens[statement->span.first].line);
}

void FixSearch::LearnCoverage() {
  const ProgramSource* const source = faulty_.subject.executor->source();
  if (std::exchange(has_coverage_, true) || source == nullptr) return;
  try {
    const std::shared_ptr<Probe> probe = probe_ ? probe_->Get() : source->BuildProbe(1);
    if (probe) evidence_.coverage = CoverageOf(*probe, trials_.screening().Panel());
  } catch (const Error&) {
    // Every line is then taken to be reached.
  }
}

// A native program names no line as it crashes, and may go astray without crashing.
void FixSearch::LearnCrashLines() {
  if (!evidence_.crash_lines.empty() || !faulty_.subject.sanitized) return;
  if (finding_.outcome.verdict != Verdict::kRE && finding_.outcome.verdict != Verdict::kWA) return;
  try {
    const Subject sanitized = faulty_.subject.sanitized();
    if (!sanitized.executor) return;
    const Outcome outcome = sanitized.executor->RunOne({finding_.given.input}, {.cold = true});
    evidence_.crash_lines = LinesOfCrash(outcome.err, faulty_.program().name);
  } catch (const Error&) {
    // The sanitizers cannot run here.
  }
}

void FixSearch::SortByPromise(Edits& edits) {
  std::erase_if(edits, [&](const Edit* edit) { return !IsReached(edit->statement); });
  const std::vector<SuspectLine> suspects = Suspects();
  std::map<int, size_t> ranks;
  for (const SuspectLine& suspect : suspects) ranks.emplace(suspect.line, ranks.size());
  std::ranges::stable_sort(edits, {}, [&](const Edit* edit) {
    const auto rank = ranks.find(edit->line);
    return std::tuple(edit->cost, !edit->guard, rank == ranks.end() ? ranks.size() : rank->second);
  });
}

void FixSearch::TryUsualSlips(Edits& edits) {
  const auto try_together = [&](int cost) {
    Edits some = Extract(edits, [&](const Edit& edit) { return edit.cost == cost; });
    // The build takes in later edits too, while it has room.
    Edits all = some;
    all.insert(all.end(), edits.begin(), edits.end());
    const auto is_built = [&](const Edit* edit) { return trials_.IsBuilt(*edit); };
    if (GoesOn(kEndOfUsualSlips) && !std::ranges::all_of(some, is_built)) trials_.Build(all);
    trials_.TryTogether(some, kEndOfUsualSlips);
    PutBack(edits, some);
  };
  // On a long input each edit takes long, so the likeliest must come first.
  if (cases_[0].is_long()) TryWiderIntegers();
  try_together(1);
  if (!cases_[0].is_long()) TryWiderIntegers();
  try_together(2);

  // The other failing cases may show more wrong words than the finding did.
  const std::vector<Clues::WrongWord> known_words = clues_.wrong_words;
  clues_.wrong_words = CluesIn(FailuresAmong(cases_)).wrong_words;
  const auto is_a_word = [](const Clues::WrongWord& word) {
    return !NumberIn<double>(word.printed);
  };
  if (clues_.wrong_words != known_words && std::ranges::any_of(clues_.wrong_words, is_a_word) &&
      GoesOn(kEndOfAll)) {
    Edits respelt = Make(TextKinds(), EditLimits().covers);
    trials_.TryTogether(respelt, kEndOfRarerSlips);
  }
  const bool may_be_too_small = cases_[0].is_long() || clues_.Shows(Symptom::kCrash);
  Edits alone = Extract(edits, [&](const Edit& edit) {
    const bool suits =
        edit.purpose == Edit::kSets || (edit.purpose == Edit::kEnlarges && may_be_too_small);
    return suits && edit.cost <= kHighestUsualCost && !trials_.CanShareABuild(edit);
  });
  trials_.TryAlone(alone, kEndOfUsualSlips);
  PutBack(edits, alone);
}

void FixSearch::TryWiderIntegers() {
  if (!overflow_line_ || !GoesOn(kEndOfAll)) return;
  try {
    evidence_.overflow_line = clues_.overflow_line = overflow_line_->Get();
  } catch (const Error&) {
    // They are then tried among the others.
  }
  if (!clues_.overflow_line && !clues_.Shows(Symptom::kLargeAnswer)) return;
  Edits edits =
      Make(WideningKinds(), [&](const Statement& statement) { return IsReached(&statement); });
  std::erase_if(edits, [&](const Edit* edit) {
    return trials_.CanShareABuild(*edit) || edit->cost == kHighestCost;
  });
  // The later a variable, the nearer it is to the answer.
  std::ranges::stable_sort(edits, {},
                           [](const Edit* edit) { return std::pair(edit->cost, -edit->line); });
  trials_.TryAlone(edits, kEndOfRarerSlips);
}

std::vector<Attempt*> FixSearch::Promising(
    const std::function<bool(const Attempt&, const Effect&)>& suits) {
  std::vector<std::pair<double, Attempt*>> ranked;
  for (Attempt& attempt : trials_.attempts()) {
    const Effect effect = trials_.screening().EffectOf(attempt);
    if (effect.helps() && suits(attempt, effect)) ranked.emplace_back(-PromiseOf(effect), &attempt);
  }
  std::ranges::stable_sort(ranked, {}, &std::pair<double, Attempt*>::first);
  std::vector<Attempt*> attempts;
  for (const auto& [rank, attempt] : ranked) attempts.push_back(attempt);
  return attempts;
}

void FixSearch::TryConditions(double until) {
  constexpr size_t kMostPlaces = 8;
  std::vector<Attempt*> forced = Promising([](const Attempt& attempt, const Effect& effect) {
    // If forcing it is right everywhere, any test that always holds would pass for a fix.
    const bool needs_a_test = effect.broken > 0 || effect.cured < effect.failing;
    return attempt.edit().guard && attempt.marks[0] == Attempt::kPasses && needs_a_test;
  });
  // What forcing breaks, the test will spare.
  std::ranges::stable_sort(forced, std::greater(), [&](const Attempt* attempt) {
    return trials_.screening().EffectOf(*attempt).cured;
  });
  forced.resize(std::min(kMostPlaces, forced.size()));
  for (const Attempt* const attempt : forced) {
    if (!GoesOn(until)) return;
    Edits edits = Keep(GuardedEdits({faulty_.book, outline_, clues_}, *attempt->edit().guard));
    trials_.TryTogether(edits, until);
  }
}

void FixSearch::TryDeepEdits(double until) {
  constexpr size_t kMostLines = 5;
  if (!GoesOn(until)) return;
  std::vector<SuspectLine> suspects = Suspects();
  suspects.resize(std::min(kMostLines, suspects.size()));
  Edits edits = Make(KindsThatAre(true), [&](const Statement& statement) {
    const int first = outline_.tokens[statement.head.first].line;
    const int last = outline_.tokens[statement.head.end - 1].line;
    return std::ranges::any_of(
        suspects, [&](const SuspectLine& one) { return first <= one.line && one.line <= last; });
  });
  SortByPromise(edits);
  trials_.TryTogether(edits, until);
}

void FixSearch::TrySecondEdits(double until, bool (*suits)(const Edit&, const Effect&)) {
  constexpr size_t kMostFirstEdits = 3;
  constexpr double kShareForOne = 0.4;  // of the time that is left
  // Most that the panel has let through break some other case.
  constexpr size_t kMostLookedAt = 12;
  if (!GoesOn(until)) return;
  std::vector<Attempt*> firsts = Promising([&](const Attempt& attempt, const Effect& effect) {
    return !attempt.edit().guard && !effect.harms() && suits(attempt.edit(), effect);
  });
  firsts.resize(std::min(kMostLookedAt, firsts.size()));
  for (Attempt* const attempt : firsts) {
    const Edit& edit = attempt->edit();
    if (!GoesOn(until) || lines_of_first_edits_.size() == kMostFirstEdits) return;
    if (lines_of_first_edits_.contains(edit.line) ||
        !trials_.screening().BreaksNothing(0, *attempt))
      continue;
    lines_of_first_edits_.insert(edit.line);
    if (!partial_) partial_ = {edit.changes, trials_.screening().EffectOf(*attempt)};
    SearchOnFrom(edit, kShareForOne * time_.SecondsLeft());
  }
}

void FixSearch::SearchOnFrom(const Edit& first, double seconds) {
  const TimeLimit time(seconds);
  FaultyProgram edited = faulty_;
  edited.text = Applied(faulty_.text, first.changes);
  edited.subject = faulty_.Build(edited.text, false);
  if (!edited.subject.executor) return;
  std::vector<KnownCase> cases = RunAgain(edited, trials_.screening().Cases());
  if (!cases[0].fails()) return;
  const Failure finding{cases[0].given, cases[0].outcome};
  FixSearch search(
      edited, finding, [&] { return cases; }, time, tried_, progress_);
  search.RunAsSecondStep();
  for (const Mend& mend : search.Mends())
    second_mends_.push_back({Composed(faulty_.text, first.changes, mend.changes), mend.passed});
}

void FixSearch::RunAsSecondStep() {
  Edits edits = MakeBroadEdits();
  std::erase_if(edits, [](const Edit* edit) { return edit->guard || edit->cost == kHighestCost; });
  trials_.TryTogether(edits, kEndOfAll);
}

std::vector<Mend> FixSearch::Mends() const {
  return second_mends_.empty() ? trials_.mends() : second_mends_;
}

std::vector<SuspectLine> FixSearch::Suspects() {
  evidence_.edits.clear();
  for (const Attempt& attempt : trials_.attempts()) {
    const Edit& edit = attempt.edit();
    if (!attempt.marks.empty())
      evidence_.edits.push_back({edit.line, edit.cost, trials_.screening().EffectOf(attempt)});
  }
  return RankSuspects(evidence_, faulty_.text);
}

}  // namespace sharklab::fix
