#pragma once

#include "draft/values/facts.h"

namespace sharklab::draft {

// The lines of a spec for that table. Each that holds a guess says so in a comment.
std::string SpecText(const Knowledge& knowledge);

}  // namespace sharklab::draft
