#include "runner/build/builder.h"

#include <unistd.h>

#include <algorithm>

#include <fmt/core.h>

#include "base/files.h"
#include "base/names.h"
#include "runner/build/local_files.h"
#include "runner/build/source_build.h"
#include "runner/build/source_text.h"
#include "runner/build/user_source.h"
#include "runner/cold_executor.h"
#include "runner/languages/choice.h"

namespace sharklab {
namespace {

Program Executable(const BuildRequest& request) {
  std::string start(4, '\0');
  start.resize(std::max<ssize_t>(0, read(OpenForReading(request.path).get(), start.data(), 4)));
  const bool binary = start == "\177ELF";
  if (!binary && !start.starts_with("#!")) {
    throw Error(fmt::format(
        "cannot tell the language of {}. If it is one of {}, give it the usual extension, or for a "
        "solution pass --lang with that name. For any other, "
        "name its compiled executable, or give it a first line such as '#!/usr/bin/env perl' and "
        "run: chmod +x {}. Or add the language in sharklab.toml",
        Quoted(request.path), Join(NamesOf(Languages()), ", "), ShellWord(request.path)));
  }
  if (access(request.path.c_str(), X_OK) != 0) {
    throw Error(Quoted(request.path) + " is not executable; run: chmod +x " +
                ShellWord(request.path));
  }
  return {.name = request.path,
          .command = {fs::absolute(request.path)},
          .limits = LimitsOf(request, {}),
          .most_output = request.most_output,
          .native = binary};
}

// Finds out, by running it, whether a source that seems to open local files really does.
class FileTrial {
 public:
  FileTrial(BuildRequest request, const Language& language, const Toolchain& toolchain,
            const std::string& source)
      : request_(std::move(request)), language_(language), toolchain_(toolchain), source_(source) {
    request_.options.sanitize = request_.options.warm = false;
    if (trial_inputs_.empty()) trial_inputs_ = {Input::Of(Text{"1\n"})};
  }

  Redirection Needed() const {
    // Whatever these runs write stays in their scratch folder.
    Redirection trial{.stdout_to = "stdout.out"};
    const std::string unserved = RedirectLocalFiles(source_, *language_.syntax, trial).source;
    trial.reads = true;
    const std::string served = RedirectLocalFiles(source_, *language_.syntax, trial).source;

    std::vector<Outcome> runs = Runs(unserved);
    bool reads = false;
    if (served != unserved && std::ranges::none_of(runs, &Outcome::read_stdin)) {
      std::vector<Outcome> with = Runs(served);
      reads = ServingHelps(runs, with);
      if (reads) runs = std::move(with);
    }
    const bool writes =
        std::ranges::any_of(runs, [](const Outcome& run) { return !run.answer_file.empty(); });
    return {reads, writes ? "/dev/stdout" : ""};
  }

 private:
  // None if the text does not compile.
  std::vector<Outcome> Runs(const std::string& text) const {
    std::vector<Outcome> runs;
    try {
      ColdExecutor executor(BuildSource(request_, language_, toolchain_, text));
      for (const Input& trial_input : trial_inputs_) {
        const Outcome& run = runs.emplace_back(executor.RunOne({trial_input}, {}));
        if (run.verdict == Verdict::kTLE || (run.read_stdin && !run.out.empty())) break;
      }
    } catch (const CompileError&) {
      return {};
    }
    return runs;
  }

  static bool ServingHelps(const std::vector<Outcome>& without, const std::vector<Outcome>& with) {
    // The file's name may be all that keeps the original from compiling.
    if (with.empty() || without.empty()) return !with.empty();
    const auto alike = [](const Outcome& one, const Outcome& other) {
      return one.verdict == other.verdict && one.out == other.out && one.verdict != Verdict::kTLE;
    };
    const auto all = [](const std::vector<Outcome>& runs, Verdict verdict) {
      return std::ranges::count(runs, verdict, &Outcome::verdict) == std::ssize(runs);
    };
    const bool breaks_it = all(without, Verdict::kAC) && all(with, Verdict::kRE);
    return !breaks_it && !std::ranges::equal(without, with, alike);
  }

  BuildRequest request_;
  std::vector<Input> trial_inputs_ = *request_.trial_inputs;
  const Language& language_;
  const Toolchain& toolchain_;
  const std::string& source_;
};

Program BuildAsAsked(const Language& language, const BuildRequest& request) {
  const Syntax& syntax = *language.syntax;
  const std::string source =
      request.options.text ? *request.options.text : ReadSource(request.path, syntax);
  const Toolchain toolchain(
      language, request.options.draft && language.native ? std::nullopt : request.options.compiler);
  Redirected adapted{source};
  if (request.serve_local_files &&
      RedirectLocalFiles(source, syntax, {true, "/dev/stdout"}).line > 0) {
    adapted = RedirectLocalFiles(source, syntax,
                                 FileTrial(request, language, toolchain, source).Needed());
  }
  Program program = BuildSource(request, language, toolchain, adapted.source);
  program.source = SourceOf(request, language, toolchain, adapted.source, program);
  if (adapted.line == 0) return program;
  program.serves_local_files = true;
  program.notes.push_back(
      fmt::format("{}:{} uses a local file, which was served here but does not exist on the judge: "
                  "use standard input and output before submitting",
                  request.path, adapted.line));
  return program;
}

// A function in a class is built as on LeetCode.
Program BuildIn(const Language& language, BuildRequest request) {
  ProgramOptions& options = request.options;
  if (options.entry && options.more_sources.empty())
    request.function =
        EntryIn(language, ReadSource(request.path, *language.syntax), *options.entry, request.path);
  if (!request.function || request.function->class_name.empty())
    return BuildAsAsked(language, request);
  const CallAdapter& calls = *language.calls;
  if (!options.language && !calls.dialect_of_classes.empty())
    options.language = calls.dialect_of_classes;
  try {
    return BuildAsAsked(language, request);
  } catch (const CompileError& error) {
    if (options.compiler || calls.compiler_of_classes == nullptr) throw;
    options.compiler = calls.compiler_of_classes(error.messages);
    if (options.compiler->empty() || !FindOnPath(*options.compiler)) throw;
  }
  return BuildAsAsked(language, request);
}

// If neither language takes the file, the errors are those of the first.
Program BuildInEither(const LanguageChoice& choice, const BuildRequest& request) {
  try {
    return BuildIn(*choice.language, request);
  } catch (const CompileError& first) {
    if (choice.second == nullptr) throw;
    try {
      return BuildIn(*choice.second, request);
    } catch (const CompileError&) {
      throw CompileError{first.hint, first.messages};
    }
  }
}

}  // namespace

bool CanSanitize(const BuildRequest& request) {
  const std::optional<std::string>& named = request.options.language;
  const Language* const language = named ? &LanguageNamed(*named) : LanguageOfFile(request.path);
  return language != nullptr && !language->sanitizer_flags.empty();
}

Program Build(const BuildRequest& request, const ProgressSink& progress) {
  progress({"building " + request.path + (request.options.sanitize ? " with sanitizers" : "")});
  if (request.options.sanitize && !CanSanitize(request))
    throw Error("--sanitize needs C or C++ source");
  const LanguageChoice choice =
      ChooseLanguage(request.path, request.options, RulesIn(request.judge));
  if (choice.language == nullptr) {
    if (!request.options.compiler && request.options.flags.empty()) return Executable(request);
    throw Error("--flags and --compiler need source, and " + Quoted(request.path) + " is not");
  }
  Program program = BuildInEither(choice, request);
  if (!choice.note.empty()) program.notes.push_back(choice.note);
  return program;
}

}  // namespace sharklab
