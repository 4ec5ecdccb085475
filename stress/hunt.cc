#include "stress/hunt.h"

#include <algorithm>

#include "base/clock.h"
#include "base/interrupt.h"
#include "base/names.h"
#include "core/case_files.h"
#include "judge/judge.h"
#include "profile/starts.h"
#include "profile/worst_case.h"
#include "stress/finding_files.h"
#include "stress/result.h"

namespace sharklab {
namespace {

std::vector<Input> GivenStarts(const Problem& problem, const HuntRequest& request) {
  std::vector<Input> inputs;
  if (!request.starts) return inputs;
  for (const Case& given :
       ReadInputs(problem, *request.starts, ReadFile(*request.starts), {Origin::kFixedTest}))
    inputs.push_back(given.input);
  return inputs;
}

// Gives the result's input its answer, and a cold run unless it has failed one.
void Confirm(Judge& judge, Executor& program, HuntResult& result) {
  std::optional<Outcome>& cold = result.program->cold;
  try {
    const std::optional<Case> given = judge.ColdCase(result.input);
    if (!given) return;
    if (given->answered) result.answer = given->answer;
    if (cold) return;
    const Outcome outcome = judge.RunCold(program, *given);
    if (outcome.verdict == Verdict::kAC || judge.MayBlame({*given, outcome})) cold = outcome;
  } catch (const Interruption&) {
    if (!result.answer) result.notes.emplace_back(note::Remark::kHuntInterrupted);
  } catch (const Error& error) {
    result.notes.emplace_back(note::Skipped{note::Skipped::kColdRun, error.what()});
  }
}

HuntResult Saved(const Problem& problem, const HuntRequest& request, HuntResult result) {
  constexpr size_t kLongestShown = 4096;
  result.interrupted = Interrupted();
  if (!request.folder && result.input.text().size() <= kLongestShown) return result;
  try {
    // Unasked, it is not filed among the findings that every later run tries first.
    result.saved_as =
        SaveFinding(request.folder.value_or(request.spare_folder),
                    request.folder ? problem.findings.name : "hunt", result.input, result.answer);
  } catch (const std::runtime_error& error) {
    result.notes.emplace_back(note::Skipped{note::Skipped::kSaving, error.what()});
  }
  return result;
}

}  // namespace

int SizeToHunt(const Problem& problem, const HuntRequest& request) {
  const SizeRange sizes = request.sizes.value_or(problem.shapes.sizes);
  CheckSizes(sizes, problem.shapes.sizes);
  return sizes.high;
}

HuntResult Hunt(const Problem& problem, const HuntRequest& request, const ProgressSink& progress) {
  if (problem.shapes.objectives.empty()) {
    throw Error(problem.name + " has nothing to maximize but time; name a PROGRAM to time");
  }
  const int size = SizeToHunt(problem, request);
  const Objective<Input>& objective =
      FindByName(problem.shapes.objectives, "quantity", request.objective);
  HuntResult result{problem.name, problem.input_noun, request.objective,
                    std::string(objective.unit)};
  result.seed = request.plan.seed;
  const std::vector<Input> starts = GivenStarts(problem, request);
  const auto start = [&](Random& random) {
    return starts.empty() ? objective.start(random, size) : random.Pick(starts);
  };
  const AnnealResult annealed = AnnealInRounds(
      {start, objective.mutate, objective.score, objective.first_round}, request.plan, progress);
  result.input = objective.finish(annealed.best.value);
  result.score = annealed.best.score;
  result.rounds = annealed.round + 1;
  result.tried = annealed.tried;
  result.seconds = annealed.seconds;
  if (objective.confirm(result.input) != result.score) {
    throw Error("the reference does not confirm the score of this input:\n" + result.input.text());
  }
  result.answer = Judge(problem).FinalCase(result.input).answer;
  return Saved(problem, request, std::move(result));
}

HuntResult HuntTime(const Problem& problem, const Subject& subject, const HuntRequest& request,
                    const ProgressSink& progress) {
  HuntResult result{problem.name, problem.input_noun, request.objective, "nanoseconds"};
  result.seed = request.plan.seed;
  TimedProgram& timed = result.program.emplace(TimedProgram{subject.name});
  if ((timed.compile_error = subject.compile_error)) return result;

  Executor& program = *subject.executor;
  problem.inputs->NeedChanges();
  // The reference must leave the hunt most of its time.
  Judge judge(problem, {}, std::max(1.0, request.plan.seconds / 2));
  const std::vector<Input> starts =
      request.starts
          ? GivenStarts(problem, request)
          : LikelySlowInputs(problem, request.sizes, result.seed, request.plan.jobs, progress);
  const Stopwatch clock;
  const AnnealPlan& plan = request.plan;
  const WorstCase worst = FindWorstCase(judge, program, starts,
                                        {.seed = plan.seed,
                                         .rounds = plan.rounds,
                                         .seconds = plan.seconds,
                                         .seconds_for_starts = plan.seconds,
                                         .jobs = plan.jobs},
                                        progress);
  if (!worst.error.empty())
    result.notes.emplace_back(note::Skipped{note::Skipped::kRestOfHunt, worst.error});
  result.input = worst.input;
  result.score = worst.nanoseconds;
  result.rounds = worst.rounds;
  result.tried = worst.tried;
  result.seconds = clock.Seconds();
  if (worst.failure) {
    timed.cold = worst.failure->outcome;
    timed.slowness = StudySlowness(judge, program, *worst.failure, result.notes, progress);
  }
  progress({"confirming"});
  Confirm(judge, program, result);
  timed.limits = program.usage().limits;
  if (!judge.ChecksOutputs()) result.notes.emplace_back(note::Remark::kNoReference);
  const Origin origin = result.input.origin();
  if (result.verdict() != Verdict::kAC && origin.is_guess())
    result.notes.emplace_back(note::FindingIsAGuess{origin, result.answer.has_value()});
  for (const Notes& more : {problem.notes, program.notes(), judge.notes()})
    Append(result.notes, more);
  return Saved(problem, request, std::move(result));
}

}  // namespace sharklab
