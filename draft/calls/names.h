#pragma once

#include <map>
#include <set>

#include "draft/statement/placing.h"

// How a statement speaks of a function's arguments. Each thing has a key: `nums#` is the length of
// nums, `nums[]` any element, `grid[]#` a row's length, and `edges[][1]` the second of each row.
namespace sharklab::draft {

// What stands for a key in a table: the value of those columns, or their length.
struct Bearer {
  std::vector<size_t> columns;
  bool is_a_length = false;
};

class CallNames {
 public:
  // `text` is the statement as PlainText gives it.
  CallNames(Statement statement, std::string_view text);

  // All that are said to be equal to it, and itself.
  std::set<std::string> EqualTo(const std::string& key) const;
  // The name that is said to be one more, as n is in `edges.length == n - 1`; or empty.
  std::string OneMoreThan(const std::string& key) const;
  // As in `points[i].length == 2`.
  bool IsFixed(const std::string& key) const { return fixed_.contains(key); }
  bool IsBounded(const std::string& key) const;
  // Whether it is a bound of some list's elements, and so must come before that list.
  bool BoundsElements(const std::string& name) const;
  // What a row's items are called, as u and v are in `edges[i] = [u, v]`.
  std::string NameOfItem(const std::string& key) const;

  // The statement with each name that has a bearer replaced by one that the placing has.
  std::pair<Statement, Placing> Placed(const std::map<std::string, Bearer>& bearers) const;

 private:
  void NoteEquality(const Relation& relation);
  void NoteRowAt(const std::vector<Mark>& marks, size_t at);
  const Bearer* BearerOf(const Quantity& quantity,
                         const std::map<std::string, Bearer>& bearers) const;
  // What has given the table its shape has nothing more to say.
  bool IsSpent(const Relation& relation, const std::map<std::string, Bearer>& bearers) const;

  Statement statement_;
  std::multimap<std::string, std::string> equals_;
  std::map<std::string, std::string> one_more_;
  std::set<std::string> fixed_;
  std::map<std::string, std::string> items_;  // their keys, by name
};

// The keys of what the statement calls "the number of nodes" and Node.val.
inline const std::string kNodesKey = "?#";
inline const std::string kNodeValuesKey = "Node[]";

}  // namespace sharklab::draft
