#pragma once

#include <functional>

#include "draft/values/facts.h"

// Rules about many values together: of a list, of the rounds of a repeat, or of a grid.
namespace sharklab::draft {

struct ValueTraits {
  double chance_of_a_tie = 0;  // between two values, if they are picked freely
  bool bounds_vary = false;    // so that a spec cannot sort them
  bool is_an_index = false;
};

// Sorted, reversed and distinct.
void AddOrder(const Knowledge& knowledge, const Column& column, const Facts& facts,
              const std::vector<int64_t>& numbers, const ValueTraits& traits, Entry& entry);

// Whether its line is all of a repeat with a known count.
bool IsAGrid(const Column& column);

using Cells = std::vector<std::vector<int64_t>>;

// An order, symmetry, a fixed diagonal, and marks of which each grid has just one. `written` gives
// a cell as a spec writes it.
void AddRulesOfGrids(const Knowledge& knowledge, const Column& column, std::span<const Cells> grids,
                     const std::function<std::string(int64_t)>& written, Entry& entry);

}  // namespace sharklab::draft
