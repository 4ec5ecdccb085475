// Edits to the variables that a program uses.
#include <algorithm>

#include "base/text.h"
#include "explain/fix/edits/kinds.h"

namespace sharklab::fix {
namespace {

// The value that starts with the name there, if it may be a number that is only read.
std::optional<Span> NumberReadAt(const Editor& editor, const Site& site, size_t at) {
  const Tokens& tokens = editor.tokens;
  if (tokens[at].kind != Token::kName || tokens[at].in_type || IsMember(tokens, at))
    return std::nullopt;
  const Span value = ValueFrom(tokens, at, site.span);
  const Variable* const variable = editor.outline.VariableNamedAt(at);
  const bool is_bare = value.end == at + 1;
  if (is_bare && (variable == nullptr || !editor.outline.IsNumber(*variable))) return std::nullopt;
  const bool is_unused =
      at == site.span.first && (site.kind == Site::kStatement || site.kind == Site::kEffect);
  const bool is_no_number = tokens[at].Is("range list sorted input map set str enumerate zip") ||
                            tokens[at - 1].Is("new in");
  if (is_unused || is_no_number || IsWritten(tokens, value, site.span)) return std::nullopt;
  return value;
}

bool BindsTightly(const Tokens& tokens, Span value) {
  return Precedence(tokens, value.first - 1) > syntax::kBindsAsSum ||
         Precedence(tokens, value.end) > syntax::kBindsAsSum || tokens[value.first - 1].Is("! ~ -");
}

void AddOne(Editor& editor, const Site& site, Span value, int cost) {
  const Tokens& tokens = editor.tokens;
  const bool bracketed = BindsTightly(tokens, value);
  // The last term of a sum takes the step, and a number there is changed itself.
  const bool sum_goes_on =
      tokens[value.end].Is("+ -") ||
      (tokens[value.first - 1].Is("+") && tokens[value.first - 2].kind == Token::kNumber);
  if (!bracketed && sum_goes_on) return;
  // A whole term of a condition is true or false, and one more would only make it always true.
  const Token& before = tokens[value.first - 1];
  const Token& after = tokens[value.end];
  const auto joins = [](const Token& one) { return one.Is("&& || and or"); };
  if ((joins(before) && (joins(after) || after.Is(") ; :"))) || (before.Is("(") && joins(after)))
    return;
  // People move the bound, as in `i <= m + 1`, and not the counter.
  const bool is_left_side = tokens[value.end].Is(syntax::kComparisons);
  // The spacing follows the program's own.
  const bool is_spaced =
      Contains(tokens.TextOf(site.span), " ") || site.span.end == site.span.first + 1;
  for (const char sign : {'+', '-'}) {
    editor.Rewrite(value, is_left_side && !bracketed ? kHighestCost : cost,
                   bracketed ? "({0}{1}{2}{1}1)" : "{0}{1}{2}{1}1", is_spaced ? " " : "", sign);
  }
}

void OffByOne(Editor& editor, const Site& site, size_t at) {
  const Tokens& tokens = editor.tokens;
  if (const std::optional<Span> value = NumberReadAt(editor, site, at))
    AddOne(editor, site, *value, 2);
  if (tokens[at].Is("(") && !tokens.EndsAValue(at - 1))
    AddOne(editor, site, ValueFrom(tokens, at, site.span), 4);
  // A sum that ends in a product, as in `2 * n`.
  if (Precedence(tokens, at) <= syntax::kBindsAsSum) return;
  const Span product{LeftOperand(tokens, at, site.span).first,
                     RightOperand(tokens, at, site.span).end};
  if (Precedence(tokens, product.end) < syntax::kBindsAsSum && !BindsTightly(tokens, product))
    AddOne(editor, site, product, 2);
}

void OtherVariable(Editor& editor, const Site& /*site*/, size_t at) {
  // Those that are mentioned nearest are the likeliest to have been meant.
  constexpr size_t kNearest = 10;
  const Outline& outline = editor.outline;
  const Variable* const variable = outline.VariableNamedAt(at);
  if (variable == nullptr) return;
  size_t offered = 0;
  for (const Variable* const other : outline.VariablesNear(at, kMostVariablesOffered)) {
    const bool types_fit = other->type == variable->type || other->type.base == Type::kUnknown ||
                           variable->type.base == Type::kUnknown;
    const bool alike = outline.IsContainer(*other) == outline.IsContainer(*variable);
    if (!types_fit || (!alike && editor.tokens[at + 1].Is("[ ."))) continue;
    editor.Replace({at, at + 1}, other->name, alike && ++offered <= kNearest ? 3 : 4);
  }
}

void OtherField(Editor& editor, const Site& /*site*/, size_t at) {
  const std::vector<std::string_view>& fields = editor.outline.fields;
  if (!IsMember(editor.tokens, at) || std::ranges::count(fields, editor.tokens[at].text) == 0)
    return;
  for (const std::string_view field : fields) editor.Replace({at, at + 1}, field, 2);
}

// Both sides of a comparison take the wrong member, or the wrong place in a pair.
void OtherFieldTwice(Editor& editor, const Site& site) {
  const Tokens& tokens = editor.tokens;
  std::map<std::string_view, std::vector<size_t>> uses;
  for (size_t at = site.span.first + 1; at < site.span.end; ++at) {
    if (IsMember(tokens, at) || (tokens[at - 1].Is("[") && tokens[at + 1].Is("]")))
      uses[tokens[at].text].push_back(at);
  }
  const std::vector<std::vector<std::string_view>> families = {
      editor.outline.fields, {"first", "second"}, {"0", "1", "2"}};
  for (const auto& [name, places] : uses) {
    for (const std::vector<std::string_view>& family : families) {
      if (places.size() != 2 || std::ranges::count(family, name) == 0) continue;
      for (const std::string_view other : family) {
        editor.Add(editor.EditOf({editor.ChangeOf({places[0], places[0] + 1}, other),
                                  editor.ChangeOf({places[1], places[1] + 1}, other)},
                                 2));
      }
    }
  }
}

void MirroredVariables(Editor& editor, const Site& site) {
  if (site.kind == Site::kFixed) return;
  for (const std::string& mirror : MirrorsOf(editor.outline, site.span))
    editor.Replace(site.span, mirror, 3);
}

// The same slip is made each time that a statement uses the variable.
void OtherVariableThroughout(Editor& editor, const Site& site) {
  constexpr size_t kNearest = 8;
  const Outline& outline = editor.outline;
  std::map<const Variable*, std::vector<size_t>> uses;
  for (size_t at = site.span.first; at < site.span.end; ++at) {
    if (const Variable* const variable = outline.VariableNamedAt(at)) uses[variable].push_back(at);
  }
  for (const auto& [variable, places] : uses) {
    if (places.size() < 2) continue;
    for (const Variable* const other : outline.VariablesNear(site.span.first, kNearest)) {
      if (outline.IsContainer(*other) != outline.IsContainer(*variable)) continue;
      std::vector<Change> changes;
      for (const size_t at : places) changes.push_back(editor.ChangeOf({at, at + 1}, other->name));
      editor.Add(editor.EditOf(changes, 3));
    }
  }
}

void NumberForValue(Editor& editor, const Site& site, size_t at) {
  const std::optional<Span> value = NumberReadAt(editor, site, at);
  if (!value || editor.outline.VariableNamedAt(at) == nullptr) return;
  for (const char* const constant : {"0", "1", "2"}) editor.Replace(*value, constant, 4);
}

// Its sign, its size or its double.
void ScaledValue(Editor& editor, const Site& site, size_t at) {
  const std::optional<Span> value = NumberReadAt(editor, site, at);
  if (!value) return;
  const Token& before = editor.tokens[value->first - 1];
  if (!before.Is("+ -")) editor.Rewrite(*value, 4, "-{0}");
  editor.Rewrite(*value, 4, editor.forms.absolute);
  const bool is_bound = before.Is("< <=") || editor.tokens[value->first - 2].Is("range");
  if (!before.Is("/ // % **")) editor.Rewrite(*value, is_bound ? 3 : 4, "2 * {0}");
}

// A place is used for what is there.
void ElementForIndex(Editor& editor, const Site& site, size_t at) {
  const Tokens& tokens = editor.tokens;
  const std::optional<Span> value = NumberReadAt(editor, site, at);
  if (!value) return;
  const std::string index = fmt::format("[{}]", tokens.TextOf(*value));
  for (const Variable* const list : editor.outline.VariablesNear(at, kMostVariablesOffered)) {
    if (!editor.outline.IsContainer(*list)) continue;
    const std::string element = std::string(list->name) + index;
    const bool is_used_so = Contains(tokens.source(), element);
    if (is_used_so || Mentions(tokens, site.span, list->name))
      editor.Replace(*value, element, is_used_so ? 3 : 4);
  }
}

void IndexForElement(Editor& editor, const Site& site, size_t at) {
  const std::optional<Span> value = NumberReadAt(editor, site, at);
  if (value && editor.tokens[at + 1].Is("[") && value->end == at + 4)
    editor.Replace(*value, editor.tokens[at + 2].text, 3);
}

// A count is used for the length of a list, or a list for its length.
void Length(Editor& editor, const Site& site, size_t at) {
  const Tokens& tokens = editor.tokens;
  const Variable* const variable = editor.outline.VariableNamedAt(at);
  if (variable == nullptr || ValueFrom(tokens, at, site.span).end != at + 1) return;
  const bool is_bound = tokens[at - 1].Is("< <=") || tokens[at - 2].Is("range");
  const bool is_passed =
      tokens[at - 1].Is("(") && tokens[at + 1].Is(")") && !tokens[at - 2].Is("len");
  for (const Variable* const list : editor.outline.VariablesNear(at, kMostVariablesOffered)) {
    if (!editor.outline.IsContainer(*list) || !(list == variable ? is_passed : is_bound)) continue;
    for (const Form length : editor.forms.lengths)
      editor.Replace({at, at + 1}, editor.Written(length, list->name), 4);
  }
}

// An index that should have been looked up first, as with a set's representative.
void LookedUpIndex(Editor& editor, const Site& site, size_t at) {
  const Tokens& tokens = editor.tokens;
  if (!tokens[at - 1].Is("[") || !tokens[at + 1].Is("]") || !NumberReadAt(editor, site, at)) return;
  for (const Statement& statement : editor.outline.statements) {
    const size_t name = editor.outline.NameOf(statement);
    if (name == kNone || !tokens[name + 1].Is("(")) continue;
    const Span parameters = tokens.Inside(name + 1);
    if (parameters.empty() || tokens.Find(parameters, ",") < parameters.end) continue;
    if (tokens[name].Is("main") || tokens[name - 1].Is("void") ||
        editor.outline.IsPlumbing(statement))
      continue;
    // A member function is asked of the object that the list belongs to.
    const std::string_view object = tokens[at - 3].Is(".") ? tokens.TextOf({at - 4, at - 2}) : "";
    editor.Rewrite({at, at + 1}, 4, "{1}{2}({0})", object, tokens[name].text);
  }
}

// A list is stored, and then goes on changing.
void CopiedList(Editor& editor, const Site& site, size_t at) {
  const Tokens& tokens = editor.tokens;
  const Variable* const variable = editor.outline.VariableNamedAt(at);
  if (variable == nullptr || !editor.outline.IsContainer(*variable)) return;
  if (ValueFrom(tokens, at, site.span).end != at + 1) return;
  const bool is_assigned = tokens[at - 1].Is("=") && Precedence(tokens, at + 1) <= 0;
  const bool is_added = tokens[at - 2].Is("append push add") && tokens[at + 1].Is(")");
  if (is_assigned || is_added) editor.Rewrite({at, at + 1}, 3, editor.forms.copy);
}

// One is added where an amount should be.
void LargerStep(Editor& editor, const Site& site) {
  const Tokens& tokens = editor.tokens;
  const Span target = ValueFrom(tokens, site.span.first, site.span);
  if (!tokens[target.end].Is("++ --")) return;
  const Span step{target.end, target.end + 1};
  const char sign = tokens[target.end].text[0];
  editor.Replace(step, fmt::format(" {}= 2", sign), 4);
  if (site.kind != Site::kStatement) return;
  const bool is_element = tokens[target.first + 1].Is("[") && target.end == target.first + 4;
  for (const Variable* const other :
       editor.outline.VariablesNear(target.first, kMostVariablesOffered)) {
    if (!editor.outline.IsNumber(*other)) continue;
    editor.Replace(step, fmt::format(" {}= {}", sign, other->name), 4);
    if (is_element)
      editor.Replace(step, fmt::format(" {}= {}[{}]", sign, tokens[target.first].text, other->name),
                     4);
  }
}

// A declaration hides the variable that it was meant to set.
void Unshadowed(Editor& editor) {
  const Tokens& tokens = editor.tokens;
  for (const Variable& variable : editor.outline.variables) {
    const Span type = variable.declared_type;
    if (type.empty() || variable.initial.empty() || variable.at != type.end) continue;
    if (editor.outline.VariableAt(variable.name, type.first) != nullptr)
      editor.Add(editor.EditOf({{tokens[type.first].begin, tokens[type.end].begin}}, 2));
  }
}

}  // namespace

std::vector<Kind> VariableKinds() {
  return {{"off by one", OffByOne},
          {"other field", OtherField},
          {"other field twice", OtherFieldTwice},
          {"other variable", OtherVariable},
          {"other variable throughout", OtherVariableThroughout},
          {"mirrored variables", MirroredVariables},
          {"element for index", ElementForIndex},
          {"index for element", IndexForElement},
          {"copied list", CopiedList},
          {"scaled value", ScaledValue},
          {"number for value", NumberForValue},
          {"length", Length},
          {"looked-up index", LookedUpIndex},
          {"larger step", LargerStep},
          {"unshadowed", Unshadowed}};
}

}  // namespace sharklab::fix
