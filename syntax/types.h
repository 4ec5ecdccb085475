#pragma once

#include <string>

#include "syntax/tokens.h"

namespace sharklab::syntax {

// Two variables of equal types can stand for each other. All whole numbers are alike.
struct Type {
  enum Base { kUnknown, kWhole, kReal, kTruth, kCharacter, kOther };

  Base base = kUnknown;  // as it is where a language infers it, or has no types
  int dimensions = 0;    // of a built-in array; a pointer counts as one
  std::string name;      // of another base, with its arguments

  bool operator==(const Type&) const = default;
};

// The type that those tokens spell.
Type TypeIn(const Tokens& tokens, Span span);

// Whether the word names a type that is built in, or is a usual short name for one.
bool IsBasicType(const Token& token);
// A word such as `const`, which is no part of a Type.
bool IsQualifier(const Token& token);

}  // namespace sharklab::syntax
