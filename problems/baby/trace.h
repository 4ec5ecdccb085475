#pragma once

#include <vector>

#include "problems/baby/board.h"

namespace sharklab::baby {

struct Meal {
  std::vector<Cell> path;  // one shortest walk, from the first step to the fish
  std::vector<Cell> tied;  // all prey at that distance, in reading order
  Cell cell;
  int fish = 0;
  int shark_size = 0;  // after the meal
  int clock = 0;       // after the meal

  friend bool operator==(const Meal&, const Meal&) = default;
};

struct Trace {
  std::vector<Meal> meals;
  int answer = 0;
  int cells_visited = 0;         // by searches that each cover all the shark can reach
  int widest_level = 0;          // the most cells at one distance in any of those searches
  bool prey_walled_off = false;  // at the end
};

}  // namespace sharklab::baby
