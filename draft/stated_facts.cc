#include "draft/stated_facts.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/text.h"
#include "draft/values/texts.h"

namespace sharklab::draft {
namespace {

// A column's value, or its length.
struct Target {
  size_t column = 0;
  Quantity::Aspect aspect = Quantity::kValue;
};

End Shifted(const End& end, int by) {
  constexpr long double kSmall = 1e6;
  if (by == 0) return end;
  if (end.constant && std::abs(*end.constant) < kSmall)
    return EndOf(static_cast<int64_t>(*end.constant) + by);
  return {end.text + (by > 0 ? "+1" : "-1"),
          end.constant ? std::optional(*end.constant + by) : std::nullopt, end.follows_the_place};
}

End Negated(const End& end) {
  const bool is_a_sum = end.text.find_first_of("+-") != std::string::npos;
  return {is_a_sum ? "-(" + end.text + ")" : "-" + end.text,
          end.constant ? std::optional(-*end.constant) : std::nullopt};
}

class FactAdder {
 public:
  FactAdder(const Placing& placing, const Table& table, std::vector<Facts>& facts)
      : placing_(placing), table_(table), facts_(facts) {}

  bool Add(const Constraint& constraint) {
    if (constraint.kind == Constraint::kUnread) return false;
    if (constraint.relations.empty()) return AddTrait(constraint);
    // The nearest neighbour in a chain implies those beyond it.
    std::vector<Relation> relations = constraint.relations;
    std::ranges::stable_sort(relations, {}, &Relation::distance);
    bool all = true;
    for (const Relation& relation : relations) {
      const bool added =
          constraint.kind == Constraint::kTotal ? AddTotal(relation) : AddRelation(relation);
      all = all && (added || relation.distance > 1);
    }
    return all;
  }

 private:
  // A length that a number gives is that number.
  std::vector<Target> TargetsOf(const Quantity* quantity) const {
    std::vector<Target> targets;
    if (quantity == nullptr || !placing_.contains(quantity->name)) return targets;
    for (const size_t index : placing_.at(quantity->name)) {
      const Column& column = table_.columns[index];
      const bool is_a_string = column.numbers.empty() && HasOwnLength(column) && !column.length;
      if (quantity->aspect == Quantity::kValue ||
          (quantity->aspect == Quantity::kMagnitude && !is_a_string)) {
        targets.push_back({index, quantity->aspect});
      } else if (const Column* const counter = CounterOfLength(table_, column)) {
        targets.push_back({table_.IndexOf(counter->field)});
      } else if (column.length && column.length->Is(column.length->field)) {
        targets.push_back({table_.IndexOf(column.length->field)});
      } else {
        targets.push_back({index, Quantity::kLength});
      }
    }
    return targets;
  }

  // Empty unless all its names are in sight from that column, or are the column itself if that is
  // allowed.
  std::optional<End> EndAt(const Formula& formula, size_t at, bool or_itself = false) const {
    End end{.constant = formula.constant};
    for (const Mark& mark : formula.marks) {
      if (mark.kind != Mark::kName) {
        end.text += mark.text;
        continue;
      }
      const std::vector<Target> targets = TargetsOf(&mark.quantity);
      const auto target = std::ranges::find_if(targets, [&](const Target& one) {
        return (or_itself && one.column == at && !table_.columns[at].length) ||
               std::ranges::count(table_.columns[at].in_sight, one.column) > 0;
      });
      if (target == targets.end()) return std::nullopt;
      const std::string& name = table_.columns[target->column].name;
      end.text += target->aspect == Quantity::kValue
                      ? name
                      : (target->aspect == Quantity::kLength ? "len(" : "abs(") + name + ")";
    }
    return end;
  }

  // In "a_i < b_i", an end of b is the item at the same place in the earlier list a.
  std::optional<End> ItemBeside(const Formula& subject, const Formula& limit,
                                const Target& own) const {
    const Quantity* const item = limit.quantity();
    if (item == nullptr || item->subscripts.size() != 1 ||
        item->subscripts != subject.quantity()->subscripts || own.aspect != Quantity::kValue)
      return std::nullopt;
    const Column& list = table_.columns[own.column];
    if (!list.length || !list.length->is_printed() || list.numbers.empty()) return std::nullopt;
    for (const Target& target : TargetsOf(item)) {
      const Column& other = table_.columns[target.column];
      if (target.column < own.column && target.aspect == Quantity::kValue &&
          other.length == list.length && other.repeats == list.repeats && !other.numbers.empty())
        return End{.text = other.name + "[i]", .follows_the_place = true};
    }
    return std::nullopt;
  }

  bool AddEnd(const Formula& subject, const Formula& limit, bool is_upper, bool is_strict) {
    bool added = false;
    for (const Target& target : TargetsOf(subject.quantity())) {
      std::optional<End> end = EndAt(limit, target.column);
      if (!end) end = ItemBeside(subject, limit, target);
      if (!end) continue;
      added = true;
      if (!bounded_.emplace(target.column, is_upper).second) continue;
      const bool is_whole =
          target.aspect == Quantity::kLength || !table_.columns[target.column].numbers.empty();
      const End shifted = Shifted(*end, !is_strict || !is_whole ? 0 : is_upper ? -1 : 1);
      Ends& ends = target.aspect == Quantity::kLength ? facts_[target.column].length
                                                      : facts_[target.column].value;
      if (target.aspect != Quantity::kMagnitude) {
        (is_upper ? ends.highs : ends.lows).push_back(shifted);
      } else if (is_upper) {
        ends.highs.push_back(shifted);
        ends.lows.push_back(Negated(shifted));
      }
    }
    return added;
  }

