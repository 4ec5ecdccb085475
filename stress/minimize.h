#pragma once

#include "base/progress.h"
#include "runner/fleet.h"
#include "stress/case_source.h"

namespace sharklab {

struct Failure {
  Case given;
  Outcome outcome;  // of a cold run under the full limits
  bool minimal = false;
  bool merely_slow = false;       // smaller inputs are slow too, but finish
  std::optional<Outcome> unlike;  // a rerun that went differently, if one did
};

// The simplest failure with the same verdict that can be found from this one in that time.
Failure Minimize(Fleet& fleet, CaseSource& source, Failure found, double most_seconds,
                 const ProgressSink& progress);

}  // namespace sharklab
