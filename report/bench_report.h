#pragma once

#include <string>

#include "bench/result.h"
#include "report/terminal.h"

namespace sharklab {

std::string BenchText(const BenchResult& result, const Style& style);
std::string BenchJson(const BenchResult& result);

}  // namespace sharklab
