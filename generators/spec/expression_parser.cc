#include "generators/spec/expression_parser.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/at_scope_end.h"
#include "base/names.h"
#include "base/text.h"
#include "generators/spec/evaluate.h"

namespace sharklab::spec {
namespace {

using Kind = Expression::Kind;

constexpr int kTallestExpression = 60;
constexpr const char* kTooDeep = "this expression is nested too deeply; name a part of it with let";

struct Function {
  std::string_view name;
  Kind kind;
  size_t arguments;  // 0 for any number, and lists among them
  std::string_view example;
};

constexpr auto kFunctions =
    std::to_array<Function>({{"min", Expression::kMin, 0, ""},
                             {"max", Expression::kMax, 0, ""},
                             {"sum", Expression::kSum, 0, ""},
                             {"gcd", Expression::kGcd, 0, ""},
                             {"unique", Expression::kUnique, 0, ""},
                             {"abs", Expression::kAbs, 1, "abs(x)"},
                             {"len", Expression::kLen, 1, "len(a), for a list"},
                             {"count", Expression::kCount, 2, "count(a, 0), for a list"},
                             {"if", Expression::kIf, 3, "if(n > 1, 2, 3)"}});

}  // namespace

Expression ExpressionParser::Combine(Kind kind, std::vector<Expression> operands, int column) {
  Expression whole{.kind = kind, .operands = std::move(operands), .column = column};
  for (const Expression& operand : whole.operands) {
    whole.needs |= operand.needs;
    whole.uses_index = whole.uses_index || operand.uses_index;
    whole.height = std::max(whole.height, operand.height + 1);
  }
  if (whole.height > kTallestExpression) line_.Fail(column, kTooDeep);
  if (whole.needs.any() || whole.uses_index || kind == Expression::kUnique ||
      std::ranges::any_of(whole.operands, &Expression::height))
    return whole;
  try {
    const std::vector<Variable> none;
    return {.number = State(none).Evaluate(whole), .column = column};
  } catch (const Undefined& undefined) {
    line_.Fail(column, std::string("this has no value: ") + undefined.because);
  }
}

Expression ExpressionParser::Scaled(Expression value, int places) {
  if (value.places == places || value.is_text) return value;
  if (value.rank > 0)
    line_.Fail(value.column, "a list cannot be mixed with numbers that have more decimal places");
  Expression factor{.number = 1};
  for (int more = value.places; more < places; ++more) factor.number *= 10;
  const int column = value.column;
  value = Combine(Expression::kMultiply, {std::move(value), factor}, column);
  value.places = places;
  return value;
}

Expression ExpressionParser::Aligned(Kind kind, std::vector<Expression> operands, int column) {
  const std::span<Expression> values = std::span(operands).subspan(kind == Expression::kIf ? 1 : 0);
  const int places = std::ranges::max(values, {}, &Expression::places).places;
  const bool is_text = kind == Expression::kIf && std::ranges::any_of(values, &Expression::is_text);
  for (Expression& value : values) value = Scaled(std::move(value), places);
  Expression whole = Combine(kind, std::move(operands), column);
  const bool counts = kind == Expression::kCount || kind == Expression::kLen ||
                      (kind >= Expression::kEqual && kind <= Expression::kAtMost);
  whole.places = counts ? 0 : places;
  whole.is_text = is_text;
  return whole;
}

Expression ExpressionParser::Single(Expression value) const {
  if (value.rank == 0) return value;
  const Variable& variable = scope_.spec().variables[value.variable];
  line_.Fail(
      value.column,
      fmt::format("{0} is a list{1}; use one of its values, as in {0}[0], or sum({0}), max({0}) or "
                  "len({0})",
                  variable.name, value.level < variable.level ? " once its repeat is over" : ""));
}

Expression ExpressionParser::WholeNumber() {
  Expression value = Value();
  if (value.places > 0 || value.is_text) line_.Fail(value.column, "this must be a whole number");
  return value;
}

Expression ExpressionParser::Condition() { return Joined(Expression::kOr); }

Expression ExpressionParser::Joined(Kind kind) {
  const auto part = [&] { return kind == Expression::kOr ? Joined(Expression::kAnd) : Negation(); };
  Expression whole = part();
  while (line_.Take(kind == Expression::kOr ? "or" : "and"))
    whole = Combine(kind, {Single(whole), Single(part())}, whole.column);
  return whole;
}

Expression ExpressionParser::Negation() {
  bool negated = false;
  while (line_.Take("not")) negated = !negated;
  Expression value = Comparison();
  return negated ? Combine(Expression::kNot, {Single(value)}, value.column) : value;
}

Expression ExpressionParser::Comparison() {
  Expression left = Sum();
  std::optional<Expression> whole;
  constexpr std::array kSigns = {"==", "!=", "<", "<=", ">", ">="};
  while (std::ranges::any_of(kSigns, [&](const char* sign) { return line_.Sees(sign); })) {
    const std::string sign = line_.Next().text;
    Expression right = Sum();
    Expression link = Compared(sign, left, right);
    whole = whole ? Combine(Expression::kAnd, {*whole, link}, link.column) : link;
    left = std::move(right);
  }
  if (line_.Sees("=")) line_.Unexpected("a comparison", "equality is written ==");
  return whole ? *whole : left;
}

Expression ExpressionParser::Compared(const std::string& sign, Expression left, Expression right) {
  const int column = left.column;
  const bool equality = sign == "==" || sign == "!=";
  if (!equality || left.rank == 0 || right.rank == 0) left = Single(left), right = Single(right);
  if (sign[0] == '>') std::swap(left, right);
  Expression link = Aligned(equality           ? Expression::kEqual
                            : sign.size() == 1 ? Expression::kLess
                                               : Expression::kAtMost,
                            {left, right}, column);
  return sign == "!=" ? Combine(Expression::kNot, {link}, column) : link;
}

Expression ExpressionParser::Sum() {
  Expression whole = Term();
  while (line_.Sees("+") || line_.Sees("-")) {
    const Kind kind = line_.Next().text == "+" ? Expression::kAdd : Expression::kSubtract;
    whole = Aligned(kind, {Single(whole), Single(Term())}, whole.column);
  }
  return whole;
}

Expression ExpressionParser::Term() {
  Expression whole = Factor();
  while (line_.Sees("*") || line_.Sees("/") || line_.Sees("%")) {
    const std::string sign = line_.Next().text;
    const Expression right = Single(Factor());
    const int places = whole.places + right.places;
    if (right.places > 0 && (sign != "*" || places > kMostPlaces))
      line_.Fail(right.column, "this must be a whole number");
    whole = Combine(sign == "*"   ? Expression::kMultiply
                    : sign == "/" ? Expression::kDivide
                                  : Expression::kRemainder,
                    {Single(whole), right}, whole.column);
    whole.places = places;
  }
  return whole;
}

Expression ExpressionParser::Factor() {
  const int column = line_.Peek().column;
  const AtScopeEnd leave([&] { --depth_; });
  if (++depth_ > kTallestExpression) line_.Fail(column, kTooDeep);
  if (line_.Take("+")) return Single(Factor());
  if (line_.Take("-")) return Aligned(Expression::kSubtract, {{}, Single(Factor())}, column);
  Expression base = Atom();
  if (!line_.Take("^")) return base;
  const Expression exponent = Single(Factor());
  if (base.places + exponent.places > 0) line_.Fail(column, "a power needs whole numbers");
  return Combine(Expression::kPower, {Single(base), exponent}, column);
}

Expression ExpressionParser::Atom() {
  const Token token = line_.Peek();
  if (line_.Take("(")) {
    Expression inner = Condition();
    line_.Expect(
        ")", fmt::format("close the bracket at column {}. A range is written 1..n", token.column));
    return inner;
  }
  if (token.kind == Token::kSymbol || token.kind == Token::kEnd)
    line_.Unexpected("a value",
                     "a range is written 1..n, and a line looks like 'n: 1..100, m: 1..n'");
  line_.Next();
  if (token.kind == Token::kNumber)
    return {.number = token.number, .places = token.places, .column = token.column};
  if (token.kind == Token::kString) return scope_.Text(line_, token);
  return line_.Sees("(") ? Call(token) : Named(token);
}

Expression ExpressionParser::Named(const Token& name) {
  const bool is_index =
      (name.text == "i" && indices + scope_.level() > 0) || (name.text == "j" && indices == 2);
  if (is_index && !scope_.Knows(name.text))
    return {.kind = name.text == "i" ? Expression::kRow : Expression::kColumn,
            .uses_index = true,
            .column = name.column};
  if (scope_.spec().call && std::ranges::count(kJsonLiterals, name.text) > 0 &&
      !scope_.Knows(name.text))
    return scope_.Text(
        line_, {.kind = Token::kString, .text = WordOfLiteral(name.text), .column = name.column});
  std::vector<Expression> parts = {scope_.Refer(line_, name)};
  if (!line_.Sees("[")) return parts[0];
  while (line_.Take("[")) {
    parts.push_back(WholeNumber());
    line_.Expect("]", "an index is written a[0]");
  }
  const Expression list = parts[0];
  if (parts.size() != list.rank + 1) {
    line_.Fail(name.column, fmt::format("{} takes {} here", name.text,
                                        list.rank == 0   ? "no index"
                                        : list.rank == 1 ? "one index"
                                                         : "two indices"));
  }
  Expression element = Combine(Expression::kElement, std::move(parts), name.column);
  element.places = list.places;
  element.is_text = list.is_text;
  return element;
}

Expression ExpressionParser::Call(const Token& name) {
  const auto* const function = std::ranges::find(kFunctions, name.text, &Function::name);
  if (function == kFunctions.end()) {
    std::vector<std::string> known = NamesOf(kFunctions);
    if (name.text == "tree" || name.text == "graph")
      line_.Fail(name.column, name.text + " must start its line, since it makes lines of its own");
    known.insert(known.end(), {"tree", "graph"});
    line_.Fail(name.column, UnknownName("function", name.text, known).what());
  }
  line_.Next();
  std::vector<Expression> arguments;
  do {
    arguments.push_back(Condition());
  } while (line_.Take(","));
  line_.Expect(")", "arguments are parted by commas");

  const Kind kind = function->kind;
  const bool wants_list = kind == Expression::kLen || kind == Expression::kCount;
  if (function->arguments > 0 &&
      (arguments.size() != function->arguments || (wants_list && arguments[0].rank == 0))) {
    line_.Fail(name.column, fmt::format("{} is written {}", name.text, function->example));
  }
  for (size_t i = wants_list ? 1 : 0; i < function->arguments; ++i) Single(arguments[i]);
  if (kind != Expression::kUnique) return Aligned(kind, std::move(arguments), name.column);
  if (scope_.level() == 0)
    line_.Fail(name.column,
               "unique compares the rounds of a repeat; indent it inside that repeat, or for one "
               "list write distinct after its bounds");
  Expression call = Combine(kind, std::move(arguments), name.column);
  call.number = scope_.NewSite();
  return call;
}

}  // namespace sharklab::spec
