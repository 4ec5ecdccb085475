#pragma once

#include <string>
#include <vector>

#include "stress/diagnosis/catch_rates.h"

namespace sharklab {

struct CatchResult {
  std::string problem;
  CatchPlan plan;
  std::vector<std::string> streams;  // the names of each row's counts
  std::vector<CatchRow> rows;
};

std::string CatchText(const CatchResult& result);
std::string CatchJson(const CatchResult& result);

}  // namespace sharklab
