#pragma once

#include "explain/fix/phrasebook.h"

// The usual cures of a slow program. Each may change many places at once.
namespace sharklab::fix {

struct Cure {
  // Reading may flush the output, so one cure may mend both.
  enum Of { kReadingOrPrinting, kSolving };

  Of of = kSolving;
  std::vector<Change> changes;
};

// Those that suit the program, in the order in which they are worth trying.
std::vector<Cure> CuresFor(const Tokens& tokens, const Phrasebook& book);

// Each adds those of its language.
void AddCppCures(const Tokens& tokens, std::vector<Cure>& cures);
void AddJavaCures(const Tokens& tokens, std::vector<Cure>& cures);
void AddPythonCures(const Tokens& tokens, std::vector<Cure>& cures);

}  // namespace sharklab::fix
