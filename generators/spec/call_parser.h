#pragma once

#include "generators/spec/lexer.h"

namespace sharklab::spec {

// Takes the line `call(a, b)` or `call(Class(a), calls)`, which is the last of `spec`. Throws a
// SyntaxError unless each input can be read back from those arguments.
Call ParseCall(Line& line, const Spec& spec);

}  // namespace sharklab::spec
