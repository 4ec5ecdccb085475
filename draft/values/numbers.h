#pragma once

#include "draft/values/facts.h"

namespace sharklab::draft {

// For a column of whole numbers. `known` has the ends that follow from what it counts.
Entry EntryOfNumbers(const Knowledge& knowledge, size_t index, const Ends& known);

// The ends of a size that the samples have shown between those two, where none is stated.
Ends EndsOfASize(const Knowledge& knowledge, Ends stated, int64_t least, int64_t most);

}  // namespace sharklab::draft
