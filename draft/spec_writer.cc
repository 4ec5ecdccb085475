#include "draft/spec_writer.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "base/text.h"
#include "draft/values/graphs.h"
#include "draft/values/numbers.h"
#include "draft/values/orders.h"
#include "draft/values/texts.h"

namespace sharklab::draft {
namespace {

std::string WordAsItem(std::string_view word) {
  return WholeNumberIn(word) ? std::string(word) : InQuotes(word);
}

// The earlier string that has a character for each value of that list, if there is one.
const Column* StringAsLongAs(const Table& table, const Column& list) {
  const auto length_of_word = [](const Sighting& one) { return one.word.size(); };
  const auto length_of_list = [](const Stretch& one) { return one.second - one.first; };
  for (const size_t index : list.in_sight) {
    const Column& other = table.columns[index];
    if (other.numbers.empty() &&
        std::ranges::equal(other.seen, GroupsOf(list), {}, length_of_word, length_of_list))
      return &other;
  }
  return nullptr;
}

class SpecWriter {
 public:
  explicit SpecWriter(const Knowledge& knowledge)
      : knowledge_(knowledge), table_(knowledge.table), graphs_(GraphsIn(knowledge)) {
    for (const Graph& graph : graphs_) {
      const std::vector<Item>& items = graph.repeat->body[0].items;
      knowledge_.ends_of_edges.insert({items[0].field, items[1].field});
    }
    for (size_t index = 0; index < table_.columns.size(); ++index)
      entries_.push_back(EntryOf(index));
  }

  std::string Run() {
    for (const Part& part : table_.layout->parts) {
      Write(part);
      for (size_t index = 0; index < table_.columns.size(); ++index) {
        const std::vector<const Part*>& repeats = table_.columns[index].repeats;
        if (!repeats.empty() && repeats[0] == &part) Require(knowledge_.facts[index].totals);
      }
    }
    if (!table_.layout->arguments.empty()) WriteCall();
    return std::move(text_);
  }

 private:
  Entry EntryOf(size_t index) const {
    const Column& column = table_.columns[index];
    const Ends& stated = knowledge_.facts[index].value;
    if (column.is_a_truth) return {.values = "false | true", .is_a_guess = false};
    if (column.seen.empty() && !column.is_quoted)
      return {.values = stated.is_whole() ? LowText(stated) + ".." + HighText(stated) : "1..9"};
    if (column.numbers.empty()) return EntryOfTexts(knowledge_, index);
    Ends known;
    for (const Graph& graph : graphs_) {
      if (graph.repeat->count.Is(column.field)) known = graph.edges;
    }
    return EntryOfNumbers(knowledge_, index, known);
  }

  void AddLine(const std::string& line, const std::vector<std::string>& guessed = {}) {
    text_ += std::string(indent_, ' ') + line;
    text_ += guessed.empty() ? "\n" : "  # guess: " + Join(guessed, ", ") + "\n";
  }

  void Require(const std::vector<std::string>& conditions) {
    for (const std::string& condition : conditions) AddLine("require " + condition);
  }

  void RequireAsAGuess(const std::string& condition) {
    AddLine("require " + condition + "  # guess");
  }

  void Indented(const std::function<void()>& write) {
    constexpr size_t kStep = 4;
    indent_ += kStep;
    write();
    indent_ -= kStep;
  }

  std::string LengthText(size_t index) const {
    const Column& column = table_.columns[index];
    if (column.length->kind != Count::kOpen) return table_.TextOf(*column.length);
    if (const Column* const text = StringAsLongAs(table_, column)) return "len(" + text->name + ")";
    if (column.seen.empty()) return "0..3";
    std::set<int64_t> lengths;
    for (const auto& [begin, end] : GroupsOf(column)) lengths.insert(end - begin);
    const Ends ends = EndsOfASize(knowledge_, knowledge_.facts[index].length, *lengths.begin(),
                                  *lengths.rbegin());
    return LowText(ends) + ".." + HighText(ends);
  }

  // `rows` makes it a grid.
  std::string ItemText(size_t index, const std::string& rows) const {
    const Column& column = table_.columns[index];
    const Entry& entry = entries_[index];
    if (entry.is_joined) return entry.values;
    std::string text = column.name;
    for (const std::string& length :
         {rows, column.length ? LengthText(index) : entry.string_length}) {
      if (!length.empty()) text += "[" + length + "]";
    }
    text += ": " + entry.values;
    for (const std::string& option : entry.options) text += " " + option;
    return text;
  }

  // `pieces` come before the items, and `guessed` says which of those are guesses.
  void WriteItems(std::vector<std::string> pieces, std::span<const Item> items,
                  const std::string& rows = "", std::vector<std::string> guessed = {}) {
    for (const Item& item : items) {
      const size_t index = table_.IndexOf(item.field);
      pieces.push_back(ItemText(index, rows));
      if (entries_[index].is_a_guess) guessed.push_back(table_.columns[index].name);
    }
    AddLine(pieces.empty() ? "blank" : Join(pieces, ", "), guessed);
  }

  void WriteConditions(std::span<const Item> items) {
    for (const Item& item : items) {
      const size_t index = table_.IndexOf(item.field);
      const std::vector<std::string>& stated = knowledge_.facts[index].conditions;
      for (const std::string& definition : knowledge_.facts[index].definitions)
        AddLine("let " + definition);
      Require(stated);
      for (const std::string& condition : entries_[index].conditions) {
        if (std::ranges::count(stated, condition) == 0) RequireAsAGuess(condition);
      }
    }
  }

