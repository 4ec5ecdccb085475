#pragma once

#include <span>

#include "problems/packages/package.h"
#include "syntax/signatures/signature.h"

// What a problem makes of solutions that are functions.
namespace sharklab {

// Of all among those files that are functions, with each type from whichever says most. Empty if
// none is. Throws an Error if one cannot be called, if they do not agree, or if none has `entry`.
std::optional<syntax::Signature> SignatureOfPrograms(std::span<const std::string> paths,
                                                     const std::optional<std::string>& entry);

// Puts the package's tests in the form of calls, and adds the examples of its statement.
void AdoptExamples(Package& package, const syntax::Signature& signature);

}  // namespace sharklab
