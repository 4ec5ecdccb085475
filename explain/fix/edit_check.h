#pragma once

#include "explain/fix/faulty_program.h"

namespace sharklab::fix {

// Both are empty if the edited program does not build, or is right only by luck.
struct EditCheck {
  std::optional<uint64_t> passed;  // cases, besides the failing ones
  std::optional<Case> failed;
};

struct CheckPlan {
  std::vector<Case> failing;  // without the edit
  std::vector<FixedCase> small;
  uint64_t round = 1;  // as for InputsOfRound
};

// Builds the edited program as the judge would, and runs it on the failing cases and a short stress
// run, whose guided search is aimed at the change. On the small cases it must also have no memory
// error that the program lacked, and must not read past the input.
EditCheck CheckEdit(const FaultyProgram& faulty, const std::vector<Change>& changes,
                    const CheckPlan& plan, const ProgressSink& progress);

}  // namespace sharklab::fix
