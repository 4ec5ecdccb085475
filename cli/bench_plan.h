#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "bench/rounds.h"
#include "cli/arguments.h"
#include "report/terminal.h"

// Turns the words of `bench` into entries and workloads.
namespace sharklab {

struct BenchPlan {
  std::string problem;
  std::string baseline;
  bool sweep = false;
  Entries entries;
  // Made one at a time, since inputs may be large.
  std::vector<std::function<Workload()>> workloads;
  std::vector<std::string> notes;
};

inline uint64_t BenchSeed(const Arguments& arguments) { return arguments.Seed().value_or(1); }

BenchPlan PlanBench(const Arguments& arguments, Terminal& terminal);

}  // namespace sharklab
