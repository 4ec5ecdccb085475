#include <algorithm>

#include "base/text.h"
#include "draft/statement/formula.h"

namespace sharklab::draft {
namespace {

bool IsFigure(char c) { return c >= '0' && c <= '9'; }
bool IsLatin(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

// "105" for 10^5, and "231" for 2^31. No real bound is such a number, unless the text keeps its
// other exponents.
std::optional<std::string> PowerBehind(const std::string& digits) {
  const std::optional<int> number = NumberIn<int>(digits);
  if (!number) return std::nullopt;
  if ((*number >= 103 && *number <= 109) || (*number >= 1010 && *number <= 1018))
    return "10^" + digits.substr(2);
  if (Contains(" 231 232 263 ", " " + digits + " ")) return "2^" + digits.substr(1);
  return std::nullopt;
}

class MarkReader {
 public:
  explicit MarkReader(std::string_view text) : text_(text) {}

  std::vector<Mark> Run() {
    while (at_ < text_.size()) {
      if (Contains(" \t\r~", text_.substr(at_, 1))) {
        ++at_;
        continue;
      }
      Mark mark{.begin = at_};
      Read(mark);
      mark.end = at_;
      marks_.push_back(std::move(mark));
    }
    marks_.push_back({.begin = at_, .end = at_});
    RestorePowers();
    return std::move(marks_);
  }

 private:
  char Peek(size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  bool Take(std::string_view part) {
    const bool is_there = text_.substr(at_).starts_with(part);
    if (is_there) at_ += part.size();
    return is_there;
  }
  std::string TakeWhile(bool (*suits)(char)) {
    const size_t begin = at_;
    while (suits(Peek())) ++at_;
    return std::string(text_.substr(begin, at_ - begin));
  }

  void Read(Mark& mark) {
    if (IsFigure(Peek())) return ReadNumber(mark);
    if (IsLatin(Peek())) return ReadName(mark);
    mark.text = TakeWhile([](char c) { return static_cast<unsigned char>(c) >= 0x80; });
    mark.kind = mark.text.empty() ? Mark::kSign : Mark::kProse;
    if (!mark.text.empty()) return;
    for (const char* const sign : {"<=", ">=", "!=", "==", "..."}) {
      if (Take(sign)) return void(mark.text = sign);
    }
    mark.text = text_.substr(at_++, 1);
    // One that stands apart, or in quotes, is a character of the input.
    const bool is_a_full_stop =
        mark.text == "." && at_ > 1 && !Contains(" '\"", text_.substr(at_ - 2, 1));
    if (mark.text == "\n" || is_a_full_stop) mark.kind = Mark::kBreak;
    if (mark.text == "{") mark.text = "(";
    if (mark.text == "}") mark.text = ")";
  }

  // As in "100,000" and "200 000". In "1 <= n <= 5,100 <= m" the comma parts two bounds.
  bool SeesThousands() const {
    const size_t gap = Peek(1) == ' ' && Peek() == ',' ? 2 : 1;
    if (!Contains(", '", {&text_[std::min(at_, text_.size() - 1)], 1}) || !IsFigure(Peek(gap)) ||
        !IsFigure(Peek(gap + 1)) || !IsFigure(Peek(gap + 2)) || IsFigure(Peek(gap + 3)))
      return false;
    if (text_.substr(at_ + gap, 3) == "000") return true;
    const bool ends_a_bound = !marks_.empty() && marks_.back().Is("<=");
    return Peek() == ',' && gap == 1 &&
           !(ends_a_bound && Trim(text_.substr(at_ + 4, 3)).starts_with('<'));
  }

  void ReadNumber(Mark& mark) {
    mark.kind = Mark::kNumber;
    mark.text = TakeWhile(IsFigure);
    const bool is_an_exponent = !marks_.empty() && marks_.back().Is("^");
    for (bool groups = mark.text.size() <= 3 && !is_an_exponent; groups && SeesThousands();) {
      TakeWhile([](char c) { return c != '\0' && !IsFigure(c); });
      mark.text += TakeWhile(IsFigure);
      grouped_.push_back(marks_.size());
    }
    if (Peek() == '.' && IsFigure(Peek(1)) && Take(".")) mark.text += "." + TakeWhile(IsFigure);
    if (Peek() == 'e' && IsFigure(Peek(1)) && Take("e")) mark.text += "e" + TakeWhile(IsFigure);
    if (Take("만") || Take("万")) mark.text += "0000";
    if (Take("억") || Take("億")) mark.text += "00000000";
  }

  void ReadName(Mark& mark) {
    mark.kind = Mark::kName;
    Quantity& quantity = mark.quantity;
    quantity.name = TakeWhile([](char c) { return IsLatin(c) || IsFigure(c); });
    // A word of a program's name, and no subscript.
    while (Peek() == '_' && IsLatin(Peek(1)) && (quantity.name.size() > 1 || IsLatin(Peek(2))) &&
           !(Peek(1) == 'i' && (Peek(2) == 'j' || !IsLatin(Peek(2)))) && Take("_"))
      quantity.name += "_" + TakeWhile([](char c) { return IsLatin(c) || IsFigure(c); });
    // The t of "doesn't" is no name, and nor is the k of "kål".
    const bool ends_a_word =
        mark.begin >= 2 && text_[mark.begin - 1] == '\'' && IsLatin(text_[mark.begin - 2]);
    const char32_t next = at_ < text_.size() ? FirstCharacter(text_.substr(at_)) : 0;
    if (ends_a_word || (next >= U'À' && next <= U'ž')) mark.kind = Mark::kProse;
    mark.text = quantity.name;
    ReadSubscripts(quantity);
    if (Take(".length()") || Take(".length") || Take(".size()"))
      quantity.aspect = Quantity::kLength;
    if (Take("의 길이")) quantity.aspect = Quantity::kLength;
    if (Take(".val") || Take("의 원소") || Take("의 모든 원소") || Take("의 각 원소"))
      quantity.subscripts.emplace_back("i");
    RestoreSubscripts(quantity);
  }

  void RestoreSubscripts(Quantity& quantity) {
    // "ai" and "Aij" have lost their marks in copying.
    const std::string tail = quantity.name.substr(1);
    if (quantity.subscripts.empty() && (tail == "i" || tail == "j" || tail == "ij")) {
      for (const char index : tail) quantity.subscripts.emplace_back(1, index);
      quantity.name.resize(1);
      if (tail == "i" && Take(",j")) quantity.subscripts.emplace_back("j");
    }
    // x_1 and x1 are one name.
    if (quantity.subscripts.size() == 1 && NumberIn<int>(quantity.subscripts[0]) && !in_brackets_) {
      quantity.name += quantity.subscripts[0];
      quantity.subscripts.clear();
    }
  }

  void ReadSubscripts(Quantity& quantity) {
    constexpr size_t kLongest = 12;
    in_brackets_ = Peek() == '[';
    while (Peek() == '[' || (Peek() == '_' && Peek(1) == '{')) {
      const size_t begin = at_ + (Peek() == '[' ? 1 : 2);
      const size_t length = text_.substr(begin, kLongest).find(Peek() == '[' ? ']' : '}');
      if (length == std::string_view::npos) return;
      const std::string inside = Replaced(text_.substr(begin, length), ",", " ");
      for (const std::string_view index : Words(inside)) quantity.subscripts.emplace_back(index);
      at_ = begin + length + 1;
    }
    if (Peek() == '_' && (IsLatin(Peek(1)) || IsFigure(Peek(1)))) {
      quantity.subscripts.emplace_back(1, Peek(1));
      at_ += 2;
      if (Peek() == 'j' && Take("j")) quantity.subscripts.emplace_back("j");
    }
  }

  void RestorePowers() {
    // A formula that is pasted twice, drawn and as TeX, has its exponent only the second time.
    const bool keeps_exponents = Contains(text_, "10^");
    for (size_t at = 0; at + 1 < marks_.size(); ++at) {
      Mark& mark = marks_[at];
      const bool is_a_factor = at > 0 && marks_[at - 1].Is("*");
      if (mark.kind != Mark::kNumber || (keeps_exponents && !is_a_factor) ||
          std::ranges::binary_search(grouped_, at))
        continue;
      if (const std::optional<std::string> power = PowerBehind(mark.text))
        mark.flattened = std::exchange(mark.text, *power);
    }
  }

  std::string_view text_;
  size_t at_ = 0;
  bool in_brackets_ = false;
  std::vector<Mark> marks_;
  std::vector<size_t> grouped_;  // the numbers that were written with separators
};

}  // namespace

bool IsAnArticle(const std::vector<Mark>& marks, size_t at) {
  const Mark& next = marks[at + 1];
  return marks[at].quantity.subscripts.empty() && Contains("a A I", marks[at].text) &&
         next.kind == Mark::kName && next.text.size() > 2 && next.text != "and";
}

std::vector<Mark> MarksOf(std::string_view text) { return MarkReader(text).Run(); }

}  // namespace sharklab::draft
