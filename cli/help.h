#pragma once

#include <string>

#include "cli/commands.h"

namespace sharklab {

std::string UsageLine(const Command& command);
std::string GeneralHelp();
std::string CommandHelp(const Command& command);

}  // namespace sharklab
