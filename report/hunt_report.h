#pragma once

#include <string>

#include "report/terminal.h"
#include "stress/hunt_result.h"

namespace sharklab {

std::string HuntText(const HuntResult& result, const Style& style);
std::string HuntJson(const HuntResult& result);

}  // namespace sharklab
