#pragma once

#include <set>
#include <string>
#include <vector>

#include "draft/layout/columns.h"
#include "draft/statement/statement.h"

// What is known of a column's values without guessing, and what is then written for it.
namespace sharklab::draft {

// One end of a range, as a spec writes it.
struct End {
  std::string text;
  std::optional<long double> constant;
  bool follows_the_place = false;  // of the item in its list
};

// A value is within all of them.
struct Ends {
  std::vector<End> lows;
  std::vector<End> highs;

  bool is_whole() const { return !lows.empty() && !highs.empty(); }
};

// From the statement.
struct Facts {
  Ends value;
  Ends length;  // of a string, or of a list that no number counts
  std::string alphabet;
  bool distinct = false;
  bool sorted = false;
  std::vector<std::string> definitions;  // of the names that its totals add up
  std::vector<std::string> conditions;   // that can be checked once its line is there
  std::vector<std::string> totals;       // that can be checked after the outermost repeat round it
};

// How far a draft goes beyond what the samples show.
enum class Daring {
  kCareful,  // its inputs are likely to be legal
  kBold,     // it has the least sizes and large values, and only the rules that are beyond doubt
};

struct Knowledge {
  const Table& table;
  std::vector<Facts> facts;  // by column
  Daring daring = Daring::kCareful;
  Topics topics = Topics::All();  // that a rule may be about
  std::set<Field> ends_of_edges;  // which have no names in a spec

  // Whether to keep a rule that all samples obey. `chance` is how likely they were to obey it if it
  // is none, and `odds` is how often such columns have it, against how often they do not.
  bool Keeps(double chance, double odds) const {
    // An illegal input costs more than a fault that is missed.
    const double least_odds = daring == Daring::kCareful ? 0.5 : 10;
    return odds >= least_odds * chance;
  }
};

// A column as a spec has it.
struct Entry {
  std::string string_length;  // what goes between the brackets, if it is a string
  std::string values;
  std::vector<std::string> options;
  bool options_span_the_rows = false;  // of a grid; if not, they are for each row alone
  std::vector<std::string> conditions;
  bool is_joined = false;  // `values` is several items, and has its names
  bool is_a_guess = true;
};

// The tightest, as a spec writes it. There must be one.
std::string LowText(const Ends& ends);
std::string HighText(const Ends& ends);
End EndOf(int64_t number);

// The values that a column has, for each of its lists or for each run of its repeat.
template <typename Value>
std::vector<std::vector<Value>> Grouped(const Column& column, const std::vector<Value>& values) {
  std::vector<std::vector<Value>> groups;
  for (const auto& [begin, end] : GroupsOf(column))
    groups.emplace_back(values.begin() + begin, values.begin() + end);
  return groups;
}

// Whether what it counts are tests, which have nothing to do with each other.
bool CountsTests(const Table& table, const Column& column);
bool RepeatsTests(const Table& table, const Part& repeat);

// Whether its name is one of those, which are parted by spaces, whatever its case or its last
// digit.
bool IsNamed(const Column& column, std::string_view names);

}  // namespace sharklab::draft
