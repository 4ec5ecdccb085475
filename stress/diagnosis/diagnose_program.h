#pragma once

#include <optional>

#include "base/progress.h"
#include "runner/fleet.h"
#include "stress/diagnosis/diagnosis.h"
#include "stress/diagnosis/probe.h"
#include "stress/minimize.h"

namespace sharklab {

// Diagnoses a program by running it. Empty where the failure is not of a kind that a departure from
// the rules could cause: slowness, chance, or stray text.
std::optional<Diagnosis> DiagnoseProgram(Fleet& fleet, const ProbeKit& kit, const Failure& failure,
                                         const ProgressSink& progress);

}  // namespace sharklab
