#pragma once

#include "generators/choices/procedure.h"
#include "generators/spec/syntax.h"

namespace sharklab::spec {

// As the calls of a Procedure. Where a condition fails, the lines that it depends on are drawn
// again.
choices::Made Make(const Spec& spec, const choices::Script& script);
choices::Made Read(const Spec& spec, std::string_view text);
// The same, with its spans.
choices::Made Outline(const Spec& spec, std::string_view text);
// Empty if the spec does not allow the input.
std::vector<InputPart> PartsOf(const Spec& spec, std::string_view text);

}  // namespace sharklab::spec
