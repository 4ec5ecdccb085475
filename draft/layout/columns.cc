#include "draft/layout/columns.h"

#include <algorithm>

#include <fmt/core.h>

namespace sharklab::draft {
namespace {

// `around` has the repeats and the columns in sight, for the first of the parts.
void AddColumns(std::span<const Part> parts, Column around, Table& table) {
  for (const Part& part : parts) {
    if (part.kind == Part::kRepeat) {
      Column inside = around;
      inside.repeats.push_back(&part);
      AddColumns(part.body, inside, table);
    }
    for (const Part& kind : part.kind == Part::kKinds ? part.body : std::span<const Part>())
      AddColumns({&kind, 1}, around, table);
    for (size_t place = 0; part.kind == Part::kLine && place < part.items.size(); ++place) {
      Column& column = table.columns.emplace_back(around);
      column.field = part.items[place].field;
      column.line = &part;
      column.place = place;
      column.length = part.items[place].length;
      if (!column.length) around.in_sight.push_back(table.columns.size() - 1);
    }
  }
}

void MarkCounters(const Count& count, Table& table) {
  for (Column& column : table.columns) column.counts = column.counts || count.Uses(column.field);
}

}  // namespace

size_t Table::IndexOf(Field field) const {
  return std::ranges::find(columns, field, &Column::field) - columns.begin();
}

std::string Table::TextOf(const Count& count) const {
  if (!count.is_printed()) return std::to_string(count.number);
  std::string text = ColumnOf(count.field).name;
  if (count.other != kNoField)
    return text + (count.kind == Count::kSum ? "+" : "*") + ColumnOf(count.other).name;
  if (count.kind == Count::kPowerOfTwo) text = "2^" + text;
  if (count.factor != 1) text = fmt::format("{}*{}", count.factor, text);
  return count.number == 0 ? text : fmt::format("{}{:+}", text, count.number);
}

std::optional<Table> TableOf(const Layout& layout, std::span<const Sample> samples) {
  std::optional<Observations> seen = Observe(layout, samples);
  if (!seen) return std::nullopt;
  Table table{.layout = &layout, .scenes = std::move(seen->scenes)};
  AddColumns(layout.parts, {}, table);
  for (Column& column : table.columns) {
    column.seen = std::move(seen->of_field[column.field]);
    for (const Sighting& sighting : column.seen) {
      if (const std::optional<int64_t> number = WholeNumberIn(sighting.word))
        column.numbers.push_back(*number);
    }
    if (column.numbers.size() < column.seen.size()) column.numbers.clear();
    if (column.length) MarkCounters(*column.length, table);
    for (const Part* const repeat : column.repeats) MarkCounters(repeat->count, table);
  }
  return table;
}

std::vector<Stretch> GroupsOf(const Column& column, size_t Sighting::*by) {
  std::vector<Stretch> groups;
  for (size_t at = 0; at < column.seen.size(); ++at) {
    if (at == 0 || column.seen[at].*by != column.seen[at - 1].*by) groups.emplace_back(at, at);
    ++groups.back().second;
  }
  return groups;
}

}  // namespace sharklab::draft
