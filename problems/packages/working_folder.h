#pragma once

#include "problems/packages/package.h"

// A folder in no format, in which someone solves a problem or a contest's worth of them.
namespace sharklab {

// Gives the package the samples of `programs`, and its statement. `named` are the samples that the
// user has named, if any. With samples from cph come their limits and their judge.
void AdoptSamples(Package& package, std::span<const std::string> programs,
                  std::span<const std::string> named);

// Empty if the folder has none.
fs::path StatementIn(const fs::path& folder);

}  // namespace sharklab
