#include "draft/statement/placing.h"

#include <algorithm>
#include <set>

#include "base/text.h"

namespace sharklab::draft {
namespace {

constexpr int kImpossible = -1000;
constexpr int kWorthOfAPlace = 1;
constexpr int kWorthOfBounds = 4;  // a name that has none may be no value of the input at all
constexpr int kWorthOfTheSameName = 4;
constexpr int kWorthOfTheSameShape = 2;

// Whether `subject` is on the right side of `limit` wherever the samples have that column.
bool StaysWithin(const Column& column, const Quantity& subject, long double limit, bool is_upper) {
  const bool is_a_length =
      subject.aspect == Quantity::kLength ||
      (subject.aspect == Quantity::kMagnitude && HasOwnLength(column) && !column.length);
  if (is_a_length && column.length) return true;
  if (is_a_length && (column.counts || !HasOwnLength(column))) return false;
  const auto is_a_decimal = [](const Sighting& one) { return Contains(one.word, "."); };
  if (!is_a_length && column.numbers.empty() && std::ranges::none_of(column.seen, is_a_decimal))
    return column.seen.empty();
  return std::ranges::all_of(column.seen, [&](const Sighting& sighting) {
    std::optional<double> value =
        is_a_length ? static_cast<double>(sighting.word.size()) : NumberIn<double>(sighting.word);
    if (value && subject.aspect == Quantity::kMagnitude) value = std::abs(*value);
    return value &&
           (is_upper ? *value <= static_cast<double>(limit) : *value >= static_cast<double>(limit));
  });
}

// No input has a grid with both sides that long.
bool IsTooLargeFor(const Table& table, const Column& counter, long double most) {
  constexpr long double kLongestSide = 10'000;
  return most > kLongestSide && std::ranges::any_of(table.columns, [&](const Column& column) {
           const auto uses_it = [&](const Part* repeat) {
             return repeat->count.Uses(counter.field);
           };
           return std::ranges::count_if(column.repeats, uses_it) +
                      (column.length && column.length->Uses(counter.field) ? 1 : 0) >
                  1;
         });
}

// Its first number counts all the rest, and nothing else.
bool IsOfTests(const Table& table) {
  const std::vector<Part>& parts = table.layout->parts;
  if (parts.size() != 2 || parts[0].items.size() != 1) return false;
  const Field first = parts[0].items[0].field;
  const auto is_as_long = [&](const Column& one) { return one.length && one.length->Uses(first); };
  return parts[1].count.Is(first) && std::ranges::none_of(table.columns, is_as_long);
}

bool HasAnOffset(const Table& table) {
  return std::ranges::any_of(table.columns, [](const Column& column) {
    const Count* const count = column.innermost_count();
    return count != nullptr && count->is_printed() && count->number != 0;
  });
}

class Placer {
 public:
  Placer(const Statement& statement, const Table& table) : statement_(statement), table_(table) {
    for (const Mention& mention : statement.mentions) {
      std::vector<int>& row = worth_.emplace_back();
      for (const Column& column : table.columns) row.push_back(Worth(mention, column));
    }
  }

  int worth() const { return worth_of_all_; }

  Placing Run() {
    const size_t names = statement_.mentions.size();
    const size_t columns = table_.columns.size();
    // The most that the names and columns before (n, c) can be worth, and those from there on.
    std::vector before(names + 1, std::vector<int>(columns + 1));
    std::vector after = before;
    for (size_t n = 0; n < names; ++n) {
      for (size_t c = 0; c < columns; ++c) {
        before[n + 1][c + 1] =
            std::max({before[n][c + 1], before[n + 1][c], before[n][c] + worth_[n][c]});
        const size_t m = names - 1 - n;
        const size_t d = columns - 1 - c;
        after[m][d] =
            std::max({after[m + 1][d], after[m][d + 1], after[m + 1][d + 1] + worth_[m][d]});
      }
    }
    worth_of_all_ = after[0][0];
    for (size_t n = 0; n < names; ++n) {
      std::vector<size_t> best;
      for (size_t c = 0; c < columns; ++c) {
        if (before[n][c] + worth_[n][c] + after[n + 1][c + 1] == after[0][0]) best.push_back(c);
      }
      // Of several, only the one that goes on from the last name is beyond doubt.
      const size_t next = taken_.empty() ? 0 : *taken_.rbegin() + 1;
      if (best.size() == 1 && best[0] >= next) {
        Place(n, best[0]);
      } else if (std::ranges::count(best, next) > 0 && statement_.mentions[n].name[0] != '?') {
        Place(n, next);
      }
    }
    for (size_t n = 0; n < names; ++n) PlaceByName(n);
    return std::move(placing_);
  }

