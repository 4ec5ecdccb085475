#pragma once

#include <functional>

#include "draft/layout/layout.h"

// The ways in which an unfinished layout can go on. A cost says how unusual a way is, in steps of
// about a factor of two.
namespace sharklab::draft {

struct Candidate {
  Layout layout;
  double cost = 0;
  std::vector<Stop> stops;  // one for each sample
};

// The repeats that are open, the outermost first.
std::vector<const Part*> OpenRepeats(const Layout& layout);

// Where the steps go. Most are too dear to be kept, and are never copied.
struct StepSink {
  double most_cost = 0;
  std::function<void(const Candidate&)> take;
};

// Those with one more line or repeat, or with a repeat closed, that fit the samples so far.
void StepsFrom(const Candidate& from, std::span<const Sample> samples, const StepSink& sink);

}  // namespace sharklab::draft
