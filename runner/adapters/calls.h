#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/executor.h"
#include "syntax/signatures/signature.h"

// A solution that is a function is given a main. That reads one JSON value on each line, calls the
// function, and then prints a line of its own:
//
//   @sharklab-returned NANOSECONDS JSON
//
// This is the one description of it, and tests/functions_test.cc holds every language to it. Where
// the length of a list that is returned cannot be known, " ..." follows the JSON.
namespace sharklab {

struct Language;

// A function's source as a whole program. Its lines keep their numbers.
struct WithMain {
  std::string text;
  std::string epilogue;            // that has been added at its end
  std::vector<std::string> flags;  // for the language's tool
  std::string first_header;        // that those flags include
  std::string debugger;            // in place of the language's, unless it is empty
};

// How a language's functions are found and called.
struct CallAdapter {
  syntax::Definitions (*definitions)(std::string_view source) = nullptr;
  WithMain (*with_main)(std::string_view source, const syntax::Signature& signature) = nullptr;
  std::string dialect_of_classes;  // LeetCode's, where the language has several
  // LeetCode's compiler, if those messages are of something that only it can do; or else empty.
  std::string_view (*compiler_of_classes)(std::string_view messages) = nullptr;
};

// Each is in the file of its language.
WithMain CWithMain(std::string_view source, const syntax::Signature& signature);
WithMain CppWithMain(std::string_view source, const syntax::Signature& signature);
WithMain JavaWithMain(std::string_view source, const syntax::Signature& signature);
WithMain JavaScriptWithMain(std::string_view source, const syntax::Signature& signature);
WithMain PythonWithMain(std::string_view source, const syntax::Signature& signature);

// All that may be the entry; none for a whole program.
std::vector<syntax::Signature> EntriesIn(const Language& language, std::string_view source,
                                         std::string_view wanted);

// The only one; empty for a whole program. Throws an Error that names `path` if there are several,
// or if it has a type that cannot be passed.
std::optional<syntax::Signature> EntryIn(const Language& language, std::string_view source,
                                         std::string_view wanted, const std::string& path);

// For the mains that know no types: a JSON object with the `class`, the `entry`, whether it is
// `driven`, and for each of the `functions` the kinds that it `takes` and `gives`.
std::string PlanOfCall(const syntax::Signature& signature);

// Leaves the returned value as the output, and moves what the function printed to `printed`.
// An output with no such line stays as it is.
void TakeReturnedValue(Outcome& outcome);

}  // namespace sharklab
