#include "explain/fix/known_cases.h"

#include <algorithm>
#include <set>

#include "stress/first_failure.h"
#include "stress/samples.h"

namespace sharklab::fix {
namespace {

class CaseGatherer {
 public:
  CaseGatherer(const FaultyProgram& faulty, const Failure& finding)
      : faulty_(faulty), finding_(finding), cases_{{finding.given, finding.outcome}} {
    seen_.insert(Batch(finding.given.input).HashAt(0));
  }

  void Add(std::span<const Case> more, bool are_random, double seconds) {
    std::vector<std::optional<KnownCase>> known(more.size());
    const auto run = [&](int worker, uint64_t place) {
      known[place] = Run(more[place], worker, are_random);
      return true;
    };
    FirstFailure(
        {.cases = more.size(), .seconds = seconds, .jobs = faulty_.jobs, .pace = Pace::kStretching},
        OneByOne(run), IgnoreProgress);
    for (const std::optional<KnownCase>& one : known) {
      if (one && seen_.insert(Batch(one->given.input).HashAt(0)).second) cases_.push_back(*one);
    }
  }

  // A rare fault has few failing cases among random ones, and those that pass are far from it.
  void AddNeighbours() {
    constexpr int kRounds = 6;
    constexpr int kInARound = 16;
    constexpr double kSeconds = 0.3;
    const Stopwatch clock(Pace::kStretching);
    try {
      mutator_ = faulty_.problem.inputs->MutatorFor(faulty_.inputs);
      if (!mutator_) faulty_.problem.inputs->NeedChanges();
      for (int round = 0; round < kRounds && clock.Seconds() < kSeconds; ++round) {
        std::vector<Case> neighbours;
        for (int count = 0; count < kInARound && clock.Seconds() < kSeconds; ++count) {
          if (std::optional<Case> given = Neighbour()) neighbours.push_back(std::move(*given));
        }
        Add(neighbours, false, kSeconds);
      }
    } catch (const Error&) {
      // Its inputs cannot be changed, or a helper has failed on one. The others will do.
    }
  }

  std::vector<KnownCase> Take() {
    std::ranges::stable_sort(std::span(cases_).subspan(1), {},
                             [](const KnownCase& one) { return one.given.input.length(); });
    return std::move(cases_);
  }

 private:
  std::optional<Case> Neighbour() {
    std::vector<Input> parents;
    for (const KnownCase& one : cases_) {
      if (one.fails() && !one.is_long()) parents.push_back(one.given.input);
    }
    if (parents.empty()) return std::nullopt;
    const Input& parent = parents[random_.Below(std::ssize(parents))];
    const Input input = mutator_ ? mutator_->Mutated(0, random_, parent, std::nullopt)
                                 : faulty_.problem.inputs->Mutate(0, random_, parent);
    if (input.empty() || input.length() >= kLongInput || seen_.contains(Batch(input).HashAt(0)))
      return std::nullopt;
    const Answers answers =
        faulty_.judge.AnswersTo(Batch(mutator_ ? input.From(mutator_->origin()) : input), 0);
    if (answers.standing(0) == Standing::kSetAside || !faulty_.judge.Verifies(answers.has(0)))
      return std::nullopt;
    return Case{"", input, answers[0], answers.has(0)};
  }

  // Empty if it is too slow to be run for many candidates.
  std::optional<KnownCase> Run(const Case& given, int worker, bool is_random) const {
    constexpr double kLeastCutoff = 0.15;
    if (given.input.length() >= kLongInput) return std::nullopt;
    const bool hangs = finding_.outcome.verdict == Verdict::kTLE;
    const double cutoff =
        kLeastCutoff + (hangs || cases_[0].is_long() ? 0 : 3 * finding_.outcome.seconds);
    try {
      const Outcome outcome = faulty_.judge.Judged(
          worker, given,
          faulty_.subject.executor->RunOne(
              {given.input}, {.worker = worker, .cutoff = cutoff, .provisional = true}));
      if (outcome.verdict == Verdict::kTLE && !hangs) return std::nullopt;
      return KnownCase{given, outcome, is_random};
    } catch (const HelperFault&) {
      return std::nullopt;
    }
  }

  const FaultyProgram& faulty_;
  const Failure& finding_;
  std::vector<KnownCase> cases_;
  std::set<uint64_t> seen_;
  std::unique_ptr<Mutator> mutator_;
  Random random_{faulty_.inputs.seed};
};

// Most candidates are run on the first case alone, so it should fail and be short.
std::vector<KnownCase> WithAShortFailureFirst(std::vector<KnownCase> cases) {
  auto lead = std::ranges::find_if(
      cases, [](const KnownCase& one) { return one.fails() && !one.is_long(); });
  if (lead == cases.end()) lead = std::ranges::find_if(cases, &KnownCase::fails);
  if (lead != cases.end()) std::rotate(cases.begin(), lead, lead + 1);
  return cases;
}

}  // namespace

std::vector<KnownCase> CasesAround(const FaultyProgram& faulty, const Failure& finding) {
  // For each stream. With a slow reference or program, the seconds run out first.
  constexpr SamplePlan kPlan = {.count = 200, .seconds = 0.2};
  constexpr double kSecondsToRunThem = 0.4;
  CaseGatherer gatherer(faulty, finding);
  const std::vector<Stream> streams = faulty.problem.inputs->Streams(faulty.InputsOfRound(0));
  gatherer.Add(SampleCases(faulty.judge, streams, kPlan), true, kSecondsToRunThem);
  gatherer.AddNeighbours();
  return WithAShortFailureFirst(gatherer.Take());
}

std::vector<KnownCase> RunAgain(const FaultyProgram& faulty, std::span<const KnownCase> cases) {
  constexpr double kSeconds = 0.5;
  const Case& first = cases.front().given;
  const Failure finding{first, faulty.judge.RunCold(*faulty.subject.executor, first)};
  CaseGatherer gatherer(faulty, finding);
  std::vector<Case> others;
  for (const KnownCase& one : cases.subspan(1)) others.push_back(one.given);
  gatherer.Add(others, false, kSeconds);
  return WithAShortFailureFirst(gatherer.Take());
}

std::vector<Failure> FailuresAmong(std::span<const KnownCase> cases) {
  std::vector<Failure> failures;
  for (const KnownCase& one : cases) {
    if (one.fails()) failures.push_back({one.given, one.outcome});
  }
  return failures;
}

}  // namespace sharklab::fix
