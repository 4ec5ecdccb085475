// Edits to the numbers that are written in a program.
#include <cmath>
#include <set>

#include "base/text.h"
#include "explain/fix/edits/kinds.h"

namespace sharklab::fix {
namespace {

constexpr int64_t kBillion = 1'000'000'000;
// What is made from a number must still fit 64 bits.
constexpr double kTooLarge = 4e18;

// A whole number in the source. A power such as 10**9 or 1 << 30 counts as one.
struct Literal {
  Span span;  // with its sign
  int64_t value = 0;
  bool is_power = false;
  bool is_exponent = false;
  bool is_length = false;
  bool stands_alone = false;  // it is neither an operand nor an index

  int64_t magnitude() const { return std::abs(value); }
  Edit::Purpose PurposeOfRaising() const { return is_length ? Edit::kEnlarges : Edit::kAny; }
};

double ValueOfToken(const Token& token) {
  const std::string digits = Replaced(Replaced(token.text, "_", ""), "'", "");
  return std::strtod(digits.c_str(), nullptr);
}

std::optional<Literal> LiteralAt(const Tokens& tokens, const Site& site, size_t at) {
  if (tokens[at].kind != Token::kNumber) return std::nullopt;
  double value = ValueOfToken(tokens[at]);
  const bool is_power = tokens[at + 1].Is("** <<") && tokens[at + 2].kind == Token::kNumber &&
                        Precedence(tokens, at + 3) <= Precedence(tokens, at + 1);
  if (is_power) {
    const double exponent = ValueOfToken(tokens[at + 2]);
    value = tokens[at + 1].Is("**") ? std::pow(value, exponent) : value * std::exp2(exponent);
  }
  if (value != std::floor(value) || value >= kTooLarge) return std::nullopt;
  const bool negative = tokens[at - 1].Is("-") && Precedence(tokens, at - 1) < 0;
  const Span span{negative ? at - 1 : at, at + (is_power ? 3 : 1)};
  const bool is_index = tokens[span.first - 1].Is("[") && tokens.EndsAValue(span.first - 2);
  const bool is_operand =
      Precedence(tokens, span.first - 1) > 0 || Precedence(tokens, span.end) > 0;
  const bool sizes_an_array =
      tokens[tokens[span.end].partner - 2].Is("new") || tokens[at - 1].Is("*");
  return Literal{.span = span,
                 .value = static_cast<int64_t>(negative ? -value : value),
                 .is_power = is_power,
                 .is_exponent = tokens[at - 1].Is("** <<"),
                 .is_length = site.kind == Site::kFixed || sizes_an_array,
                 .stands_alone = !is_operand && !is_index};
}

// As a person would write it.
std::string NumberText(const Editor& editor, int64_t value) {
  constexpr size_t kFewestZerosOfAPower = 6;
  const std::string digits = std::to_string(value);
  const size_t zeros = digits.size() - digits.find_last_not_of('0') - 1;
  const std::string lead = digits.substr(0, digits.size() - zeros);
  const bool is_round = value != 0 && zeros >= kFewestZerosOfAPower && lead.size() <= 2;
  if (!is_round || editor.forms.power_of_ten.empty())
    return digits + std::string(std::abs(value) > INT32_MAX ? editor.forms.wide_suffix : "");
  const std::string factor = lead == "1" ? "" : lead == "-1" ? "-" : lead + " * ";
  return factor + editor.Written(editor.forms.power_of_ten, zeros);
}

void Put(Editor& editor, const Literal& literal, int64_t value, int cost,
         Edit::Purpose purpose = Edit::kAny) {
  const Tokens& tokens = editor.tokens;
  const Token& before = tokens[literal.span.first - 1];
  const bool is_index = before.Is("[") && !editor.forms.counts_from_the_end;
  if (value < 0 && (before.Is("+ - **") || is_index)) return;
  // `n + 0` and `1 * n` are written by dropping the operand.
  if (value == 0 && before.Is("+ -") && Precedence(tokens, literal.span.end) <= syntax::kBindsAsSum)
    return;
  std::string text = NumberText(editor, value);
  if (tokens[literal.span.end - 1].text.ends_with('n')) text += 'n';  // a BigInt
  if (Contains(text, " ") && before.Is("/ // % **")) text = "(" + text + ")";
  editor.Replace(literal.span, text, cost, purpose);
}

void NearbyNumber(Editor& editor, const Site& site, size_t at) {
  constexpr int64_t kLargestDigit = 9;  // a larger number is a limit, and not a step or a count
  const std::optional<Literal> literal = LiteralAt(editor.tokens, site, at);
  if (!literal) return;
  const int64_t value = literal->value;
  if (literal->is_power) {
    const bool is_bound = Precedence(editor.tokens, literal->span.end) < syntax::kBindsAsSum;
    if (is_bound && editor.tokens[at + 1].Is("**")) editor.Rewrite(literal->span, 1, "{0} + 1");
    return;
  }
  Put(editor, *literal, value + 1, 1, literal->PurposeOfRaising());
  Put(editor, *literal, value - 1, literal->is_length && literal->magnitude() > 2 ? 3 : 1);
  if (literal->magnitude() > kLargestDigit) return;
  for (const int64_t other : {-value, value + 2, value - 2, int64_t{0}})
    Put(editor, *literal, other, 2);
}

// A limit that lacks a zero or more, or a tree that needs two or four times its leaves.
void LargerLimit(Editor& editor, const Site& site, size_t at) {
  constexpr int64_t kLeastLimit = 4;
  const std::optional<Literal> literal = LiteralAt(editor.tokens, site, at);
  if (!literal || literal->is_exponent || literal->magnitude() < kLeastLimit) return;
  // A round length leaves no room for counting from 1.
  const int64_t spare =
      literal->is_length && !literal->is_power && literal->value % 10 == 0 ? 1 : 0;
  for (const int64_t factor : {2, 10, 4, 100, 1000}) {
    if (static_cast<double>(literal->magnitude()) * static_cast<double>(factor) >= 2 * kTooLarge)
      continue;
    Put(editor, *literal, literal->value * factor + spare, factor == 2 || factor == 10 ? 2 : 3,
        literal->PurposeOfRaising());
  }
}

// A first value that is not far enough out.
void LargerInfinity(Editor& editor, const Site& site, size_t at) {
  constexpr int64_t kLeastInfinity = 9;  // as a digit that no other exceeds
  const std::optional<Literal> literal = LiteralAt(editor.tokens, site, at);
  if (!literal || literal->is_exponent || literal->is_length) return;
  const bool is_zero_or_one = literal->magnitude() <= 1;
  if (is_zero_or_one ? !literal->stands_alone : literal->magnitude() < kLeastInfinity) return;
  for (const int64_t huge : {kBillion * kBillion, 2 * kBillion}) {
    if (huge <= literal->magnitude()) continue;
    // It is the likelier to be enough, so it comes before a larger limit.
    if (literal->value >= 0) Put(editor, *literal, huge, is_zero_or_one ? 3 : 1);
    if (literal->value <= 0) Put(editor, *literal, -huge, 2);
  }
}

void OtherConstant(Editor& editor, const Site& site, size_t at) {
  constexpr size_t kMostConstants = 8;
  const Tokens& tokens = editor.tokens;
  const std::optional<Literal> literal = LiteralAt(tokens, site, at);
  if (!literal || literal->is_power || literal->is_exponent || literal->magnitude() <= 1) return;
  std::set<std::string_view> constants;
  for (size_t other = 0; other < tokens.size() && constants.size() < kMostConstants; ++other) {
    if (tokens[other].kind == Token::kNumber && ValueOfToken(tokens[other]) > 2)
      constants.insert(tokens[other].text);
  }
  for (const std::string_view other : constants) editor.Replace({at, at + 1}, other, 3);
}

// A constant where the data should speak.
void VariableForNumber(Editor& editor, const Site& site, size_t at) {
  const std::optional<Literal> literal = LiteralAt(editor.tokens, site, at);
  if (!literal || site.kind == Site::kFixed) return;
  const bool is_first_value =
      literal->stands_alone && editor.tokens[literal->span.first - 1].Is("=");
  for (const Variable* const other : editor.outline.VariablesNear(at, kMostVariablesOffered)) {
    if (editor.outline.IsNumber(*other))
      editor.Replace(literal->span, other->name, literal->magnitude() > 1 ? 3 : 4);
    if (!is_first_value || !editor.outline.IsContainer(*other)) continue;
    for (const Form summary : editor.forms.summaries)
      editor.Replace(literal->span, editor.Written(summary, other->name), 4);
  }
}

// Arrays that share a length are too small together.
void LongerArrays(Editor& editor) {
  const Tokens& tokens = editor.tokens;
  std::map<std::string_view, std::vector<size_t>> lengths;
  for (const Site& site : editor.outline.sites) {
    const size_t at = site.span.first;
    if (site.kind == Site::kFixed && tokens[at - 1].Is("[") && tokens[at + 1].Is("]"))
      lengths[tokens[at].text].push_back(at);
  }
  for (const auto& [length, places] : lengths) {
    if (places.size() < 2) continue;
    for (const int64_t factor : {2, 10}) {
      const std::optional<int> number = NumberIn<int>(length);
      const std::string text =
          number ? std::to_string(factor * *number) : fmt::format("{} * {}", factor, length);
      std::vector<Change> changes;
      for (const size_t at : places) changes.push_back(editor.ChangeOf({at, at + 1}, text));
      editor.Add(editor.EditOf(changes, 2, Edit::kEnlarges));
    }
  }
}

}  // namespace

std::vector<Kind> NumberKinds() {
  return {{"nearby number", NearbyNumber},
          {"larger infinity", LargerInfinity},
          {"larger limit", LargerLimit},
          {"other constant", OtherConstant},
          {"variable for number", VariableForNumber},
          {"longer arrays", LongerArrays}};
}

}  // namespace sharklab::fix
