#include "draft/values/numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "base/text.h"
#include "draft/values/orders.h"
#include "draft/values/texts.h"

namespace sharklab::draft {
namespace {

// Nearly every problem allows sizes and values up to this.
constexpr int64_t kUsualSmallBound = 10;
// A bold draft goes up to these, which show most overflows and few programs' limits.
constexpr int64_t kBoldSize = 100;
constexpr int64_t kBoldValue = 1'000'000'000;
// A problem whose whole input is a number or two needs more than the samples' few.
constexpr int64_t kFewestLoneValues = 30;

// Bounds are mostly round: 7 becomes 9, and 130 becomes 200.
int64_t RoundedUp(int64_t number) {
  int64_t unit = 1;
  while (number / unit >= 10) unit *= 10;
  const int64_t units = number / unit + (number % unit > 0 ? 1 : 0);
  return units > INT64_MAX / unit ? number : units * unit;
}

bool IsAtMost(int64_t own, int64_t others) { return own <= others; }

// 1, 2, 3 and so on.
bool CountsUp(const Column& column) {
  const auto round = [](const Sighting& one) { return static_cast<int64_t>(one.place) + 1; };
  return column.depth() > 0 && column.seen.size() > 2 &&
         std::ranges::equal(column.numbers, column.seen, {}, {}, round);
}

class NumberRules {
 public:
  NumberRules(const Knowledge& knowledge, size_t index)
      : knowledge_(knowledge),
        table_(knowledge.table),
        column_(table_.columns[index]),
        facts_(knowledge.facts[index]),
        numbers_(column_.numbers),
        different_(numbers_.begin(), numbers_.end()),
        least_(*different_.begin()),
        most_(*different_.rbegin()),
        ends_(facts_.value) {}

  Entry Run(const Ends& known) {
    entry_.is_a_guess = !ends_.is_whole();
    if (entry_.is_a_guess && !column_.counts && (NumbersItsRounds() || IsOneOfAFew()))
      return entry_;
    counts_edges_ = !known.highs.empty();
    // The kind of graph narrows what the statement allows.
    if (counts_edges_) entry_.is_a_guess = true;
    if (ends_.highs.empty()) GuessHigh();
    if (ends_.lows.empty()) GuessLow();
    if (counts_edges_ && facts_.value.lows.empty() && !known.lows.empty()) ends_.lows.clear();
    ends_.lows.insert(ends_.lows.end(), known.lows.begin(), known.lows.end());
    ends_.highs.insert(ends_.highs.end(), known.highs.begin(), known.highs.end());
    DropImpliedLow();
    NoteStatedBoundsThatVary();
    AddFactor();
    AddInequality();
    entry_.values = LowText(ends_) + ".." + HighText(ends_);
    AddOrder(knowledge_, column_, facts_, numbers_, {ChanceOfATie(), bounds_vary_, is_an_index_},
             entry_);
    AddGridRules();
    return entry_;
  }

 private:
  bool is_bold() const { return knowledge_.daring == Daring::kBold; }
  double sightings() const { return static_cast<double>(numbers_.size()); }
  // Within its test.
  bool is_one_of_many() const {
    return column_.depth() >
           (!column_.repeats.empty() && RepeatsTests(table_, *column_.repeats[0]) ? 1U : 0U);
  }

  bool Always(const Column& other, bool (*holds)(int64_t own, int64_t others)) const {
    for (size_t at = 0; at < numbers_.size(); ++at) {
      if (!holds(numbers_[at], table_.ValueAt(other, column_.seen[at]))) return false;
    }
    return !other.numbers.empty() && !knowledge_.ends_of_edges.contains(other.field);
  }

  // As where each line starts with the number of its test.
  bool NumbersItsRounds() {
    if (column_.length || column_.place > 0 || column_.is_of_a_kind() ||
        column_.line->items.size() < 2 || is_bold() || !CountsUp(column_))
      return false;
    entry_.values = "i+1..i+1";
    return true;
  }

