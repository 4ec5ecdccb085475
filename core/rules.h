#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/limits.h"

namespace sharklab {

// A judge's allowance for a language: limit × factor + extra.
struct Bonus {
  int time_factor = 1;
  int extra_seconds = 0;
  int memory_factor = 1;
  int extra_megabytes = 0;

  bool operator==(const Bonus&) const = default;
};

// How a judge treats one language. Lists are words with spaces between them.
struct LanguageRules {
  std::string_view language;
  // The usual version, and then the newer ones that may be chosen instead. Empty for the newest.
  std::string_view dialects;
  std::string_view compile_flags;
  std::string_view run_flags;
  Bonus bonus;
};

// All that differs from one judge to another. docs/judges.md gives the source of each record.
struct Rules {
  // How an output is compared with the answer where the problem has no checker.
  enum class Comparison {
    kTokens,    // any white space is as good as any other
    kBaekjoon,  // spaces count, except at the end of a line
    kKattis     // the default output validator of Kattis's package format
  };

  std::string name;
  std::string description;
  std::vector<LanguageRules> languages;
  bool java_needs_main = false;  // a class of that name, in no package
  bool python_is_pypy = false;
  Comparison comparison = Comparison::kTokens;
  std::optional<size_t> most_output;  // in bytes

  // A language that the record leaves out gets no flags and no bonus.
  LanguageRules For(std::string_view language) const;
};

std::span<const Rules> AllRules();
// Throws UnknownName.
const Rules& RulesNamed(std::string_view name);
const Rules& DefaultRules();

inline const Rules& RulesIn(const JudgeLimits& judge) {
  return judge.rules == nullptr ? DefaultRules() : *judge.rules;
}

// What a program may use in the language of that name.
Limits LimitsFor(const JudgeLimits& judge, std::string_view language);

}  // namespace sharklab
