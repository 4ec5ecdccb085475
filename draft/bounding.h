#pragma once

#include "draft/draft.h"
#include "draft/layout/columns.h"
#include "draft/statement/statement.h"

namespace sharklab::draft {

// Gives a table's columns their bounds, from the statement where it has them, and its names too. A
// constraint is used only if the spec then still accepts the samples and makes inputs. The others
// are listed in comments.
Draft Bounded(Table& table, std::span<const NamedText> samples, const Statement& statement);

// Throws an Error if it has more constraints than one problem can have.
Statement StatementIn(const NamedText& file);

}  // namespace sharklab::draft
