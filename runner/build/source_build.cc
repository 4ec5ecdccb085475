#include "runner/build/source_build.h"

#include <future>
#include <set>

#include <fmt/core.h>

#include "base/files.h"
#include "base/names.h"
#include "runner/build/cache.h"
#include "runner/build/dependencies.h"
#include "runner/build/dialects.h"
#include "runner/build/flag_paths.h"
#include "runner/build/precompiled.h"
#include "runner/ending.h"
#include "runner/machine.h"

namespace sharklab {
namespace {

// In a build: the dialect that it took, where that is not the usual one, and the note on that.
constexpr const char* kDialectFile = ".dialect";
constexpr const char* kNoteFile = ".note";

std::vector<std::string> OwnedWords(std::string_view text) {
  const std::vector<std::string_view> words = Words(text);
  return {words.begin(), words.end()};
}

// A cached folder of files that serve every program. Throws an Error if the step fails.
fs::path CompiledOnce(const Toolchain& toolchain, const EmbeddedFiles& files,
                      const std::string& step) {
  std::string recipe = toolchain.identity() + step;
  for (const auto& file : files) recipe += file.second;
  return CachedFolder(recipe, [&](const fs::path& folder) {
    for (const auto& file : files) ReplaceFile(folder / file.first, file.second);
    if (const auto messages = toolchain.RunStep(step, folder)) throw Error(*messages);
    return std::vector<fs::path>();
  });
}

class SourceBuild {
 public:
  SourceBuild(const BuildRequest& request, const Language& language, Toolchain toolchain,
              std::string text)
      : request_(request),
        language_(language),
        toolchain_(std::move(toolchain)),
        rules_(RulesIn(request.judge).For(language.judged_as)),
        dialects_(DialectsFor(language, rules_, request.options)),
        flags_(WithAbsolutePaths(request.options.flags, language.path_flags)),
        source_{.text = std::move(text),
                .home = fs::absolute(request.path).parent_path(),
                .file_name = fs::path(request.path).filename(),
                .header_folders = request.options.header_folders,
                .more_sources = request.options.more_sources,
                .rules = &RulesIn(request.judge)},
        program_{.name = request.path,
                 .language = language.name,
                 .copy_name = fmt::format("Main{}", Words(language.extensions).front()),
                 .environment = toolchain_.environment(),
                 .limits = LimitsOf(request, language.judged_as),
                 .most_output = request.most_output,
                 .native = language.native,
                 .sanitized = request.options.sanitize,
                 .repeatable = request.repeatable} {}

  Program Run() {
    program_.environment.emplace_back("LC_ALL=C.UTF-8");
    if (request_.function) AddMain(*request_.function);
    toolchain_.Define("memory", std::to_string(program_.limits.memory_bytes / kMegabyte));
    const std::string cannot_run =
        language_.prepare == nullptr ? "" : language_.prepare(source_, toolchain_, program_);
    toolchain_.Define("source", program_.copy_name);
    toolchain_.Define("home", source_.home);
    toolchain_.DefineWords("flags", flags_);
    toolchain_.DefineWords("compile_flags", OwnedWords(rules_.compile_flags));
    toolchain_.DefineWords("run_flags", OwnedWords(rules_.run_flags));
    toolchain_.DefineWords("precompiled", {});
    toolchain_.Define("build", ".");
    if (!rebuild_.tools.empty())
      toolchain_.Define("tools", CompiledOnce(toolchain_, rebuild_.tools, rebuild_.compile_tools));
    Use(*dialects_.offered.front());
    const fs::path build =
        CachedFolder(Recipe(), [&](const fs::path& folder) { return Compile(folder); });
    if (!cannot_run.empty()) throw CompileError{cannot_run};
    if (fs::exists(build / kDialectFile)) {
      Use(FindByName(language_.dialects, "dialect", ReadFile(build / kDialectFile)));
      const std::string note = ReadFile(build / kNoteFile);
      if (!note.empty()) program_.notes.push_back(request_.path + " " + note);
    }
    toolchain_.Define("build", program_.build_folder = build);
    program_.command = toolchain_.Command(rebuild_.run.empty() ? language_.run : rebuild_.run);
    program_.working_files = WorkingFiles();
    program_.debugger = DebuggerCommand(build);
    if (WantsAHost()) AddHost(build);
    return program_;
  }

