#include "explain/fix/edits/editor.h"

#include <algorithm>

#include "base/text.h"

namespace sharklab::fix {
namespace {

std::string_view IndentOf(std::string_view line) {
  return line.substr(0, line.find_first_not_of(" \t"));
}

std::string_view FirstIndentIn(std::string_view source) {
  for (const std::string_view line : Lines(source)) {
    if (!Trim(line).empty() && !IndentOf(line).empty()) return IndentOf(line);
  }
  return "    ";
}

// A choice at run time has one type, which would then be that of the variable in every candidate.
bool MayChangeItsType(const Tokens& tokens, const Site& site, const Change& change) {
  if (!tokens[site.declared_type.end - 1].Is("auto var") || site.declared_type.empty())
    return false;
  const auto is_letter = [](char c) { return IsNameCharacter(c) && (c < '0' || c > '9'); };
  return std::ranges::any_of(Words(change.text), [&](std::string_view word) {
    return std::ranges::any_of(word, is_letter) && !Contains(tokens.TextOf(site.span), word);
  });
}

}  // namespace

Editor::Editor(const Code& code, EditList& edits)
    : book(code.book),
      forms(book.forms),
      outline(code.outline),
      tokens(outline.tokens),
      clues(code.clues),
      source_(tokens.source()),
      newline_(Contains(source_, "\r\n") ? "\r\n" : "\n"),
      indent_(FirstIndentIn(source_)),
      edits_(edits) {
  for (const auto& [opener, prefix] : book.prefixes) {
    if (Contains(source_, opener)) needless_prefixes_.push_back(prefix);
  }
  for (const Site& site : outline.sites) sites_by_start_[tokens[site.span.first].begin] = &site;
}

std::string Editor::Shortened(Form form) const {
  std::string text(form);
  for (const std::string_view prefix : needless_prefixes_) text = Replaced(text, prefix, "");
  return text;
}

std::string Editor::Operand(Span span, int level) const {
  const std::string text(tokens.TextOf(span));
  return Looseness(tokens, span) < level ? "(" + text + ")" : text;
}

Change Editor::ChangeOf(Span span, std::string_view text) const {
  Change change{tokens[span.first].begin, tokens[span.end - 1].end(), std::string(text)};
  const char before = change.begin > 0 ? source_[change.begin - 1] : ' ';
  // Two signs must not become one operator, nor two words one word.
  const bool joins = !text.empty() && ((text[0] == '-' && (before == '-' || before == '+')) ||
                                       (IsNameCharacter(text[0]) && IsNameCharacter(before)));
  if (joins) change.text.insert(0, " ");
  if (!text.empty() && IsNameCharacter(text.back()) && change.end < source_.size() &&
      IsNameCharacter(source_[change.end]))
    change.text += ' ';
  if (Contains(text, "\n\t")) change.text = LaidOut(change.text, change.begin);
  return change;
}

const Site* Editor::SiteOf(Span span) const {
  const auto later = sites_by_start_.upper_bound(tokens[span.first].begin);
  if (later == sites_by_start_.begin()) return nullptr;
  const Site* const site = std::prev(later)->second;
  return site->span.Holds(span) ? site : nullptr;
}

Edit Editor::EditOf(std::vector<Change> changes, int cost, Edit::Purpose purpose) const {
  const size_t first = tokens.At(changes[0].begin);
  Edit edit{
      .changes = std::move(changes), .cost = cost, .purpose = purpose, .line = tokens[first].line};
  std::map<const Site*, std::vector<Change>> by_site;
  for (const Change& change : edit.changes) {
    const Site* const site = SiteOf({tokens.At(change.begin), tokens.At(change.end)});
    if (site == nullptr || site->kind == Site::kFixed) return edit;
    if (outline.grammar.declares_by_type() && MayChangeItsType(tokens, *site, change)) return edit;
    const size_t start = tokens[site->span.first].begin;
    by_site[site].push_back({change.begin - start, change.end - start, change.text});
  }
  for (const auto& [site, within] : by_site) {
    edit.alternatives.push_back({static_cast<size_t>(site - outline.sites.data()), kNone,
                                 Applied(tokens.TextOf(site->span), within)});
  }
  if (by_site.size() == 1) edit.statement = outline.StatementAt(first);
  return edit;
}

size_t Editor::LineStart(size_t byte) const {
  return byte == 0 ? 0 : source_.rfind('\n', byte - 1) + 1;
}

size_t Editor::LineEnd(size_t byte) const {
  return std::min(source_.size(), source_.find(newline_, byte));
}

bool Editor::StartsItsLine(Span span) const {
  const size_t begin = tokens[span.first].begin;
  return Trim(source_.substr(0, begin).substr(LineStart(begin))).empty();
}

bool Editor::EndsItsLine(Span span) const {
  return tokens[span.end].line != tokens[span.end - 1].line;
}

std::string Editor::LaidOut(std::string_view text, size_t byte) const {
  const std::string_view indent = IndentOf(source_.substr(LineStart(byte)));
  return Replaced(text, "\n\t", fmt::format("{}{}{}", newline_, indent, indent_));
}

Edit Editor::Inserted(Slot slot, std::string_view statement, int cost) const {
  const Span span = slot.neighbour->span;
  const size_t begin = tokens[span.first].begin;
  const size_t end = tokens[span.end - 1].end();
  const std::string_view indent = IndentOf(source_.substr(LineStart(begin)));
  const std::string text = LaidOut(statement, begin);
  Change change;
  if (StartsItsLine(span) && !slot.after) {
    change = {LineStart(begin), LineStart(begin), fmt::format("{}{}{}", indent, text, newline_)};
  } else if (StartsItsLine(span) && EndsItsLine(span)) {
    change = {LineEnd(end), LineEnd(end), fmt::format("{}{}{}", newline_, indent, text)};
  } else if (slot.after) {
    const std::string_view gap = tokens[span.end - 1].Is("; }") ? forms.between_statements : "; ";
    change = {end, end, fmt::format("{}{}", gap, text)};
  } else {
    change = {begin, begin, fmt::format("{}{}", text, forms.between_statements)};
  }
  return {.changes = {change},
          .alternatives = {{kNone, slot.after ? span.end : span.first, text}},
          .cost = cost,
          .line = tokens[slot.after ? span.end - 1 : span.first].line,
          .statement = slot.neighbour};
}

Edit Editor::Dropped(const Statement& statement, int cost) const {
  const Block& block = outline.blocks[statement.block];
  const Span span = statement.span;
  Edit edit = EditOf({ChangeOf(span, "")}, cost);
  edit.statement = &statement;
  Change& change = edit.changes[0];
  const bool alone = StartsItsLine(span) && EndsItsLine(span);
  // Without a terminator, something must stand between two separators.
  if (!block.takes_more || (forms.terminator.empty() && (!alone || block.statements.size() == 1))) {
    change.text = forms.empty_statement;
  } else if (alone && Trim(source_.substr(change.end, LineEnd(change.end) - change.end)).empty()) {
    change = {LineStart(change.begin),
              std::min(source_.size(), LineEnd(change.end) + newline_.size())};
  }
  return edit;
}

bool Editor::Takes(Slot slot) const {
  const Block& block = outline.blocks[slot.neighbour->block];
  return block.runs && block.takes_more && !tokens[slot.neighbour->span.first].Is("elif");
}

Slot Editor::StartOf(const Block& block) const {
  return {&outline.statements[block.statements[0]]};
}

Slot Editor::EndOf(const Block& block) const {
  const Statement& last = outline.statements[block.statements.back()];
  return {&last, last.kind != Statement::kJump};
}

void Editor::Add(Edit edit) {
  if (edit.statement != nullptr && outline.IsPlumbing(*edit.statement)) edit.cost = kHighestCost;
  edit.is_a_guess = guesses;
  edits_.Add(std::move(edit));
}

void Editor::Replace(Span span, std::string_view text, int cost, Edit::Purpose purpose) {
  if (span.empty() || !tokens.All().Holds(span)) return;
  // In place of `n += 0`, a person would take the statement out.
  const bool adds_nothing =
      (text == "0" && tokens[span.first - 1].Is("+= -=") && Precedence(tokens, span.end) <= 0) ||
      ((text == "+=" || text == "-=") && tokens[span.end].Is("0") &&
       Precedence(tokens, span.end + 1) <= 0);
  if (!adds_nothing) Add(EditOf({ChangeOf(span, text)}, cost, purpose));
}

void Editor::Insert(Slot slot, std::string_view code, int cost) {
  if (Takes(slot)) Add(Inserted(slot, fmt::format("{}{}", code, forms.terminator), cost));
}

}  // namespace sharklab::fix
