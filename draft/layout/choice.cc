#include "draft/layout/choice.h"

#include <algorithm>

#include "base/text.h"

namespace sharklab::draft {
namespace {

// In the units of a layout's cost.
constexpr double kCostOfNoPartner = 1.5;
constexpr double kCostOfNoPartnerForAKind = 0.4;  // programs read the kinds in many ways
constexpr double kCostOfAnotherDepth = 2;
constexpr double kCostOfAnotherCount = 3;
constexpr double kCostOfAnotherLoop = 3;
constexpr double kGainOfTheSameCount = 1.5;
constexpr double kGainOfABranchOnTheKind = 5.5;
constexpr double kCostOfMixedValues = 7;
constexpr double kCostOfAListOfOne = 2.5;  // in every sample
constexpr double kCostOfAnIdleNumber = 1.5;

// For each column, the read that stands for it, or null.
struct Pairing {
  std::vector<const syntax::Read*> reads;
  double cost = 0;
};

double CostOfPair(const Column& column, const syntax::Read& read) {
  const bool may_be_characters = column.numbers.empty() || read.is_text;
  const size_t depth = read.loops.size();
  if (read.picks_a_branch && column.is_of_a_kind()) return kCostOfAnotherDepth;
  if (depth == column.depth()) return read.is_text && column.counts ? kCostOfAnotherDepth : 0;
  if (depth == column.depth() + 1 && may_be_characters) return kCostOfNoPartnerForAKind;
  return kCostOfAnotherDepth;
}

// Of that column, or of a read that comes before it.
double CostOfBeingAlone(const std::vector<Column>& columns, size_t column) {
  const bool is_of_a_kind = columns[std::min(column, columns.size() - 1)].is_of_a_kind();
  return is_of_a_kind ? kCostOfNoPartnerForAKind : kCostOfNoPartner;
}

// The cheapest that keeps both orders.
Pairing Paired(const Table& table, const Reads& reads) {
  const std::vector<Column>& columns = table.columns;
  // best[c][r] is for the columns from c on, and the reads from r on.
  std::vector best(columns.size() + 1, std::vector<double>(reads.size() + 1));
  const auto ways = [&](size_t c, size_t r) {
    constexpr double kNever = 1e9;
    const bool has_both = c < columns.size() && r < reads.size();
    return std::array{has_both ? best[c + 1][r + 1] + CostOfPair(columns[c], reads[r]) : kNever,
                      r < reads.size() ? best[c][r + 1] + CostOfBeingAlone(columns, c) : kNever,
                      c < columns.size() ? best[c + 1][r] + CostOfBeingAlone(columns, c) : kNever};
  };
  for (size_t c = columns.size() + 1; c-- > 0;) {
    for (size_t r = reads.size() + 1; r-- > 0;) {
      if (c < columns.size() || r < reads.size()) best[c][r] = std::ranges::min(ways(c, r));
    }
  }
  Pairing pairing{std::vector<const syntax::Read*>(columns.size()), best[0][0]};
  for (size_t c = 0, r = 0; c < columns.size();) {
    const auto [both, without_read, without_column] = ways(c, r);
    if (both == best[c][r]) {
      if (CostOfPair(columns[c], reads[r]) < kCostOfAnotherDepth) pairing.reads[c] = &reads[r];
      ++c, ++r;
    } else {
      ++(without_read == best[c][r] ? r : c);
    }
  }
  return pairing;
}

// Of one loop of a program, against the count that the layout has in its place.
double CostOfLoop(const Table& table, const Pairing& pairing, const Column& column,
                  const Count& count, const std::set<std::string>& head) {
  bool names_a_value = false;
  for (const size_t earlier : column.in_sight) {
    const syntax::Read* const read = pairing.reads[earlier];
    if (read == nullptr || !head.contains(read->name)) continue;
    if (count.Uses(table.columns[earlier].field)) return -kGainOfTheSameCount;
    names_a_value = names_a_value || table.columns[earlier].depth() < column.depth();
  }
  return names_a_value ? kCostOfAnotherCount : 0;
}

// Two values that one loop reads are in one repeat, and no others are.
double CostOfSharedLoops(const Table& table, const Pairing& pairing) {
  const auto shared = [](const auto& one, const auto& other) {
    return std::ranges::mismatch(one, other).in1 - one.begin();
  };
  double cost = 0;
  std::optional<size_t> last;
  for (size_t index = 0; index < table.columns.size(); ++index) {
    if (pairing.reads[index] == nullptr) continue;
    if (last && shared(table.columns[*last].repeats, table.columns[index].repeats) !=
                    shared(pairing.reads[*last]->loops, pairing.reads[index]->loops))
      cost += kCostOfAnotherLoop;
    last = index;
  }
  return cost;
}

// Lines of one width may be of several kinds all the same.
bool BranchesOnAKind(const Table& table, const Reads& reads) {
  for (size_t index = 0; index < reads.size(); ++index) {
    const syntax::Read& read = reads[index];
    const bool starts_a_round = index == 0 || reads[index - 1].loops != read.loops;
    const auto is_there = [&](const Column& column) {
      return column.is_of_a_kind() && column.repeats.size() == read.loops.size();
    };
    if (read.picks_a_branch && starts_a_round && std::ranges::any_of(table.columns, is_there))
      return true;
  }
  return false;
}

Pairing PairedWithCounts(const Table& table, const Reads& reads) {
  if (table.columns.empty() || reads.empty()) return {};
  Pairing pairing = Paired(table, reads);
  pairing.cost += CostOfSharedLoops(table, pairing);
  if (BranchesOnAKind(table, reads)) pairing.cost -= kGainOfABranchOnTheKind;
  std::set<const Count*> weighed;
  for (size_t index = 0; index < table.columns.size(); ++index) {
    const Column& column = table.columns[index];
    const syntax::Read* const read = pairing.reads[index];
    for (size_t level = 0; read != nullptr && level < column.depth(); ++level) {
      const Count& count =
          level < column.repeats.size() ? column.repeats[level]->count : *column.length;
      if (weighed.insert(&count).second)
        pairing.cost += CostOfLoop(table, pairing, column, count, read->loops[level].names);
    }
  }
  return pairing;
}

double CostOfValues(const Table& table) {
  const auto is_numeric = [](const Sighting& sighting) {
    return sighting.word.find_first_not_of("0123456789.-") == std::string_view::npos &&
           sighting.word.find_first_of("0123456789") != std::string_view::npos;
  };
  double cost = 0;
  for (const Column& column : table.columns) {
    const auto numeric = std::ranges::count_if(column.seen, is_numeric);
    if (numeric > 0 && numeric < std::ssize(column.seen)) cost += kCostOfMixedValues;
    if (column.length && GroupsOf(column).size() == column.seen.size()) cost += kCostOfAListOfOne;
    // A number on a line of its own, with more to come, mostly counts that.
    const bool is_alone =
        !column.length && column.line->items.size() == 1 && !column.is_of_a_kind();
    const bool is_followed = std::ranges::any_of(table.columns, [&](const Column& later) {
      return std::ranges::count(later.in_sight, table.IndexOf(column.field)) > 0;
    });
    if (is_alone && is_followed && !column.counts && !column.numbers.empty())
      cost += kCostOfAnIdleNumber;
  }
  return cost;
}

std::string_view UsualNames(const Table& table, const Column& column) {
  const auto counts_tests = [&](const Part& part) {
    return part.count.Uses(column.field) && part.body.size() > 1 && table.layout->parts.size() == 2;
  };
  if (std::ranges::any_of(table.layout->parts, counts_tests)) return "t";
  if (column.numbers.empty()) return "s w p";
  const auto counts_beside_it = [&](const Column& other) {
    return other.counts && other.line == column.line;
  };
  if (column.counts || (column.place == 0 && std::ranges::any_of(table.columns, counts_beside_it)))
    return "n m q k";
  return column.length ? "a b c d e" : "x y z w v u";
}

void Name(Table& table, std::span<const Pairing> pairings) {
  for (size_t index = 0; index < table.columns.size(); ++index) {
    for (const Pairing& pairing : pairings) {
      const syntax::Read* const read = pairing.reads.empty() ? nullptr : pairing.reads[index];
      if (read == nullptr || !table.columns[index].name.empty()) continue;
      Rename(table, index, read->name);
      table.columns[index].is_named_by_a_program = true;
      table.columns[index].reads_as_text = read->is_text;
    }
  }
  for (size_t index = 0; index < table.columns.size(); ++index) {
    if (!table.columns[index].name.empty()) continue;
    const std::vector<std::string_view> usual = Words(UsualNames(table, table.columns[index]));
    const auto free = std::ranges::find_if(usual, [&](std::string_view name) {
      return std::ranges::none_of(table.columns,
                                  [&](const Column& other) { return Lowered(other.name) == name; });
    });
    Rename(table, index, std::string(free == usual.end() ? usual[0] : *free));
  }
}

}  // namespace

void Rename(Table& table, size_t column, std::string name) {
  constexpr std::string_view kWordsOfSpecs =
      " i j min max abs gcd if else sum count len unique and or not repeat require let one tree "
      "graph chars blank call for while in ";
  std::erase_if(
      name, [](char c) { return std::isalnum(static_cast<unsigned char>(c)) == 0 && c != '_'; });
  if (name.empty() || std::isalpha(name[0]) == 0) name = "x";
  table.columns[column].name.clear();
  std::string free = name;
  for (int number = 2; Contains(kWordsOfSpecs, " " + free + " ") ||
                       std::ranges::count(table.columns, free, &Column::name) > 0;
       ++number)
    free = name + std::to_string(number);
  table.columns[column].name = free;
}

std::optional<Table> ChooseTable(std::span<const Candidate> candidates,
                                 std::span<const Sample> samples, std::span<const Reads> programs,
                                 const Merit& merit) {
  std::optional<Table> best;
  double least_cost = 0;
  for (const Candidate& candidate : candidates) {
    std::optional<Table> table = TableOf(candidate.layout, samples);
    if (!table) continue;
    std::vector<Pairing> pairings;
    for (const Reads& reads : programs) {
      if (!reads.empty()) pairings.push_back(PairedWithCounts(*table, reads));
    }
    // The program whose reading is best understood speaks for all.
    std::ranges::stable_sort(pairings, {}, &Pairing::cost);
    Name(*table, pairings);
    const double cost = candidate.cost + CostOfValues(*table) +
                        (pairings.empty() ? 0 : pairings[0].cost) - merit(*table);
    if (best && cost >= least_cost) continue;
    least_cost = cost;
    best = std::move(table);
  }
  return best;
}

}  // namespace sharklab::draft
