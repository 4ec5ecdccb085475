#pragma once

#include <functional>
#include <memory>

#include "explain/fix/phrasebook.h"

namespace sharklab::fix {

class Editor;

// A change as a build that holds many makes it: the new text of a site, or a statement that runs
// before a token.
struct Alternative {
  size_t site = kNone;
  size_t before = kNone;
  std::string text;
};

// How a change that helps only sometimes is put under a condition.
struct Guard {
  size_t at = 0;  // the token at which the test will stand
  Span about;     // the code whose values it may use
  std::function<void(Editor& editor, const std::string& test)> add;
};

// An edit's cost says how seldom its slip is made. It runs from 1, for the most usual.
inline constexpr int kHighestUsualCost = 2;
inline constexpr int kHighestCost = 4;

// One candidate fix.
struct Edit {
  enum Purpose { kAny, kEnlarges, kSets };

  std::vector<Change> changes;
  std::vector<Alternative> alternatives;  // empty if it needs a build of its own
  int cost = 0;
  Purpose purpose = kAny;
  int line = 0;
  // It is one of hundreds of new tests or terms for its place. Two such could fit anything.
  bool is_a_guess = false;
  // It matters only if this is run. Null if it may matter in any case.
  const Statement* statement = nullptr;
  // If set, the edit forces something, to see whether a condition is missing there. It is never
  // shown as a fix.
  std::shared_ptr<const Guard> guard;
};

}  // namespace sharklab::fix