  // Such as 0 and 1, or 100 and 500: values that keep coming back.
  bool IsOneOfAFew() {
    constexpr size_t kMostValues = 4;
    const auto few = static_cast<double>(different_.size());
    const double chance = std::pow(few / (few + 1), sightings() - few);
    const bool has_gaps = static_cast<double>(most_) - static_cast<double>(least_) >= few;
    if (column_.depth() == 0 || !has_gaps || different_.size() > kMostValues ||
        !knowledge_.Keeps(chance, 0.1))
      return false;
    std::vector<std::string> values;
    for (const int64_t value : different_) values.push_back(std::to_string(value));
    entry_.values = Join(values, " | ");
    AddGridRules();
    return true;
  }

  // How likely all values were to be that low, if a sample's author picks any small ones.
  double ChanceOfStayingUnder(const Column& other) const {
    double chance = 1;
    for (const Sighting& sighting : column_.seen) {
      const auto bound = static_cast<double>(table_.ValueAt(other, sighting));
      chance *= std::min(1.0, bound / std::max<double>(kUsualSmallBound, 1.5 * bound));
    }
    return chance;
  }

  // The earlier value that bounds it most tightly, as n does a vertex.
  const Column* Ceiling() const {
    const Column* ceiling = nullptr;
    double best = 0;
    for (const size_t index : column_.in_sight) {
      const Column& other = table_.columns[index];
      const bool is_beside = other.line == column_.line;
      const bool counts_its_tests =
          !column_.repeats.empty() && column_.repeats[0]->count.Uses(other.field) &&
          (column_.counts || column_.repeats[0]->body.size() > 1 || IsNamed(other, "t q tc"));
      const bool is_a_size = other.counts || IsNamed(other, "n m h w r c");
      if (counts_its_tests || CountsTests(table_, other) || least_ < -1 ||
          (is_beside && is_one_of_many() && !is_a_size) ||
          (!is_beside && !is_a_size && !is_one_of_many()) || !Always(other, IsAtMost))
        continue;
      const double odds = column_.counts        ? 0.1
                          : !is_a_size          ? 0.05
                          : IsNamed(other, "n") ? 0.6
                                                : 0.3;
      const double chance = ChanceOfStayingUnder(other);
      const double weight = odds / std::max(chance, 1e-30);
      if (!knowledge_.Keeps(chance, odds) || weight <= best) continue;
      ceiling = &other;
      best = weight;
    }
    return ceiling;
  }

  // As each vertex's parent is an earlier one.
  bool FollowsItsPlace() {
    const Count* const count = column_.innermost_count();
    if (count == nullptr || !count->Is(count->field, -1) || least_ < 0) return false;
    double chance = 1;
    for (size_t at = 0; at < numbers_.size(); ++at) {
      const auto highest = static_cast<int64_t>(column_.seen[at].place) + (least_ == 0 ? 0 : 1);
      if (numbers_[at] > highest) return false;
      chance *= std::min(1.0, static_cast<double>(column_.seen[at].place + 1) / kUsualSmallBound);
    }
    if (!knowledge_.Keeps(chance, 0.2)) return false;
    ends_.highs = {{least_ == 0 ? "i" : "i+1"}};
    return bounds_vary_ = is_an_index_ = true;
  }

  // Where the samples' grids are square, either side may be the one that bounds it.
  const Column* OtherSideOfAGrid(const Column& side) const {
    for (const Column& cell : table_.columns) {
      if (cell.repeats.empty() || !cell.repeats.back()->count.is_printed()) continue;
      const Column* const rows = &table_.ColumnOf(cell.repeats.back()->count.field);
      const Column* const width = cell.length && cell.length->is_printed()
                                      ? &table_.ColumnOf(cell.length->field)
                                      : CounterOfLength(table_, cell);
      if (width == nullptr || width == rows || (&side != rows && &side != width)) continue;
      const Column* const other = &side == rows ? width : rows;
      if (other < &column_ && !column_.counts && Always(*other, IsAtMost)) return other;
    }
    return nullptr;
  }

