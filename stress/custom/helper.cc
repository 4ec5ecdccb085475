#include "stress/custom/helper.h"

#include <utility>

#include <fmt/core.h>

#include "base/text.h"

namespace sharklab {

Helper::Helper(std::string role, Program program, int workers)
    : role_(std::move(role)), fleet_(std::move(program), workers) {}

std::string Helper::Title() const { return "the " + role_ + " " + Quoted(fleet_.program().name); }

Outcome Helper::Run(int worker, const Job& job, bool (*believe)(const Outcome&)) {
  Outcome last;
  fleet_.fastest(worker).FirstRejected({&job, 1}, fleet_.time_limit(),
                                       [&](size_t /*index*/, const Outcome& outcome) {
                                         last = outcome;
                                         return believe(outcome);
                                       });
  return last;
}

std::string Helper::ColdOutput(const Job& job, const std::string& when) {
  Outcome outcome = RunCold(job);
  if (!EndedWell(outcome)) throw Fault(outcome, when);
  return std::move(outcome.out);
}

Error Helper::Fault(const Outcome& outcome, const std::string& when) const {
  std::string cause = outcome.reason;
  if (outcome.verdict == Verdict::kOLE) cause += ", which is the most that sharklab takes";
  if (outcome.verdict == Verdict::kAC) {
    cause = outcome.exit_code == 0 ? "an uncaught exception"
                                   : fmt::format("exit code {}", outcome.exit_code);
  }
  const std::string said = TellingLine(outcome.err);
  if (!said.empty()) cause += "; it said " + Quoted(said, 300);
  if (Contains(said, "No such file") || Contains(said, "NoSuchFile")) {
    cause += ". Programs run in an empty scratch folder";
  } else if (role_ == "generator" &&
             (Contains(said, "EOFError") || Contains(said, "NoSuchElement"))) {
    cause += ". A generator gets its seed as an argument, and nothing on stdin";
  }
  for (const std::string& note : fleet_.program().notes) {
    if (Contains(note, "local file")) cause += ". Its local file was taken to mean the input";
  }
  return Error{fmt::format("{} failed {}: {}", Title(), when, cause)};
}

std::string WithArguments(const Job& call) {
  return "with the arguments " + Quoted(Join(call.arguments, " "));
}

std::string TellingLine(std::string_view err) {
  const std::vector<std::string_view> lines = Lines(Trim(err));
  for (const std::string_view line : lines) {
    // These put the cause first and a trace after it.
    if (line.starts_with("Exception in thread \"") || line.starts_with("Error") ||
        Contains(line, "panicked at")) {
      return std::string(line);
    }
  }
  return lines.empty() ? "" : std::string(Trim(lines.back()));
}

}  // namespace sharklab
