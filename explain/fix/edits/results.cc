// A new small expression round a value that is assigned, returned or printed.
#include "base/text.h"
#include "explain/fix/edits/kinds.h"

namespace sharklab::fix {
namespace {

bool MayBeANumber(const Editor& editor, Span span) {
  const Tokens& tokens = editor.tokens;
  for (size_t at = span.first; at < span.end; at = tokens.Skip(at)) {
    if (tokens[at].kind == Token::kString || tokens[at].Is("true false True False None null"))
      return false;
  }
  if (tokens[span.first].Is(editor.outline.grammar.container_makers)) return false;
  if (tokens[span.first].Is("map lambda * { &")) return false;
  const Variable* const variable = editor.outline.VariableNamedAt(span.first);
  return span.end > span.first + 1 || (variable != nullptr && editor.outline.IsNumber(*variable));
}

std::vector<Span> NumbersHandedOn(const Editor& editor, const Site& site) {
  std::vector<Span> results = ResultsOf(editor, site);
  std::erase_if(results, [&](Span result) { return !MayBeANumber(editor, result); });
  return results;
}

// It should never fall below zero.
void Clamped(Editor& editor, const Site& site) {
  for (const Span result : NumbersHandedOn(editor, site)) {
    const bool subtracts = editor.tokens.Find(result, "-") < result.end;
    editor.Rewrite(result, subtracts ? 2 : 3, editor.forms.greatest, 0);
    editor.Rewrite(result, 4, editor.forms.greatest, 1);
  }
}

void Reduced(Editor& editor, const Site& site) {
  const std::vector<Span> results = NumbersHandedOn(editor, site);
  if (results.empty()) return;
  for (const std::string_view modulus : ModuliOf(editor.tokens)) {
    for (const Span result : results) {
      const std::string operand = editor.Operand(result, syntax::kBindsAsSum + 1);
      editor.Replace(result, fmt::format("{} % {}", operand, modulus), 3);
    }
  }
}

// The last value is kept where the best should be.
void BestKept(Editor& editor, const Site& site) {
  const Tokens& tokens = editor.tokens;
  const std::vector<Span> sides = tokens.Split(CodeOf(tokens, site), "=");
  if (site.kind != Site::kStatement || sides.size() != 2 || sides[1].empty()) return;
  for (const Form best : {editor.forms.least, editor.forms.greatest})
    editor.Replace(sides[1], editor.Written(best, tokens.TextOf(sides[0]), tokens.TextOf(sides[1])),
                   3);
}

// It should be held to another value.
void Bounded(Editor& editor, const Site& site) {
  for (const Span result : NumbersHandedOn(editor, site)) {
    for (const std::string& term : TermsAt(editor, result.first, site.span)) {
      editor.Rewrite(result, 3, editor.forms.least, term);
      editor.Rewrite(result, 3, editor.forms.greatest, term);
    }
  }
}

void AddTerms(Editor& editor, Span value, const std::vector<std::string>& terms) {
  const std::string summand = editor.Operand(value, syntax::kBindsAsSum);
  const std::string factor = editor.Operand(value, syntax::kBindsAsSum + 1);
  for (const std::string& term : terms) {
    editor.Replace(value, fmt::format("{} + {}", summand, term), 2);
    editor.Replace(value, fmt::format("{} - {}", summand, term), 2);
    editor.Replace(value, fmt::format("{} - {}", term, factor), 3);
    editor.Replace(value, fmt::format("{} * {}", factor, term), 4);
    editor.Replace(value, fmt::format("{} % {}", factor, term), 4);
    editor.Replace(value, fmt::format("{} {} {}", factor, editor.forms.quotient, term), 4);
  }
  editor.Replace(value, fmt::format("{} {} 2", factor, editor.forms.quotient), 4);
}

// A term is missing from it.
void OneMoreTerm(Editor& editor, const Site& site) {
  for (const Span result : NumbersHandedOn(editor, site))
    AddTerms(editor, result, TermsAt(editor, result.first, site.span));
}

// The same, in an index, an argument or a side of a comparison.
void OneMoreTermWithin(Editor& editor, const Site& site, size_t at) {
  const Tokens& tokens = editor.tokens;
  std::vector<Span> values;
  if (tokens[at].Is("[ (") && tokens.EndsAValue(at - 1))
    values = tokens.Split(tokens.Inside(at), ", :");
  if (tokens[at].Is(syntax::kComparisons) && !tokens[at].in_type)
    values = {LeftOperand(tokens, at, site.span), RightOperand(tokens, at, site.span)};
  for (const Span value : values) {
    if (value.empty() || !MayBeANumber(editor, value) || tokens.Find(value, "= for") < value.end)
      continue;
    const std::string summand = editor.Operand(value, syntax::kBindsAsSum);
    for (const std::string& term : TermsAt(editor, at, {})) {
      for (const char sign : {'+', '-'})
        editor.Replace(value, fmt::format("{} {} {}", summand, sign, term), 3);
    }
  }
}

// Another value altogether was meant.
void OtherTerm(Editor& editor, const Site& site) {
  const Statement* const statement = editor.outline.StatementAt(site.span.first);
  const Statement* const owner =
      statement != nullptr ? editor.outline.OwnerOf(*statement) : nullptr;
  for (const Span result : ResultsOf(editor, site)) {
    for (const std::string& term :
         TermsAt(editor, result.first, owner != nullptr ? owner->span : site.span))
      editor.Replace(result, term, 3);
    for (const Variable* const list :
         editor.outline.VariablesNear(result.first, kMostVariablesOffered)) {
      if (!editor.outline.IsContainer(*list)) continue;
      for (const Form summary : editor.forms.summaries)
        editor.Replace(result, editor.Written(summary, list->name), 4);
    }
  }
}

}  // namespace

std::vector<Kind> ResultKinds() {
  return {{"clamped", Clamped},
          {"reduced", Reduced},
          {"best kept", BestKept},
          {"bounded", Bounded, true},
          {"one more term", OneMoreTerm, true},
          {"one more term within", OneMoreTermWithin, true},
          {"other term", OtherTerm, true}};
}

}  // namespace sharklab::fix