 private:
  std::string Sanitizers() const { return program_.sanitized ? language_.sanitizer_flags : ""; }

  void AddMain(syntax::Signature function) {
    // Another build may have other types, but a candidate fix must keep those of the file.
    if (rebuild_.adapt != nullptr) {
      for (const syntax::Signature& own : EntriesIn(language_, source_.text, function.entry.name))
        function = own;
    }
    WithMain whole = language_.calls->with_main(source_.text, function);
    // A tool that is built in the function's place has a main of its own.
    if (!request_.options.is_a_tool) source_.text = std::move(whole.text);
    source_.first_header = whole.first_header;
    flags_.insert(flags_.end(), whole.flags.begin(), whole.flags.end());
    program_.epilogue = whole.epilogue;
    debugger_ = whole.debugger.empty() ? Replaced(debugger_, "{file}", "{copy}") : whole.debugger;
  }

  std::string DebuggerCommand(const fs::path& build) const {
    std::string command = debugger_;
    for (const char* const name : {"{dialect}", "{flags}", "{class}"}) {
      if (!Contains(command, name)) continue;
      std::string words;
      for (const std::string& word : toolchain_.Expanded(name)) words += " " + ShellWord(word);
      command = Replaced(command, std::string(" ") + name, words);
    }
    return Replaced(Replaced(command, "{copy}", ShellWord((build / program_.copy_name).native())),
                    "{file}", PathWord(request_.path));
  }

  std::string CompileFlags() const {
    const bool quick = request_.options.quick_build && request_.options.more_sources.empty();
    return request_.options.draft ? language_.draft_flags
           : quick                ? language_.quick_build_flags
                                  : Sanitizers();
  }

  std::string CompileStep() const {
    return rebuild_.compile.empty() ? language_.compile + CompileFlags() : rebuild_.compile;
  }

  void Use(const Dialect& dialect) {
    std::vector<std::string> words = OwnedWords(dialect.flags);
    toolchain_.DefineWords("dialect", words);
    program_.dialect = dialect.name;
    // The other sources are compiled as they are linked.
    const std::vector<std::string>& more = request_.options.more_sources;
    words.insert(words.end(), {"-O2", "-w"});
    for (const std::string& folder : source_.header_folders)
      words.insert(words.end(), {"-I", folder});
    words.insert(words.end(), more.begin(), more.end());
    toolchain_.DefineWords("more", more.empty() ? more : words);
  }

  std::optional<CompileError> CompileInItsDialect(const fs::path& folder, const std::string& text) {
    const Dialect* const usual = dialects_.offered.front();
    const auto compile = [&](const Dialect& dialect) {
      Use(dialect);
      if (&dialect != usual) toolchain_.DefineWords("precompiled", {});
      return toolchain_.RunStep(CompileStep(), folder, text);
    };
    const DialectChoice choice =
        ChooseDialect(dialects_, Words(language_.extensions).front(), compile);
    if (choice.errors) return CompileError{choice.advice, *choice.errors};
    if (choice.dialect != usual) {
      ReplaceFile(folder / kDialectFile, choice.dialect->name);
      ReplaceFile(folder / kNoteFile, choice.advice);
    }
    return std::nullopt;
  }

  // A host would not run it beside its data files.
  bool WantsAHost() const {
    return request_.options.warm && !program_.sanitized && language_.host && WorkingFiles().empty();
  }

  // What the package asks for, or else the files and folders at the top of the source's own data.
  std::vector<std::string> WorkingFiles() const {
    std::set<std::string> files(request_.options.working_files.begin(),
                                request_.options.working_files.end());
    if (!files.empty()) return {files.begin(), files.end()};
    for (const fs::path& file : source_.data_files)
      files.insert(source_.home / *file.lexically_relative(source_.home).begin());
    return {files.begin(), files.end()};
  }

