#pragma once

#include "explain/fix/phrasebook.h"

namespace sharklab::fix {

// Each has only what is its language's own.
Phrasebook CPhrasebook();
Phrasebook CppPhrasebook();
Phrasebook JavaPhrasebook();
Phrasebook JavaScriptPhrasebook();
Phrasebook PythonPhrasebook();

// Adds what the languages with braces share, and what those with whole-number types share.
void AddBraces(Phrasebook& book);
void AddWholeDivision(Phrasebook& book);

// By Python's own parser.
void OutlinePython(Outline& outline, const ProgramOptions& options);

template <typename Item>
void Extend(std::vector<Item>& list, std::initializer_list<std::type_identity_t<Item>> more) {
  list.insert(list.end(), more);
}

}  // namespace sharklab::fix
