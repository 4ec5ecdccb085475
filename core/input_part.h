#pragma once

#include <string>
#include <vector>

namespace sharklab {

using CellRows = std::vector<std::vector<std::string>>;  // by row

// A named piece of an input.
struct InputPart {
  enum Shape { kValue, kList, kGrid, kTree, kGraph };

  Shape shape = kValue;
  std::string name;
  CellRows rows;  // one of a value or a list; of a tree or a graph, one for each edge
  int first_vertex = 1;
  int vertices = 0;
  bool directed = false;
};

}  // namespace sharklab
