#include "explain/fix/fixes.h"

#include "base/interrupt.h"
#include "explain/fix/cures.h"
#include "explain/fix/edit_check.h"
#include "explain/fix/screening.h"
#include "explain/fix/time_limit.h"
#include "runner/build/source_text.h"
#include "stress/first_failure.h"

namespace sharklab {
namespace fix {
namespace {

using Edits = std::vector<const Edit*>;

constexpr size_t kMostFixes = 3;
// Of the search's time, so that some is left to try what was made.
constexpr double kShareForMakingEdits = 0.5;

// Edits that differ by a character or two keep their order, in which operators come first.
size_t SizeOfEdit(const Edit& edit) {
  size_t size = 0;
  for (const Change& change : edit.changes) {
    const auto [shorter, longer] = std::minmax({change.text.size(), change.end - change.begin});
    size += 1 + (longer - shorter) / 3;
  }
  return size;
}

// A number that needs more than 32 bits, or a sign that should not be there.
bool LooksLikeAnOverflow(const Failure& failure) {
  const auto is_long = [](std::string_view word) {
    return std::abs(NumberIn<double>(word).value_or(0)) > INT32_MAX;
  };
  const std::string input = failure.given.input.text();
  return std::ranges::any_of(Words(failure.given.answer), is_long) ||
         std::ranges::any_of(Words(input), is_long) || Contains(failure.outcome.reason, "overflow");
}

// A cure of reading or printing is not tried where those take little of the time.
bool MayHelp(const Cure& cure, const Slowness& slowness) {
  constexpr double kLeastShare = 0.15;
  if (!slowness.profile || !slowness.profile->shares) return true;
  const Profile::Shares& shares = *slowness.profile->shares;
  return (cure.of == Cure::kSolving ? shares.solving : shares.reading + shares.printing) >=
         kLeastShare;
}

void TryCures(const FaultyProgram& faulty, const Finding& finding, const FixRequest& request,
              const TimeLimit& time, FixResult& result, const ProgressSink& progress) {
  for (const Cure& cure : CuresFor(faulty.outline.tokens, faulty.outline.grammar)) {
    if (!result.fixes.empty() || time.IsOver() || !MayHelp(cure, finding.slowness)) continue;
    ++result.tried;
    const std::vector<Stream> streams = faulty.problem.inputs->Streams(request.inputs);
    if (auto fix = CheckEdit(faulty, finding.failure, cure.changes, streams, {}, progress).fix)
      result.fixes.push_back(std::move(*fix));
  }
}

// Where the cost is seen to grow with the size, few small edits can help. One may, where a short
// input already takes too long, as when a result is not remembered. A long one is too slow to try
// them on.
double SecondsForEdits(const Finding& finding, double seconds) {
  constexpr size_t kLongInput = 5000;
  constexpr double kShare = 0.25;
  if (!finding.slowness.demand) return seconds;
  return finding.failure.given.input.length() < kLongInput ? kShare * seconds : 0;
}

class FixSearch {
 public:
  FixSearch(const FaultyProgram& faulty, const Finding& finding, const FixRequest& request,
            const TimeLimit& time, FixResult& result, const ProgressSink& progress)
      : faulty_(faulty),
        grammar_(faulty.outline.grammar),
        failure_(finding.failure),
        request_(request),
        result_(result),
        progress_(progress),
        time_(time),
        proposals_(EditsOf(faulty.outline, {.seconds = kShareForMakingEdits * time.SecondsLeft()})),
        screening_(faulty, failure_, FreshStreams(), time) {
    for (const Edit& edit : proposals_.edits)
      (edit.alternatives.empty() && grammar_.selection != Selection::kSource ? alone_ : together_)
          .push_back(&edit);
  }

  void Run() {
    const bool overflows = LooksLikeAnOverflow(failure_);
    const auto widens = [](const Edit* edit) { return edit->purpose == Edit::kWidens; };
    if (overflows) std::stable_partition(together_.begin(), together_.end(), widens);
    if (GoesOn()) TryNextBatch();
    if (overflows) TryAlone(widens);
    TryAlone([](const Edit* edit) {
      return edit->cost <= kHighestUsualCost && edit->purpose == Edit::kEnlarges;
    });
    while (!together_.empty() && GoesOn()) TryNextBatch();
    TryAlone([](const Edit* edit) {
      return edit->cost <= kHighestUsualCost && edit->purpose != Edit::kWidens;
    });
    TryAlone([](const Edit* /*edit*/) { return true; });
    result_.cut_short = result_.fixes.empty() && (time_.IsOver() || proposals_.cut_short);
  }

