#include "generators/spec/parts.h"

#include <map>

#include "base/text.h"

namespace sharklab::spec {
namespace {

std::vector<std::string> CellsOfLine(std::string_view line, bool are_characters) {
  std::vector<std::string> cells;
  for (std::string_view word : Words(line)) {
    while (!word.empty()) {
      const size_t length = are_characters ? std::max<size_t>(1, Utf8Length(word)) : word.size();
      cells.emplace_back(word.substr(0, length));
      word.remove_prefix(length);
    }
  }
  return cells;
}

CellRows RowsOf(std::string_view text, bool are_characters) {
  CellRows rows;
  for (const std::string_view line : Lines(Trim(text)))
    rows.push_back(CellsOfLine(line, are_characters));
  return rows;
}

InputPart GraphOf(const Piece& piece, std::string_view text) {
  const GraphKind& kind = piece.edges->kind;
  return {.shape = kind.tree ? InputPart::kTree : InputPart::kGraph,
          .name = kind.tree ? "the tree" : "the graph",
          .rows = RowsOf(text, false),
          .first_vertex = static_cast<int>(piece.edges->first_vertex),
          .vertices = static_cast<int>(piece.vertices),
          .directed = kind.directed};
}

InputPart::Shape ShapeOf(const Item& item, const Variable& variable) {
  if (item.lengths.size() == 2) return InputPart::kGrid;
  return item.lengths.empty() && variable.level == 0 ? InputPart::kValue : InputPart::kList;
}

// For a later round of a repeat.
void Extend(InputPart& part, const Item& item, const CellRows& rows) {
  if (rows.empty() || part.rows.empty() || item.lengths.size() == 2) return;
  if (item.lengths.empty()) {
    part.rows[0].insert(part.rows[0].end(), rows[0].begin(), rows[0].end());
  } else {
    part.shape = InputPart::kGrid;
    part.rows.push_back(rows[0]);
  }
}

}  // namespace

std::vector<InputPart> PartsFrom(const Spec& spec, std::string_view text,
                                 const std::vector<Piece>& pieces) {
  std::vector<InputPart> parts;
  std::map<size_t, size_t> places;  // by variable
  for (const Piece& piece : pieces) {
    const std::string_view taken = text.substr(piece.begin, piece.end - piece.begin);
    if (piece.edges != nullptr) {
      parts.push_back(GraphOf(piece, taken));
      continue;
    }
    if (piece.round_of != nullptr) continue;
    const Item& item = *piece.item;
    if (!item.variable || spec.variables[*item.variable].name.empty()) continue;
    const Variable& variable = spec.variables[*item.variable];
    const CellRows rows = RowsOf(taken, item.chars);
    const auto [known, is_new] = places.try_emplace(*item.variable, parts.size());
    if (is_new) {
      parts.push_back({ShapeOf(item, variable), variable.name, rows});
    } else {
      Extend(parts[known->second], item, rows);
    }
  }
  return parts;
}

}  // namespace sharklab::spec
