#include "stress/custom/checker.h"

#include <fcntl.h>

#include <utility>

#include <fmt/core.h>

#include "base/text.h"

namespace sharklab {
namespace {

// In place, which is many times quicker than a new file.
void Overwrite(const fs::path& path, std::string_view content) {
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  if (!file.is_open() || ftruncate(file.get(), static_cast<off_t>(content.size())) != 0) {
    throw SystemError("cannot write " + Quoted(path.native()));
  }
  WriteAll(file.get(), content, path);
}

}  // namespace

Checker::Checker(Program program, int workers) : helper_("checker", std::move(program), workers) {}

std::optional<std::string> Checker::Objection(int worker, const Case& given,
                                              std::string_view output) {
  std::optional<std::string> objection = Ask(worker, given, output);
  if (!objection) return std::nullopt;
  if (const std::optional<std::string> also = Ask(worker, given, given.expected)) {
    throw Error(
        fmt::format("{} rejects the reference's own answer to the input {}, so one of the "
                    "two is at fault; {}",
                    helper_.Title(), Quoted(given.input, 60), *also));
  }
  return objection;
}

std::optional<std::string> Checker::Ask(int worker, const Case& given, std::string_view output) {
  Job job;
  for (const std::string_view content :
       {std::string_view(given.input), output, std::string_view(given.expected)}) {
    job.arguments.push_back(files_.path() / fmt::format("{}-{}", worker, job.arguments.size()));
    Overwrite(job.arguments.back(), content);
  }
  const Outcome outcome = helper_.Run(worker, job, EndedWell);
  if (EndedWell(outcome)) return std::nullopt;
  // An uncaught exception exits with 1, which must not pass for a verdict.
  if (outcome.verdict != Verdict::kAC || outcome.exit_code > 2 ||
      ShowsUncaughtException(outcome.err)) {
    throw helper_.Fault(outcome, "on the input " + Quoted(given.input, 60) + " and the output " +
                                     Quoted(output, 60));
  }
  const std::string said = TellingLine(Trim(outcome.err).empty() ? outcome.out : outcome.err);
  return said.empty() ? "the checker gave no reason" : "the checker says: " + said;
}

}  // namespace sharklab
