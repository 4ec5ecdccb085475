#pragma once

#include "cli/arguments.h"
#include "problems/problems.h"
#include "report/terminal.h"

// The parts of a request that several commands share.
namespace sharklab {

// The flags that say how PROGRAM is built and limited.
inline const std::vector<std::string> kProgramFlags = {"lang",     "time-limit", "memory-limit",
                                                       "sanitize", "compiler",   "flags"};

// The flags that say how a problem that is not built in makes its inputs, and how it judges
// outputs.
inline const std::vector<std::string> kInputFlags = {"spec",      "gen",     "gen-args",
                                                     "validator", "samples", "draft"};
inline const std::vector<std::string> kJudgingFlags = {"ref",         "checker", "interactor",
                                                       "convention",  "exact",   "tolerance",
                                                       "ignore-case", "entry",   "any-order"};

// `own`, then those and the limits.
std::vector<std::string_view> WithProblemFlags(std::vector<std::string_view> own);

// `sample` is a file or folder of inputs that the command was given, if any.
ProblemRequest ProblemRequestOf(const Arguments& arguments, std::optional<std::string> sample = {});
// One for each pairing of a --compiler with a --flags.
std::vector<ProgramOptions> EachProgramOptionsOf(const Arguments& arguments);
// For a command that takes only one.
ProgramOptions ProgramOptionsOf(const Arguments& arguments);
// The seed is drawn if it was not given.
SearchOptions SearchOptionsOf(const Arguments& arguments);

// Shows the spec if one was drafted. Throws an Error if none would fit.
void TellOfADraft(const Problem& problem, Terminal& terminal);

// Where findings go unless --out says: sharklab-out, but never inside a package.
fs::path FindingsFolderOf(const Arguments& arguments);

// Runs the tasks side by side, with the builds of the helpers that judging needs, and if
// `generates` those that make and answer inputs.
void BuildTogether(const Problem& problem, bool generates, std::vector<std::function<void()>> tasks,
                   int jobs, const ProgressSink& progress);

}  // namespace sharklab
