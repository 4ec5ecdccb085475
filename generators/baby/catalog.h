#pragma once

#include "generators/catalog.h"
#include "problems/baby/board.h"

namespace sharklab::baby {

extern const Catalog<Board> kCatalog;

}  // namespace sharklab::baby
