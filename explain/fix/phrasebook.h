#pragma once

#include <string_view>
#include <vector>

#include "core/program.h"
#include "explain/fix/clues.h"
#include "syntax/changes.h"
#include "syntax/expressions.h"
#include "syntax/outline.h"

// All that the search for a fix knows of a language.
namespace sharklab::fix {

using syntax::Applied;
using syntax::Block;
using syntax::Change;
using syntax::kNone;
using syntax::Outline;
using syntax::Site;
using syntax::Span;
using syntax::Statement;
using syntax::Token;
using syntax::Tokens;
using syntax::Type;
using syntax::Variable;

struct Cure;

// How things are written. {0}, {1} and {2} stand for the parts. A newline keeps the indentation,
// and a tab adds a level. A form is empty where the language has no use for it.
using Form = std::string_view;
struct Forms {
  Form terminator = ";";
  Form between_statements = " ";  // on one line
  Form empty_statement = "{}";    // not a pattern
  Form guarded = "if ({0}) {1}";
  Form choice = "{0} ? {1} : {2}";
  Form negation = "!{0}";
  Form both = "&&";
  Form either = "||";
  Form equal = "==";
  Form unequal = "!=";
  Form yes = "true";
  Form no = "false";
  std::vector<Form> marks = {"true", "1"};  // for a place that has been visited

  Form least;
  Form greatest;
  Form absolute = "abs({0})";
  Form quotient = "/";
  Form whole_quotient;  // of a division that gives a fraction
  Form power_of_ten;
  Form widened;                  // the first factor of a product
  std::string_view wide_suffix;  // of a constant
  std::string_view wide_format;  // for %d

  std::vector<Form> lengths;
  std::vector<Form> summaries;  // one value that comes from a list
  Form copy;                    // empty where assigning copies
  std::vector<Form> sorts;
  std::vector<Form> array_resets;
  Form set_number;  // in a declaration that would leave it unset
  Form set_array;
  Form deeper_recursion;             // for the top of the file
  bool must_return = true;           // a function that returns a value must do so on every path
  bool counts_from_the_end = false;  // an index may be negative
};

// Any of these words may have been meant for another.
struct Family {
  std::string_view members;
  int cost = 0;
};

// A phrase that is often written for another. In the `pattern`, whose tokens are parted by spaces,
// V is a value, N a name, E any code whose brackets balance, T the arguments of a type, O an
// arithmetic operator, and ^ and $ are the ends of a statement. In `meant`, {0} is what the first
// letter stood for, and PLACES is the number of the answer's decimals.
struct Phrase {
  std::string_view pattern;
  Form meant;
  int cost = 3;
  Symptom symptom = Symptom::kNone;  // without which it is not tried
};

// How a run is told which candidate to be.
enum class Selection {
  kArguments,  // its number and its fuel
  kInput,      // the same, before the input, where code may run before main has its arguments
  kSource,     // its fuel and its whole text, where compiling is quick
};

inline constexpr int kOutOfFuel = 99;

// What lets one build be any of many candidates.
struct Harness {
  Selection selection = Selection::kArguments;
  // Defines `hook`, which burns fuel and returns the candidate's number, and `chosen`, which is
  // that number. It exits with kOutOfFuel when the fuel is spent.
  std::string_view text;
  bool comes_last = false;
  std::string_view hook = "sharklab_at()";
  std::string_view chosen = "sharklab_chosen";
  std::string_view discard;  // makes a statement of an expression
  std::string_view fence;    // keeps a new statement apart from its neighbours
  // A choice among numbers must be cast back to a type of these names.
  std::string_view cast_types;
  // For a compiler that refuses a variable unless every candidate sets it: the first value of an
  // object. Numbers and truths then get one too.
  std::string_view null;
  // For a compiler that stops at its first error: a program that picks out malformed statements.
  std::string_view sieve;
  size_t batch = 1000;  // candidates in one build
  // What any run gets, which is about a millisecond's worth, and what none gets more than.
  uint64_t least_fuel = 100'000;
  uint64_t most_fuel = 200'000'000;
  // For a run that hangs within a library, where no fuel is burnt.
  double least_seconds = 0.1;
};

struct Phrasebook {
  const syntax::Grammar* grammar = nullptr;
  void (*fill_outline)(Outline& outline, const ProgramOptions& options) = nullptr;
  Forms forms;
  // A program that holds the first text needs no such prefix on a name.
  std::vector<std::pair<std::string_view, std::string_view>> prefixes;
  std::vector<Family> families;
  std::vector<Phrase> phrases;
  // Words for narrow integers, and for wide ones.
  std::vector<std::pair<std::string_view, std::string_view>> widenings;
  Harness harness;
  // Does the sanitizers' work where a read out of range is no error: put before a program, it makes
  // that crash.
  std::string_view read_guard;
  void (*add_cures)(const Tokens& tokens, std::vector<Cure>& cures) = nullptr;
};

// Null if there is none for that language.
const Phrasebook* PhrasebookOf(std::string_view language);

// Throws an Error if the source cannot be searched.
Outline OutlineOf(std::string_view source, const Phrasebook& book, const ProgramOptions& options);

}  // namespace sharklab::fix
