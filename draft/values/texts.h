#pragma once

#include "draft/values/facts.h"

namespace sharklab::draft {

// The earlier column that is always the length of its words, if there is one.
const Column* CounterOfLength(const Table& table, const Column& column);

// Whether its digits make strings, such as 0110, and not numbers.
bool IsOfDigitStrings(const Table& table, const Column& column);

// For a column of anything but whole numbers: decimals, words, strings, or times and the like.
Entry EntryOfTexts(const Knowledge& knowledge, size_t index);

// A word in a spec's quotes.
std::string InQuotes(std::string_view word);

}  // namespace sharklab::draft
