#pragma once

#include "generators/catalog.h"
#include "problems/teen/board.h"

namespace sharklab::teen {

extern const Catalog<Board> kCatalog;

}  // namespace sharklab::teen