  // At the first column from which all its names are in sight.
  bool AddCondition(const Relation& relation) {
    constexpr std::array kSigns = {" <= ", " < ", " == ", " != "};
    for (size_t at = 0; at < table_.columns.size(); ++at) {
      const std::optional<End> left = EndAt(relation.left, at, true);
      const std::optional<End> right = EndAt(relation.right, at, true);
      if (!left || !right) continue;
      if (left->text != right->text)
        facts_[at].conditions.push_back(left->text + kSigns[relation.sign] + right->text);
      return true;
    }
    return false;
  }

  bool AddRelation(const Relation& relation) {
    if (relation.sign <= Relation::kLess) {
      const bool is_strict = relation.sign == Relation::kLess;
      const bool has_high = AddEnd(relation.left, relation.right, true, is_strict);
      const bool has_low = AddEnd(relation.right, relation.left, false, is_strict);
      if (has_high || has_low) return true;
    }
    const auto fixes = [&](const Formula& subject, const Formula& value) {
      return AddEnd(subject, value, true, false) && AddEnd(subject, value, false, false);
    };
    const auto is_of_a_size = [&](const Formula& one) {
      return std::ranges::any_of(TargetsOf(one.quantity()), [&](const Target& target) {
        return target.aspect == Quantity::kLength || table_.columns[target.column].counts;
      });
    };
    if (relation.sign == Relation::kEqual &&
        ((is_of_a_size(relation.left) && fixes(relation.left, relation.right)) ||
         (is_of_a_size(relation.right) && fixes(relation.right, relation.left))))
      return true;
    return relation.distance == 1 && AddCondition(relation);
  }

  // Such as that of n*m over all tests.
  bool AddTotalOfAFormula(const Formula& formula, const End& most) {
    for (size_t at = 0; at < table_.columns.size(); ++at) {
      const std::optional<End> term = EndAt(formula, at, true);
      if (!term) continue;
      if (table_.columns[at].repeats.empty()) return false;
      Facts& facts = facts_[at];
      const std::string name =
          table_.columns[at].name + "_term" + std::string(facts.definitions.size(), '_');
      facts.definitions.push_back(name + " = " + term->text);
      facts.totals.push_back("sum(" + name + ") <= " + most.text);
      return true;
    }
    return false;
  }

  bool AddTotal(const Relation& relation) {
    if (!relation.right.constant) return relation.left.constant.has_value();
    const End most = Shifted(*EndAt(relation.right, 0), relation.sign == Relation::kLess ? -1 : 0);
    if (relation.left.quantity() == nullptr) return AddTotalOfAFormula(relation.left, most);
    std::vector<Target> targets = TargetsOf(relation.left.quantity());
    const auto is_a_string = [](const Column& one) { return one.numbers.empty(); };
    // "The total length of the strings".
    if (targets.empty() && relation.left.quantity()->aspect == Quantity::kLength &&
        std::ranges::count_if(table_.columns, is_a_string) == 1)
      targets = {{table_.IndexOf(std::ranges::find_if(table_.columns, is_a_string)->field),
                  Quantity::kLength}};
    if (targets.empty()) return false;
    const Column& column = table_.columns[targets[0].column];
    const bool is_of_lengths = targets[0].aspect == Quantity::kLength || column.numbers.empty();
    Facts& facts = facts_[targets[0].column];
    std::vector<std::string>& conditions = column.repeats.empty() ? facts.conditions : facts.totals;
    const std::string condition =
        (is_of_lengths ? "len(" : "sum(") + column.name + ") <= " + most.text;
    if (std::ranges::count(conditions, condition) == 0) conditions.push_back(condition);
    // A size that only its total bounds.
    Ends& ends = is_of_lengths ? facts.length : facts.value;
    if (ends.highs.empty() && (column.counts || is_of_lengths)) ends.highs.push_back(most);
    return true;
  }

  // These are hints, which the samples must bear out, so none is missed if it has no place.
  bool AddTrait(const Constraint& constraint) {
    std::vector<size_t> columns;
    for (const Quantity& subject : constraint.subjects) {
      if (placing_.contains(subject.name))
        std::ranges::copy(placing_.at(subject.name), std::back_inserter(columns));
    }
    const auto is_a_string = [&](size_t index) { return table_.columns[index].numbers.empty(); };
    if (constraint.kind == Constraint::kAlphabet && std::ranges::none_of(columns, is_a_string)) {
      for (size_t index = 0; index < table_.columns.size(); ++index) columns.push_back(index);
    }
    for (const size_t index : columns) {
      Facts& facts = facts_[index];
      if (constraint.kind == Constraint::kAlphabet && is_a_string(index))
        facts.alphabet = constraint.alphabet;
      facts.distinct = facts.distinct || constraint.kind == Constraint::kDistinct;
      facts.sorted = facts.sorted || constraint.kind == Constraint::kSorted;
    }
    return true;
  }

  const Placing& placing_;
  const Table& table_;
  std::vector<Facts>& facts_;
  std::set<std::pair<size_t, bool>> bounded_;  // columns, and which end
};

}  // namespace

bool AddFacts(const Constraint& constraint, const Placing& placing, const Table& table,
              std::vector<Facts>& facts) {
  return FactAdder(placing, table, facts).Add(constraint);
}

}  // namespace sharklab::draft
