#pragma once

#include "cli/arguments.h"
#include "report/terminal.h"
#include "stress/result.h"

namespace sharklab {

// `stress custom`, up to its result.
StressResult StressCustom(const Arguments& arguments, Terminal& terminal);

}  // namespace sharklab
