#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/program.h"
#include "core/rules.h"
#include "runner/adapters/calls.h"
#include "syntax/grammar.h"

namespace sharklab {

class Toolchain;

// Enough of a language's grammar to tell code from comments and strings, and to find file names.
struct Syntax {
  std::string_view line_comment = "//";
  bool block_comments = true;
  bool triple_quotes = false;
  bool backtick_strings = false;
  // Matches a call that opens a file, up to the bracket before the file's name.
  const char* file_calls = "";
  const char* writing_calls = R"([^\s\S])";  // the same, for those that only write
  bool name_is_every_argument = false;
  std::string_view long_suffix;  // that a number needs to have 64 bits
  // True if the compiler takes this source though it is not UTF-8.
  bool (*takes_other_encodings)(std::string_view source) = [](std::string_view) { return false; };
};

// Words on stderr by which a language's runtime says what happened.
struct Sign {
  enum Kind {
    kStackOverflow,
    kOutOfMemory,
    kUncaughtException,
    kCause,  // on the line that gives the cause, in a report that goes on with a trace
    kInputEnded,
    kFileMissing,
    kNoResource  // the system refused it disk, descriptors, threads or address space
  };
  Kind kind;
  std::string_view text;
  std::string_view explanation;  // in place of the usual one
};

// How a language's programs are kept warm; see runner/hosts/protocol.h.
struct HostRecipe {
  EmbeddedFiles files;
  std::string compile;  // once, among those files, in {host}
  std::string link;     // for each program, in {linked}
  std::string run;
};

// Another way to build a language's programs: as a probe, a sampler or a tracer, or with wider
// integers.
struct Rebuild {
  // Returns the text to build in place of the user's; empty if there is no use in it.
  std::string (*adapt)(std::string_view source) = nullptr;
  EmbeddedFiles tools;
  std::string compile_tools;  // once, among those files, in {tools}
  EmbeddedFiles files;        // that are put beside the source
  std::string precompile_flags;
  // These two take the place of the language's, unless they are empty.
  std::string compile;
  std::string run;
  // Then works on what that has left in the folder, and `finish` makes the usual files of it.
  void (*edit)(const std::filesystem::path& folder, const std::string& source_name) = nullptr;
  std::string finish;
  std::string objects;            // that are linked too
  uint64_t steps_per_second = 0;  // of a probe
};

// One of the standards that a language's compiler knows.
struct Dialect {
  std::string name;   // which --lang takes
  std::string flags;  // for {dialect}
  std::string title;
  std::string note;  // for a file that needs this one, where the judge's usual one is older
};

struct Source {
  std::string text;
  std::filesystem::path home;  // the folder that it came from
  std::filesystem::path file_name;
  std::vector<std::string> header_folders;
  std::vector<std::string> more_sources;
  const Rules* rules = nullptr;
  std::string first_header;  // that is included before its own text, if any
  // Files in `home` that it reads as it runs. They are copied beside it, and to where it runs.
  std::vector<std::filesystem::path> data_files;
};

// All that sharklab knows of a language. Commands are words split at spaces, and one that is empty
// is passed over. In them {tool} is the compiler or interpreter, {source} the copy of the user's
// file, {home} the folder it came from, {build} the folder of the build, {flags} the user's own,
// {compile_flags} and {run_flags} the judge's, and {memory} the limit in megabytes.
struct Language {
  std::string name;
  std::string extensions;  // the first names the copy
  const Syntax* syntax = nullptr;
  const syntax::Grammar* grammar = nullptr;  // if its programs can be outlined
  std::optional<CallAdapter> calls;          // if its solutions may be functions
  std::string tool;
  std::string other_tools;  // that serve if `tool` is not on PATH
  std::string package;      // on Debian and Ubuntu
  std::string if_missing;   // the advice, where that is not to install the package
  std::string judged_as;    // its name in a judge's rules; empty for a user's own language
  // Prints the version. An interpreter first prints its own path, which gets past any shim.
  std::string identify = "{tool} --version";
  bool interpreted = false;
  std::string build_locale = "C.UTF-8";
  // Variables that list folders to search, and those that would make it differ from the judge's.
  std::string path_variables;
  std::string ignored_variables;
  std::string path_flags;  // those of the tool's flags that take a file or a folder
  std::string compile;
  std::string depfile;                   // in which `compile` lists the files that it read
  std::vector<Dialect> dialects = {{}};  // the oldest first
  // Compiles all.h into {header}.gch, with the depfile all.d. `compile` finds it through
  // {precompiled}.
  std::string precompile;
  std::string link;
  std::string quick_link_flags;   // tried first, for `link` and the host's
  std::string static_flags;       // for `link` and the host's
  std::string sanitizer_flags;    // for `compile` and `link`
  std::string quick_build_flags;  // for `compile`, as are the next
  std::string draft_flags;
  std::string run;
  bool native = false;
  std::optional<HostRecipe> host;
  std::optional<Rebuild> draft;    // where flags are not enough for one
  std::optional<Rebuild> probe;    // see runner/probes/report.h
  std::optional<Rebuild> sampler;  // see runner/samplers/report.h
  std::optional<Rebuild> tracer;   // see runner/tracers/report.h
  std::optional<Rebuild> wide;
  // It says on stderr where a signed integer first overflows, in the words of gcc's sanitizer.
  std::optional<Rebuild> overflow_finder;
  // For the user's shell. In it {file} is the user's file, {copy} the copy that was built, {class}
  // is as in `run`, and {input} is a file that holds the input.
  std::string debugger;
  std::string empty_program;
  std::vector<Sign> signs;
  std::vector<std::string> trap_words;  // that the language treats unlike others, in an input
  // Before the build: may adapt and name the copy, define words for commands, and add notes and
  // variables. Returns why the program cannot run even if it compiles, or nothing.
  std::string (*prepare)(Source& source, Toolchain& toolchain, Program& program) = nullptr;
  // The header that takes most of this source's build, if it can be compiled once for all sources:
  // the name that it is included by, and how all.h should include it.
  std::pair<std::string, std::string> (*slow_header)(const Source& source,
                                                     const Toolchain& toolchain) = nullptr;
  // The names of files that the source uses only if they exist.
  std::vector<std::string> (*optional_includes)(std::string_view source) = nullptr;
  // The likely cause of a compile error and its fix, in plain words; empty if none is recognised.
  std::string (*hint)(std::string_view source, std::string_view messages) = nullptr;
  // A checker or an interactor that is only a function, with a main; empty for any other source.
  std::string (*with_helper_main)(std::string_view source) = nullptr;
};

// Each is in the file of its family.
Language CLanguage();
Language CppLanguage();
Language PythonLanguage();
Language PyPyLanguage();
Language Python2Language();
Language JavaLanguage();
Language JavaScriptLanguage();
Language ModuleLanguage();
Language RustLanguage();
Language GoLanguage();
Language KotlinLanguage();
Language CSharpLanguage();
Language RubyLanguage();

const std::deque<Language>& Languages();
// A user's own, which then comes before all others. Call it before any thread is started.
void AddLanguage(Language language);

// By extension; null if it has none that is known.
const Language* LanguageOfFile(const std::filesystem::path& file);

// By its name, a dialect's, or an extension; or throws.
const Language& LanguageNamed(std::string_view name);

// The first sign of that kind that `err` shows, or null. An executable may be in any language, so
// those of all are tried.
const Sign* FindSign(Sign::Kind kind, std::string_view err);

}  // namespace sharklab
