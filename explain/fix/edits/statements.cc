// Statements that are dropped or moved.
#include <algorithm>

#include "explain/fix/edits/kinds.h"

namespace sharklab::fix {
namespace {

bool IsLoopOrBranch(const Statement& statement) {
  return statement.kind == Statement::kLoop || statement.kind == Statement::kBranch;
}

bool CanGo(const Editor& editor, const Statement& statement) {
  const Site* const site = editor.SiteOf(statement.span);
  const bool returns_a_value = editor.tokens[statement.span.first].Is("return") &&
                               statement.head.end > statement.head.first + 1;
  return site != nullptr && site->kind == Site::kStatement &&
         !(returns_a_value && editor.forms.must_return);
}

void Move(Editor& editor, const Statement& statement, Slot slot, int cost) {
  if (!editor.Takes(slot)) return;
  Edit edit = editor.Dropped(statement, cost);
  const Edit inserted = editor.Inserted(slot, editor.tokens.TextOf(statement.span), cost);
  Change& removal = edit.changes[0];
  const Change& addition = inserted.changes[0];
  if (removal.begin < addition.begin && addition.begin < removal.end) {
    // It was to follow its own line, which goes. So the newline moves to its other end.
    const size_t start = addition.text.find('\n') + 1;
    removal.text = addition.text.substr(start) + addition.text.substr(0, start);
  } else {
    edit.changes.push_back(addition);
  }
  edit.alternatives.push_back(inserted.alternatives[0]);
  // It may be its new place that is reached.
  edit.statement = editor.outline.OwnerOf(statement);
  editor.Add(std::move(edit));
}

void DroppedStatement(Editor& editor, const Statement& statement) {
  if (CanGo(editor, statement)) editor.Add(editor.Dropped(statement, 2));
}

// A whole `if` or loop. A shared build skips it by its condition.
void DroppedBlock(Editor& editor, const Statement& statement) {
  if (!IsLoopOrBranch(statement) || statement.bodies.size() != 1) return;
  if (editor.tokens[statement.span.first].Is("do")) return;
  Edit edit = editor.Dropped(statement, 3);
  for (size_t at = statement.head.first; at < statement.head.end; ++at) {
    const Site* const site = editor.SiteOf({at, at + 1});
    if (site == nullptr || site->kind != Site::kCondition) continue;
    edit.alternatives =
        editor.EditOf({editor.ChangeOf(site->span, editor.forms.no)}, 3).alternatives;
    break;
  }
  editor.Add(std::move(edit));
}

void MovedOut(Editor& editor, const Statement& statement) {
  const Statement* const owner = editor.outline.OwnerOf(statement);
  if (!CanGo(editor, statement) || owner == nullptr || !IsLoopOrBranch(*owner)) return;
  const Block& block = editor.outline.blocks[statement.block];
  Move(editor, statement, {owner, true}, editor.EndOf(block).neighbour == &statement ? 2 : 3);
  Move(editor, statement, {owner, false}, editor.StartOf(block).neighbour == &statement ? 2 : 3);
}

void MovePastOrInto(Editor& editor, const Statement& statement, const Statement& other) {
  const bool forward = other.span.first > statement.span.first;
  const bool jumps = statement.kind == Statement::kJump;
  if (!jumps && other.kind != Statement::kJump) Move(editor, statement, {&other, forward}, 3);
  if (!IsLoopOrBranch(other)) return;
  for (const size_t body : other.bodies) {
    const Block& inner = editor.outline.blocks[body];
    if (inner.statements.empty()) continue;
    Move(editor, statement, forward && !jumps ? editor.StartOf(inner) : editor.EndOf(inner), 2);
  }
}

void MovedPastOrInto(Editor& editor, const Statement& statement) {
  if (!CanGo(editor, statement)) return;
  const Outline& outline = editor.outline;
  const std::vector<size_t>& siblings = outline.blocks[statement.block].statements;
  const auto index = static_cast<size_t>(&statement - outline.statements.data());
  const size_t place = std::ranges::find(siblings, index) - siblings.begin();
  for (const size_t next : {place - 1, place + 1, place + 2}) {
    if (next < siblings.size())
      MovePastOrInto(editor, statement, outline.statements[siblings[next]]);
  }
}

}  // namespace

std::vector<Kind> StatementKinds() {
  return {{"dropped statement", DroppedStatement},
          {"dropped block", DroppedBlock},
          {"moved out", MovedOut},
          {"moved past or into", MovedPastOrInto}};
}

}  // namespace sharklab::fix
