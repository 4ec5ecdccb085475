#pragma once

#include "explain/fix/fixes.h"
#include "explain/fix/line_coverage.h"

namespace sharklab::fix {

// What is known against a program's lines.
struct LineEvidence {
  struct EditEffect {
    int line = 0;
    int cost = 0;
    Effect effect;
  };

  std::vector<EditEffect> edits;
  LineCoverage coverage;
  std::vector<int> crash_lines;  // the innermost first
  std::optional<int> overflow_line;
};

// From 0 for an edit that cures nothing, to 1 for one that cures all and breaks nothing.
double PromiseOf(const Effect& effect);

// Every line that anything speaks against, the likeliest first.
std::vector<SuspectLine> RankSuspects(const LineEvidence& evidence, std::string_view source);

}  // namespace sharklab::fix
