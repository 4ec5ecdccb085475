#include "draft/calls/names.h"

#include <algorithm>

#include "base/text.h"

namespace sharklab::draft {
namespace {

std::string KeyOf(const Quantity& quantity) {
  std::string key = quantity.name[0] == '?'   ? "?"
                    : quantity.name == "node" ? "Node"
                                              : quantity.name;
  for (const std::string& index : quantity.subscripts)
    key += NumberIn<int>(index) ? "[" + index + "]" : "[]";
  // Any row of a grid is as long as the first.
  if (quantity.aspect == Quantity::kLength) key = Replaced(key + "#", "[0]#", "[]#");
  return key;
}

std::string KeyOf(const Formula& formula) {
  return formula.quantity() == nullptr ? "" : KeyOf(*formula.quantity());
}

}  // namespace

CallNames::CallNames(Statement statement, std::string_view text)
    : statement_(std::move(statement)) {
  for (const Constraint& constraint : statement_.constraints) {
    for (const Relation& relation : constraint.relations) {
      if (relation.sign != Relation::kEqual) continue;
      NoteEquality(relation);
      NoteEquality({relation.right, relation.sign, relation.left});
    }
  }
  const std::vector<Mark> marks = MarksOf(text);
  for (size_t at = 0; at + 2 < marks.size(); ++at) NoteRowAt(marks, at);
}

void CallNames::NoteEquality(const Relation& relation) {
  const std::string key = KeyOf(relation.left);
  const std::vector<Mark>& other = relation.right.marks;
  if (key.empty()) return;
  if (relation.right.constant) fixed_.insert(key);
  if (relation.right.quantity() != nullptr) equals_.emplace(key, KeyOf(relation.right));
  if (other.size() == 3 && other[0].kind == Mark::kName && other[1].Is("-") && other[2].text == "1")
    one_more_[key] = KeyOf(other[0].quantity);
}

void CallNames::NoteRowAt(const std::vector<Mark>& marks, size_t at) {
  const Quantity& row = marks[at].quantity;
  if (row.subscripts.size() != 1 || !(marks[at + 1].Is("=") || marks[at + 1].Is("==")) ||
      !marks[at + 2].Is("["))
    return;
  for (size_t item = 0, next = at + 3; marks[next].kind == Mark::kName; ++item, next += 2) {
    items_.emplace(marks[next].quantity.name, row.name + "[][" + std::to_string(item) + "]");
    if (!marks[next + 1].Is(",")) break;
  }
}

std::set<std::string> CallNames::EqualTo(const std::string& key) const {
  std::set<std::string> keys = {key};
  for (size_t known = 0; known < keys.size();) {
    known = keys.size();
    for (const auto& [one, other] : equals_) {
      if (keys.contains(one)) keys.insert(other);
    }
  }
  return keys;
}

std::string CallNames::OneMoreThan(const std::string& key) const {
  for (const std::string& equal : EqualTo(key)) {
    if (one_more_.contains(equal)) return one_more_.at(equal);
  }
  return "";
}

bool CallNames::IsBounded(const std::string& key) const {
  return std::ranges::any_of(statement_.constraints, [&](const Constraint& constraint) {
    return std::ranges::any_of(constraint.relations, [&](const Relation& one) {
      return KeyOf(one.left) == key || KeyOf(one.right) == key;
    });
  });
}

bool CallNames::BoundsElements(const std::string& name) const {
  const auto is_such = [&](const Relation& relation) {
    const Quantity* const left = relation.left.quantity();
    const auto is_it = [&](const Mark& mark) { return mark.quantity == Quantity{name}; };
    const bool is_of_a_list =
        left != nullptr && (!left->subscripts.empty() || left->aspect == Quantity::kLength ||
                            items_.contains(left->name));
    return is_of_a_list && std::ranges::any_of(relation.right.marks, is_it);
  };
  return std::ranges::any_of(statement_.constraints, [&](const Constraint& one) {
    return std::ranges::any_of(one.relations, is_such);
  });
}

std::string CallNames::NameOfItem(const std::string& key) const {
  const auto item = std::ranges::find(items_, key, [](const auto& one) { return one.second; });
  return item == items_.end() ? "" : item->first;
}

const Bearer* CallNames::BearerOf(const Quantity& quantity,
                                  const std::map<std::string, Bearer>& bearers) const {
  std::vector<std::string> keys = {KeyOf(quantity)};
  std::ranges::copy(EqualTo(keys[0]), std::back_inserter(keys));
  // A flattened start_i is "starti".
  for (const std::string& name : {quantity.name, quantity.name + "i", quantity.name + "j"}) {
    if (items_.contains(name))
      keys.push_back(items_.at(name) + (quantity.aspect == Quantity::kLength ? "#" : ""));
  }
  // In words, a list stands for its elements.
  if (quantity.aspect != Quantity::kLength)
    keys.insert(keys.end(), {keys[0] + "[]", keys[0] + "[][]"});
  const auto borne =
      std::ranges::find_if(keys, [&](const std::string& key) { return bearers.contains(key); });
  return borne == keys.end() ? nullptr : &bearers.at(*borne);
}

bool CallNames::IsSpent(const Relation& relation,
                        const std::map<std::string, Bearer>& bearers) const {
  if (relation.sign != Relation::kEqual || relation.left.quantity() == nullptr) return false;
  const Bearer* const left = BearerOf(*relation.left.quantity(), bearers);
  if (left == nullptr) return KeyOf(relation.left).ends_with('#');
  const Bearer* const right = relation.right.quantity() == nullptr
                                  ? nullptr
                                  : BearerOf(*relation.right.quantity(), bearers);
  return right != nullptr && left->columns == right->columns;
}

std::pair<Statement, Placing> CallNames::Placed(
    const std::map<std::string, Bearer>& bearers) const {
  Statement statement = statement_;
  Placing placing;
  const auto place = [&](Quantity& quantity) {
    const Bearer* const bearer = BearerOf(quantity, bearers);
    const bool is_a_magnitude = quantity.aspect == Quantity::kMagnitude;
    quantity.name = KeyOf(quantity);
    if (bearer == nullptr) return;
    placing[quantity.name] = bearer->columns;
    quantity.aspect = bearer->is_a_length ? Quantity::kLength
                      : is_a_magnitude    ? Quantity::kMagnitude
                                          : Quantity::kValue;
  };
  for (Constraint& constraint : statement.constraints) {
    std::erase_if(constraint.relations, [&](const Relation& one) { return IsSpent(one, bearers); });
    std::ranges::for_each(constraint.subjects, place);
    for (Relation& relation : constraint.relations) {
      for (Formula* const side : {&relation.left, &relation.right}) {
        for (Mark& mark : side->marks) {
          if (mark.kind == Mark::kName) place(mark.quantity);
        }
      }
    }
  }
  return {statement, placing};
}

}  // namespace sharklab::draft
