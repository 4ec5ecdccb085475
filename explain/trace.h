#pragma once

#include <optional>

#include "core/domain.h"
#include "core/trace.h"

// A run of a program as the changes to its variables.
namespace sharklab {

struct TraceChange {
  std::string name;
  int identity = 0;
  TracedValue value;
  std::optional<TracedValue> before;
};

struct TraceStep {
  TraceEvent::Kind kind = TraceEvent::kStatement;
  int line = 0;
  std::vector<TraceChange> changes;
  size_t idle_rounds = 0;  // that came just before this one, and have been left out
  size_t rounds = 0;       // if not 0, it stands for so many rounds of the loop on that line
};

struct Trace {
  std::string source;
  std::vector<TraceStep> steps;
  bool cut_short = false;
  Outcome outcome;
  std::string why_none;  // if the program could not be traced
  std::string debugger;  // a command that opens one on the same input; may be empty
};

// Each keeps only what is new. The unused end of a long array is left out.
std::vector<TraceStep> StepsOf(std::vector<TraceEvent> events);

// Without the rounds in which only the loop's own variables change.
std::vector<TraceStep> WithoutIdleRounds(const std::vector<TraceStep>& steps);

// In each run of a loop, the rounds after the first `kept` and before the last become one step.
std::vector<TraceStep> Folded(const std::vector<TraceStep>& steps, size_t kept);

// `input_file` holds the input, or is empty. Throws Interruption.
Trace TraceOf(const Executor& program, const Input& input, const std::string& input_file);

}  // namespace sharklab
