#include "explain/fix/edit_check.h"

#include <algorithm>

#include "base/background.h"
#include "stress/sanitizer_pass.h"
#include "stress/verify.h"

namespace sharklab::fix {
namespace {

// The program with that text, built to crash at a memory error. It is empty if there is no such
// build.
Subject Watched(const FaultyProgram& faulty, const Subject& program, std::string text) {
  const Phrasebook& book = faulty.book;
  if (book.read_guard.empty()) return program.sanitized ? program.sanitized() : Subject();
  // A #! line must stay the first.
  const size_t start = Tokens(text, *book.grammar)[0].begin;
  return faulty.Build(std::move(text.insert(start, book.read_guard)), false);
}

// An edit that takes a bound away may well give right answers here, by luck.
bool AddsAMemoryError(const FaultyProgram& faulty, const Subject& edited, const std::string& text,
                      std::span<const FixedCase> small) {
  // They are small, so this is seldom reached.
  constexpr double kMostSeconds = 10;
  const auto error_in = [&](const Subject& program, std::span<const FixedCase> cases) {
    return FirstCrash(program, cases, kMostSeconds, faulty.jobs, IgnoreProgress);
  };
  try {
    const Subject sanitized = small.empty() ? Subject() : Watched(faulty, edited, text);
    const std::optional<Failure> error =
        sanitized.executor ? error_in(sanitized, small) : std::nullopt;
    if (!error) return false;
    const Subject original = Watched(faulty, faulty.subject, faulty.text);
    return original.executor && !error_in(original, std::vector{FixedCase::Of(error->given)});
  } catch (const Error&) {
    return false;  // the sanitizers cannot run here, which says nothing against the edit
  }
}

// Whether more numbers after the end of an input change what it prints.
bool ReadsOn(Executor& program, std::span<const FixedCase> small) {
  constexpr size_t kCases = 6;
  constexpr double kCutoff = 0.5;
  const auto output = [&](const std::string& text) {
    return program.RunOne({Input::Of(Text{text})}, {.cutoff = kCutoff, .provisional = true}).out;
  };
  return std::ranges::any_of(small.first(std::min(kCases, small.size())),
                             [&](const FixedCase& fixed) {
                               const std::string text = fixed.load(0).input.text();
                               return output(text) != output(text + "97 89 83\n79 73 71\n");
                             });
}

// A loop that runs once more may happen to do good with what it fails to read. A program that reads
// to the end of its input in any case is left alone.
bool ReadsPastTheInput(const FaultyProgram& faulty, const Subject& edited,
                       std::span<const FixedCase> small) {
  return !faulty.program().in_dialogue && !faulty.program().epilogue &&
         ReadsOn(*edited.executor, small) && !ReadsOn(*faulty.subject.executor, small);
}

std::vector<int> ChangedLines(std::string_view before, std::string_view after) {
  const std::vector<std::string_view> old_lines = Lines(before);
  const std::vector<std::string_view> new_lines = Lines(after);
  std::vector<int> changed;
  for (size_t at = 0; at < new_lines.size(); ++at) {
    if (std::ranges::find(old_lines, new_lines[at]) == old_lines.end())
      changed.push_back(static_cast<int>(at) + 1);
  }
  return changed;
}

}  // namespace

EditCheck CheckEdit(const FaultyProgram& faulty, const std::vector<Change>& changes,
                    const CheckPlan& plan, const ProgressSink& progress) {
  // It runs for as long again while any stream has not had enough.
  constexpr double kStressSeconds = 1;
  progress({"checking a fix"});
  const std::string text = Applied(faulty.text, changes);
  const Subject subject = faulty.Build(text, false);
  if (!subject.executor) return {};
  if (faulty.judge.RunCold(*subject.executor, plan.failing[0]).verdict != Verdict::kAC) return {};
  if (ReadsPastTheInput(faulty, subject, plan.small)) return {};

  const Background<bool> adds_an_error(
      [&] { return AddsAMemoryError(faulty, subject, text, plan.small); });
  VerifyRequest request{.inputs = faulty.InputsOfRound(plan.round),
                        .seconds = kStressSeconds,
                        .jobs = faulty.jobs,
                        .aim = {.lines = ChangedLines(faulty.text, text)}};
  for (const Case& given : plan.failing) request.aim.inputs.push_back(given.input);
  const Verification run = VerifyProgram(faulty.judge, subject, request, [&](const Progress& part) {
    progress({"checking a fix", part.done, part.unit, part.fraction});
  });
  if (run.failed || Interrupted() || adds_an_error.Get()) return {.failed = run.failed};
  return {run.passed};
}

}  // namespace sharklab::fix
