#pragma once

#include <vector>

#include "generators/catalog.h"
#include "problems/baby/board.h"

namespace sharklab::baby {

// The built-in suite: corner cases, smallest first, then worst cases.
std::vector<NamedBoard<Board>> Suite();

}  // namespace sharklab::baby
