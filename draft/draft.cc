#include "draft/draft.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "draft/bounding.h"
#include "draft/layout/choice.h"
#include "draft/layout/search.h"
#include "draft/statement/placing.h"
#include "draft/values/texts.h"

namespace sharklab::draft {
namespace {

// The search takes the shortest few. The others only choose among what it finds.
constexpr size_t kMostSearchedSamples = 6;

Error Unexplained(const NamedText& sample, size_t line) {
  constexpr size_t kShownBytes = 40;
  const std::string_view trimmed = Trim(sample.text);
  const std::vector<std::string_view> lines = Lines(trimmed);
  if (line >= lines.size())
    return Error{"no spec could be drafted: " + Quoted(sample.name) +
                 " ends where another sample goes on"};
  const auto blank_lines =
      std::ranges::count(sample.text.substr(0, sample.text.find(trimmed)), '\n');
  return Error{fmt::format("no spec could be drafted: line {} of {}, {}, could not be explained",
                           blank_lines + line + 1, Quoted(sample.name),
                           Quoted(lines[line], kShownBytes))};
}

// Digits that make strings are no numbers, and what gives a string's length is a count.
void TellStrings(Table& table) {
  for (Column& column : table.columns) {
    if (!column.seen.empty() && IsOfDigitStrings(table, column)) column.numbers.clear();
    const Column* const counter = column.numbers.empty() ? CounterOfLength(table, column) : nullptr;
    if (counter == nullptr || counter->counts) continue;
    const size_t index = table.IndexOf(counter->field);
    table.columns[index].counts = true;
    if (!counter->is_named_by_a_program)
      Rename(table, index, std::ranges::count(table.columns, "n", &Column::name) == 0 ? "n" : "m");
  }
}

// The statement's names take the place of all others.
void TakeNames(const Placing& placing, Table& table) {
  std::map<size_t, std::string> stated;
  for (const auto& [name, columns] : placing) {
    for (const size_t index : name[0] == '?' ? std::vector<size_t>() : columns)
      stated[index] = name;
  }
  std::vector<std::string> before;
  for (Column& column : table.columns) before.push_back(std::exchange(column.name, ""));
  for (const auto& [index, name] : stated) Rename(table, index, name);
  for (size_t index = 0; index < before.size(); ++index) {
    if (!stated.contains(index)) Rename(table, index, before[index]);
  }
}

}  // namespace

Draft DraftOf(const Sources& sources) {
  std::vector<NamedText> texts = sources.samples;
  std::erase_if(texts, [](const NamedText& one) {
    return one.text.size() > kMostSampleBytes || Trim(one.text).empty();
  });
  if (texts.empty())
    throw Error(fmt::format("no spec could be drafted: each sample is empty or has over {}",
                            Counted(kMostSampleBytes, "byte")));
  std::ranges::stable_sort(texts, {}, [](const NamedText& one) { return one.text.size(); });
  // The search goes by the first, and the longest of a few shows most.
  const size_t searched = std::min(kMostSearchedSamples, texts.size());
  std::reverse(texts.begin(), texts.begin() + static_cast<ptrdiff_t>(searched));
  std::vector<Sample> samples;
  for (const NamedText& one : texts) samples.push_back(SampleOf(one.text));

  const Statement statement = StatementIn(sources.statement);
  const Merit merit = [&](const Table& table) { return FitOf(statement, table); };
  Layouts layouts = FindLayouts(std::span(samples).first(searched));
  std::optional<Table> table = ChooseTable(layouts.found, samples, sources.reads, merit);
  if (!table && searched < samples.size()) {
    layouts = FindLayouts(samples);
    table = ChooseTable(layouts.found, samples, sources.reads, merit);
  }
  if (!table) throw Unexplained(texts[layouts.sample], layouts.line);
  // The statement may bound as a number what has only the look of a string.
  Table told = *table;
  TellStrings(told);
  if (merit(told) >= merit(*table)) table = std::move(told);
  const Placing placing = PlaceNames(statement, *table);
  TakeNames(placing, *table);
  return Bounded(*table, texts, {statement, placing});
}

}  // namespace sharklab::draft
