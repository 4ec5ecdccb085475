#pragma once

#include <string>
#include <string_view>

#include "runner/languages/language.h"

namespace sharklab {

extern const Syntax kCSyntax;

bool LooksLikeCpp(std::string_view source);

// Whether g++ has failed to let a lambda use an array of variable length.
bool FailsToCapture(std::string_view messages);

// Language::hint for both C and C++, and for C alone.
std::string HintForGcc(std::string_view source, std::string_view messages);
std::string HintForC(std::string_view source, std::string_view messages);

}  // namespace sharklab
