#pragma once

#include <filesystem>

#include "base/progress.h"
#include "core/problem.h"
#include "stress/result.h"

namespace sharklab {

struct StressRequest {
  SearchOptions inputs;
  std::optional<double> seconds;  // for the whole run
  Shard shard;
  int jobs = 1;
  bool fixed_cases = true;       // the saved findings and the suite, unless the inputs are narrowed
  bool probes = true;            // whether to look inside the program
  bool finds_hot_lines = false;  // of a TLE
  std::filesystem::path findings_folder;
  FindingHooks hooks;
  std::vector<Case> first_cases;  // that run before all others, and count as saved findings
};

// Every solver but the reference.
std::vector<Subject> SolversOf(const Problem& problem);

// The problem's streams, and in `options` the literals of the programs' sources, which they favour.
std::vector<Stream> StreamsFor(const Problem& problem, std::span<const Subject> subjects,
                               SearchOptions& options);

// Runs the fixed cases cold, then those of the streams in turn, as fast as the subjects allow. The
// first failure is confirmed, shrunk and saved.
StressResult Stress(const Problem& problem, std::span<const Stream> streams,
                    std::span<const Subject> subjects, const StressRequest& request,
                    const ProgressSink& progress);

}  // namespace sharklab