  // Another size that may as well be its bound. The first mostly numbers the problem's things.
  const Column* Rival(const Column& ceiling) const {
    if (const Column* const side = OtherSideOfAGrid(ceiling)) return side;
    for (const size_t index : column_.in_sight) {
      const Column& twin = table_.columns[index];
      if (&twin != &ceiling && twin.line == ceiling.line && twin.numbers == ceiling.numbers)
        return &twin;
    }
    const auto first = std::ranges::find_if(column_.in_sight, [&](size_t index) {
      return !CountsTests(table_, table_.columns[index]);
    });
    const Column& other = table_.columns[*first];
    return &other != &ceiling && (other.counts || IsNamed(other, "n")) && Always(other, IsAtMost)
               ? &other
               : nullptr;
  }

  // The earlier string that it may be a place in.
  const Column* StringThatItIndexes() const {
    for (const size_t index : column_.in_sight) {
      const Column& text = table_.columns[index];
      const auto is_in_it = [&](const Sighting& one) {
        const auto last = std::ranges::upper_bound(text.seen, one.scene, {}, &Sighting::scene);
        return WholeNumberIn(one.word) <= std::ssize(std::prev(last)->word);
      };
      if (text.numbers.empty() && text.line->items.size() == 1 && least_ >= 0 &&
          std::ranges::all_of(column_.seen, is_in_it))
        return &text;
    }
    return nullptr;
  }

  bool GuessAnIndex() {
    const Column* const ceiling = counts_edges_ ? nullptr : Ceiling();
    if (ceiling == nullptr) {
      const Column* const text = column_.counts || is_bold() ? nullptr : StringThatItIndexes();
      if (text != nullptr)
        ends_.highs.push_back({"len(" + text->name + ")" + (least_ == 0 ? "-1" : "")});
      return text != nullptr;
    }
    for (const Column* const one : {ceiling, is_bold() ? nullptr : Rival(*ceiling)}) {
      if (one == nullptr) continue;
      const bool is_under = Always(*one, [](int64_t own, int64_t others) { return own < others; });
      const bool stays_under = least_ == 0 || (column_.depth() == one->depth() && !is_bold());
      ends_.highs.push_back({one->name + (is_under && stays_under ? "-1" : "")});
    }
    bounds_vary_ = !column_.length && ceiling->depth() == column_.depth();
    return true;
  }

  bool ReachesItsCeiling() const {
    const Column* const ceiling = Ceiling();
    return ceiling == nullptr ||
           !Always(*ceiling, [](int64_t own, int64_t others) { return own + 1 < others; });
  }

  void GuessHigh() {
    if (FollowsItsPlace()) return;
    // Flags and the like are no indices, however small.
    constexpr int64_t kGreatestFlag = 2;
    const bool is_a_flag = most_ <= kGreatestFlag && IsSaturated();
    is_an_index_ = !is_a_flag && GuessAnIndex();
    // So many that they may well have a bound of their own too.
    constexpr size_t kSightingsForEachValue = 2;
    if (is_an_index_ && !is_bold() && IsSaturated() &&
        numbers_.size() > kSightingsForEachValue * static_cast<size_t>(most_) &&
        !ReachesItsCeiling())
      ends_.highs.push_back(EndOf(most_));
    if (is_an_index_) return;
    ends_.highs = column_.counts ? EndsOfASize(knowledge_, ends_, least_, most_).highs
                                 : std::vector{EndOf(HighestValue())};
  }

  // So many values have stayed this low that a greater one is unlikely to be allowed.
  bool IsSaturated() const {
    constexpr size_t kFewestSightings = 3;
    if (most_ < 0 || most_ >= kUsualSmallBound || column_.counts ||
        numbers_.size() < kFewestSightings || (column_.depth() == 0 && table_.columns.size() == 1))
      return false;
    const auto values = static_cast<double>(most_ - std::min<int64_t>(1, least_) + 1);
    const double chance = std::pow(values / (values + 2), sightings());
    return knowledge_.Keeps(chance, most_ <= 2 ? 0.4 : 0.03);
  }

