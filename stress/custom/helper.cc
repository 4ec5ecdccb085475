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

Error Helper::Fault(const Outcome& outcome, const std::string& when) const {
  const std::string cause = outcome.verdict == Verdict::kAC
                                ? fmt::format("exit code {}", outcome.exit_code)
                            : outcome.verdict == Verdict::kOLE
                                ? outcome.reason + ", which is the most that sharklab takes"
                                : outcome.reason;
  const std::string said = TellingLine(outcome.err);
  return Error{fmt::format("{} failed {}: {}{}", Title(), when, cause,
                           said.empty() ? "" : "; it said " + Quoted(said, 300))};
}

std::string WithArguments(const Job& call) {
  return "with the arguments " + Quoted(Join(call.arguments, " "));
}

std::string TellingLine(std::string_view err) {
  const std::vector<std::string_view> lines = Lines(Trim(err));
  for (const std::string_view line : lines) {
    // These put the cause first and a trace after it.
    if (line.starts_with("Exception in thread") || line.starts_with("Error") ||
        Contains(line, "panicked at")) {
      return std::string(line);
    }
  }
  return lines.empty() ? "" : std::string(Trim(lines.back()));
}

}  // namespace sharklab
