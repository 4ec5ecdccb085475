#pragma once

#include "base/progress.h"
#include "core/problem.h"
#include "explain/fix/effect.h"
#include "explain/patterns.h"
#include "stress/result.h"

// The search for a small edit that mends a program, and else for the place of its fault.
namespace sharklab {

struct FixRequest {
  ProgramOptions options;  // as the program was built with
  SearchOptions inputs;    // of the run that found the failure
  double seconds = 0;
  int jobs = 1;
};

// Lines of the source, and what they become.
struct Hunk {
  int line = 0;
  std::string before;
  std::string after;
  // These two are given where lines are only added.
  std::string line_above;
  std::string line_below;
};

struct Fix {
  std::vector<Hunk> hunks;
  std::string patch;    // for the file's own bytes
  uint64_t passed = 0;  // cases, besides the failing one
};

// A change that cures some cases and breaks none.
struct PartialFix {
  std::vector<Hunk> hunks;
  fix::Effect effect;
};

struct SuspectLine {
  int line = 0;
  std::string text;
  // How many of the watched cases reach it, of each kind.
  size_t failing = 0;
  size_t all_failing = 0;
  size_t passing = 0;
  size_t all_passing = 0;
  std::optional<fix::Effect> best_edit;  // if any helps
  bool output_depends_on_it = false;
  bool in_crash = false;  // a traceback or a sanitizer names it
  bool overflows = false;
};

struct FixResult {
  std::vector<Fix> fixes;  // the smallest first
  // These two are for a search that found no fix.
  std::optional<PartialFix> partial;
  std::vector<SuspectLine> suspects;  // the likeliest first
  Patterns patterns;
  uint64_t tried = 0;
  bool cut_short = false;
  bool needs_another_method = false;  // if there is no fix, since its cost grows too quickly
  std::string why_stopped;            // why the search could not go on, if it could not
};

bool CanLookForFixes(const Problem& problem, const Executor& culprit);

// The program's file is only read. An interrupt ends the search with what it has.
FixResult LookForFixes(const Problem& problem, const Subject& culprit, const Finding& finding,
                       const FixRequest& request, const ProgressSink& progress);

}  // namespace sharklab