  int64_t HighestValue() const {
    if (IsSaturated() || (most_ < 0 && numbers_.size() > 1)) return most_;
    if (is_bold()) return most_ > kBoldValue ? RoundedUp(most_) : kBoldValue;
    if (table_.columns.size() == 1 && column_.depth() == 0)
      return std::max(most_, kFewestLoneValues);
    return std::max(most_, kUsualSmallBound - 1);
  }

  // The value before it on its line, if it is never less, as r is not less than l.
  const Column* Floor() const {
    if (column_.length || column_.counts) return nullptr;
    // In `x1 y1 x2 y2`, it is the one before that.
    const size_t step = column_.line->items.size() >= 4 && column_.place >= 2 ? 2 : 1;
    for (const size_t back : {step, size_t{1}}) {
      if (column_.place < back) continue;
      const Column& other = table_.ColumnOf(column_.line->items[column_.place - back].field);
      const bool are_ends = (IsNamed(other, "l s lo left st start from") &&
                             IsNamed(column_, "r e t hi right en end to")) ||
                            other.name.substr(0, 1) == column_.name.substr(0, 1);
      if (!other.length && !other.counts && !CountsUp(other) &&
          Always(other, [](int64_t own, int64_t others) { return own >= others; }) &&
          knowledge_.Keeps(std::pow(0.6, sightings()), are_ends       ? 20
                                                       : is_an_index_ ? 0.35
                                                                      : 0.25))
        return &other;
    }
    return nullptr;
  }

  void GuessLow() {
    const Column* const floor = Floor();
    if (floor != nullptr) {
      const bool is_over = Always(*floor, [](int64_t own, int64_t others) { return own > others; });
      ends_.lows.push_back({floor->name + (is_over && !is_bold() ? "+1" : "")});
      bounds_vary_ = true;
    } else if (CountsTests(table_, column_) || (column_.counts && IsNamed(column_, "q"))) {
      ends_.lows.push_back(EndOf(std::min<int64_t>(1, least_)));
    } else if (column_.counts) {
      ends_.lows = EndsOfASize(knowledge_, ends_, least_, most_).lows;
    } else {
      ends_.lows.push_back(EndOf(LowestValue()));
    }
  }

  int64_t LowestValue() const {
    if (least_ < -1 && least_ > INT64_MIN)
      return is_bold() ? std::min(least_, -kBoldValue) : least_;
    if (least_ <= 1) return least_;
    if (is_bold() || (is_an_index_ && is_one_of_many())) return 1;
    if (is_an_index_) return 2;
    // Years, heights and the like stay in a band, far from 1.
    constexpr int64_t kLeastYear = 1000;
    const bool has_one_width =
        least_ >= kLeastYear && std::to_string(least_).size() == std::to_string(most_).size();
    const bool is_in_a_band =
        (has_one_width || (least_ > kUsualSmallBound && least_ > most_ / 2)) && numbers_.size() > 1;
    if (is_in_a_band) return least_;
    return is_one_of_many() ? 1 : std::min<int64_t>(least_, 3);
  }

  // In `max(l, 1)`, l is at least 1 already.
  void DropImpliedLow() {
    const auto is_a_name = [&](const End& end) {
      return std::ranges::count(table_.columns, end.text, &Column::name) > 0;
    };
    if (std::ranges::any_of(ends_.lows, is_a_name))
      std::erase_if(ends_.lows, [](const End& end) { return end.constant && *end.constant <= 1; });
  }

  void NoteStatedBoundsThatVary() {
    const auto varies = [&](const End& end) { return !end.constant; };
    const bool is_stated_by_a_name = std::ranges::any_of(facts_.value.lows, varies);
    bounds_vary_ = bounds_vary_ || (is_stated_by_a_name && !column_.length) ||
                   std::ranges::any_of(ends_.lows, &End::follows_the_place) ||
                   std::ranges::any_of(ends_.highs, &End::follows_the_place);
  }

