#pragma once

#include "explain/fix/faulty_program.h"
#include "explain/known_case.h"

namespace sharklab::fix {

// The finding, then fresh cases and neighbours of the failing ones, the shortest first.
std::vector<KnownCase> CasesAround(const FaultyProgram& faulty, const Failure& finding);

// The same cases for another program. One that fails comes first, if any does.
std::vector<KnownCase> RunAgain(const FaultyProgram& faulty, std::span<const KnownCase> cases);

std::vector<Failure> FailuresAmong(std::span<const KnownCase> cases);

}  // namespace sharklab::fix
