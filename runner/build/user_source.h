#pragma once

#include "core/program_source.h"
#include "runner/build/builder.h"
#include "runner/build/toolchain.h"

namespace sharklab {

// `text` is what was built for `request`, after any adaptation.
std::shared_ptr<const ProgramSource> SourceOf(BuildRequest request, const Language& language,
                                              const Toolchain& toolchain, std::string text,
                                              const Program& built);

}  // namespace sharklab
