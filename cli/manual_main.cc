// Writes the man page or the bash completion from the table of commands, so neither can drift.
// Usage: sharklab_manual man|bash FILE

#include <algorithm>
#include <cstdio>
#include <exception>
#include <string>

#include <fmt/core.h>

#include "base/files.h"
#include "base/names.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "core/rules.h"
#include "problems/problems.h"
#include "runner/languages/language.h"

namespace sharklab {
namespace {

std::string Roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) escaped += c == '-' ? "\\-" : c == '\'' ? "\\(aq" : std::string(1, c);
  return escaped;
}

std::string ManPage() {
  std::string page = R"(.TH SHARKLAB 1 "" "sharklab"
.nh
.ad l
.SH NAME
sharklab \- stress tester and benchmark for solutions to contest problems
.SH SYNOPSIS
.B sharklab
.I COMMAND PROBLEM
[\fIPROGRAM\fR] [\fIflags\fR]
.SH DESCRIPTION
sharklab finds the smallest input on which a solution fails and the line to change.
It also ranks solutions by speed, and audits a problem's own tests.
PROBLEM is baby or 16236, teen or 19236, a problem's folder, its name in a library, or custom.
If a source file comes first, the problem is the samples in the current folder,
from which a description of the input is drafted.
A PROGRAM is an executable, or a source file in C, C++, Python, Java, JavaScript, Rust, Go, Kotlin,
C# or Ruby.
It runs with your own rights: sharklab is not a sandbox for hostile code.
.SH COMMANDS
)";
  for (const Command& command : Commands()) {
    page += fmt::format(".SS {}\n{}. {}\n", Roff(UsageLine(command)), Roff(command.summary),
                        Roff(command.details));
    for (const std::string_view name : command.flags) {
      const Flag& flag = FlagNamed(name);
      page += fmt::format(".TP\n\\fB\\-\\-{}\\fR \\fI{}\\fR\n{}\n", Roff(name), Roff(flag.value),
                          Roff(flag.meaning));
    }
    for (const Example& example : command.examples) {
      page += fmt::format(".TP\n\\fBsharklab {}\\fR\n{}\n", Roff(example.command),
                          Roff(example.purpose));
    }
  }
  return page + R"(.SH EXIT STATUS
0 if all is well, 1 if the thing under test is at fault,
2 for wrong usage, bad input or sharklab's own failure, and 130 if interrupted.
.SH ENVIRONMENT
.TP
.B SHARKLAB_PATH
The libraries in which problems are found by name: folders, parted by colons.
.TP
.B XDG_STATE_HOME
A run inside a problem's folder saves findings in its folder sharklab, by default ~/.local/state/sharklab.
.TP
.B XDG_CACHE_HOME
Built programs are cached in its folder sharklab, by default ~/.cache/sharklab.
.TP
.B SHARKLAB_CACHE_SIZE
The most that the cache may hold, as in 500M; the default is 2G.
.TP
.B NO_COLOR
Turns colour off.
)";
}

// Each is "pattern) words='...' ;;", for a case statement over "command:problem:previous word".
std::string CompletionCases() {
  std::string cases;
  const auto add = [&](const std::string& pattern, const std::vector<std::string>& words) {
    cases += fmt::format("    {}) words='{}' ;;\n", pattern, Join(words, " "));
  };
  std::vector<std::string> problems;
  for (const Problem& problem : BuiltInProblems()) {
    const auto after = [&](std::string_view flag) {
      return fmt::format("*:{0}:--{2} | *:{1}:--{2}", problem.name, problem.number, flag);
    };
    problems.push_back(problem.name);
    add(after("family"), NamesOf(problem.shapes.families));
    add(after("workload"), NamesOf(problem.shapes.workloads));
    add(after("solver"), NamesOf(problem.solvers.built_in));
    std::vector<std::string> quantities = NamesOf(problem.shapes.objectives);
    quantities.emplace_back("time");
    add(after("maximize"), quantities);
  }
  add("*:--lang", NamesOf(Languages()));
  add("*:--judge", NamesOf(AllRules()));
  add("*:--convention", {"testlib", "kattis"});
  for (const Command& command : Commands()) {
    if (!command.operands.starts_with("PROBLEM")) continue;
    std::vector<std::string> names = problems;
    if (std::ranges::count(command.flags, "ref") > 0) names.emplace_back("custom");
    add(fmt::format("{0}:*:{0}", command.name), names);
  }
  return cases;
}

std::string BashCompletion() {
  std::string flags;
  for (const Command& command : Commands()) {
    flags += fmt::format("    {}) words='--help", command.name);
    for (const std::string_view name : command.flags) flags += fmt::format(" --{}", name);
    flags += "' ;;\n";
  }
  return fmt::format(R"bash(# shellcheck shell=bash
# Completion for sharklab. Where no word fits, bash offers files.
_sharklab() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words=
  if ((COMP_CWORD == 1)) || [[ $previous == help ]]; then
    words='{} help --help --version'
  elif [[ $word == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  else
    case ${{COMP_WORDS[1]}}:${{COMP_WORDS[2]}}:$previous in
{}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
  # A program or a folder may stand in a problem's place.
  if ((COMP_CWORD == 2)) && [[ $previous != help && $word != -* && -n $word ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -f -- "$word")
  fi
}}
complete -o default -F _sharklab sharklab
)bash",
                     Join(NamesOf(Commands()), " "), flags, CompletionCases());
}

}  // namespace
}  // namespace sharklab

int main(int argc, char** argv) {
  try {
    if (argc != 3) throw sharklab::Error("usage: sharklab_manual man|bash FILE");
    const bool man = std::string_view(argv[1]) == "man";
    sharklab::ReplaceFile(argv[2], man ? sharklab::ManPage() : sharklab::BashCompletion());
    return sharklab::kExitOk;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return sharklab::kExitError;
  }
}