 private:
  int WorthOfBounds(const Mention& mention, const Column& column) const {
    bool is_bounded = false;
    for (const Constraint& constraint : statement_.constraints) {
      for (const Relation& relation : constraint.relations) {
        const bool is_upper = relation.right.constant.has_value();
        const Quantity* const subject = (is_upper ? relation.left : relation.right).quantity();
        const std::optional<long double> limit =
            (is_upper ? relation.right : relation.left).constant;
        if (subject == nullptr || subject->name != mention.name || relation.sign > Relation::kLess)
          continue;
        is_bounded = true;
        if (limit && !StaysWithin(column, *subject, *limit, is_upper)) return kImpossible;
        if (limit && is_upper && IsTooLargeFor(table_, column, *limit)) return kImpossible;
      }
    }
    return is_bounded ? kWorthOfBounds : 0;
  }

  int Worth(const Mention& mention, const Column& column) const {
    int worth = kWorthOfAPlace + WorthOfBounds(mention, column);
    if (column.is_named_by_a_program && Lowered(column.name) == Lowered(mention.name))
      worth += kWorthOfTheSameName;
    if (column.counts && !mention.has_subscript) worth += mention.counts ? kWorthOfTheSameShape : 1;
    if (column.numbers.empty() && Contains("sStT", mention.name) && !mention.counts) ++worth;
    if (mention.is_a_list && column.length) ++worth;
    const bool is_one_of_many =
        column.length ||
        (!column.repeats.empty() && !column.counts &&
         !(column.repeats.size() == 1 && column.repeats[0]->body.size() > 1 && mention.is_a_list));
    if (mention.has_subscript) return worth + (is_one_of_many ? 1 : -1) * kWorthOfTheSameShape;
    // Prose has no subscripts, and nor have the values of a query as a rule.
    return worth - (column.length && mention.name[0] != '?' ? kWorthOfTheSameShape : 0);
  }

  void Place(size_t name, size_t column) {
    if (taken_.insert(column).second) placing_[statement_.mentions[name].name].push_back(column);
  }

  // For one that is out of order, or that several kinds of query have.
  void PlaceByName(size_t name) {
    const std::string wanted = Lowered(statement_.mentions[name].name);
    for (size_t index = 0; index < table_.columns.size(); ++index) {
      const Column& column = table_.columns[index];
      std::string own = Lowered(column.name);
      if (column.is_of_a_kind() && own != wanted) own.erase(own.find_last_not_of("0123456789") + 1);
      const bool is_free =
          column.is_of_a_kind() || !placing_.contains(statement_.mentions[name].name);
      if (own == wanted && column.is_named_by_a_program && is_free && worth_[name][index] > 0)
        Place(name, index);
    }
  }

  const Statement& statement_;
  const Table& table_;
  std::vector<std::vector<int>> worth_;  // by name and column
  int worth_of_all_ = 0;
  std::set<size_t> taken_;
  Placing placing_;
};

}  // namespace

bool HasOwnLength(const Column& column) {
  if (column.length) return !column.length->is_printed();
  const auto is_a_number = [](const Sighting& one) {
    return WholeNumberIn(one.word) || (Contains(one.word, ".") && NumberIn<double>(one.word));
  };
  return column.reads_as_text || !std::ranges::all_of(column.seen, is_a_number);
}

std::vector<size_t> NamelessColumns(const Placing& placing, const Table& table) {
  std::set<size_t> named;
  for (const auto& [name, columns] : placing) named.insert(columns.begin(), columns.end());
  std::vector<size_t> nameless;
  for (size_t index = 0; index < table.columns.size(); ++index) {
    // Statements often leave a string unnamed, and no number's bound can go astray to it.
    if (!named.contains(index) && !table.columns[index].numbers.empty()) nameless.push_back(index);
  }
  return nameless;
}

std::vector<std::string> SkippedNames(const Statement& statement, const Placing& placing) {
  std::vector<std::string> skipped;
  size_t before_a_placed_one = 0;
  for (const Mention& mention : statement.mentions) {
    if (placing.contains(mention.name)) {
      before_a_placed_one = skipped.size();
    } else if (mention.name[0] != '?') {
      skipped.push_back(mention.name);
    }
  }
  skipped.resize(before_a_placed_one);
  return skipped;
}

double FitOf(const Statement& statement, const Table& table) {
  // A name with bounds that finds its place outweighs a few more values in a layout.
  constexpr double kCostForAUnitOfWorth = 0.5;
  constexpr double kCostOfANamelessValue = 0.4;  // half of what it costs to be there
  constexpr double kGainOfTests = 4;
  constexpr double kCostOfAnUnstatedOffset = 3;
  Placer placer(statement, table);
  const Placing placing = placer.Run();
  double fit = kCostForAUnitOfWorth * placer.worth();
  if (!statement.is_whole) return fit;
  fit -= kCostOfANamelessValue * static_cast<double>(NamelessColumns(placing, table).size());
  if (statement.topics.tests && IsOfTests(table)) fit += kGainOfTests;
  if (!statement.topics.offsets && HasAnOffset(table)) fit -= kCostOfAnUnstatedOffset;
  return fit;
}

Placing PlaceNames(const Statement& statement, const Table& table) {
  return Placer(statement, table).Run();
}

}  // namespace sharklab::draft
