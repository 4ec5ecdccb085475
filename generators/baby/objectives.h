#pragma once

#include <array>

#include "generators/catalog.h"
#include "problems/baby/board.h"

namespace sharklab::baby {

extern const std::array<Objective<Board>, 4> kObjectives;

}  // namespace sharklab::baby
