#pragma once

#include "draft/layout/steps.h"

// A beam search for the layouts that explain some samples. It goes through them from the top, and
// keeps the cheapest few of all the layouts that have got equally far.
namespace sharklab::draft {

struct Layouts {
  std::vector<Candidate> found;  // the cheapest first
  // If there are none: the line that the best attempt could not get past. Both count from 0.
  size_t sample = 0;
  size_t line = 0;
};

Layouts FindLayouts(std::span<const Sample> samples);

}  // namespace sharklab::draft
