#include "syntax/declarations.h"

#include <algorithm>

namespace sharklab::syntax {
namespace {

// The first name that is declared; kNone if this is no declaration.
size_t FirstDeclared(const Outline& outline, Span span) {
  const Tokens& tokens = outline.tokens;
  if (!outline.grammar.declares_by_type())
    return tokens[span.first].Is(outline.grammar.declaring_words) ? span.first + 1 : kNone;
  for (size_t at = span.first; at < span.end; at = tokens.Skip(at)) {
    const Token& token = tokens[at];
    const bool follows_type = at > span.first && !tokens[at - 1].Is(". ::");
    if (token.Is("[") && !tokens[at + 1].Is("]")) return tokens[at - 1].Is("auto &") ? at : kNone;
    if (token.kind != Token::kName && !token.in_type &&
        !(at > span.first && token.Is("[ . :: * &")))
      return kNone;
    const bool ends = at + 1 == span.end || tokens[at + 1].Is("= , ( { : [");
    const bool is_type =
        tokens[at + 1].Is("[") &&
        (token.Is("auto") ||
         (tokens[at + 2].Is("]") && (IsBasicType(token) || IsQualifier(tokens[at - 1]))));
    if (token.kind == Token::kName && follows_type && ends && !is_type) return at;
  }
  return kNone;
}

void AddValues(Outline& outline, Span span, const Site& like) {
  const Tokens& tokens = outline.tokens;
  if (!tokens[span.first].Is("{") || tokens.Skip(span.first) != span.end ||
      !outline.grammar.declares_by_type())
    return AddSite(outline, {like.kind, span, like.declared_type, like.is_element});
  for (const Span value : tokens.Split(tokens.Inside(span.first), ","))
    AddValues(outline, value, {like.kind, {}, like.declared_type, true});
}

bool TypeHas(const Tokens& tokens, Span type, std::string_view words) {
  return tokens.Find(type, words) < type.end;
}

// What the sites of its first values are like.
Site SiteOfFirstValue(const Outline& outline, const Variable& variable,
                      const Surroundings& around) {
  const Tokens& tokens = outline.tokens;
  const Grammar& grammar = outline.grammar;
  const Span type = variable.declared_type;
  const bool is_length = TypeHas(tokens, type, "const") && outline.lengths.contains(variable.name);
  const bool constant =
      grammar.constant_lengths && (TypeHas(tokens, type, "constexpr") || is_length);
  const bool once = !around.runs || TypeHas(tokens, type, "static");
  return {.kind = constant || (once && !grammar.computed_globals) ? Site::kFixed : Site::kValue,
          .declared_type = type};
}

// As in `vector<int> a(n, 0)`, unless the brackets hold the parameters of a prototype.
void AddConstructorArguments(Outline& outline, size_t open, const Site& like) {
  const std::vector<Span> arguments = outline.tokens.Split(outline.tokens.Inside(open), ",");
  if (arguments.empty()) return;
  if (outline.tokens[open].Is("(") && FirstDeclared(outline, arguments[0]) != kNone) return;
  for (const Span argument : arguments) AddValues(outline, argument, like);
}

// Several names in brackets take the parts of one value.
void AddDeclaredNames(Outline& outline, Span part, Variable variable, bool are_fields) {
  const Tokens& tokens = outline.tokens;
  for (Span name : tokens[part.first].opens() ? tokens.Split(tokens.Inside(part.first), ",")
                                              : std::vector{part}) {
    while (tokens[name.first].Is("... .")) ++name.first;
    if (tokens[name.first].kind != Token::kName) continue;
    variable.name = tokens[name.first].text;
    variable.at = name.first;
    if (name.first != part.first) variable.initial = {};
    if (are_fields) outline.fields.push_back(variable.name);
    outline.AddVariable(variable);
  }
}

void AddDeclarator(Outline& outline, Span type, Span part, const Surroundings& around) {
  const Tokens& tokens = outline.tokens;
  // In `int *p, n` the star is p's alone.
  Span own_type = type;
  while (part.first != type.end && own_type.end > type.first && tokens[own_type.end - 1].Is("*"))
    --own_type.end;
  Type full_type = TypeIn(tokens, own_type);
  for (; tokens[part.first].Is("* &"); ++part.first)
    full_type.dimensions += tokens[part.first].Is("*") ? 1 : 0;
  Variable variable{.name = tokens[part.first].text,
                    .type = full_type,
                    .scope = {around.in_class ? 0 : part.end, around.scope_end},
                    .declared_type = type};
  size_t at = tokens.Skip(part.first);
  for (; at < part.end && tokens[at].Is("["); at = tokens.Skip(at)) {
    AddSite(outline, {Site::kFixed, tokens.Inside(at)});
    ++variable.type.dimensions;
  }
  const Site like = SiteOfFirstValue(outline, variable, around);
  if (at < part.end && tokens[at].Is("=")) {
    variable.initial = {at + 1, part.end};
    AddValues(outline, variable.initial, like);
  }
  // In a class, round brackets belong to a member function.
  if (at < part.end && tokens[at].Is(around.in_class ? "{" : "( {"))
    AddConstructorArguments(outline, at, like);
  AddDeclaredNames(outline, part, variable, around.in_class && !TypeHas(tokens, type, "static"));
}

}  // namespace

bool OpensABody(const Outline& outline, size_t brace) {
  const Tokens& tokens = outline.tokens;
  if (!tokens[brace].Is("{")) return false;
  if (tokens[brace - 1].Is(") => else try do") ||
      (!outline.grammar.declares_by_type() &&
       (tokens[brace - 2].Is("class extends") || tokens[brace - 1].Is("class"))))
    return true;
  const Span inside = tokens.Inside(brace);
  for (size_t at = inside.first; at < inside.end && outline.grammar.declares_by_type(); ++at) {
    if (tokens[at].Is(";")) return !tokens[brace - 1].Is("= , {");
  }
  return false;
}

void AddSite(Outline& outline, Site site) {
  for (size_t at = site.span.first; at < site.span.end; ++at) {
    if (OpensABody(outline, at) || (outline.tokens[at].in_directive && site.kind != Site::kFixed))
      return;
  }
  if (!site.span.empty() && outline.tokens.All().Holds(site.span)) outline.sites.push_back(site);
}

bool AddDeclaration(Outline& outline, Span span, const Surroundings& around) {
  const size_t first = FirstDeclared(outline, span);
  if (first == kNone) return false;
  for (const Span part : outline.tokens.Split({first, span.end}, ","))
    AddDeclarator(outline, {span.first, first}, part, around);
  return true;
}

}  // namespace sharklab::syntax