  const Screening& screening() const { return screening_; }

 private:
  bool GoesOn() const { return result_.fixes.empty() && !time_.IsOver(); }
  void Show() const { progress_({"looking for a fix", result_.tried, "edit", time_.ShareUsed()}); }

  std::vector<Stream> FreshStreams() {
    return faulty_.problem.inputs->Streams(
        {.seed = Random(request_.inputs.seed, ++runs_).Next() >> 32,
         .sizes = request_.inputs.sizes});
  }

  void SortByPromise(Edits& edits) const {
    std::ranges::stable_sort(edits, {}, [&](const Edit* edit) {
      return std::pair(edit->cost, -screening_.SuspicionOf(edit->line));
    });
  }

  bool IsReached(const Edit& edit) const {
    const Tokens& tokens = faulty_.outline.tokens;
    return edit.reach.empty() || screening_.IsReachedByTheFinding(tokens[edit.reach.first].line,
                                                                  tokens[edit.reach.end - 1].line);
  }

  void TryNextBatch() {
    Show();
    const auto end =
        together_.begin() + static_cast<ptrdiff_t>(std::min(together_.size(), grammar_.batch));
    const Edits batch(together_.begin(), end);
    together_.erase(together_.begin(), end);
    const std::unique_ptr<Candidates> candidates =
        Candidates::Together(faulty_, batch, left_alone_, time_);
    const bool first = !std::exchange(traced_, true);
    const bool works = candidates && (!first || screening_.Trace(*candidates));
    for (const Edit* edit : batch) {
      if (!works || UsesAnyOf(*edit, left_alone_)) alone_.push_back(edit);
    }
    if (!works && first)
      std::ranges::copy(std::exchange(together_, {}), std::back_inserter(alone_));
    if (!works) return;
    if (first) {
      std::erase_if(together_, [&](const Edit* edit) { return !IsReached(*edit); });
      SortByPromise(together_);
    }
    // The usual slips are settled before time goes on the others.
    for (int cost = 1; cost <= kHighestCost && GoesOn(); ++cost) TryTogether(*candidates, cost);
  }

  void TryTogether(Candidates& candidates, int cost) {
    const Edits& edits = candidates.edits();
    std::vector<int64_t> survivors;
    for (size_t index = 0; index < edits.size(); ++index) {
      if (edits[index]->cost == cost && IsReached(*edits[index]))
        survivors.push_back(static_cast<int64_t>(index));
    }
    const auto rank = [&](int64_t index) {
      return std::pair(SizeOfEdit(*edits[index]), -screening_.SuspicionOf(edits[index]->line));
    };
    std::ranges::stable_sort(survivors, {}, rank);
    Sift(survivors,
         [&](int worker, int64_t index) { return screening_.Passes(worker, candidates, index); });
    // Each that fails its stress run leaves a case that may kill the rest at once.
    bool sifted = true;
    for (const int64_t index : survivors) {
      if (Wants(*edits[index]) && (sifted || screening_.Passes(0, candidates, index)))
        sifted = Verify(*edits[index]) && sifted;
    }
  }

  void TryAlone(const std::function<bool(const Edit*)>& chosen) {
    if (!GoesOn()) return;
    Edits edits;
    std::erase_if(alone_,
                  [&](const Edit* edit) { return chosen(edit) && (edits.push_back(edit), true); });
    std::erase_if(edits, [&](const Edit* edit) { return !IsReached(*edit); });
    SortByPromise(edits);
    // A few at a time, so that a fix ends the builds.
    for (int64_t first = 0; first < std::ssize(edits) && GoesOn();) {
      std::vector<int64_t> survivors;
      while (std::ssize(survivors) < 2 * request_.jobs && first < std::ssize(edits))
        survivors.push_back(first++);
      Sift(survivors, [&](int worker, int64_t index) {
        const std::unique_ptr<Candidates> one = Candidates::Alone(faulty_, *edits[index]);
        return one && screening_.Passes(worker, *one, 0);
      });
      for (const int64_t index : survivors) {
        if (Wants(*edits[index])) Verify(*edits[index]);
      }
    }
  }

