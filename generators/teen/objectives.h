#pragma once

#include <array>

#include "generators/catalog.h"
#include "problems/teen/board.h"

namespace sharklab::teen {

extern const std::array<Objective<Board>, 2> kObjectives;

}  // namespace sharklab::teen
