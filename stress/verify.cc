#include "stress/verify.h"

#include "stress/fault_finder.h"
#include "stress/guidance.h"

namespace sharklab {

Verification VerifyProgram(Judge& judge, const Subject& subject, const VerifyRequest& request,
                           const ProgressSink& progress) {
  std::vector<Stream> streams = judge.problem().inputs->Streams(request.inputs);
  Guidance guidance(judge.problem(), *subject.executor, request.inputs, request.jobs);
  if (const std::optional<Stream> guided = guidance.stream(); guided && !streams.empty()) {
    guidance.AimAt(request.aim);
    guidance.StartBuilding();
    streams.push_back(*guided);
  }
  FaultFinder finder(judge, {&subject, 1}, {}, progress);
  const uint64_t fixed = finder.RunWarm(judge.Suite(), {.jobs = request.jobs});
  // Most wrong edits fail on a small input, but perhaps only on one in hundreds. So those are
  // counted, and not left to their share of the time.
  constexpr uint64_t kSmallCases = 1000;
  constexpr double kMostSecondsOfSmallCases = 3;
  std::span<Stream> rest = streams;
  if (rest.size() > 1) {
    finder.RunStreams(
        rest.first(1),
        {.cases = kSmallCases, .seconds = kMostSecondsOfSmallCases, .jobs = request.jobs});
    rest = rest.subspan(1);
  }
  if (!finder.finding())
    finder.RunStreams(rest, {.seconds = request.seconds,
                             .jobs = request.jobs,
                             .pace = Pace::kStretching,
                             .one_round = true});
  guidance.StopBuilding();
  const std::optional<Finding>& finding = finder.finding();
  return {fixed + finder.generated_cases(),
          finding ? std::optional(finding->failure.given) : std::nullopt};
}

}  // namespace sharklab
