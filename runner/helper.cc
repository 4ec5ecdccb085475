#include "runner/helper.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text.h"
#include "runner/build/source_text.h"
#include "runner/ending.h"
#include "runner/languages/language.h"
#include "runner/subject.h"

namespace sharklab {
namespace {

struct RoleRules {
  std::string_view name;
  bool reads_input;                  // if not, a file that it opens is meant as it is
  std::vector<int> good_exit_codes;  // empty if its caller reads them
  std::string_view afterword;
};

const RoleRules& RulesOf(HelperRole role) {
  static const std::array<RoleRules, 5> kRules = {{
      {"generator", false, {0}},
      {"reference", true, {0}},
      // 42 is how Kattis validators accept.
      {"validator", true, {0, 42}, ". Either that input or the validator is wrong"},
      {"checker", false, {}},
      {"interactor", false, {}},
  }};
  return kRules[static_cast<size_t>(role)];
}

std::string TitleOf(HelperRole role, const std::string& name) {
  return fmt::format("the {} {}", RulesOf(role).name, Quoted(name));
}

}  // namespace

std::optional<std::string> ShortHelperWithMain(const std::string& path) {
  const Language* const language = LanguageOfFile(path);
  if (language == nullptr || language->with_helper_main == nullptr || !fs::is_regular_file(path))
    return std::nullopt;
  std::string text = language->with_helper_main(ReadSource(path, *language->syntax));
  return text.empty() ? std::nullopt : std::optional(std::move(text));
}

std::shared_ptr<Helper> Helper::Of(
    HelperRole role, SourceFile source, const ProgramOptions& solution, TrialInputs trial_inputs,
    int workers, const std::function<std::shared_ptr<Executor>(Program)>& run_with) {
  constexpr double kLeastSeconds = 10;
  constexpr int64_t kLeastBytes = 2048 * kMegabyte;
  source.options.seconds =
      std::max(source.options.seconds.value_or(kLeastSeconds), 5 * solution.seconds.value_or(0));
  source.options.memory_bytes = std::max(kLeastBytes, 2 * solution.memory_bytes.value_or(0));
  const bool has_files = !source.options.working_files.empty();
  source.options.warm = solution.warm && !run_with && role != HelperRole::kInteractor;
  source.options.quick_build = role != HelperRole::kReference && fs::is_regular_file(source.path) &&
                               Contains(ReadFile(source.path), "testlib.h");
  if (role == HelperRole::kChecker || role == HelperRole::kInteractor)
    source.options.text = ShortHelperWithMain(source.path);
  const BuildRequest request{
      .path = source.path,
      .options = source.options,
      .judge = {.rules = source.rules},
      .most_output = kMostTextBytes,
      .repeatable = true,
      .serve_local_files = RulesOf(role).reads_input && !run_with && !has_files,
      .trial_inputs = std::move(trial_inputs)};
  const std::string title = TitleOf(role, source.path);
  if (!fs::exists(source.path)) throw Error(title + " does not exist");
  return std::make_shared<Helper>(role, source.path, [=] {
    try {
      Program program = Build(request, IgnoreProgress);

      program.answers_by_exit_code = RulesOf(role).good_exit_codes.size() != 1;
      // testlib sets aside 12 MB to read a checker's files.
      program.poisoned = role != HelperRole::kChecker && role != HelperRole::kValidator;
      return run_with ? run_with(std::move(program)) : ExecutorFor(std::move(program), workers);
    } catch (const Error& error) {
      throw Error(title + " cannot be run: " + error.what());
    } catch (const CompileError& error) {
      throw Error(fmt::format("{} does not compile. {}\n{}", title, error.hint,
                              Printable(Trim(error.messages), 2000)));
    }
  });
}

std::optional<Rejection> Helper::Run(std::span<const Job> jobs, const RunOptions& options,
                                     const Accept& accept) {
  std::optional<Rejection> rejection =
      unchecked().Run(jobs, options, [&](size_t index, const Outcome& outcome) {
        return EndedWell(outcome) && accept(index, outcome);
      });
  if (!rejection || EndedWell(rejection->outcome)) return rejection;
  const Job& job = jobs[rejection->index];
  throw Fault(rejection->outcome,
              job.input.empty() ? WithArguments(job) : "on " + job.input.Describe(),
              rejection->index);
}

std::string Helper::Title() const { return TitleOf(role_, name()); }

bool Helper::EndedWell(const Outcome& outcome) const {
  // An uncaught exception exits with 1, which must not pass for a checker's verdict.
  const std::vector<int>& good = RulesOf(role_).good_exit_codes;
  return outcome.verdict == Verdict::kAC && !outcome.uncaught_exception &&
         (good.empty() || std::ranges::count(good, outcome.exit_code) > 0);
}

HelperFault Helper::Fault(const Outcome& outcome, const std::string& when, size_t job) const {
  std::string cause = outcome.reason;
  // A run that is cut off before its limit has no reason.
  if (outcome.verdict == Verdict::kTLE && cause.empty()) cause = "it was too slow to wait for";
  if (outcome.verdict == Verdict::kOLE) cause += ", which is the most that sharklab takes";
  if (outcome.verdict == Verdict::kAC) {
    cause = outcome.exit_code == 0 && outcome.uncaught_exception
                ? "an uncaught exception"
                : fmt::format("exit code {}", outcome.exit_code);
  }
  const std::string said = LineOfTheCause(outcome.err);
  if (!said.empty()) cause += "; it said " + Quoted(said, 300);
  if (FindSign(Sign::kFileMissing, said) != nullptr) {
    cause += ". Programs run in an empty scratch folder";
  } else if (role_ != HelperRole::kInteractor && !RulesOf(role_).reads_input &&
             FindSign(Sign::kInputEnded, said) != nullptr) {
    cause += fmt::format(". A {} gets arguments, and nothing on stdin", RulesOf(role_).name);
  }
  if (program() != nullptr && program()->serves_local_files) {
    cause += ". Its local file was taken to mean the input";
  }
  return HelperFault{
      fmt::format("{} failed {}: {}{}", Title(), when, cause, RulesOf(role_).afterword),
      outcome.verdict, job};
}

std::string WithArguments(const Job& call) {
  return "with the arguments " + Quoted(Join(call.arguments, " "));
}

}  // namespace sharklab
