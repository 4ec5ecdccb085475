#pragma once

#include <span>
#include <vector>

#include "stress/diagnosis/diagnosis.h"
#include "stress/diagnosis/probe.h"

namespace sharklab {

// The simplest settings of the switches that reproduce all the evidence: single mistakes if any
// do, else pairs. Throws Interruption on an interrupt.
std::vector<Switches> Fit(std::span<const Mistake> mistakes, std::span<const Evidence> evidence);

// One entry for each set of mistakes among `fits`, with the variants that are left as its detail.
std::vector<std::vector<NamedMistake>> NameFits(std::span<const Mistake> mistakes,
                                                std::span<const Switches> fits);

}  // namespace sharklab
