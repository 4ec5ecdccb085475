#pragma once

#include "generators/choices/procedure.h"
#include "problems/assemble.h"
#include "problems/helper_set.h"
#include "problems/package_tests.h"

namespace sharklab {

// Gives a problem that is not built in its domain, its shapes and its trial inputs.
void AddTextInputs(const Package& package, const CustomParts& parts,
                   std::shared_ptr<choices::Procedure> spec, const std::vector<StoredTest>& tests,
                   HelperSet& helpers, Problem& problem);

}  // namespace sharklab
