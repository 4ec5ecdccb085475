#pragma once

#include <functional>

#include "draft/layout/columns.h"
#include "draft/layout/steps.h"
#include "syntax/reads.h"

// Picks one of the layouts that fit, by how usual it is, how alike its columns' values are, and how
// well it agrees with what the programs read.
namespace sharklab::draft {

using Reads = std::vector<syntax::Read>;

// How much a table's cost falls for what else is known.
using Merit = std::function<double(const Table&)>;

// The table of the best that fits all of `samples`, with names. It points into `candidates`.
std::optional<Table> ChooseTable(std::span<const Candidate> candidates,
                                 std::span<const Sample> samples, std::span<const Reads> programs,
                                 const Merit& merit);

// Gives the column that name, or one like it that a spec can use and no other column has.
void Rename(Table& table, size_t column, std::string name);

}  // namespace sharklab::draft
