#pragma once

#include "draft/draft.h"
#include "draft/statement/placing.h"
#include "draft/values/facts.h"

namespace sharklab::draft {

// Throws an Error if it has more constraints than one problem can have.
Statement StatementIn(const NamedText& file);

struct PlacedStatement {
  Statement statement;
  Placing placing;
  std::vector<Facts> facts;  // by column: any that are known besides
};

// Gives a table's columns their bounds, from the statement where it has them. A constraint is used
// only if the spec then still accepts the samples and makes inputs. The others are listed in
// comments.
Draft Bounded(const Table& table, std::span<const NamedText> samples,
              const PlacedStatement& stated);

}  // namespace sharklab::draft
