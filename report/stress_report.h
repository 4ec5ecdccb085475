#pragma once

#include <string>

#include "report/terminal.h"
#include "stress/result.h"

namespace sharklab {

// Notes are left out of the text; they go to stderr.
std::string StressText(const StressResult& result, const Style& style);
std::string StressJson(const StressResult& result);

}  // namespace sharklab
