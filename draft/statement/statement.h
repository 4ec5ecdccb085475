#pragma once

#include <span>

#include "draft/statement/formula.h"

// What a problem's statement says of its input.
namespace sharklab::draft {

// left <= right, or one of its kin.
struct Relation {
  enum Sign { kAtMost, kLess, kEqual, kUnequal };

  Formula left;
  Sign sign = kAtMost;
  Formula right;
  size_t distance = 1;  // in `1 <= l <= r`, 1 and r are 2 apart
};

// One chain of inequalities, or one phrase.
struct Constraint {
  enum Kind {
    kRelations,
    kTotal,  // its relations bound the sum of a name over all tests
    kAlphabet,
    kDistinct,
    kSorted,
    kUnread,  // it looks like a bound, and could not be understood
  };

  Kind kind = kRelations;
  std::string source;  // as it reads in the plain text
  size_t mark = 0;     // where it starts
  std::vector<Relation> relations;
  std::vector<Quantity> subjects;  // of the kinds that have no relations
  std::string alphabet;            // as a spec writes it after `chars`, without the quotes
};

// A name, where the description of the input first has it. Prose may bound a value that it does not
// name; that gets a name that starts with '?'.
struct Mention {
  std::string name;
  size_t mark = 0;
  bool has_subscript = false;
};

struct Statement {
  std::vector<Constraint> constraints;
  std::vector<Mention> mentions;  // in order
};

// Takes the text as PlainText gives it.
Statement StatementOf(std::string_view text);

// The two readers that it uses. Each takes the marks of one sentence, from `first` up to its break.
struct Sentence {
  std::string_view whole_text;
  const std::vector<Mark>& marks;
  size_t first = 0;
  size_t end = 0;

  std::string_view TextOf(size_t from, size_t to) const {
    return from < to ? whole_text.substr(marks[from].begin, marks[to - 1].end - marks[from].begin)
                     : "";
  }
};
std::vector<Constraint> ChainsIn(const Sentence& sentence);
// `names` are those that formulas have shown to be more than words.
std::vector<Constraint> PhrasesIn(const Sentence& sentence, std::span<const std::string> names);

}  // namespace sharklab::draft
