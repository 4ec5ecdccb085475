// Wider integers.
#include <algorithm>

#include "base/text.h"
#include "explain/fix/edits/flow.h"
#include "explain/fix/edits/kinds.h"

namespace sharklab::fix {
namespace {

// The changes that widen all that a flow reaches.
class Widener {
 public:
  Widener(const Editor& editor, const Flow& flow)
      : editor_(editor), tokens_(editor.tokens), flow_(flow) {}

  std::vector<Change> Changes() {
    WidenDeclarations();
    for (const auto& [target, value] : flow_.assignments) {
      if (flow_.variables.contains(target)) WidenValue(*target, value);
    }
    for (const Statement& statement : editor_.outline.statements) {
      const size_t name = editor_.outline.NameOf(statement);
      if (name != kNone && flow_.functions.contains(tokens_[name].text) &&
          !tokens_[name].Is("main"))
        WidenWords({statement.head.first, name});
      WidenFormat(statement.head);
    }
    std::vector<Change> changes;
    for (const auto& [at, text] : words_) changes.push_back(editor_.ChangeOf({at, at + 1}, text));
    return changes;
  }

 private:
  // The token's own text if it has no wider form.
  std::string_view WideWord(size_t at) const {
    for (const auto& [narrow, wide] : editor_.book.widenings) {
      if (tokens_[at].Is(narrow) && !tokens_[at - 1].Is("long short")) return wide;
    }
    return tokens_[at].text;
  }

  void WidenWords(Span span) {
    for (const size_t at : OutsideIndices(tokens_, span)) {
      if (WideWord(at) != tokens_[at].text) words_[at] = WideWord(at);
    }
  }

  void WidenValue(const Variable& target, Span value) {
    WidenWords(value);
    // An inferred type comes from the first value.
    const bool is_whole = NumberIn<int>(tokens_.TextOf(value)).has_value();
    if (target.type.base == Type::kUnknown && value.first == target.initial.first && is_whole)
      words_[value.first] = fmt::format("{}{}", tokens_.TextOf(value), editor_.forms.wide_suffix);
  }

  std::string TypeText(Span type, bool wide) const {
    std::vector<Change> changes;
    const size_t start = tokens_[type.first].begin;
    for (size_t at = type.first; at < type.end && wide; ++at)
      changes.push_back(
          {tokens_[at].begin - start, tokens_[at].end() - start, std::string(WideWord(at))});
    return Applied(tokens_.TextOf(type), changes);
  }

  // `int n, sum;` becomes `int n; long sum;`, since n may have to stay as it is.
  void WidenDeclarations() {
    const Variable* previous = nullptr;
    for (const Variable& variable : editor_.outline.variables) {
      const Span type = variable.declared_type;
      const bool is_wide = flow_.variables.contains(&variable);
      const bool follows =
          previous != nullptr && !type.empty() && previous->declared_type.first == type.first;
      const bool can_part = tokens_[variable.at - 1].Is(",") && !tokens_[type.first - 1].Is("(");
      if (follows && can_part && is_wide != flow_.variables.contains(previous)) {
        if (TypeText(type, true) != TypeText(type, false))
          words_[variable.at - 1] = "; " + TypeText(type, is_wide);
      } else if (is_wide && !(follows && can_part)) {
        WidenWords(type);
      }
      previous = &variable;
    }
  }

  // Each %d of scanf or printf follows its argument.
  void WidenFormat(Span code) {
    const size_t call = FindAnywhere(tokens_, code, "scanf printf");
    if (call == code.end || editor_.forms.wide_format.empty()) return;
    const std::vector<Span> arguments = tokens_.Split(tokens_.Inside(call + 1), ",");
    if (arguments.empty() || tokens_[arguments[0].first].kind != Token::kString) return;
    std::string format(tokens_[arguments[0].first].text);
    size_t place = 0;
    for (const Span argument : std::span(arguments).subspan(1)) {
      if ((place = format.find('%', place)) == std::string::npos) break;
      const auto is_wide = [&](size_t at) {
        return flow_.variables.contains(editor_.outline.VariableNamedAt(at)) ||
               flow_.functions.contains(tokens_[at].text);
      };
      if (format.compare(place, 2, "%d") == 0 &&
          std::ranges::any_of(OutsideIndices(tokens_, argument), is_wide))
        format.replace(place, 2, editor_.forms.wide_format);
      ++place;
    }
    if (format != tokens_[arguments[0].first].text) words_[arguments[0].first] = format;
  }

