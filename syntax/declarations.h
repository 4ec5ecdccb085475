#pragma once

#include "syntax/outline.h"

namespace sharklab::syntax {

// Where a declaration stands.
struct Surroundings {
  size_t scope_end = 0;
  bool runs = true;  // as in Block
  bool in_class = false;
};

// If those tokens declare variables, adds them, and the sites of their first values and lengths.
bool AddDeclaration(Outline& outline, Span span, const Surroundings& around);

// Adds nothing if the span holds a block, whose own statements are the sites.
void AddSite(Outline& outline, Site site);

// The braces open statements or members, and not a list of values.
bool OpensABody(const Outline& outline, size_t brace);

}  // namespace sharklab::syntax
