#pragma once

#include <span>
#include <variant>

#include "base/limits.h"
#include "explain/fix/edits/editor.h"

namespace sharklab::fix {

// A kind of edit is a function that is called for each token of each site, for each site, for each
// statement, or once for the program.
using AtToken = void (*)(Editor& editor, const Site& site, size_t at);
using AtSite = void (*)(Editor& editor, const Site& site);
using AtStatement = void (*)(Editor& editor, const Statement& statement);
using AtProgram = void (*)(Editor& editor);

struct Kind {
  std::string_view name;
  std::variant<AtToken, AtSite, AtStatement, AtProgram> make;
  // It makes so many edits that it is tried only where the fault is likely to be.
  bool is_deep = false;
};

// Each is in the file of that name.
std::vector<Kind> OperatorKinds();
std::vector<Kind> NumberKinds();
std::vector<Kind> VariableKinds();
std::vector<Kind> ResultKinds();
std::vector<Kind> PhraseKinds();
std::vector<Kind> TextKinds();
std::vector<Kind> WideningKinds();
std::vector<Kind> StatementKinds();
std::vector<Kind> MissingKinds();
std::vector<Kind> ConditionKinds();

std::vector<Kind> AllKinds();

struct EditLimits {
  double seconds = kForever;
  // Some 150,000 edits, which is more than minutes of search can try.
  size_t bytes = size_t{32} << 20;
  std::function<bool(const Statement&)> covers = [](const Statement& /*statement*/) {
    return true;
  };
};

struct Proposals {
  std::vector<Edit> edits;  // each once, the cheapest first
  bool cut_short = false;   // there was no time to make them all
};

// Both throw Interruption.
Proposals EditsOf(const Code& code, std::span<const Kind> kinds, const EditLimits& limits = {});
// One for each small test over the values in sight, the simplest first.
std::vector<Edit> GuardedEdits(const Code& code, const Guard& guard);

// For the kinds themselves.

// The values that a site hands on: what is assigned, returned, printed or passed.
std::vector<Span> ResultsOf(const Editor& editor, const Site& site);
// A statement's site without its semicolon.
Span CodeOf(const Tokens& tokens, const Site& site);
// Numbers that can be written there: the nearest variables, elements that `about` uses, and
// lengths.
std::vector<std::string> TermsAt(const Editor& editor, size_t at, Span about);
// The code with two of its variables trading places, for each pair that could.
std::vector<std::string> MirrorsOf(const Outline& outline, Span code);
// What the program takes remainders by, in the order of first use.
std::vector<std::string_view> ModuliOf(const Tokens& tokens);

// More than a solution has in sight at one place, unless a tool wrote it.
inline constexpr size_t kMostVariablesOffered = 24;

}  // namespace sharklab::fix
