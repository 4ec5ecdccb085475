#pragma once

#include <map>
#include <set>

#include "core/probe.h"
#include "explain/fix/known_cases.h"

namespace sharklab::fix {

// Which lines the program's probe has seen run, on failing and on passing cases.
struct LineCoverage {
  struct Runs {
    size_t failing = 0;
    size_t passing = 0;
  };

  std::map<int, Runs> lines;
  Runs all;
  std::set<int> unreached;  // by the first case, which every fix must change

  // Ochiai's measure: from 0 for a line that no failing case runs, to 1 for one that they alone do.
  double SuspicionOf(int line) const;
};

// The first case must fail.
LineCoverage CoverageOf(Probe& probe, std::span<const KnownCase* const> cases);

}  // namespace sharklab::fix
