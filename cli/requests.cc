#include "cli/requests.h"

#include <random>

#include "base/names.h"
#include "base/workers.h"
#include "report/reports.h"
#include "runner/languages/language.h"

namespace sharklab {

std::vector<std::string_view> WithProblemFlags(std::vector<std::string_view> own) {
  own.insert(own.end(),
             {"time-limit", "memory-limit", "judge", "base-time-limit", "base-memory-limit"});
  for (const auto* flags : {&kInputFlags, &kJudgingFlags})
    own.insert(own.end(), flags->begin(), flags->end());
  return own;
}

ProblemRequest ProblemRequestOf(const Arguments& arguments, std::optional<std::string> sample) {
  const std::string& name = arguments.operands()[0];
  if (name != kCustom && arguments.folder().empty()) {
    for (const auto* flags : {&kInputFlags, &kJudgingFlags})
      arguments.Forbid(*flags, "unless the problem is custom or a folder");
    arguments.Forbid({"base-time-limit", "base-memory-limit"},
                     "unless the problem is custom or a folder");
  }
  if (arguments.Has("checker"))
    arguments.Forbid({"exact", "tolerance", "ignore-case", "any-order"}, "with --checker");
  if (arguments.Has("exact")) arguments.Forbid({"tolerance", "ignore-case"}, "with --exact");
  for (const std::string& generator : arguments.Texts("gen")) {
    if (generator.ends_with(".spec"))
      throw Error(Quoted(generator) + " is a spec, so pass it with --spec, not --gen");
  }
  CustomParts parts{.generators = arguments.Texts("gen"),
                    .generator_arguments = arguments.Text("gen-args"),
                    .sizes = arguments.Sizes(),
                    .spec = arguments.Text("spec"),
                    .references = arguments.Texts("ref"),
                    .validator = arguments.Text("validator"),
                    .checker = arguments.Text("checker"),
                    .interactor = arguments.Text("interactor"),
                    .entry = arguments.Text("entry"),
                    .any_order = arguments.Has("any-order"),
                    .sample = std::move(sample),
                    .solution = EachProgramOptionsOf(arguments)[0],
                    .base_seconds = arguments.Seconds("base-time-limit"),
                    .base_memory_bytes = arguments.Parsed("base-memory-limit", ParseBytes),
                    .samples = arguments.Texts("samples"),
                    .is_unnamed = arguments.is_short(),
                    .spec_is_a_draft = arguments.Has("draft"),
                    .workers = arguments.Jobs()};
  if (arguments.folder().empty()) arguments.Forbid({"samples"}, "unless the problem is a folder");
  const auto is_a_source = [](const std::string& word) { return LanguageOfFile(word) != nullptr; };
  std::copy_if(arguments.operands().begin() + 1, arguments.operands().end(),
               std::back_inserter(parts.programs), is_a_source);
  if (arguments.is_short() && parts.programs.empty()) parts.programs = {arguments.operands()[1]};
  if (arguments.is_short() && !parts.sample) parts.drafting = Drafting::kAlways;
  if (!parts.checker &&
      (arguments.Has("exact") || arguments.Has("tolerance") || arguments.Has("ignore-case"))) {
    parts.rule = {arguments.Has("exact"), arguments.Parsed("tolerance", ParseTolerance),
                  arguments.Has("ignore-case")};
  }
  if (const std::optional<std::string> judge = arguments.Text("judge"))
    parts.judge = &RulesNamed(*judge);
  if (const std::optional<std::string> convention = arguments.Text("convention")) {
    if (convention != "testlib" && convention != "kattis")
      throw UnknownName("convention", *convention, {"testlib", "kattis"});
    parts.convention = convention == "kattis" ? Convention::kKattis : Convention::kTestlib;
  }
  return {name, arguments.folder(), parts};
}

void TellOfADraft(const Problem& problem, Terminal& terminal) {
  if (!problem.draft) return;
  if (problem.draft->text.empty()) throw Error(problem.draft->why_none);
  terminal.Say("draft", DraftText(problem.draft->text));
}

fs::path FindingsFolderOf(const Arguments& arguments) {
  const bool inside =
      !arguments.folder().empty() && !arguments.is_short() &&
      *fs::current_path().lexically_relative(fs::canonical(arguments.folder())).begin() != "..";
  if (!inside) return "sharklab-out";
  const fs::path state = EnvironmentVariable("XDG_STATE_HOME");
  return (state.is_absolute() ? state : fs::path(EnvironmentVariable("HOME")) / ".local/state") /
         "sharklab";
}

void BuildTogether(const Problem& problem, bool generates, std::vector<std::function<void()>> tasks,
                   int jobs, const ProgressSink& progress) {
  if (generates)
    tasks.insert(tasks.begin(), problem.builds.to_generate.begin(),
                 problem.builds.to_generate.end());
  tasks.insert(tasks.begin(), problem.builds.to_judge.begin(), problem.builds.to_judge.end());
  RunTasks(tasks, jobs, [&] { progress({"building"}); });
}

std::vector<ProgramOptions> EachProgramOptionsOf(const Arguments& arguments) {
  ProgramOptions options{.language = arguments.Text("lang"),
                         .seconds = arguments.Seconds("time-limit"),
                         .memory_bytes = arguments.Parsed("memory-limit", ParseBytes),
                         .sanitize = arguments.Has("sanitize"),
                         .warm = !arguments.Has("cold")};
  const auto or_none = [&](const std::string& flag) {
    return arguments.Has(flag) ? arguments.Texts(flag) : std::vector<std::string>(1);
  };
  std::vector<ProgramOptions> each;
  for (const std::string& compiler : or_none("compiler")) {
    for (const std::string& flags : or_none("flags")) {
      if (!compiler.empty()) options.compiler = compiler;
      options.flags = ShellWords("flags", flags);
      each.push_back(options);
    }
  }
  return each;
}

ProgramOptions ProgramOptionsOf(const Arguments& arguments) {
  const std::vector<ProgramOptions> each = EachProgramOptionsOf(arguments);
  if (each.size() == 1) return each[0];
  throw Error(
      "only bench takes --flags or --compiler twice; give several flags as one word, as in --flags "
      "'-O0 -g'");
}

SearchOptions SearchOptionsOf(const Arguments& arguments) {
  constexpr uint64_t kShortEnoughToType = 1'000'000'000;
  return {.seed = arguments.Seed().value_or(std::random_device()() % kShortEnoughToType),
          .family = arguments.Text("family"),
          .sizes = arguments.Sizes(),
          .workload = arguments.Text("workload"),
          .exhaustive = arguments.Has("exhaustive"),
          .cases = arguments.Cases()};
}

}  // namespace sharklab
