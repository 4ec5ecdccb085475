#pragma once

#include "draft/layout/layout.h"

namespace sharklab::draft {

// A field, with its place in the layout and all that the samples have there.
struct Column {
  Field field = kNoField;
  std::string name;
  bool is_named_by_a_program = false;
  const Part* line = nullptr;
  size_t place = 0;                  // in that line
  std::vector<const Part*> repeats;  // round it, the outermost first
  std::optional<Count> length;       // of a list
  std::vector<size_t> in_sight;      // the columns of earlier single values that it can depend on
  std::vector<Sighting> seen;
  std::vector<int64_t> numbers;  // of each sighting; empty unless all are whole numbers
  bool counts = false;           // something's length or rounds
  bool reads_as_text = false;    // by the programs
  // These are known of a function's argument. A character is quoted, but is no string.
  bool is_quoted = false;
  bool is_a_string = false;
  bool is_a_truth = false;

  size_t depth() const { return repeats.size() + (length ? 1 : 0); }
  bool is_of_a_kind() const { return !line->key.empty(); }
  // That of its list, or else of its repeat; or null.
  const Count* innermost_count() const {
    return length ? &*length : repeats.empty() ? nullptr : &repeats.back()->count;
  }
};

// The columns of a layout, which must outlive it, in the order in which they are read.
struct Table {
  const Layout* layout = nullptr;
  std::vector<Column> columns;
  std::vector<Scene> scenes;

  size_t IndexOf(Field field) const;
  const Column& ColumnOf(Field field) const { return columns[IndexOf(field)]; }
  // What an earlier column held at that sighting.
  int64_t ValueAt(const Column& earlier, const Sighting& sighting) const {
    return scenes[sighting.scene][earlier.field].value_or(0);
  }
  // As a spec writes it. It must be printed or fixed.
  std::string TextOf(const Count& count) const;
};

// Empty unless the layout explains all of every sample.
std::optional<Table> TableOf(const Layout& layout, std::span<const Sample> samples);

// The places among its sightings at which each list, or each run of its repeat, starts and ends.
using Stretch = std::pair<size_t, size_t>;
std::vector<Stretch> GroupsOf(const Column& column, size_t Sighting::*by = &Sighting::group);

}  // namespace sharklab::draft
