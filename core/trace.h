#pragma once

#include <string>
#include <vector>

#include "core/executor.h"
#include "core/input_part.h"

// What a program's tracer has seen of one run.
namespace sharklab {

struct TracedValue {
  enum Shape { kSingle, kList, kGrid };

  Shape shape = kSingle;
  CellRows rows;
  bool goes_on = false;  // it has more cells than these

  bool operator==(const TracedValue&) const = default;
};

struct TracedVariable {
  std::string name;
  int identity = 0;  // tells apart those of one name
  TracedValue value;
};

// A line has run.
struct TraceEvent {
  enum Kind {
    kStatement,
    kCall,       // the line starts a function
    kLoop,       // it starts a loop
    kRound,      // and then each of its rounds
    kUnwatched,  // it has run so often that it is watched no more
  };

  Kind kind = kStatement;
  int line = 0;
  std::vector<TracedVariable> variables;  // that it may have changed
};

struct TracedRun {
  std::vector<TraceEvent> events;
  bool cut_short = false;  // the program went on unwatched
  Outcome outcome;         // with the program's own output
};

}  // namespace sharklab
