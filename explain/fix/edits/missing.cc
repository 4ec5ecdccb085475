// Statements that were forgotten.
#include <array>
#include <set>

#include "base/text.h"
#include "explain/fix/edits/kinds.h"

namespace sharklab::fix {
namespace {

// Those that it uses, and may change.
std::set<const Variable*> VariablesFromOutside(const Outline& outline, const Statement& owner) {
  std::set<const Variable*> mentioned;
  for (size_t at = owner.span.first; at < owner.span.end; ++at) {
    const Variable* const variable = outline.VariableNamedAt(at);
    if (variable != nullptr && variable->scope.first <= owner.span.first)
      mentioned.insert(variable);
  }
  return mentioned;
}

// A search asks whether it has been somewhere, and so must say that it has.
void VisitedMark(Editor& editor, const Statement& branch) {
  if (branch.kind != Statement::kBranch) return;
  const Tokens& tokens = editor.tokens;
  const Block& body = editor.outline.blocks[branch.bodies[0]];
  for (size_t at = branch.head.first; at < branch.head.end; ++at) {
    if (editor.outline.VariableNamedAt(at) == nullptr || !tokens[at + 1].Is("[")) continue;
    const Span cell = ValueFrom(tokens, at, branch.head);
    const bool is_tested = Precedence(tokens, cell.end) <= syntax::kBindsAsAnd ||
                           tokens[cell.end + 1].Is("0 false False");
    for (const Form truth : is_tested ? editor.forms.marks : std::vector<Form>()) {
      const std::string mark = fmt::format("{} = {}", tokens.TextOf(cell), truth);
      editor.Insert({&branch, true}, mark, 3);
      if (!body.statements.empty()) editor.Insert(editor.StartOf(body), mark, 3);
    }
  }
}

void Sort(Editor& editor, const Statement& statement) {
  const bool prints =
      statement.kind == Statement::kPlain && editor.outline.OwnerOf(statement) == nullptr;
  if (statement.kind != Statement::kLoop && !prints) return;
  for (const Variable* const variable : VariablesFromOutside(editor.outline, statement)) {
    const size_t use = FindAnywhere(editor.tokens, statement.span, variable->name);
    if (!editor.outline.IsContainer(*variable) || editor.tokens[use + 1].Is("=")) continue;
    for (const Form sort : editor.forms.sorts)
      editor.Insert({&statement}, editor.Written(sort, variable->name),
                    sort == editor.forms.sorts[0] ? 3 : 4);
  }
}

void CaseBreak(Editor& editor, const Statement& statement) {
  if (editor.tokens[statement.span.end].Is("case default") && statement.kind != Statement::kJump)
    editor.Insert({&statement, true}, "break", 2);
}

// An edge that goes both ways is stored twice.
void EdgeBack(Editor& editor, const Statement& statement) {
  const size_t at = statement.head.first;
  if (statement.kind != Statement::kPlain || !statement.bodies.empty()) return;
  if (!editor.tokens[at + 1].Is("[") && !editor.tokens[at + 2].Is("get")) return;
  for (const std::string& mirror : MirrorsOf(editor.outline, statement.head))
    editor.Insert({&statement, true}, mirror, 3);
}

// The old value should have been kept first, as the best becomes the second best.
void SavedValue(Editor& editor, const Statement& statement) {
  const Variable* const lost = editor.outline.VariableNamedAt(statement.head.first);
  const Statement* const owner = editor.outline.OwnerOf(statement);
  if (lost == nullptr || owner == nullptr || !editor.tokens[statement.head.first + 1].Is("="))
    return;
  for (const Variable* const other : VariablesFromOutside(editor.outline, *owner)) {
    if (other != lost && other->type == lost->type)
      editor.Insert({&statement}, fmt::format("{} = {}", other->name, lost->name), 4);
  }
}

void Remainder(Editor& editor, const Statement& statement) {
  const Span target = ValueFrom(editor.tokens, statement.head.first, statement.head);
  if (statement.kind != Statement::kPlain || !editor.tokens[target.end].Is("+= *= -=")) return;
  for (const std::string_view modulus : ModuliOf(editor.tokens))
    editor.Insert({&statement, true},
                  fmt::format("{} %= {}", editor.tokens.TextOf(target), modulus), 3);
}

// The statement that takes back a mark or a push; empty for any other code.
std::string UndoingOf(const Editor& editor, Span code) {
  const Tokens& tokens = editor.tokens;
  const Token& last = tokens[code.end - 1];
  using Truths = std::pair<std::string_view, std::string_view>;
  for (const auto& [yes, no] : {Truths(editor.forms.yes, editor.forms.no), Truths("1", "0")}) {
    if (tokens[code.end - 2].Is("=") && (last.Is(yes) || last.Is(no)))
      return fmt::format("{} {}", tokens.TextOf({code.first, code.end - 1}),
                         last.Is(yes) ? no : yes);
  }
  const size_t method = last.partner - 1;
  if (!last.Is(")") || !tokens[method].Is("push_back append push") || method <= code.first + 1)
    return "";
  return fmt::format("{}{}()", tokens.TextOf({code.first, method}),
                     tokens[method].Is("push_back") ? "pop_back" : "pop");
}

// What a search has done to its state before it goes deeper must be taken back.
void Undoing(Editor& editor, const Statement& statement) {
  const std::string undo =
      statement.kind == Statement::kPlain ? UndoingOf(editor, statement.head) : "";
  if (undo.empty() || editor.outline.OwnerOf(statement) == nullptr) return;
  for (const size_t index : editor.outline.blocks[statement.block].statements) {
    const Statement& later = editor.outline.statements[index];
    if (&later > &statement && later.kind != Statement::kJump)
      editor.Insert({&later, true}, undo, 3);
  }
}

// The statements that would give the variable a fresh start.
std::set<std::string> ResetsOf(const Editor& editor, const Variable& variable) {
  const Tokens& tokens = editor.tokens;
  std::set<std::string> resets;
  if (!variable.initial.empty() && !tokens[variable.initial.first].Is("{"))
    resets.insert(fmt::format("{} = {}", variable.name, tokens.TextOf(variable.initial)));
  if (variable.type.base == Type::kOther && variable.type.dimensions == 0) {
    resets.insert(fmt::format("{}.clear()", variable.name));
  } else if (editor.outline.IsContainer(variable)) {
    for (const Form reset : editor.forms.array_resets)
      resets.insert(editor.Written(reset, variable.name));
  } else {
    resets.insert(fmt::format("{} = {}", variable.name,
                              variable.type.base == Type::kTruth ? editor.forms.no : "0"));
  }
  for (const Statement& statement : editor.outline.statements) {
    const Span code = statement.head;
    const bool assigns = statement.kind == Statement::kPlain && statement.bodies.empty() &&
                         tokens[code.first + 1].Is("=") &&
                         editor.outline.VariableNamedAt(code.first) == &variable;
    if (assigns && !Mentions(tokens, {code.first + 1, code.end}, variable.name))
      resets.emplace(tokens.TextOf(code));
  }
  // Reading it again would take what belongs to something else.
  std::erase_if(resets, [](const std::string& reset) {
    return Contains(reset, "input") || Contains(reset, "next") || Contains(reset, "read");
  });
  return resets;
}

void AddResets(Editor& editor, const Statement& owner, const Block& body) {
  const bool is_branch = owner.kind == Statement::kBranch;
  for (const Variable* const variable : VariablesFromOutside(editor.outline, owner)) {
    if (Mentions(editor.tokens, variable->declared_type, "final constexpr")) continue;
    editor.CheckTime();
    for (const std::string& reset : ResetsOf(editor, *variable)) {
      if (!is_branch) editor.Insert(editor.StartOf(body), reset, 3);
      if (owner.kind != Statement::kDefinition)
        editor.Insert(editor.EndOf(body), reset, is_branch ? 3 : 4);
      if (owner.kind == Statement::kLoop) editor.Insert({&owner}, reset, 3);
    }
  }
}

void Reset(Editor& editor, const Statement& owner) {
  for (const size_t index : owner.bodies) {
    const Block& body = editor.outline.blocks[index];
    if (body.runs && !body.statements.empty()) AddResets(editor, owner, body);
  }
}

// The loop should stop, or go round again, once the branch has been taken.
void LoopJump(Editor& editor, const Statement& branch) {
  const Statement* loop = &branch;
  while (loop != nullptr && loop->kind == Statement::kBranch) loop = editor.outline.OwnerOf(*loop);
  if (loop == &branch || loop == nullptr || loop->kind != Statement::kLoop) return;
  for (const size_t index : branch.bodies) {
    const Block& body = editor.outline.blocks[index];
    if (body.statements.empty() || !editor.EndOf(body).after) continue;
    for (const char* const jump : {"break", "continue"}) editor.Insert(editor.EndOf(body), jump, 3);
  }
}

void RecursionLimit(Editor& editor) {
  const Form lines = editor.forms.deeper_recursion;
  if (lines.empty() || !editor.clues.Shows(Symptom::kTooDeep) || editor.outline.statements.empty())
    return;
  // After the imports, since some must come first.
  const Statement* first = editor.outline.statements.data();
  while (first != &editor.outline.statements.back() &&
         editor.tokens[first->span.first].Is("import from"))
    ++first;
  Edit edit = editor.Inserted({first}, lines, 1);
  edit.purpose = Edit::kEnlarges;
  edit.statement = nullptr;
  editor.Add(std::move(edit));
}

// Empty if it has a first value, or gets one before it is used.
std::optional<Change> FirstValueFor(const Editor& editor, const Variable& variable) {
  const Tokens& tokens = editor.tokens;
  const Statement* const statement = editor.outline.StatementAt(variable.at);
  const Form form = variable.type.dimensions > 0 ? editor.forms.set_array : editor.forms.set_number;
  if (form.empty() || statement == nullptr || variable.type.base == Type::kOther)
    return std::nullopt;
  const Span declarator = ValueFrom(tokens, variable.at, statement->head);
  const bool is_bare = tokens[declarator.end].Is(", ;") && !tokens[variable.at + 1].Is("(");
  // What stands outside functions starts at zero, where types are declared.
  const bool is_global = !editor.outline.blocks[statement->block].runs;
  if (!is_bare || is_global || statement->kind == Statement::kDefinition) return std::nullopt;
  const size_t use = FindAnywhere(tokens, variable.scope, variable.name);
  if (tokens[use - 1].Is("& >>")) return std::nullopt;
  return editor.ChangeOf(declarator, editor.Written(form, tokens.TextOf(declarator)));
}

void FirstValue(Editor& editor) {
  std::vector<Change> all;
  for (const Variable& variable : editor.outline.variables) {
    const std::optional<Change> change = FirstValueFor(editor, variable);
    if (!change) continue;
    editor.Add(editor.EditOf({*change}, 2, Edit::kSets));
    all.push_back(*change);
  }
  if (all.size() > 1) editor.Add(editor.EditOf(all, 3, Edit::kSets));
}

}  // namespace

std::vector<Kind> MissingKinds() {
  return {{"visited mark", VisitedMark}, {"sort", Sort},
          {"case break", CaseBreak},     {"edge back", EdgeBack},
          {"saved value", SavedValue},   {"remainder", Remainder},
          {"undoing", Undoing},          {"reset", Reset},
          {"loop jump", LoopJump},       {"recursion limit", RecursionLimit},
          {"first value", FirstValue}};
}

}  // namespace sharklab::fix
