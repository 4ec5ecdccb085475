#pragma once

#include <memory>
#include <string>

#include "core/problem.h"

namespace sharklab {

enum class HelperRole { kGenerator, kReference, kValidator, kChecker, kInteractor };

// A program's file, and how a user or a package wants it built.
struct SourceFile {
  std::string path;
  ProgramOptions options;
  const Rules* rules = nullptr;  // that it is built by, if not the default
};

// A user's program that is not on trial. It is built when it is first needed. A run that does not
// end well throws a HelperFault that names it.
class Helper : public Executor {
 public:
  Helper(HelperRole role, std::string name, std::function<std::shared_ptr<Executor>()> build)
      : role_(role), name_(std::move(name)), executor_(std::move(build)) {}

  // `solution` is how the program on trial is limited. A helper's limits only catch a runaway.
  // `run_with`, if set, takes the place of the usual warm or cold executor.
  static std::shared_ptr<Helper> Of(
      HelperRole role, SourceFile source, const ProgramOptions& solution, TrialInputs trial_inputs,
      int workers, const std::function<std::shared_ptr<Executor>(Program)>& run_with = nullptr);

  std::string name() const override { return name_; }
  std::optional<Rejection> Run(std::span<const Job> jobs, const RunOptions& options,
                               const Accept& accept) override;
  const Program* program() const override { return (*executor_)->program(); }
  Usage usage() const override { return executor_.ready() ? (*executor_)->usage() : Usage(); }

  // "the generator 'gen.py'".
  std::string Title() const;
  // For a caller that deals with a bad ending itself.
  Executor& unchecked() { return **executor_; }
  bool EndedWell(const Outcome& outcome) const;
  // `when` completes the sentence, as in "with the arguments '7'".
  HelperFault Fault(const Outcome& outcome, const std::string& when, size_t job = 0) const;

 private:
  HelperRole role_;
  std::string name_;
  Lazy<std::shared_ptr<Executor>> executor_;
};

// For a checker or an interactor that is only a function: its text with a main that speaks by
// testlib's convention.
std::optional<std::string> ShortHelperWithMain(const std::string& path);

// "with the arguments '7 100'".
std::string WithArguments(const Job& call);

}  // namespace sharklab
