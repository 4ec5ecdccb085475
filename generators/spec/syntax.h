#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "generators/choices/procedure.h"

// A spec, once it has been parsed. docs/specs.md describes the language.
namespace sharklab::spec {

using choices::SiteId;
__extension__ using Wide = __int128;

inline constexpr size_t kMostSpecBytes = 64 << 10;
inline constexpr size_t kMostNames = 200;
inline constexpr size_t kMostNesting = 8;
inline constexpr int kMostPlaces = 15;

// Every value is an integer. A decimal is scaled, and characters and words have numbers from here
// on.
inline constexpr int64_t kFirstCharacter = int64_t{1} << 62;
inline constexpr int64_t kFirstWord = kFirstCharacter + 0x110000;

using Names = std::bitset<kMostNames>;

struct Expression {
  enum Kind {
    kNumber,
    kName,
    kElement,
    kRow,
    kColumn,
    kNot,
    kAdd,
    kSubtract,
    kMultiply,
    kDivide,
    kRemainder,
    kPower,
    kEqual,
    kLess,
    kAtMost,
    kAnd,
    kOr,
    kIf,
    kMin,
    kMax,
    kAbs,
    kGcd,
    kSum,
    kCount,
    kLen,
    kUnique
  };
  Kind kind = kNumber;
  std::vector<Expression> operands;
  Wide number = 0;
  size_t variable = 0;
  size_t level = 0;  // how many of the repeats round that variable are still going on
  int places = 0;
  size_t rank = 0;  // 1 for a list, 2 for a grid
  bool is_text = false;
  bool uses_index = false;
  int height = 0;
  int column = 0;
  Names needs;  // all that its value depends on
};

struct Variable {
  std::string name;
  int line = 0;
  size_t level = 0;  // the repeats round it
  size_t rank = 0;
  int places = 0;
  bool is_text = false;
  bool is_let = false;
  bool used = false;
  bool kept = false;  // its earlier values are needed too
  Names needs;
};

struct Range {
  Expression low;
  Expression high;
};

// Of a list or a repeat. If it is a range, it is chosen and not printed.
struct Length {
  Range range;
  SiteId site = 0;
  bool hidden() const { return site != 0; }
};

// What a later `require` asks of an item's values, so that they can be drawn to keep it.
struct Quota {
  Expression of;  // a count, a sum or a len
  std::optional<Expression> least;
  std::optional<Expression> most;
};

struct Order {
  bool distinct = false;
  bool sorted = false;
  bool reversed = false;
  bool balanced = false;
  bool symmetric = false;
  bool crosswise = false;  // a grid is sorted along each row and each column, and not as one list

  bool any() const { return distinct || sorted || reversed || balanced || symmetric; }
};

struct Item {
  std::string name;    // for messages
  std::string source;  // of its values
  int column = 0;
  std::optional<size_t> variable;
  SiteId site = 0;  // 0 if it leaves no choice
  std::vector<Length> lengths;
  std::vector<Range> ranges;
  bool chars = false;
  bool has_words = false;
  bool has_numbers = false;
  bool uses_index = false;
  int places = 0;
  int digits = 0;  // it is padded with zeros to so many
  bool joins_previous = false;
  bool joins_next = false;
  Order order;
  std::vector<Quota> quotas;
};

struct GraphKind {
  bool tree = false;
  bool simple = false;
  bool connected = false;
  bool directed = false;
  bool acyclic = false;
  bool sorted = false;  // the smaller end comes first
};

struct Edges {
  GraphKind kind;
  Expression vertices;
  Expression count;
  int64_t first_vertex = 1;
  SiteId site = 0;  // and the next, for the other end
};

struct Statement;
using Block = std::vector<Statement>;

struct Statement {
  enum Kind { kLine, kEdges, kRepeat, kOneOf, kIf, kRequire, kLet };
  Kind kind = kLine;
  int line = 0;
  int column = 0;
  std::string source;
  std::string label;  // by which a call passes its rounds or its edges
  bool is_a_binary_tree =
      false;  // a repeat whose rounds are a place and a value; see binary_trees.h
  std::vector<Item> items;
  Edges edges;
  Length count;
  std::string terminator;  // the fixed line that ends a repeat
  Expression expression;
  size_t variable = 0;
  SiteId site = 0;
  std::vector<Block> blocks;
  std::vector<size_t> inner_variables;
  Names chooses;
  Names needs;
};

// These three are for a repeat or a graph that a call passes as a list of rows.
// The lines of which a row may be one.
std::vector<const Statement*> LinesOfRow(const Statement& repeat);
// One for each value of a row. Empty if the rows are of several kinds, or are edges.
std::vector<const Item*> ItemsOfEachRow(const Statement& repeat);
// Whether a row is one item, which then needs no list round it.
bool HasBareRows(const Statement& repeat);

// It points into the spec's statements.
struct Argument {
  const Statement* statement = nullptr;
  const Item* item = nullptr;  // the last, of several that are joined; null for a list of rows
};

struct Call {
  std::vector<Argument> arguments;
  std::string driven_class;  // if set, the last argument lists the calls of its methods
};

// In the plain text of a call, between the values of a list, which may hold spaces.
inline constexpr char kCallSeparator = '\t';
// These are words there, in brackets that tell them from strings.
inline constexpr auto kJsonLiterals = std::to_array<std::string_view>({"true", "false", "null"});
inline std::string WordOfLiteral(std::string_view literal) {
  return "<" + std::string(literal) + ">";
}

struct Spec {
  Block statements;
  std::optional<Call> call;
  std::vector<Variable> variables;
  std::vector<std::string> words;
  SiteId sites = 0;
  // A reader may have to guess where a part ends, as with an & or a length that is not printed.
  bool open_ended = false;
  std::vector<choices::Size> sizes;
  std::vector<choices::Size> values;
};

// Thrown by the parser.
struct SyntaxError {
  int line = 0;
  int column = 0;
  std::string message;
};

}  // namespace sharklab::spec
