#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The numbers, names and signs in a statement's plain text, and the formulas that they make.
namespace sharklab::draft {

// Something that a statement bounds, such as n, a_i, |S| or nums.length.
struct Quantity {
  enum Aspect { kValue, kLength, kMagnitude /* in bars: a length or an absolute value */ };

  std::string name;
  std::vector<std::string> subscripts;
  Aspect aspect = kValue;

  bool operator==(const Quantity&) const = default;
};

struct Mark {
  enum Kind { kNumber, kName, kSign, kProse, kBreak /* of a sentence */ };

  Kind kind = kBreak;
  std::string text;  // a number as a spec writes it
  Quantity quantity;
  size_t begin = 0;
  size_t end = 0;
  std::string flattened;  // how it was written, if it is taken for a power that has lost its ^

  bool Is(std::string_view sign) const { return kind == kSign && text == sign; }
};

// The last is a break.
std::vector<Mark> MarksOf(std::string_view text);

// Whether the name there is the English "a" or "I".
bool IsAnArticle(const std::vector<Mark>& marks, size_t at);

struct Formula {
  std::vector<Mark> marks;  // in a spec's notation, but for the names
  std::optional<long double> constant;
  size_t end = 0;  // among the statement's marks

  // Null unless it is one name.
  const Quantity* quantity() const {
    return marks.size() == 1 && marks[0].kind == Mark::kName ? &marks[0].quantity : nullptr;
  }
};

// The longest that starts at that mark.
std::optional<Formula> FormulaAt(const std::vector<Mark>& marks, size_t at);

}  // namespace sharklab::draft
