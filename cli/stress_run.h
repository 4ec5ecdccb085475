#pragma once

#include "cli/arguments.h"
#include "problems/problems.h"
#include "report/programs_report.h"
#include "stress/stress.h"

// The parts of `stress` that come after its flags have been read and its programs built.
namespace sharklab {

struct StressJob {
  const Arguments& arguments;
  const ProblemRequest& opened_as;
  const Problem& problem;
  std::span<const Subject> subjects;  // all that were named
  StressRequest request;
  ProgressSink progress;
};

// Stresses `tested`, which are some of the job's subjects, and explains a finding.
StressReport StressAndExplain(const StressJob& job, std::span<const Subject> tested);

// What more can be said of a program's finding. Nothing that goes wrong here takes it away.
void LookFurther(const StressJob& job, const Subject& subject, StressReport& report);

// After a pass on a drafted spec, a glance at the inputs of its bolder twin.
void LookBeyondTheDraft(const StressJob& job, const Subject& subject, StressReport& report);

// Each of the job's subjects on the same inputs. It is in stress_programs.cc.
ProgramsReport StressPrograms(const StressJob& job);

}  // namespace sharklab
