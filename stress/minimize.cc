#include "stress/minimize.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include "base/interrupt.h"
#include "base/stopwatch.h"
#include "stress/first_failure.h"
#include "stress/judge.h"
#include "stress/shrink.h"

namespace sharklab {
namespace {

constexpr size_t kShrinkSteps = 20'000;
// Each step toward a hang or a flood costs real time, so these have a deadline as well.
constexpr double kSlowShrinkSeconds = 5.5;

bool IsSlowToShow(Verdict verdict) { return verdict != Verdict::kWA && verdict != Verdict::kRE; }

// Reruns a failure for a moment, to see whether the program is deterministic.
void CheckSteady(Fleet& fleet, CaseSource& source, Failure& failure) {
  constexpr int kMostReruns = 12;
  constexpr double kEnoughSeconds = 0.25;
  if (IsSlowToShow(failure.outcome.verdict)) return;
  const Stopwatch clock;
  for (int run = 0; run < kMostReruns && (run < 2 || clock.Seconds() < kEnoughSeconds); ++run) {
    Outcome again = JudgeCold(fleet, source, failure.given);
    const bool same_output = again.verdict != Verdict::kWA || again.out == failure.outcome.out;
    if (again.verdict == failure.outcome.verdict && same_output) continue;
    failure.unlike = std::move(again);
    return;
  }
}

class Minimizer {
 public:
  Minimizer(Fleet& fleet, CaseSource& source, const Failure& found, double most_seconds,
            const ProgressSink& progress)
      : fleet_(fleet),
        source_(source),
        found_(found),
        progress_(progress),
        most_seconds_(IsSlowToShow(verdict()) ? kSlowShrinkSeconds : most_seconds) {
    const ColdTally passed = fleet.cold().tally();
    if (verdict() == Verdict::kTLE) {
      cutoff_ = ShortCutoff(fleet, passed.runs > 0 ? passed.slowest_seconds : 0.1);
    } else {
      // Generous, so that the finding does not depend on the machine's mood.
      cutoff_ =
          ShortCutoff(fleet, 0.1 + 2 * std::max(passed.slowest_seconds, found.outcome.seconds));
    }
  }

  // Where passing runs were slow too, a timeout is no sign of a hang, and few steps would fit.
  bool worth_trying() const {
    return verdict() != Verdict::kTLE ||
           cutoff_ < std::min(fleet_.time_limit(), kSlowShrinkSeconds / 3);
  }

  Shrunk<std::string> Run() {
    const auto simpler = [&](const std::string& input) { return source_.Simpler(input); };
    const auto first_failing = [&](std::span<const std::string> inputs) { return Search(inputs); };
    Shrunk<std::string> best{found_.given.input};
    const auto shrink = [&](const std::string& input) {
      Shrunk<std::string> shrunk = Shrink(input, simpler, first_failing, kShrinkSteps);
      shrunk.minimal = shrunk.minimal && source_.ListsEveryStep(shrunk.value);
      return shrunk;
    };
    try {
      progress_({"looking for smaller inputs"});
      std::vector<std::string> fresh = source_.SmallerStarts(best.value);
      // What it took to make them is not held against the shrinking.
      clock_ = {};
      std::optional<size_t> index = SearchUntil(fresh, most_seconds_ / 4).failed;
      best = shrink(index ? fresh[*index] : best.value);
      fresh = source_.SmallerStill(best.value);
      index = Search(fresh);
      if (!index) return best;
      Shrunk<std::string> other = shrink(fresh[*index]);
      if (other.value.size() < best.value.size()) best = std::move(other);
    } catch (const Interruption&) {
      return best;
    }
    return best;
  }

 private:
  Verdict verdict() const { return found_.outcome.verdict; }

  // Throws Interruption if the time runs out first.
  std::optional<size_t> Search(std::span<const std::string> inputs) {
    const LoopResult result = SearchUntil(inputs, most_seconds_);
    if (!result.failed && result.checked < inputs.size()) throw Interruption();
    return result.failed;
  }

  // The first input that fails in the same way.
  LoopResult SearchUntil(std::span<const std::string> inputs, double seconds) {
    const auto passes = [&](int worker, uint64_t index) {
      ++steps_;
      const std::optional<Case> given = source_.Complete(worker, inputs[index]);
      if (!given) return true;
      const auto unlike_the_finding = [&](size_t /*index*/, const Outcome& outcome) {
        return Judged(source_, worker, *given, outcome).verdict != verdict();
      };
      // Such a failure would cost a new host each time.
      Runner& runner = IsSlowToShow(verdict()) ? fleet_.cold() : fleet_.fastest(worker);
      const Job job{given->input};
      return !runner.FirstRejected({&job, 1}, cutoff_, unlike_the_finding);
    };
    const Loop loop{
        .cases = inputs.size(), .seconds = seconds - clock_.Seconds(), .jobs = fleet_.workers()};
    const ProgressSink show = [&](const Progress&) { progress_({"shrinking", steps_, "step"}); };
    show({});
    return FirstFailure(loop, OneByOne(passes), show);
  }

  Fleet& fleet_;
  CaseSource& source_;
  const Failure& found_;
  const ProgressSink& progress_;
  double most_seconds_;
  double cutoff_ = 0;
  Stopwatch clock_;
  std::atomic<uint64_t> steps_ = 0;
};

}  // namespace

Failure Minimize(Fleet& fleet, CaseSource& source, Failure found, double most_seconds,
                 const ProgressSink& progress) {
  try {
    progress({"confirming"});
    CheckSteady(fleet, source, found);
    if (found.unlike) return found;
    if (!IsSlowToShow(found.outcome.verdict)) {
      // If the fault does not show warm, this sends the shrinking cold.
      const Job both_ways{.input = found.given.input, .both_ways = true};
      fleet.fastest(0).FirstRejected({&both_ways, 1}, fleet.time_limit(),
                                     [](size_t /*index*/, const Outcome&) { return false; });
    }
    Minimizer minimizer(fleet, source, found, most_seconds, progress);
    found.merely_slow = !minimizer.worth_trying();
    if (found.merely_slow) return found;
    Shrunk<std::string> shrunk = minimizer.Run();
    if (shrunk.value == found.given.input) {
      found.minimal = shrunk.minimal;
      return found;
    }

    progress({"confirming"});
    Failure smaller{
        .given = {.input = shrunk.value, .expected = source.ReferenceAnswer(shrunk.value)},
        .minimal = shrunk.minimal};
    smaller.outcome = JudgeCold(fleet, source, smaller.given);
    if (smaller.outcome.verdict == found.outcome.verdict) {
      found = std::move(smaller);
      CheckSteady(fleet, source, found);
    } else {
      found.merely_slow = found.outcome.verdict == Verdict::kTLE;
    }
  } catch (const Interruption&) {
    return found;
  }
  return found;
}

}  // namespace sharklab
