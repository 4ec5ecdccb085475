#pragma once

#include <string>

#include "bench/comparison.h"
#include "report/terminal.h"

namespace sharklab {

std::string ComparisonText(const Comparison& comparison, const Style& style);
std::string ComparisonJson(const Comparison& comparison);

}  // namespace sharklab
