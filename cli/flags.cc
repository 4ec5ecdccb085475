#include "cli/flags.h"

#include <algorithm>
#include <array>

#include "base/names.h"

namespace sharklab {
namespace {

constexpr auto kFlags = std::to_array<Flag>({
    {"any-order", "", "the lists that a function returns may be in any order"},
    {"entry", "NAME", "which function is the solution, where a file with no main has several"},
    {"base-memory-limit", "SIZE", "the problem's limit, to which the judge may add for a language"},
    {"base-time-limit", "TIME", "the problem's limit, to which the judge may add for a language"},
    {"draft", "", "the spec is a guess, so an input that the reference fails on is set aside"},
    {"port", "P", "the port to listen on; 0 takes any that is free"},
    {"samples", "FILE",
     "a sample's input, or a folder of samples, in place of those found; may be repeated", true},
    {"boards", "PATH", "time the cases in this file or folder; may be repeated", true},
    {"cases", "K", "how many cases to generate"},
    {"checker", "FILE", "a program that judges outputs, where more than one is right"},
    {"convention", "NAME",
     "testlib or kattis: how the checker or interactor is called, if its source does not show it"},
    {"ignore-case", "", "capital and small letters in outputs count as equal"},
    {"interactor", "FILE", "a program that talks with PROGRAM, for an interactive problem"},
    {"spec", "FILE", "a description of the input, in place of a generator"},
    {"until-failure", "", "stop running a wrong solution once it has failed as expected"},
    {"cold", "", "start a new process for every case, as the judge does"},
    {"compiler", "NAME", "build PROGRAM with this, as in clang++; bench takes several", true},
    {"csv", "FILE", "also write the figures for a spreadsheet"},
    {"duration", "TIME", "how long to run, after building: 500ms, 10s, 2m"},
    {"exact", "", "compare outputs byte for byte, not by tokens"},
    {"exhaustive", "", "every board of --size, which is 2 or 3"},
    {"family", "NAME", "boards of one shape; the default is a mix of all"},
    {"fix", "", "search for a small edit that mends PROGRAM; the file is not changed"},
    {"fix-time", "TIME", "how long that search may take; the default is 30s"},
    {"flags", "WORDS", "compiler flags for PROGRAM, after the judge's; bench takes several", true},
    {"from", "FILE", "start from the inputs in this file"},
    {"gbench-json", "FILE", "also write the samples for Google Benchmark's compare.py"},
    {"gen", "FILE",
     "a generator: it prints one input for the seed in its first argument; may be repeated", true},
    {"gen-args", "WORDS",
     "its other arguments; {size} grows through --size, and {seed} places the seed"},
    {"html", "FILE", "also write one offline page"},
    {"jobs", "J", "the most cores to use; the default is all"},
    {"judge", "NAME", "whose rules to follow, such as codeforces; 'sharklab list' has them all"},
    {"json", "", "print one JSON object"},
    {"lang", "NAME", "PROGRAM's language, such as pypy or cpp20; 'sharklab list' has them all"},
    {"markdown", "FILE", "also write the tables in Markdown"},
    {"maximize", "WHAT", "answer, work, or with a PROGRAM time; for baby also walk or frontier"},
    {"memory-limit", "SIZE", "for one run, in place of the judge's: 512M, 1G"},
    {"no-probe", "", "do not look inside the program, to guide the search or for overflows"},
    {"profile", "", "show the lines that take the most time"},
    {"no-diagnosis", "", "do not look for a known mistake behind a finding"},
    {"no-suite", "", "skip the saved findings and the built-in suite"},
    {"out", "DIR", "the folder for .in and .ans files"},
    {"ref", "FILE", "a reference: a solution that is known to be right; may be repeated", true},
    {"rounds", "R", "how many rounds of timing, counting or hunting"},
    {"sanitize", "", "build C or C++ with ASan and UBSan, and report the line at fault"},
    {"seed", "S", "the same seed gives the same cases"},
    {"shard", "K/N", "take share K of N; needs --seed with --cases, or --exhaustive"},
    {"size", "N|A..B", "a board's side, a generator's {size}, or each of a spec's, as in n=1..500",
     true},
    {"solver", "NAME|FILE", "a built-in solver, or your own in one C++ file; may be repeated",
     true},
    {"suite", "", "the built-in suite, which catches every known mistake"},
    {"svg", "FILE", "also write the charts as one picture"},
    {"threshold", "PERCENT", "the least change that counts; the default is 10%"},
    {"time-limit", "TIME", "CPU time for one run, in place of the judge's"},
    {"tolerance", "EPS",
     "numbers may differ by this, absolutely or relatively; two integers may not"},
    {"trace", "", "show the run step by step: PROGRAM's variables, or in solve the game"},
    {"validator", "FILE", "a program that vouches for inputs, which lets them be shrunk"},
    {"watch", "", "run again whenever a source is saved"},
    {"workload", "NAME", "the boards of this workload; bench takes several", true},
});

}  // namespace

const Flag& FlagNamed(std::string_view name) { return FindByName(kFlags, "flag", name); }

const Flag* FindFlag(std::string_view name) {
  const auto* const flag = std::ranges::find(kFlags, name, &Flag::name);
  return flag == kFlags.end() ? nullptr : flag;
}

}  // namespace sharklab