  std::string Recipe() const {
    std::vector<std::string> parts;
    if (!language_.compile.empty()) parts = toolchain_.Command(CompileStep());
    for (const auto& file : rebuild_.files) parts.emplace_back(file.second);
    // Its objects are named by the folder of their build, so they bring the tools' text in too.
    if (!rebuild_.objects.empty())
      std::ranges::copy(toolchain_.Command(language_.link + rebuild_.objects),
                        std::back_inserter(parts));
    parts.insert(parts.end(), {toolchain_.identity(), language_.link, source_.text,
                               Join(request_.options.more_sources, " ")});
    for (const Dialect* const dialect : dialects_.offered) parts.push_back(dialect->name);
    parts.insert(parts.end(), source_.data_files.begin(), source_.data_files.end());
    if (language_.host && !language_.host->link.empty()) {
      parts.push_back(language_.host->link);
      for (const auto& file : language_.host->files) parts.emplace_back(file.second);
    }
    return Join(parts, std::string(1, '\0'));
  }

  std::optional<CompileError> TryToBuild(const fs::path& folder, const std::string& text) {
    ReplaceFile(folder / program_.copy_name, text);
    for (const auto& [name, content] : rebuild_.files) {
      CreateFolder((folder / name).parent_path());
      ReplaceFile(folder / name, content);
    }
    const bool links_a_host = WantsAHost() && !language_.host->link.empty();
    // On first use the host must be compiled too, which a spare core can do meanwhile.
    std::future<fs::path> host_files;
    if (links_a_host) {
      host_files = std::async(std::launch::async, CompiledOnce, toolchain_, language_.host->files,
                              language_.host->compile);
    }
    if (auto error = CompileInItsDialect(folder, text)) return error;
    if (rebuild_.edit != nullptr) rebuild_.edit(folder, program_.copy_name);
    if (const auto messages = toolchain_.RunStep(rebuild_.finish, folder))
      return CompileError{.messages = *messages};
    // The host is linked meanwhile. If that fails, AddHost tries again and says why.
    std::future<void> host;
    try {
      if (links_a_host) {
        toolchain_.Define("host", host_files.get());
        toolchain_.Define("build", folder);
        host = std::async(std::launch::async, [&] { Link(language_.host->link, folder); });
      }
    } catch (const Error&) {
      // Likewise if it does not compile.
    }
    const std::optional<std::string> messages = Link(language_.link + Sanitizers(), folder);
    return messages ? std::optional(CompileError{.messages = *messages}) : std::nullopt;
  }

  std::optional<PrecompiledHeader> SlowHeader() const {
    if (language_.slow_header == nullptr || !request_.options.flags.empty()) return std::nullopt;
    auto [name, included] = language_.slow_header(source_, toolchain_);
    if (name.empty()) return std::nullopt;
    return PrecompiledHeader(toolchain_, std::move(name), std::move(included),
                             language_.precompile + CompileFlags() + rebuild_.precompile_flags);
  }

  // Statically, as the judge does, where the system has the libraries for that.
  std::optional<std::string> Link(std::string step, const fs::path& folder) const {
    step += rebuild_.objects;
    const std::string usual = program_.sanitized ? step : step + language_.static_flags;
    if (!language_.quick_link_flags.empty() &&
        !toolchain_.RunStep(usual + language_.quick_link_flags, folder))
      return std::nullopt;
    if (usual != step) {
      auto messages = toolchain_.RunStep(usual, folder);
      if (!messages || !Contains(*messages, "cannot find -l")) return messages;
    }
    return toolchain_.RunStep(step, folder);
  }

  // Returns the other files on which the build depends.
  std::vector<fs::path> Compile(const fs::path& folder) {
    const std::optional<PrecompiledHeader> header = SlowHeader();
    const std::optional<fs::path> precompiled = header ? header->Find() : std::nullopt;
    std::vector<fs::path> read;
    if (precompiled) {
      toolchain_.DefineWords("precompiled", {header->search_flag(), *precompiled});
      read = FilesInDepfile(ReadFile(*precompiled / "all.d"));
    }
    const std::optional<CompileError> error = TryToBuild(folder, source_.text);
    if (header && !precompiled) header->NoteMiss();
    if (error) Blame(*error);
    for (const fs::path& file : source_.data_files) {
      const fs::path copy = folder / file.lexically_relative(source_.home);
      CreateFolder(copy.parent_path());
      fs::copy_file(file, copy);
      read.push_back(file);
    }
    read.insert(read.end(), source_.more_sources.begin(), source_.more_sources.end());
    // The flags may name a library or another source.
    std::ranges::copy_if(flags_, std::back_inserter(read),
                         [](const std::string& word) { return word.starts_with('/'); });
    if (language_.depfile.empty()) return read;
    std::vector<fs::path> folders = toolchain_.search_folders();
    folders.push_back(source_.home);
    folders.insert(folders.end(), source_.header_folders.begin(), source_.header_folders.end());
    std::ranges::copy(FilesInDepfile(ReadFile(folder / language_.depfile)),
                      std::back_inserter(read));
    return Dependencies(read,
                        language_.optional_includes == nullptr
                            ? std::vector<std::string>()
                            : language_.optional_includes(source_.text),
                        folders);
  }

