#include "draft/statement/formula.h"

#include <cmath>

#include "base/text.h"

namespace sharklab::draft {
namespace {

long double ValueOfNumber(const std::string& text) {
  const size_t caret = text.find('^');
  const long double base = std::strtold(text.c_str(), nullptr);
  return caret == std::string::npos ? base : std::pow(base, ValueOfNumber(text.substr(caret + 1)));
}

Mark SignMark(std::string text) { return {.kind = Mark::kSign, .text = std::move(text)}; }

long double Calculated(const std::string& sign, long double left, long double right) {
  if (sign == "+") return left + right;
  if (sign == "-") return left - right;
  if (sign == "*") return left * right;
  if (sign == "/") return left / right;
  if (sign == "^") return std::pow(left, right);
  return sign == "min" ? std::min(left, right) : std::max(left, right);
}

Formula Combined(Formula left, const std::string& sign, const Formula& right) {
  left.marks.push_back(SignMark(sign == "min" || sign == "max" ? ", " : sign));
  left.marks.insert(left.marks.end(), right.marks.begin(), right.marks.end());
  left.constant = left.constant && right.constant
                      ? std::optional(Calculated(sign, *left.constant, *right.constant))
                      : std::nullopt;
  left.end = right.end;
  return left;
}

Formula Enclosed(const std::string& opening, Formula inner) {
  if (opening != "(" || inner.marks.size() > 1) {
    inner.marks.insert(inner.marks.begin(), SignMark(opening));
    inner.marks.push_back(SignMark(")"));
  }
  ++inner.end;
  return inner;
}

class FormulaParser {
 public:
  FormulaParser(const std::vector<Mark>& marks, size_t start) : marks_(marks), start_(start) {}

  std::optional<Formula> Sum(size_t at) const {
    std::optional<Formula> sum = Product(at);
    while (sum && (marks_[sum->end].Is("+") || marks_[sum->end].Is("-"))) {
      // After a dash with spaces, words mostly say what the formula means.
      const std::optional<Formula> next = Product(sum->end + 1);
      if (!next || IsAWord(*next)) break;
      sum = Combined(*sum, marks_[sum->end].text, *next);
    }
    return sum;
  }

 private:
  bool IsAWord(const Formula& formula) const {
    const Quantity* const quantity = formula.quantity();
    return quantity != nullptr && quantity->name.size() > 1 &&
           marks_[formula.end].kind == Mark::kName;
  }

  // As in 2N and N(N-1).
  bool IsAFactorAt(size_t at) const {
    const Mark& next = marks_[at];
    return marks_[at - 1].end == next.begin &&
           (next.Is("(") || (next.kind == Mark::kName && next.quantity.name.size() == 1));
  }

  std::optional<Formula> Product(size_t at) const {
    std::optional<Formula> product = Power(at);
    while (product) {
      const Mark& sign = marks_[product->end];
      const bool is_times =
          sign.text == "x" && product->constant && marks_[product->end + 1].kind == Mark::kNumber;
      const bool has_sign = sign.Is("*") || sign.Is("/") || is_times;
      if (!has_sign && !IsAFactorAt(product->end)) break;
      const std::optional<Formula> next = Power(product->end + (has_sign ? 1 : 0));
      if (!next) break;
      product = Combined(*product, sign.Is("/") ? "/" : "*", *next);
    }
    return product;
  }

  std::optional<Formula> Power(size_t at) const {
    // No bound is longer, and this keeps the recursion shallow.
    constexpr size_t kMostMarks = 60;
    if (at > start_ + kMostMarks) return std::nullopt;
    if (marks_[at].Is("-")) {
      std::optional<Formula> negative = Power(at + 1);
      if (negative) negative->marks.insert(negative->marks.begin(), SignMark("-"));
      if (negative && negative->constant) negative->constant = -*negative->constant;
      return negative;
    }
    std::optional<Formula> base = Atom(at);
    if (!base || !marks_[base->end].Is("^")) return base;
    const std::optional<Formula> exponent = Power(base->end + 1);
    return exponent ? std::optional(Combined(*base, "^", *exponent)) : std::nullopt;
  }

  std::optional<Formula> Extreme(size_t at) const {
    const std::string& name = marks_[at].text;
    std::optional<Formula> all = Sum(at + 2);
    while (all && marks_[all->end].Is(",")) {
      const std::optional<Formula> next = Sum(all->end + 1);
      all = next ? std::optional(Combined(*all, name, *next)) : std::nullopt;
    }
    if (!all || !marks_[all->end].Is(")")) return std::nullopt;
    return Enclosed(name + "(", *all);
  }

  std::optional<Formula> InBars(size_t at) const {
    if (marks_[at + 1].kind != Mark::kName || !marks_[at + 2].Is("|")) return std::nullopt;
    Formula formula{.marks = {marks_[at + 1]}, .end = at + 3};
    formula.marks[0].quantity.aspect = Quantity::kMagnitude;
    return formula;
  }

  std::optional<Formula> Atom(size_t at) const {
    const Mark& mark = marks_[at];
    if (mark.kind == Mark::kNumber) return Formula{{mark}, ValueOfNumber(mark.text), at + 1};
    if (mark.Is("|")) return InBars(at);
    if (mark.kind == Mark::kName && marks_[at + 1].Is("(")) {
      if (mark.text == "min" || mark.text == "max") return Extreme(at);
      if (mark.text == "len" && marks_[at + 2].kind == Mark::kName && marks_[at + 3].Is(")")) {
        Formula length{.marks = {marks_[at + 2]}, .end = at + 4};
        length.marks[0].quantity.aspect = Quantity::kLength;
        return length;
      }
    }
    if (mark.kind == Mark::kName && marks_[at + 1].text == "of" && mark.text.size() > 2)
      return std::nullopt;
    if (mark.kind == Mark::kName) return Formula{.marks = {mark}, .end = at + 1};
    const std::optional<Formula> inner = mark.Is("(") ? Sum(at + 1) : std::nullopt;
    if (!inner || !marks_[inner->end].Is(")")) return std::nullopt;
    return Enclosed("(", *inner);
  }

  const std::vector<Mark>& marks_;
  size_t start_;
};

}  // namespace

std::optional<Formula> FormulaAt(const std::vector<Mark>& marks, size_t at) {
  return at < marks.size() ? FormulaParser(marks, at).Sum(at) : std::nullopt;
}

}  // namespace sharklab::draft
