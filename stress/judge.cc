#include "stress/judge.h"

#include <algorithm>
#include <utility>

#include "runner/ending.h"
#include "stress/first_failure.h"

namespace sharklab {

Outcome Judged(CaseSource& source, int worker, const Case& given, Outcome outcome) {
  if (outcome.verdict != Verdict::kAC) return outcome;
  if (std::optional<std::string> objection = source.Objection(worker, given, outcome.out)) {
    outcome.verdict = Verdict::kWA;
    outcome.reason = ShowsUncaughtException(outcome.err)
                         ? "a thread ended with an uncaught exception"
                         : std::move(*objection);
  }
  return outcome;
}

Outcome JudgeCold(Fleet& fleet, CaseSource& source, const Case& given) {
  return Judged(source, 0, given, fleet.cold().Run({given.input}, fleet.time_limit()));
}

std::vector<std::optional<Outcome>> JudgeEach(Fleet& fleet, CaseSource& source,
                                              std::span<const Case> cases,
                                              const ProgressSink& progress) {
  std::vector<std::optional<Outcome>> outcomes(cases.size());
  const auto judge = [&](int worker, uint64_t i) {
    outcomes[i] =
        Judged(source, worker, cases[i], fleet.cold().Run({cases[i].input}, fleet.time_limit()));
    return true;
  };
  FirstFailure({.cases = cases.size(), .jobs = fleet.workers(), .stage = "judging"},
               OneByOne(judge), progress);
  return outcomes;
}

double ShortCutoff(const Fleet& fleet, double passing_seconds) {
  return std::min(fleet.time_limit(), 0.03 + 3 * passing_seconds);
}

}  // namespace sharklab
