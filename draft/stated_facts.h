#pragma once

#include "draft/statement/placing.h"
#include "draft/values/facts.h"

namespace sharklab::draft {

// Adds what the constraint says of the columns. False if some of it is about none of them.
bool AddFacts(const Constraint& constraint, const Placing& placing, const Table& table,
              std::vector<Facts>& facts);

}  // namespace sharklab::draft
