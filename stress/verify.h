#pragma once

#include "base/progress.h"
#include "core/problem.h"
#include "judge/judge.h"
#include "stress/guided_search.h"

namespace sharklab {

struct Verification {
  uint64_t passed = 0;
  std::optional<Case> failed;
};

struct VerifyRequest {
  SearchOptions inputs;
  double seconds = 0;
  int jobs = 1;
  GuidedSearch::Aim aim;
};

// A stress run that only asks whether the program passes: every fixed case, a number of small ones,
// and then one round of the other streams, a guided one among them. Nothing is shrunk or saved.
Verification VerifyProgram(Judge& judge, const Subject& subject, const VerifyRequest& request,
                           const ProgressSink& progress);

}  // namespace sharklab
