#pragma once

#include "draft/layout/layout.h"

namespace sharklab::draft {

// Gives each line of several kinds its kinds, such as "push 5" and "pop". False if the samples'
// lines there do not fall into a few by their first word.
bool SortIntoKinds(Layout& layout, std::span<const Sample> samples);

}  // namespace sharklab::draft