  bool IsAboutTheSource(std::string_view messages) const {
    const auto mentions = [&](std::string_view part) { return Contains(messages, part); };
    return mentions(program_.copy_name) || mentions("undefined reference") ||
           mentions("multiple definition") || std::ranges::any_of(source_.more_sources, mentions);
  }

  [[noreturn]] void Blame(const CompileError& error) {
    // A user's own language has no empty program to try.
    if (!IsAboutTheSource(error.messages) && !language_.package.empty() &&
        request_.rebuild == nullptr)
      CheckThatTheToolsWork();
    const bool needs_a_hint = error.hint.empty() && language_.hint != nullptr;
    throw CompileError{needs_a_hint ? language_.hint(source_.text, error.messages) : error.hint,
                       WithUsersFileName(error.messages, program_.copy_name, request_.path)};
  }

  // Messages that name no line of the source may not be about it.
  void CheckThatTheToolsWork() {
    const TemporaryFolder folder;
    const std::optional<CompileError> error = TryToBuild(folder.path(), language_.empty_program);
    if (!error) return;
    throw Error(fmt::format("{} cannot build even an empty program{}{}: {}",
                            Quoted(request_.options.compiler.value_or(language_.tool)),
                            program_.sanitized               ? " with sanitizers"
                            : request_.options.flags.empty() ? ""
                                                             : " with these --flags",
                            UnderTightLimits(), Quoted(Trim(error->messages), 300)));
  }

  // A host that cannot be built costs speed and nothing else.
  void AddHost(const fs::path& build) {
    const HostRecipe& host = *language_.host;
    const auto link = [&](const fs::path& folder) {
      if (const auto messages = Link(host.link, folder)) throw Error(*messages);
      return std::vector{ManifestOf(build)};
    };
    try {
      toolchain_.Define("host", CompiledOnce(toolchain_, host.files, host.compile));
      const bool linked = host.link.empty() || fs::exists(build / "host");
      toolchain_.Define("linked", linked ? build : CachedFolder(build.native() + " host", link));
      program_.host_command = toolchain_.Command(host.run);
    } catch (const Error& error) {
      program_.notes.push_back("every case runs cold, because the warm host did not build: " +
                               Quoted(error.what(), 400));
    }
  }

  const BuildRequest& request_;
  const Language& language_;
  const Rebuild rebuild_ = request_.rebuild != nullptr ? *request_.rebuild
                           : request_.options.draft    ? language_.draft.value_or(Rebuild())
                                                       : Rebuild();
  Toolchain toolchain_;
  LanguageRules rules_;
  Dialects dialects_;
  std::vector<std::string> flags_;  // the user's
  std::string debugger_ = language_.debugger;
  Source source_;
  Program program_;
};

}  // namespace

Limits LimitsOf(const BuildRequest& request, std::string_view language) {
  constexpr int kSanitizerSlowdown = 5;
  const ProgramOptions& options = request.options;
  const Limits judge = LimitsFor(request.judge, language);
  return {options.seconds.value_or(judge.seconds * (options.sanitize ? kSanitizerSlowdown : 1)),
          options.memory_bytes.value_or(judge.memory_bytes)};
}

Program BuildSource(const BuildRequest& request, const Language& language, Toolchain toolchain,
                    std::string text) {
  return SourceBuild(request, language, std::move(toolchain), std::move(text)).Run();
}

}  // namespace sharklab
