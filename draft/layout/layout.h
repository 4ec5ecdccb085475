#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// How an input is laid out: its lines, its lists and what counts them, but not its values.
namespace sharklab::draft {

// A place for a value, or for each value of a list. Fields are numbered as they are made.
using Field = size_t;
inline constexpr Field kNoField = -1;

using WordLine = std::vector<std::string_view>;
// The lines of a sample, which must outlive it. Blank lines at either end are left out.
using Sample = std::vector<WordLine>;

Sample SampleOf(std::string_view text);
// Empty unless the word is a whole number as a program would print it.
std::optional<int64_t> WholeNumberIn(std::string_view word);

// The value that each field had last, if that was a whole number.
using Scene = std::vector<std::optional<int64_t>>;

// The length of a list, or the rounds of a repeat.
struct Count {
  enum Kind {
    kFixed,
    kOfField,  // factor * field + number
    kSum,
    kProduct,
    kPowerOfTwo,  // 2^field + number
    kOpen,        // to the end of the line or of the input
    kUntil,       // up to the line `terminator`
  };

  Kind kind = kFixed;
  Field field = kNoField;
  Field other = kNoField;
  int64_t factor = 1;
  int64_t number = 0;
  WordLine terminator;

  bool operator==(const Count&) const = default;
  bool is_printed() const { return field != kNoField; }
  bool Uses(Field one) const { return field == one || other == one; }
  bool Is(Field one, int64_t plus = 0) const {
    return kind == kOfField && field == one && factor == 1 && number == plus;
  }
  // Empty if it is open, or is no sensible count there.
  std::optional<int64_t> In(const Scene& scene) const;
};

struct Item {
  Field field = kNoField;
  std::optional<Count> length;  // of a list
};

struct Part {
  enum Kind {
    kLine,
    kRepeat,
    kKinds,  // a line whose first word says which of `body` it is; any line, while that is empty
  };

  Kind kind = kLine;
  std::vector<Item> items;  // of kinds, the field of the first word
  std::string_view key;     // of a line that is one of several kinds
  Count count;
  std::vector<Part> body;
  bool open = false;  // the search is still adding to its body
  std::string label;  // of a repeat that is a function's argument
  bool is_a_binary_tree = false;
};

struct Layout {
  std::vector<Part> parts;
  size_t fields = 0;
  std::vector<size_t> arguments;  // of a function: the part that each is
  std::string driven_class;

  Field NewField() { return fields++; }
};

// One word of a sample.
struct Sighting {
  std::string_view word;
  size_t scene = 0;  // at the end of its line
  size_t group = 0;  // the same for all of one list, or else of one run of the repeat round it
  size_t run = 0;    // of that repeat
  size_t place = 0;  // in its group
};

struct Observations {
  std::vector<std::vector<Sighting>> of_field;
  std::vector<Scene> scenes;
  std::vector<std::vector<const WordLine*>> lines_of_field;  // of kinds that are not yet known
};

// Where a layout that may be unfinished has got to in a sample.
struct Stop {
  size_t line = 0;
  Scene scene;
  bool skipped = false;  // an open repeat has no round, so the sample says nothing of its body
};

// Empty if the sample does not fit. What it sees is added to `seen`, if that is given.
std::optional<Stop> Follow(const Layout& layout, const Sample& sample,
                           Observations* seen = nullptr);
// Empty unless the layout explains all of every sample.
std::optional<Observations> Observe(const Layout& layout, std::span<const Sample> samples);

}  // namespace sharklab::draft