  void Sift(std::vector<int64_t>& indices,
            const std::function<bool(int worker, int64_t index)>& passes) {
    std::vector<char> passed(indices.size());
    const auto try_one = [&](int worker, uint64_t place) {
      if (time_.IsOver()) throw Interruption();
      try {
        passed[place] = passes(worker, indices[place]) ? 1 : 0;
      } catch (const HelperFault&) {
        // A checker may well fail on what a wrong candidate prints.
      }
      return true;
    };
    const uint64_t before = result_.tried;
    const ProgressSink show = [&](const Progress& part) {
      result_.tried = before + part.done, Show();
    };
    result_.tried = before + FirstFailure({.cases = indices.size(), .jobs = request_.jobs},
                                          OneByOne(try_one), show)
                                 .checked;
    size_t place = 0;
    std::erase_if(indices, [&](int64_t /*index*/) { return passed[place++] == 0; });
  }

  bool Wants(const Edit& edit) const {
    // A second fix is worth only a short wait.
    constexpr double kSecondsForMoreFixes = 5;
    // An edit that has survived so far is not thrown away as the time runs out.
    constexpr double kOvertime = 10;
    if (Interrupted() || result_.fixes.size() == kMostFixes) return false;
    if (result_.fixes.empty()) return time_.SecondsLeft() > -kOvertime;
    // Another on the same line is mostly the same fix in other words.
    if (fixed_lines_.contains(edit.line)) return false;
    return time_.SecondsUsed() < kSecondsForMoreFixes && !time_.IsOver();
  }

  // Returns false if it has left a case that the screening lacked.
  bool Verify(const Edit& edit) {
    const EditCheck check = CheckEdit(faulty_, failure_, edit.changes, FreshStreams(),
                                      screening_.SmallCases(), progress_);
    if (check.failed) screening_.AddKiller(*check.failed);
    if (check.fix) {
      result_.fixes.push_back(*check.fix);
      fixed_lines_.insert(edit.line);
    }
    return !check.failed && !Interrupted();
  }

  const FaultyProgram& faulty_;
  const Grammar& grammar_;
  const Failure& failure_;
  const FixRequest& request_;
  FixResult& result_;
  const ProgressSink& progress_;
  const TimeLimit& time_;
  uint64_t runs_ = 0;
  Proposals proposals_;
  Screening screening_;
  Edits together_;  // those that are still to be tried
  Edits alone_;
  std::set<size_t> left_alone_;
  std::set<int> fixed_lines_;
  bool traced_ = false;
};

}  // namespace
}  // namespace fix

bool CanLookForFixes(const Problem& problem, const Executor& culprit) {
  const Program* const program = culprit.program();
  return Judge(problem).ChecksOutputs() && program != nullptr && !program->is_solver &&
         fix::GrammarOf(program->language) != nullptr;
}

FixResult LookForFixes(const Problem& problem, const Executor& culprit, const Finding& finding,
                       const FixRequest& request, const ProgressSink& progress) {
  constexpr size_t kMostSuspects = 3;
  Judge judge(problem);
  if (!judge.ChecksOutputs())
    return {.why_stopped = "a fix is checked against a reference; pass --ref FILE"};
  if (!CanLookForFixes(problem, culprit))
    return {.why_stopped = "it takes a program's source, in C, C++, Python, Java or JavaScript"};
  if (finding.unlike_rerun)
    return {
        .why_stopped =
            "the program does not fail in the same way each time, so an edit could pass by chance"};
  const fix::TimeLimit time(request.seconds);
  FixResult result;
  try {
    const Program& program = *culprit.program();
    const fix::Grammar& grammar = *fix::GrammarOf(program.language);
    const std::string source = ReadSource(program.name, *LanguageNamed(program.language).syntax);
    fix::Outline outline{grammar, fix::Tokens(source, grammar)};
    grammar.indented ? OutlinePython(outline, request.options) : OutlineBraces(outline);
    const fix::FaultyProgram faulty{problem,         judge,   program,
                                    request.options, outline, request.jobs};
    if (SlownessStudy::Suits(finding.failure.outcome.verdict))
      fix::TryCures(faulty, finding, request, time, result, progress);
    result.needs_another_method = finding.slowness.demand.has_value();
    const fix::TimeLimit rest(fix::SecondsForEdits(finding, time.SecondsLeft()));
    if (!result.fixes.empty() || (result.needs_another_method && rest.IsOver())) return result;
    fix::FixSearch search(faulty, finding, request, rest, result, progress);
    search.Run();
    if (result.fixes.empty()) result.suspects = search.screening().Suspects(kMostSuspects);
  } catch (const Interruption&) {
    result.cut_short = true;
  } catch (const Error& error) {
    result.why_stopped = error.what();
  }
  return result;
}

}  // namespace sharklab
