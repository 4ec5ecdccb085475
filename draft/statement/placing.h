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

// How well the names fit the columns, in the units of a layout's cost.
double FitOf(const Statement& statement, const Table& table);

// Whether the samples would have a string there, or a list that no number counts.
bool HasOwnLength(const Column& column);

}  // namespace sharklab::draft
