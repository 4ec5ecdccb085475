#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "judge/judge.h"

namespace sharklab::fix {

// How a program's failures look from outside.
enum class Symptom {
  kNone,
  kSpacing,      // the right characters, parted wrongly
  kListPrinted,  // with its brackets and commas
  kFraction,     // where a whole number is expected
  kPrecision,    // other decimal places than the answer's
  kOverflow,     // the numbers are large enough for one
  kLargeAnswer,  // it needs over 32 bits
  kCrash,
  kTooDeep,
};

// What the failing cases point to.
struct Clues {
  struct WrongWord {
    std::string printed;
    std::string expected;
    bool operator==(const WrongWord&) const = default;
  };

  std::set<Symptom> symptoms;
  std::vector<WrongWord> wrong_words;  // each once, the finding's first
  int places = 0;                      // of the answer's decimals
  std::set<std::string> input_words;   // a few that are not numbers
  std::optional<int> overflow_line;

  bool Shows(Symptom symptom) const { return symptoms.contains(symptom); }
};

Clues CluesIn(std::span<const Failure> failures);

// The lines of `file` that a traceback or a sanitizer's report names, the innermost first.
std::vector<int> LinesOfCrash(std::string_view report, const std::string& file);

// How many words must be added, dropped or changed to turn an output into the answer.
size_t WrongWords(std::string_view output, std::string_view answer);

}  // namespace sharklab::fix
