#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/progress.h"
#include "runner/fleet.h"
#include "stress/case_source.h"

namespace sharklab {

// `outcome` with the answer taken into account: a clean run with a wrong output becomes WA.
Outcome Judged(CaseSource& source, int worker, const Case& given, Outcome outcome);

// One cold run under the program's full limits.
Outcome JudgeCold(Fleet& fleet, CaseSource& source, const Case& given);

// Cold runs of every case, on all workers. Those that an interrupt cut off are empty.
std::vector<std::optional<Outcome>> JudgeEach(Fleet& fleet, CaseSource& source,
                                              std::span<const Case> cases,
                                              const ProgressSink& progress);

// A time after which a run may be taken for a hang: well over `passing_seconds`, the time of a
// comparable run that ended, and never over the program's limit.
double ShortCutoff(const Fleet& fleet, double passing_seconds);

}  // namespace sharklab