  const Editor& editor_;
  const Tokens& tokens_;
  const Flow& flow_;
  std::map<size_t, std::string> words_;  // by token
};

void AddFlowFrom(Editor& editor, std::set<const Variable*> sources, int cost) {
  editor.CheckTime();
  const std::vector<Change> changes =
      Widener(editor, FlowFrom(editor.outline, std::move(sources))).Changes();
  if (changes.empty()) return;
  Edit edit = editor.EditOf(changes, cost);
  edit.alternatives.clear();
  editor.Add(std::move(edit));
}

bool CountsRounds(const Editor& editor, const Variable& variable) {
  return editor.tokens[variable.declared_type.first - 2].Is("for");
}

// Each variable, with all that its value flows through.
void WiderVariable(Editor& editor, const Statement& statement) {
  if (editor.book.widenings.empty() || editor.outline.IsPlumbing(statement)) return;
  const bool may_overflow = editor.clues.Shows(Symptom::kOverflow);
  for (const Variable& variable : editor.outline.variables) {
    if (!statement.head.Holds({variable.at, variable.at + 1})) continue;
    AddFlowFrom(editor, {&variable}, may_overflow && !CountsRounds(editor, variable) ? 2 : 4);
  }
}

// Those of the line where an overflow was seen; and all of them.
void WiderVariables(Editor& editor) {
  if (editor.book.widenings.empty()) return;
  std::set<const Variable*> on_the_line;
  for (const Site& site : editor.outline.sites) {
    if (editor.tokens[site.span.first].line != editor.clues.overflow_line) continue;
    for (const size_t at : OutsideIndices(editor.tokens, site.span)) {
      const Variable* const variable = editor.outline.VariableNamedAt(at);
      if (variable != nullptr && on_the_line.insert(variable).second)
        AddFlowFrom(editor, {variable}, 1);
    }
  }
  AddFlowFrom(editor, on_the_line, 2);
  std::set<const Variable*> all;
  for (const Variable& variable : editor.outline.variables) {
    if (!CountsRounds(editor, variable)) all.insert(&variable);
  }
  AddFlowFrom(editor, all, 3);
}

void WiderOperation(Editor& editor, const Site& site, size_t at) {
  const Tokens& tokens = editor.tokens;
  if (editor.forms.widened.empty() || !tokens[at].Is("* + - <<") || Precedence(tokens, at) <= 0)
    return;
  if (Mentions(tokens, site.span, "cout cerr") && tokens[at].Is("<<")) return;
  const Span left = LeftOperand(tokens, at, site.span);
  const bool is_number = left.end == left.first + 1 && NumberIn<int>(tokens[left.first].text);
  const std::string text = is_number
                               ? fmt::format("{}{}", tokens.TextOf(left), editor.forms.wide_suffix)
                               : editor.Written(editor.forms.widened, tokens.TextOf(left));
  const int cost = !editor.clues.Shows(Symptom::kOverflow) ? 4 : tokens[at].Is("+ -") ? 3 : 1;
  editor.Replace(left, text, cost);
}

// The first value of a fold gives the sum its type, which a choice at run time cannot change.
void WiderFold(Editor& editor, const Site& site, size_t at) {
  const Tokens& tokens = editor.tokens;
  if (editor.forms.wide_suffix.empty() || !NumberIn<int>(tokens[at].text) ||
      !tokens[at + 1].Is(") ,"))
    return;
  if (!Mentions(tokens, {site.span.first, at}, "accumulate reduce")) return;
  const std::string text = fmt::format("{}{}", tokens[at].text, editor.forms.wide_suffix);
  Edit edit = editor.EditOf({editor.ChangeOf({at, at + 1}, text)}, 1);
  edit.alternatives.clear();
  editor.Add(std::move(edit));
}

void WiderLimit(Editor& editor, const Site& /*site*/, size_t at) {
  const Token& token = editor.tokens[at];
  if (!token.Is("INT_MAX INT_MIN") && !editor.tokens[at + 2].Is("MAX_VALUE MIN_VALUE")) return;
  for (const auto& [narrow, wide] : editor.book.widenings) {
    if (token.Is(narrow)) editor.Replace({at, at + 1}, wide, 2);
  }
}

}  // namespace

std::vector<Kind> WideningKinds() {
  return {{"wider variables", WiderVariables},
          {"wider variable", WiderVariable},
          {"wider operation", WiderOperation},
          {"wider fold", WiderFold},
          {"wider limit", WiderLimit}};
}

}  // namespace sharklab::fix
