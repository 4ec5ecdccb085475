#pragma once

#include "base/progress.h"
#include "core/problem.h"
#include "stress/result.h"

namespace sharklab {

struct TestRow {
  std::string name;
  std::string input;  // of a case that failed
  std::string expected;
  Outcome outcome;
  bool answered = true;
};

struct TestResult {
  std::string problem;
  std::string program;
  Verdict verdict = Verdict::kAC;  // the first that is not AC
  Limits limits;
  std::vector<TestRow> rows;
  // Different inputs whose output was judged, and those for which nothing could judge it.
  uint64_t compared = 0;
  uint64_t only_run = 0;
  Case first_case;
  std::optional<Failure> first_failure;  // in full
  Slowness slowness;                     // of that, if it is a TLE or an MLE
  std::optional<Profile> profile;        // if it was asked for
  std::string profiled_case;
  std::optional<CompileError> compile_error;
  bool interrupted = false;
  Notes notes;
};

struct TestRequest {
  std::vector<std::string> paths;
  int jobs = 1;
  bool profiles = false;  // its slowest case
};

// A cold run of every case in these files and folders, or with none of the problem's suite. Those
// that an interrupt cuts off are left out.
TestResult Test(const Problem& problem, const Subject& subject, const TestRequest& request,
                const ProgressSink& progress);

}  // namespace sharklab
