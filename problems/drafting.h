#pragma once

#include "draft/draft.h"
#include "problems/packages/package.h"

namespace sharklab {

// From the package's samples and statement, and from what those programs read. Throws an Error if
// none fits.
draft::Draft DraftFor(const Package& package, std::span<const std::string> programs);

// If the samples' answers have long decimals, two right programs are unlikely to print the same.
std::optional<double> ToleranceOfSamples(const Package& package);

// Throws an Error unless it is text that can be read. Empty if the package has none.
draft::NamedText StatementOf(const Package& package);

}  // namespace sharklab
