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
  std::vector<Quantity> subjects;      // of the kinds that have no relations
  std::string alphabet;                // as a spec writes it after `chars`, without the quotes
  bool may_be_about_the_task = false;  // and not about the input, so that it is not missed
};

// A name, where the description of the input first has it. Prose may bound a value that it does not
// name; that gets a name that starts with '?'.
struct Mention {
  std::string name;
  size_t mark = 0;
  bool has_subscript = false;
  bool counts = false;     // as n does in "a_n" or in "n lines"
  bool is_a_list = false;  // its elements are written out on one line
};

// What it speaks of anywhere. A rule that it says nothing of is unlikely to hold.
struct Topics {
  bool order = false;
  bool ties = false;
  bool parity = false;
  bool graphs = false;
  bool tests = false;    // several in one input
  bool offsets = false;  // as in "n - 1 lines"

  static Topics All() { return {true, true, true, true, true, true}; }
};

struct Statement {
  bool is_whole = false;  // it has headings, so it is more than a few pasted bounds
  Topics topics;
  std::vector<Constraint> constraints;
  std::vector<Mention> mentions;  // in order
};

// Takes the text as PlainText gives it.
Statement StatementOf(std::string_view text);

// The readers that it uses. Each takes the marks of one sentence, from `first` up to its break.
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
void NoteTopicsOf(const Sentence& sentence, Topics& topics);
std::vector<Constraint> ChainsIn(const Sentence& sentence);
// `names` are those that formulas have shown to be more than words.
std::vector<Constraint> PhrasesIn(const Sentence& sentence, std::span<const std::string> names);

}  // namespace sharklab::draft
