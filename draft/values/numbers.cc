#include "draft/values/numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "base/text.h"
#include "draft/values/orders.h"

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
    if (entry_.is_a_guess && !column_.counts && IsOneOfAFew()) return entry_;
    if (ends_.highs.empty()) GuessHigh();
    if (ends_.lows.empty()) GuessLow();
    ends_.lows.insert(ends_.lows.end(), known.lows.begin(), known.lows.end());
    ends_.highs.insert(ends_.highs.end(), known.highs.begin(), known.highs.end());
    DropImpliedLow();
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
  bool is_one_of_many() const { return column_.depth() > 0; }

  bool Always(const Column& other, bool (*holds)(int64_t own, int64_t others)) const {
    for (size_t at = 0; at < numbers_.size(); ++at) {
      if (!holds(numbers_[at], table_.ValueAt(other, column_.seen[at]))) return false;
    }
    return !other.numbers.empty();
  }

  // Such as 0 and 1, or 100 and 500: values that keep coming back.
  bool IsOneOfAFew() {
    constexpr size_t kMostValues = 4;
    const auto few = static_cast<double>(different_.size());
    const double chance = std::pow(few / (few + 1), sightings() - few);
    const bool has_gaps = static_cast<double>(most_) - static_cast<double>(least_) >= few;
    if (!is_one_of_many() || !has_gaps || different_.size() > kMostValues ||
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
      if (counts_its_tests || least_ < -1 || (is_beside && is_one_of_many() && !is_a_size) ||
          (!is_beside && !is_a_size && !is_one_of_many()) ||
          !Always(other, [](int64_t own, int64_t others) { return own <= others; }))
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

  void GuessHigh() {
    if (FollowsItsPlace()) return;
    if (const Column* const ceiling = Ceiling()) {
      const bool is_under =
          Always(*ceiling, [](int64_t own, int64_t others) { return own < others; });
      const bool from_zero = is_under && (least_ == 0 || column_.depth() == ceiling->depth());
      ends_.highs.push_back(
          {ceiling->name + (from_zero && !(is_bold() && least_ > 0) ? "-1" : "")});
      is_an_index_ = true;
      bounds_vary_ = !column_.length && ceiling->depth() == column_.depth();
      // With few values, they may well have a lower bound of their own too.
      if (!IsSaturated()) return;
    }
    if (column_.counts) {
      ends_.highs = {EndsOfASize(knowledge_, ends_, least_, most_).highs};
      return;
    }
    ends_.highs.push_back(EndOf(HighestValue()));
  }

  // So many values have stayed this low that a greater one is unlikely to be allowed.
  bool IsSaturated() const {
    if (most_ < 0 || most_ >= kUsualSmallBound || column_.counts) return false;
    const auto values = static_cast<double>(most_ - std::min<int64_t>(1, least_) + 1);
    const double chance = std::pow(values / (values + 2), sightings());
    return knowledge_.Keeps(chance, most_ <= 2 ? 0.4 : 0.03);
  }

  int64_t HighestValue() const {
    if (IsSaturated() || most_ < 0) return most_;
    if (is_bold()) return most_ > kBoldValue ? RoundedUp(most_) : kBoldValue;
    if (table_.columns.size() == 1 && !is_one_of_many()) return std::max(most_, kFewestLoneValues);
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
      if (!other.length && !other.counts &&
          Always(other, [](int64_t own, int64_t others) { return own >= others; }) &&
          knowledge_.Keeps(std::pow(0.6, sightings()), are_ends ? 20 : 0.25))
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
    // Years, heights and the like stay in a band, far from 1.
    const bool is_in_a_band =
        least_ > kUsualSmallBound && least_ > most_ / 2 && numbers_.size() > 1;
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
    const auto varies = [&](const End& end) { return !end.constant; };
    const bool is_stated_by_a_name = std::ranges::any_of(facts_.value.lows, varies);
    bounds_vary_ = bounds_vary_ || (is_stated_by_a_name && !column_.length);
  }

  // Sizes are often even or odd by rule, and prices round.
  void AddFactor() {
    if (column_.length) return;
    const int64_t factor =
        std::accumulate(different_.begin(), different_.end(), int64_t{0},
                        [](int64_t all, int64_t one) { return std::gcd(all, one % kBoldValue); });
    const bool all_odd = std::ranges::all_of(different_, [](int64_t one) { return one % 2 == 1; });
    const double chance = std::pow(0.5, static_cast<double>(different_.size()));
    if (factor > 0 && knowledge_.Keeps(chance, 0.04) && (all_odd || factor % 2 == 0))
      entry_.conditions.push_back(fmt::format("{} % 2 == {}", column_.name, all_odd ? 1 : 0));
  }

  // Two indices on a line are mostly two different things.
  void AddInequality() {
    if (column_.length || column_.place == 0 || bounds_vary_ || !is_an_index_ || is_bold()) return;
    const Column& other = table_.ColumnOf(column_.line->items[column_.place - 1].field);
    const Column* const ceiling = Ceiling();
    const auto fits = [&](const Sighting& one) {
      return table_.ValueAt(other, one) <= table_.ValueAt(*ceiling, one);
    };
    if (!other.length && !other.counts && ceiling != nullptr && ceiling != &other &&
        std::ranges::all_of(column_.seen, fits) &&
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
  bool is_an_index_ = false;
  bool bounds_vary_ = false;  // from one value of its group to the next
  Entry entry_;
};

}  // namespace

Ends EndsOfASize(const Knowledge& knowledge, Ends stated, int64_t least, int64_t most) {
  const bool is_bold = knowledge.daring == Daring::kBold;
  // A size of 1 is forbidden too often for a verdict to rest on it.
  constexpr int64_t kUsualLeastSize = 2;
  if (stated.lows.empty())
    stated.lows.push_back(EndOf(std::min(least, is_bold ? 1 : kUsualLeastSize)));
  const auto is_constant = [](const End& end) { return end.constant.has_value(); };
  if (std::ranges::none_of(stated.highs, is_constant) && stated.highs.empty())
    stated.highs.push_back(EndOf(std::max(most, is_bold ? kBoldSize : kUsualSmallBound)));
  return stated;
}

Entry EntryOfNumbers(const Knowledge& knowledge, size_t index, const Ends& known) {
  return NumberRules(knowledge, index).Run(known);
}

}  // namespace sharklab::draft
