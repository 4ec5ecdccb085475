// Edits to operators, well-known words, and the order of things.
#include "base/text.h"
#include "explain/fix/edits/kinds.h"

namespace sharklab::fix {
namespace {

// An operator with an operand on each side.
struct Operation {
  Span left;
  Span right;

  Span whole() const { return {left.first, right.end}; }
};

std::optional<Operation> OperationAt(const Tokens& tokens, const Site& site, size_t at) {
  if (Precedence(tokens, at) <= 0) return std::nullopt;
  const Operation operation{LeftOperand(tokens, at, site.span),
                            RightOperand(tokens, at, site.span)};
  if (operation.left.empty() || operation.right.empty()) return std::nullopt;
  return operation;
}

// It is no operator: a sign, a star before a pointer, or the arrows of a stream.
bool OnlyLooksLikeAnOperator(const Tokens& tokens, const Site& site, size_t at) {
  const Token& token = tokens[at];
  if (token.kind != Token::kSymbol || token.Is("++ --")) return false;
  if (token.Is("<< >>") && tokens.Find(site.span, "cin cout cerr") < site.span.end) return true;
  const bool names_an_argument = token.Is("=") && tokens.Find(site.span, "=") != at;
  return names_an_argument || Precedence(tokens, at) < 0;
}

void RelatedWord(Editor& editor, const Site& site, size_t at) {
  const Tokens& tokens = editor.tokens;
  if (OnlyLooksLikeAnOperator(tokens, site, at)) return;
  for (const Family& family : editor.book.families) {
    if (!tokens[at].Is(family.members)) continue;
    for (const std::string_view other : Words(family.members))
      editor.Replace({at, at + 1}, other, family.cost);
  }
}

// A sign, a negation or an `abs` too many.
void DroppedPrefix(Editor& editor, const Site& /*site*/, size_t at) {
  const Tokens& tokens = editor.tokens;
  const Token& token = tokens[at];
  if (token.Is("! not ~") || (token.Is("-") && Precedence(tokens, at) < 0))
    editor.Replace({at, at + 2}, tokens[at + 1].text, token.Is("-") ? 1 : 2);
  if (token.Is("abs") && tokens[at + 1].Is("("))
    editor.Replace({IsMember(tokens, at) ? at - 2 : at, at + 2}, "(", 3);
}

void OtherJump(Editor& editor, const Site& site, size_t at) {
  const Token& token = editor.tokens[at];
  if (token.Is("break continue")) editor.Replace({at, at + 1}, "return", 3);
  if (!token.Is("return") || at + 1 != CodeOf(editor.tokens, site).end) return;
  for (const char* const jump : {"break", "continue"}) editor.Replace({at, at + 1}, jump, 3);
}

void NegatedCondition(Editor& editor, const Site& site) {
  if (site.kind != Site::kCondition) return;
  const bool simple = ValueFrom(editor.tokens, site.span.first, site.span).end == site.span.end;
  const std::string text(editor.tokens.TextOf(site.span));
  editor.Replace(site.span, editor.Written(editor.forms.negation, simple ? text : "(" + text + ")"),
                 simple ? 2 : 4);
}

void Swap(Editor& editor, Span one, Span other, int cost) {
  if (one.empty() || other.empty()) return;
  const Tokens& tokens = editor.tokens;
  editor.Add(editor.EditOf(
      {editor.ChangeOf(one, tokens.TextOf(other)), editor.ChangeOf(other, tokens.TextOf(one))},
      cost));
}

void SwapWithin(Editor& editor, Span list) {
  constexpr size_t kShort = 4;  // in a list up to this long, any two may have been swapped
  const std::vector<Span> items = editor.tokens.Split(list, ",");
  for (size_t one = 0; one + 1 < items.size(); ++one) {
    Swap(editor, items[one], items[one + 1], 2);
    for (size_t other = one + 2; other < items.size() && items.size() <= kShort; ++other)
      Swap(editor, items[one], items[other], 3);
  }
}

// Arguments, and the two indices of a table.
void SwappedInBrackets(Editor& editor, const Site& /*site*/, size_t at) {
  const Tokens& tokens = editor.tokens;
  if (tokens[at].opens()) SwapWithin(editor, tokens.Inside(at));
  if (tokens[at].Is("[") && tokens[tokens.Skip(at)].Is("[") && tokens.EndsAValue(at - 1))
    Swap(editor, tokens.Inside(at), tokens.Inside(tokens.Skip(at)), 2);
}

// As in `a, b = b, a`.
void SwappedWithoutBrackets(Editor& editor, const Site& site) {
  for (const Span side : editor.tokens.Split(CodeOf(editor.tokens, site), "= return in"))
    SwapWithin(editor, side);
}

void SwappedOperands(Editor& editor, const Site& site, size_t at) {
  const Tokens& tokens = editor.tokens;
  const std::optional<Operation> operation = OperationAt(tokens, site, at);
  if (!operation || OnlyLooksLikeAnOperator(tokens, site, at)) return;
  const auto [left, right] = *operation;
  // Text or a list that grows at the wrong end.
  const bool appends = tokens[at].Is("+") && tokens[left.first - 1].Is("=") &&
                       tokens.TextOf(left) == tokens.TextOf({site.span.first, left.first - 1});
  if (appends || tokens[at].Is("- / // % && and << **"))
    Swap(editor, left, right, tokens[at].Is("-") ? 2 : 3);
}

void DroppedOperand(Editor& editor, const Site& site, size_t at) {
  const Tokens& tokens = editor.tokens;
  const std::optional<Operation> operation = OperationAt(tokens, site, at);
  if (!operation || !tokens[at].Is("+ - * / // % && || and or")) return;
  const std::string_view right = tokens.TextOf(operation->right);
  editor.Replace(operation->whole(), tokens.TextOf(operation->left),
                 tokens[at].Is("+ -") && right == "1" ? 1 : 3);
  editor.Replace(operation->whole(), right, 3);
  if (tokens[at].Is("-")) editor.Replace(operation->whole(), fmt::format("-{}", right), 4);
}

// A difference that should be a distance, or a quotient that should be whole.
void WrappedOperation(Editor& editor, const Site& site, size_t at) {
  const std::optional<Operation> operation = OperationAt(editor.tokens, site, at);
  if (!operation) return;
  if (editor.tokens[at].Is("-")) editor.Rewrite(operation->whole(), 3, editor.forms.absolute);
  if (editor.tokens[at].Is("/")) editor.Rewrite(operation->whole(), 2, editor.forms.whole_quotient);
}

// They make the operator there act before a neighbour that now comes first, as in (a + b) / 2,
// (1 << n) - 1 and a - (b + c).
void ForgottenBrackets(Editor& editor, const Site& site, size_t at) {
  const Tokens& tokens = editor.tokens;
  const std::optional<Operation> operation = OperationAt(tokens, site, at);
  const bool is_logical = tokens[at].Is("|| or");
  if (!operation || OnlyLooksLikeAnOperator(tokens, site, at)) return;
  if (!is_logical && !tokens[at].Is("+ - * / // % << >> & | ^")) return;
  const Span whole = operation->whole();
  std::vector<size_t> firsts = {whole.first};
  std::vector<size_t> ends = {whole.end};
  for (size_t other = whole.first; other < whole.end; other = tokens.Skip(other)) {
    const bool competes = Precedence(tokens, other) >= Precedence(tokens, at) &&
                          (!is_logical || tokens[other].Is("|| or && and"));
    if (competes && other < at) firsts.push_back(other + 1);
    if (competes && other > at) ends.push_back(other);
  }
  for (const size_t first : firsts) {
    for (const size_t end : ends) {
      if (first != whole.first || end != whole.end)
        editor.Rewrite({first, end}, tokens[end].Is("== != === !==") ? 2 : 3, "({0})");
    }
  }
}

// for (i = first; i < end; i++) runs the other way.
void ReversedLoop(Editor& editor, const Statement& loop) {
  const Tokens& tokens = editor.tokens;
  if (!tokens[loop.head.first].Is("for") || !tokens[loop.head.first + 1].Is("(")) return;
  const std::vector<Span> head = tokens.Split(tokens.Inside(loop.head.first + 1), ";");
  if (head.size() != 3 || !tokens[head[1].first + 1].Is("< <= > >=")) return;
  const Span start{tokens.Find(head[0], "=") + 1, head[0].end};
  const Span bound{head[1].first + 2, head[1].end};
  if (start.empty() || bound.empty() || head[2].empty()) return;
  const std::string_view counter = tokens[head[1].first].text;
  const Token& sign = tokens[head[1].first + 1];
  const bool rises = sign.Is("< <=");
  const std::string_view short_of = sign.Is("<") ? " - 1" : sign.Is(">") ? " + 1" : "";
  const std::string test =
      fmt::format("{} {} {}", counter, rises ? ">=" : "<=", tokens.TextOf(start));
  editor.Add(
      editor.EditOf({editor.ChangeOf(start, fmt::format("{}{}", tokens.TextOf(bound), short_of)),
                     editor.ChangeOf(head[1], test),
                     editor.ChangeOf(head[2], fmt::format("{}{}", counter, rises ? "--" : "++"))},
                    3));
}

}  // namespace

std::vector<Kind> OperatorKinds() {
  return {{"related word", RelatedWord},
          {"dropped prefix", DroppedPrefix},
          {"other jump", OtherJump},
          {"negated condition", NegatedCondition},
          {"dropped operand", DroppedOperand},
          {"swapped operands", SwappedOperands},
          {"swapped in brackets", SwappedInBrackets},
          {"swapped without brackets", SwappedWithoutBrackets},
          {"wrapped operation", WrappedOperation},
          {"forgotten brackets", ForgottenBrackets},
          {"reversed loop", ReversedLoop}};
}

}  // namespace sharklab::fix
