#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "runner/ending.h"
#include "runner/fleet.h"

namespace sharklab {

// A user's generator, reference, checker or validator. Its failure is an Error that names it, and
// never a verdict on the solution.
class Helper {
 public:
  Helper(std::string role, Program program, int workers);

  // "the generator 'gen.py'".
  std::string Title() const;
  Fleet& fleet() { return fleet_; }

  // One run, warm if it can be. An outcome that `believe` refuses is that of a cold run.
  Outcome Run(int worker, const Job& job, bool (*believe)(const Outcome&));
  Outcome RunCold(const Job& job) { return fleet_.cold().Run(job, fleet_.time_limit()); }

  // What a cold run prints. Throws its Fault unless it ends well.
  std::string ColdOutput(const Job& job, const std::string& when);

  // `when` completes the sentence, as in "with arguments 7".
  Error Fault(const Outcome& outcome, const std::string& when) const;

 private:
  std::string role_;
  Fleet fleet_;
};

inline bool EndedWell(const Outcome& outcome) {
  return outcome.verdict == Verdict::kAC && outcome.exit_code == 0 &&
         !ShowsUncaughtException(outcome.err);
}

// "with the arguments '7 100'".
std::string WithArguments(const Job& call);

// The line of stderr that says most; empty if there is none.
std::string TellingLine(std::string_view err);

}  // namespace sharklab
