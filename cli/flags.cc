#include "cli/flags.h"

#include <array>

#include "base/names.h"

namespace sharklab {
namespace {

constexpr auto kFlags = std::to_array<Flag>({
    {"cases", "K", "how many cases to generate"},
    {"cold", "", "start a new process for every case, as the judge does"},
    {"duration", "TIME", "how long to run, after building: 500ms, 10s, 2m"},
    {"exhaustive", "", "every board of --size, which is 2 or 3"},
    {"family", "NAME", "boards of one shape; the default is a mix of all"},
    {"html", "FILE", "also write one offline page"},
    {"jobs", "J", "cores to use; the default is all"},
    {"json", "", "print one JSON object"},
    {"lang", "NAME", "PROGRAM's language: c, cpp, python, pypy, java, javascript or rust"},
    {"maximize", "WHAT", "answer, work, or with a PROGRAM time; for baby also walk or frontier"},
    {"memory-limit", "SIZE", "for one run, in place of the judge's: 512M, 1G"},
    {"no-diagnosis", "", "do not look for a known mistake behind a finding"},
    {"no-suite", "", "skip the saved findings and the built-in suite"},
    {"out", "DIR", "the folder for .in and .ans files"},
    {"rounds", "R", "how many rounds of timing, counting or hunting"},
    {"sanitize", "", "build C or C++ with ASan and UBSan, and report the line at fault"},
    {"seed", "S", "the same seed gives the same cases"},
    {"size", "N|A..B", "the board's side, or a range of sides"},
    {"solver", "NAME", "the built-in solver to use"},
    {"suite", "", "the built-in suite, which catches every known mistake"},
    {"time-limit", "TIME", "CPU time for one run, in place of the judge's"},
    {"trace", "", "show the game meal by meal"},
    {"workload", "NAME", "time this workload only; may be repeated", true},
});

}  // namespace

const Flag& FlagNamed(std::string_view name) { return FindByName(kFlags, "flag", name); }

}  // namespace sharklab
