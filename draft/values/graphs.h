#pragma once

#include "draft/values/facts.h"

namespace sharklab::draft {

// A repeat whose lines start with the ends of an edge.
struct Graph {
  const Part* repeat = nullptr;
  size_t vertices = 0;  // the column that counts them
  std::string text;     // such as "graph(n, m) simple connected"
  Ends edges;           // what its kind asks of the column that counts the edges
};

std::vector<Graph> GraphsIn(const Knowledge& knowledge);

}  // namespace sharklab::draft
