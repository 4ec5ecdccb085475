#include "draft/values/orders.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <fmt/core.h>

#include "base/text.h"

namespace sharklab::draft {
namespace {

bool IsSymmetric(const Cells& grid) {
  for (size_t row = 0; row < grid.size(); ++row) {
    for (size_t column = 0; column <= row; ++column) {
      if (grid[row].size() != grid.size() || grid[row][column] != grid[column][row]) return false;
    }
  }
  return true;
}

void AddSymmetry(const Knowledge& knowledge, std::span<const Cells> grids, Entry& entry) {
  double pairs = 0;
  for (const Cells& grid : grids) pairs += static_cast<double>(grid.size() * (grid.size() - 1)) / 2;
  if (!std::ranges::all_of(grids, IsSymmetric) || !knowledge.Keeps(std::pow(0.6, pairs), 0.2))
    return;
  entry.options.emplace_back("symmetric");
  entry.options_span_the_rows = true;
}

// Where the order of each row holds down the columns too, it becomes that of the grid.
void WidenOrderOfRows(const Facts& facts, std::span<const Cells> grids, Entry& entry) {
  const bool rises = entry.options.back() == "sorted";
  if (!rises && entry.options.back() != "reversed") return;
  const auto in_order = [&](int64_t one, int64_t next) {
    return rises ? one <= next : one >= next;
  };
  bool has_several_rows = false;
  bool is_one_list = true;
  bool has_a_tie = false;
  for (const Cells& grid : grids) {
    std::set<int64_t> cells(grid[0].begin(), grid[0].end());
    for (size_t row = 1; row < grid.size(); ++row) {
      if (!std::ranges::equal(grid[row - 1], grid[row], in_order)) return;
      has_several_rows = true;
      is_one_list = is_one_list && in_order(grid[row - 1].back(), grid[row].front());
      cells.insert(grid[row].begin(), grid[row].end());
    }
    has_a_tie = has_a_tie || cells.size() < grid.size() * grid[0].size();
  }
  // A grid cannot be distinct in each row alone, so where that is stated the rows stay apart.
  if (!has_several_rows || (has_a_tie && facts.distinct)) return;
  if (has_a_tie) std::erase(entry.options, "distinct");
  if (!is_one_list) entry.options.emplace_back("crosswise");
  entry.options_span_the_rows = entry.is_a_guess = true;
}

// As in a table of distances.
void AddZeroDiagonal(const Knowledge& knowledge, std::span<const Cells> grids, Entry& entry) {
  double cells = 0;
  bool has_other_zeros = false;
  for (const Cells& grid : grids) {
    for (size_t row = 0; row < grid.size(); ++row, ++cells) {
      if (grid[row].size() != grid.size() || grid[row][row] != 0) return;
      has_other_zeros = has_other_zeros || std::ranges::count(grid[row], 0) > 1;
    }
  }
  const size_t dots = entry.values.find("..");
  if (dots == std::string::npos || !knowledge.Keeps(std::pow(0.4, cells), 0.3)) return;
  const std::string low = entry.values.substr(0, dots);
  entry.values = fmt::format("if(i == j, 0, {})..if(i == j, 0, {})", has_other_zeros ? low : "1",
                             entry.values.substr(dots + 2));
}

// Such as a start and an exit.
std::vector<int64_t> LoneMarks(const Knowledge& knowledge, std::span<const Cells> grids) {
  constexpr size_t kMostKindsOfCell = 6;
  std::map<int64_t, size_t> grids_with_one;
  double chance = 1;
  for (const Cells& grid : grids) {
    std::map<int64_t, size_t> counts;
    for (const std::vector<int64_t>& row : grid) {
      for (const int64_t cell : row) ++counts[cell];
    }
    for (const auto& [cell, count] : counts) grids_with_one[cell] += count == 1 ? 1 : 0;
    const auto cells = static_cast<double>(grid.size() * grid[0].size());
    chance *= std::min(1.0, static_cast<double>(counts.size()) / cells);
  }
  std::vector<int64_t> marks;
  if (grids_with_one.size() > kMostKindsOfCell || !knowledge.Keeps(chance, 0.3)) return marks;
  for (const auto& [cell, count] : grids_with_one) {
    if (count == grids.size()) marks.push_back(cell);
  }
  return marks;
}

// What holds in all groups, and how likely that was if it is no rule.
struct SeenOrder {
  bool rises = true;
  bool falls = true;
  bool is_distinct = true;
  double chance_of_order = 1;
  double chance_of_no_tie = 1;
};

SeenOrder OrderSeenIn(const Cells& groups, const ValueTraits& traits) {
  SeenOrder seen;
  for (const std::vector<int64_t>& group : groups) {
    const size_t different = std::set(group.begin(), group.end()).size();
    seen.rises = seen.rises && std::ranges::is_sorted(group);
    seen.falls = seen.falls && std::ranges::is_sorted(group, std::greater());
    seen.is_distinct = seen.is_distinct && different == group.size();
    // 1 2 3 4 is what people write when they have nothing in mind.
    if (different == group.size() && std::ranges::is_sorted(group) && different > 0 &&
        group.back() - static_cast<int64_t>(different) < group.front())
      continue;
    // People write samples in order far more often than chance would.
    constexpr double kChanceOfHabit = 0.08;
    seen.chance_of_order *=
        std::max(kChanceOfHabit, 1 / std::tgamma(static_cast<double>(different) + 1));
    double no_tie = 1;
    for (size_t taken = 1; taken < group.size(); ++taken)
      no_tie *= std::max(0.0, 1 - static_cast<double>(taken) * traits.chance_of_a_tie);
    seen.chance_of_no_tie *= std::max(no_tie, traits.is_an_index ? 0 : 2 * kChanceOfHabit);
  }
  return seen;
}

// Whether the column's values make one list, of which an order can be asked.
bool IsAList(const Knowledge& knowledge, const Column& column) {
  if (column.depth() == 0 || column.counts || column.is_of_a_kind()) return false;
  if (column.length) return true;
  // The rounds of a block are tests, which have nothing to do with each other.
  const Part& repeat = *column.repeats.back();
  return repeat.body.size() <= 1 && !IsNamed(column, "n") && !RepeatsTests(knowledge.table, repeat);
}

}  // namespace

void AddOrder(const Knowledge& knowledge, const Column& column, const Facts& facts,
              const std::vector<int64_t>& numbers, const ValueTraits& traits, Entry& entry) {
  if (!IsAList(knowledge, column)) return;
  const auto [rises, falls, is_distinct, chance_of_order, chance_of_no_tie] =
      OrderSeenIn(Grouped(column, numbers), traits);
  const bool is_sorted =
      (rises || falls) && (facts.sorted || (knowledge.topics.order &&
                                            knowledge.Keeps(chance_of_order, rises ? 0.1 : 0.02)));
  const bool seems_distinct = (rises && is_sorted && knowledge.daring == Daring::kCareful) ||
                              knowledge.Keeps(chance_of_no_tie, traits.is_an_index ? 0.4 : 0.03);
  const bool keeps_distinct =
      is_distinct && (facts.distinct || (knowledge.topics.ties && seems_distinct));
  if (traits.bounds_vary) {
    // A stated rule is left out, so the draft must not look certain.
    if (facts.distinct || facts.sorted) entry.is_a_guess = true;
    return;
  }
  if ((keeps_distinct && !facts.distinct) || (is_sorted && !facts.sorted)) entry.is_a_guess = true;
  if (keeps_distinct) entry.options.emplace_back("distinct");
  if (is_sorted) entry.options.emplace_back(rises ? "sorted" : "reversed");
}

bool IsAGrid(const Column& column) {
  if (column.repeats.empty() || column.is_of_a_kind()) return false;
  const Part& repeat = *column.repeats.back();
  const bool has_known_rows = repeat.count.is_printed() || repeat.count.kind == Count::kFixed;
  return has_known_rows && repeat.body.size() == 1 && column.line->items.size() == 1 &&
         (!column.length || column.length->kind != Count::kOpen) &&
         (column.length || column.numbers.empty() || column.reads_as_text);
}

void AddRulesOfGrids(const Knowledge& knowledge, const Column& column, std::span<const Cells> grids,
                     const std::function<std::string(int64_t)>& written, Entry& entry) {
  if (!entry.options.empty())
    return WidenOrderOfRows(knowledge.facts[knowledge.table.IndexOf(column.field)], grids, entry);
  const std::string rows = knowledge.table.TextOf(column.repeats.back()->count);
  const std::string columns =
      column.length ? knowledge.table.TextOf(*column.length) : entry.string_length;
  if (rows == columns) {
    AddSymmetry(knowledge, grids, entry);
    if (column.length) AddZeroDiagonal(knowledge, grids, entry);
  }
  if (!entry.options.empty() || Contains(entry.values, "if(")) return;
  for (const int64_t mark : LoneMarks(knowledge, grids))
    entry.conditions.push_back(fmt::format("count({}, {}) == 1", column.name, written(mark)));
}

}  // namespace sharklab::draft
