#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/limits.h"

namespace sharklab {

class ProgramSource;

inline constexpr size_t kMostOutput = size_t{8} << 20;

// In a draft, a line that ends in this may be left out if it does not compile.
inline constexpr std::string_view kOptionalLine = "//?";

// Files that are built into sharklab: a relative path and the content of each.
using EmbeddedFiles = std::vector<std::pair<std::string_view, std::string_view>>;

// What a user or a package may say about how a program is built and limited.
struct ProgramOptions {
  std::optional<std::string> language;  // else by extension
  std::optional<double> seconds;        // in place of the judge's limit, with no bonus on top
  std::optional<int64_t> memory_bytes;
  std::optional<std::string> compiler;  // in place of the language's own tool
  std::vector<std::string> flags;       // after the judge's
  std::vector<std::string> header_folders;
  std::vector<std::string> more_sources;   // that are built with it
  std::vector<std::string> working_files;  // or folders, that it expects where it runs
  std::optional<std::string> text;         // in place of the file's own
  // If set, a file with no main may be a function. This is its name, should there be several.
  std::optional<std::string> entry;
  bool draft =
      false;  // one of many that are tried: it is not optimised, and all its errors are listed
  bool is_a_tool = false;    // `text` is no version of the file, but runs or checks such versions
  bool quick_build = false;  // its build matters more than its speed
  bool sanitize = false;
  bool warm = true;  // build the host too, if the language has one
};

// A program that is ready to run.
struct Program {
  std::string name;       // its path, as the user gave it
  std::string language;   // empty for an executable
  std::string dialect;    // of that language, if it has several
  std::string copy_name;  // the file name that its error messages use; empty for an executable
  std::vector<std::string> command;
  std::vector<std::string> host_command;  // empty if it can only run cold
  std::string debugger;      // a command for the user's shell, in which {input} stands for a file
  std::string build_folder;  // in the cache; empty for an executable
  std::vector<std::string> working_files;  // copied into its scratch folder before each run
  std::vector<std::string> environment;    // as Launch takes it
  // If set, what it prints may depend on how strings are hashed, and this variable seeds that.
  std::string hash_seed_variable;
  Limits limits;
  size_t most_output = kMostOutput;
  bool native = false;
  bool is_solver = false;  // a user's function inside problems/variants/main.h
  // Of a function that was given a main: what has been added to its text.
  std::optional<std::string> epilogue;
  bool sanitized = false;
  bool repeatable = false;  // run without the randomness that a runtime adds of its own
  bool poisoned = true;     // its host fills new memory with junk, to show a read of it
  bool serves_local_files = false;
  bool in_dialogue = false;  // its stdin and stdout belong to an interactor, and carry nothing else
  bool answers_by_exit_code = false;            // so that none is a failure
  std::vector<std::string> notes;               // on adaptations that the judge would not make
  std::shared_ptr<const ProgramSource> source;  // null if it cannot be looked into

  bool EndsWellWith(int exit_code) const { return exit_code == 0 || answers_by_exit_code; }
};

struct CompileError {
  std::string hint;  // may be empty
  std::string messages;
};

// The hint, or else the line of the messages that says most.
std::string FirstError(const CompileError& error);

}  // namespace sharklab