  void WriteCall() {
    const Layout& layout = *table_.layout;
    std::vector<std::string> names;
    for (const size_t index : layout.arguments) {
      const Part& part = layout.parts[index];
      const bool has_a_label = part.kind == Part::kRepeat && !IsWrittenAsAGrid(part);
      const size_t column =
          has_a_label ? 0
                      : table_.IndexOf((part.body.empty() ? part : part.body[0]).items[0].field);
      names.push_back(has_a_label
                          ? part.label
                          : table_.columns[column].name + (entries_[column].is_joined ? "_1" : ""));
    }
    if (!layout.driven_class.empty())
      names = {layout.driven_class + "(" + Join({names.begin(), names.end() - 1}, ", ") + ")",
               names.back()};
    AddLine("call(" + Join(names, ", ") + ")");
  }

  void Write(const Part& part) {
    if (part.kind == Part::kRepeat) return WriteRepeat(part);
    if (part.kind == Part::kKinds) {
      AddLine("one of:");
      return Indented(
          [&] { std::ranges::for_each(part.body, [&](const Part& kind) { Write(kind); }); });
    }
    WriteItems(part.key.empty() ? std::vector<std::string>() : std::vector{WordAsItem(part.key)},
               part.items);
    WriteConditions(part.items);
  }

  bool IsWrittenAsAGrid(const Part& repeat) const {
    const Part& line = repeat.body[0];
    if (line.kind != Part::kLine || line.items.size() != 1) return false;
    const size_t index = table_.IndexOf(line.items[0].field);
    const Column& column = table_.columns[index];
    const Entry& entry = entries_[index];
    const bool has_even_rows =
        column.length || (!entry.string_length.empty() && !Contains(entry.string_length, ".."));
    return IsAGrid(column) && has_even_rows &&
           (entry.options.empty() || entry.options_span_the_rows);
  }

  std::string RoundsText(const Part& repeat) const {
    if (repeat.count.kind != Count::kOpen && repeat.count.kind != Count::kUntil)
      return table_.TextOf(repeat.count);
    constexpr size_t kUsualRounds = 10;
    size_t most = kUsualRounds;
    for (const Column& column : table_.columns) {
      if (column.repeats.empty() || column.repeats.back() != &repeat) continue;
      for (const auto& [begin, end] : GroupsOf(column, &Sighting::run))
        most = std::max(most, end - begin);
    }
    // Kinds share the rounds among their columns.
    if (repeat.body[0].kind == Part::kKinds) most = std::max(most, table_.scenes.size());
    return fmt::format("1..{}", most);
  }

  // Points, and pairs of any kind, are more often than not said to differ.
  void RequireDifferentRows(const Part& repeat) {
    const Part& line = repeat.body[0];
    if (repeat.body.size() > 1 || line.kind != Part::kLine || line.items.size() < 2 ||
        knowledge_.daring == Daring::kBold || !knowledge_.topics.ties)
      return;
    const size_t first = table_.IndexOf(line.items[0].field);
    const auto is_distinct = [&](size_t index) {
      return std::ranges::count(entries_[index].options, "distinct") > 0;
    };
    const Column& one = table_.columns[first];
    const Column& other = table_.columns[first + 1];
    if (RepeatsTests(table_, repeat) || one.length || other.length || one.numbers.empty() ||
        other.numbers.empty() || one.counts || is_distinct(first) || is_distinct(first + 1))
      return;
    std::set<std::tuple<size_t, int64_t, int64_t>> rows;
    for (size_t at = 0; at < one.seen.size(); ++at)
      rows.emplace(one.seen[at].run, one.numbers[at], other.numbers[at]);
    if (rows.size() == one.seen.size())
      RequireAsAGuess(fmt::format("unique({}, {})", one.name, other.name));
  }

  void WriteRepeat(const Part& repeat) {
    const std::span<const Item> items = repeat.body[0].items;
    const auto graph = std::ranges::find(graphs_, &repeat, &Graph::repeat);
    const std::string label = repeat.label.empty() ? "" : repeat.label + ": ";
    if (graph != graphs_.end()) {
      const bool is_a_tree = repeat.count.Is(table_.columns[graph->vertices].field, -1);
      return WriteItems(
          {label + graph->text}, items.subspan(2), "",
          is_a_tree ? std::vector<std::string>() : std::vector<std::string>{"the kind of graph"});
    }
    if (repeat.is_a_binary_tree)
      return WriteItems({label + "binary_tree(" + table_.TextOf(repeat.count) + ")"}, items);
    if (IsWrittenAsAGrid(repeat)) {
      WriteItems({}, items, table_.TextOf(repeat.count));
      return WriteConditions(items);
    }
    const bool is_a_guess = !repeat.count.is_printed();
    AddLine(label + "repeat " + RoundsText(repeat) + ":",
            is_a_guess ? std::vector<std::string>{"the rounds"} : std::vector<std::string>());
    Indented([&] {
      for (const Part& part : repeat.body) Write(part);
      RequireDifferentRows(repeat);
    });
    std::vector<std::string> terminator;
    for (const std::string_view word : repeat.count.terminator)
      terminator.push_back(WordAsItem(word));
    if (!terminator.empty()) AddLine(Join(terminator, ", "));
  }

  Knowledge knowledge_;
  const Table& table_;
  const std::vector<Graph> graphs_;
  std::vector<Entry> entries_;  // by column
  std::string text_;
  size_t indent_ = 0;
};

}  // namespace

std::string SpecText(const Knowledge& knowledge) { return SpecWriter(knowledge).Run(); }

}  // namespace sharklab::draft
