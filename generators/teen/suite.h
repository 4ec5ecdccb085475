#pragma once

#include <vector>

#include "generators/catalog.h"
#include "problems/teen/board.h"

namespace sharklab::teen {

// The built-in suite: corner cases, smallest first, then worst cases.
std::vector<NamedBoard<Board>> Suite();

}  // namespace sharklab::teen