  // Sizes are often even or odd by rule. People make other values round by habit.
  void AddFactor() {
    if (column_.length || CountsTests(table_, column_) || !knowledge_.topics.parity) return;
    const int64_t factor =
        std::accumulate(different_.begin(), different_.end(), int64_t{0},
                        [](int64_t all, int64_t one) { return std::gcd(all, one % kBoldValue); });
    const bool all_odd = std::ranges::all_of(different_, [](int64_t one) { return one % 2 == 1; });
    const int64_t modulus = factor % 3 == 0 ? 3 : 2;
    if (factor == 0 || factor % kUsualSmallBound == 0 || (factor % modulus != 0 && !all_odd))
      return;
    // A value that comes again shows less than a new one.
    const double shown = (static_cast<double>(different_.size()) +
                          std::min(sightings(), 2.0 * static_cast<double>(different_.size()))) /
                         2;
    const double odds = (column_.counts ? 0.07 : 0.015) / (modulus == 2 ? 1 : kUsualSmallBound);
    if (different_.size() > 1 &&
        knowledge_.Keeps(std::pow(static_cast<double>(modulus), -shown), odds))
      entry_.conditions.push_back(
          fmt::format("{} % {} == {}", column_.name, modulus, factor % modulus == 0 ? 0 : 1));
  }

  // Two indices on a line are mostly two different things.
  void AddInequality() {
    if (column_.length || column_.place == 0 || bounds_vary_ || !knowledge_.topics.ties ||
        !is_an_index_ || is_bold() || (column_.is_of_a_kind() && column_.place > 1))
      return;
    const Column& other = table_.ColumnOf(column_.line->items[column_.place - 1].field);
    const Column* const ceiling = Ceiling();
    const auto fits = [&](const Sighting& one) {
      return table_.ValueAt(other, one) <= table_.ValueAt(*ceiling, one);
    };
    if (!other.length && !other.counts && !IsNamed(other, "op type cmd kind q") &&
        ceiling != nullptr && ceiling != &other && std::ranges::all_of(column_.seen, fits) &&
        Always(other, [](int64_t own, int64_t others) { return own != others; }))
      entry_.conditions.push_back(other.name + " != " + column_.name);
  }

  // Of two values in a sample, if they are picked freely.
  double ChanceOfATie() const {
    return 1 / (static_cast<double>(most_) - static_cast<double>(least_) + 1);
  }

  void AddGridRules() {
    if (!IsAGrid(column_)) return;
    std::vector<Cells> grids;
    for (const auto& [begin, end] : GroupsOf(column_, &Sighting::run)) {
      Cells& grid = grids.emplace_back();
      for (size_t at = begin; at < end; ++at) {
        if (column_.seen[at].place == 0) grid.emplace_back();
        grid.back().push_back(numbers_[at]);
      }
    }
    AddRulesOfGrids(
        knowledge_, column_, grids, [](int64_t cell) { return std::to_string(cell); }, entry_);
  }

  const Knowledge& knowledge_;
  const Table& table_;
  const Column& column_;
  const Facts& facts_;
  const std::vector<int64_t>& numbers_;
  const std::set<int64_t> different_;
  const int64_t least_;
  const int64_t most_;
  Ends ends_;
  bool counts_edges_ = false;
  bool is_an_index_ = false;
  bool bounds_vary_ = false;  // from one value of its group to the next
  Entry entry_;
};

}  // namespace

Ends EndsOfASize(const Knowledge& knowledge, Ends stated, int64_t least, int64_t most) {
  const bool is_bold = knowledge.daring == Daring::kBold;
  // Sizes of 1 and 2 are forbidden too often for a verdict to rest on them.
  constexpr int64_t kUsualLeastSize = 3;
  constexpr int64_t kUsualGreatestSize = 8;
  if (stated.lows.empty())
    stated.lows.push_back(EndOf(std::min(least, is_bold ? 1 : kUsualLeastSize)));
  if (stated.highs.empty())
    stated.highs.push_back(EndOf(std::max(most, is_bold ? kBoldSize : kUsualGreatestSize)));
  return stated;
}

Entry EntryOfNumbers(const Knowledge& knowledge, size_t index, const Ends& known) {
  return NumberRules(knowledge, index).Run(known);
}

}  // namespace sharklab::draft
