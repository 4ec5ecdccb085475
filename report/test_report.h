#pragma once

#include <string>

#include "report/terminal.h"
#include "stress/test_result.h"

namespace sharklab {

std::string TestText(const TestResult& result, const Style& style);
std::string TestJson(const TestResult& result);

}  // namespace sharklab
