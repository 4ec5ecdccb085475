#include "runner/cold_executor.h"

#include <algorithm>
#include <array>

#include "base/files.h"
#include "base/text.h"
#include "runner/adapters/calls.h"
#include "runner/build/local_files.h"

namespace sharklab {
namespace {

// The file that a program has written in place of printing, if there is one.
std::optional<fs::path> AnswerFileIn(const fs::path& scratch, const Program& program, bool silent) {
  constexpr std::array kOtherUses = {"log", "debug", "err", "tmp", "temp", "trace"};
  std::vector<fs::path> files;
  std::error_code gone;
  for (const fs::directory_entry& entry : fs::directory_iterator(scratch, gone)) {
    const std::string name = Lowered(entry.path().filename());
    // A program that takes NAME.in and gives NAME.out is free to print what it likes.
    const bool paired =
        entry.path().extension() == ".out" && (silent || program.serves_local_files);
    const auto in_name = [&](const char* word) { return Contains(name, word); };
    if (entry.is_regular_file(gone) &&
        (paired || (silent && std::ranges::none_of(kOtherUses, in_name)))) {
      files.push_back(entry.path());
    }
  }
  if (files.size() > 1) {
    std::erase_if(files,
                  [](const fs::path& file) { return !LooksLikeAnAnswerFile(file.native()); });
  }
  return files.size() == 1 ? std::optional(files[0]) : std::nullopt;
}

Attempt Feed(const Program& program, const Job& job, double seconds, uint32_t hash_seed) {
  const ColdRun run(program, job.arguments, seconds, hash_seed);
  Attempt attempt = run.Finish(RunToEnd(run.launch(), job.input.text(), program.most_output));
  Outcome& outcome = attempt.outcome;
  if (program.epilogue) TakeReturnedValue(outcome);
  if (outcome.verdict != Verdict::kAC || !program.working_files.empty()) return attempt;
  if (const auto file = AnswerFileIn(run.scratch(), program, Trim(outcome.out).empty())) {
    outcome.out = ReadFile(*file, program.most_output);
    outcome.answer_file = file->filename();
  }
  return attempt;
}

}  // namespace

Attempt ColdExecutor::Try(const Job& job, const RunOptions& options) const {
  const double seconds = std::min(options.cutoff, program_.limits.seconds);
  const uint32_t hash_seed = options.hash_seed ? *options.hash_seed : NewHashSeed();
  return interactor_ ? Interact(program_, *interactor_, job, seconds, hash_seed)
                     : Feed(program_, job, seconds, hash_seed);
}

Outcome ColdExecutor::RunUndisturbed(const Job& job, const RunOptions& options) const {
  // Where a sanitizer fails at random, about one start in three does. This many in a row is no
  // luck.
  constexpr int kMostFailedStarts = 20;
  int failed_starts = 0;
  bool was_killed = false;
  for (;;) {
    Attempt attempt = Try(job, options);
    if (attempt.disturbance == Disturbance::kSanitizerDidNotStart) {
      if (++failed_starts < kMostFailedStarts) continue;
      throw CannotJudge(
          program_,
          "the sanitizers crash before it starts, and this machine forbids the fixed addresses "
          "that prevent that. Allow the 'personality' system call in the container, or run "
          "'sudo sysctl vm.mmap_rnd_bits=28' outside it");
    }
    // A program that is killed twice has seen to that itself.
    const bool killed = attempt.disturbance == Disturbance::kKilledFromOutside;
    if (killed && !std::exchange(was_killed, true)) continue;
    if (attempt.helper_fault) throw HelperFault(*attempt.helper_fault);
    return std::move(attempt.outcome);
  }
}

std::optional<Rejection> ColdExecutor::Run(std::span<const Job> jobs, const RunOptions& options,
                                           const Accept& accept) {
  for (size_t index = 0; index < jobs.size(); ++index) {
    Outcome outcome = RunUndisturbed(jobs[index], options);
    if (outcome.verdict == Verdict::kAC) {
      const std::lock_guard lock(mutex_);
      usage_.Count(outcome);
    }
    if (!accept(index, outcome)) return Rejection{index, std::move(outcome)};
  }
  return std::nullopt;
}

Usage ColdExecutor::usage() const {
  const std::lock_guard lock(mutex_);
  return usage_;
}

}  // namespace sharklab
