#pragma once

#include <map>

#include "draft/layout/columns.h"
#include "draft/statement/statement.h"

// Which column each of a statement's names stands for.
namespace sharklab::draft {

using Placing = std::map<std::string, std::vector<size_t>>;

// It goes by the order in which the statement has them, the names that the programs use, and
// whether the samples are within the bounds. A name that could stand for either of two is left out.
Placing PlaceNames(const Statement& statement, const Table& table);

// Where these two are not empty, names and values do not match one for one, and the order may have
// put a name on the wrong value. A name is skipped if it has no place, though a later one has.
std::vector<size_t> NamelessColumns(const Placing& placing, const Table& table);
std::vector<std::string> SkippedNames(const Statement& statement, const Placing& placing);

// How well the names fit the columns, in the units of a layout's cost.
double FitOf(const Statement& statement, const Table& table);

// Whether the samples would have a string there, or a list that no number counts.
bool HasOwnLength(const Column& column);

}  // namespace sharklab::draft
