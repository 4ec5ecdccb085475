#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/limits.h"
#include "base/progress.h"
#include "core/problem.h"
#include "syntax/signatures/signature.h"

namespace sharklab {

struct Rebuild;

struct BuildRequest {
  std::string path;
  ProgramOptions options;
  JudgeLimits judge;
  size_t most_output = kMostOutput;
  bool repeatable = false;
  bool serve_local_files = true;
  // A program that mentions a local file is adapted only if that changes what it does with these.
  TrialInputs trial_inputs;
  const Rebuild* rebuild = nullptr;           // one of its language's
  std::optional<syntax::Signature> function;  // if the file is one; Build finds that out
};

// Builds a copy of the user's file, through the cache. The file itself is only read. Throws a
// CompileError if the fault is the file's.
Program Build(const BuildRequest& request, const ProgressSink& progress);

// True for source in a language that has sanitizers.
bool CanSanitize(const BuildRequest& request);

}  // namespace sharklab
