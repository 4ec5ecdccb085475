#include "draft/layout/kinds.h"

#include <algorithm>
#include <map>

namespace sharklab::draft {
namespace {

using LinesOfAKind = std::vector<const WordLine*>;

// After the first word come single values, and perhaps a list that the last of them counts.
std::optional<Part> KindOf(const LinesOfAKind& lines, Layout& layout) {
  constexpr size_t kMostBeforeAList = 3;
  Part kind{.key = lines[0]->front()};
  const size_t width = lines[0]->size();
  const bool same_width =
      std::ranges::all_of(lines, [&](const WordLine* line) { return line->size() == width; });
  for (size_t at = 1; at < width && (same_width || at <= kMostBeforeAList); ++at) {
    kind.items.push_back({layout.NewField()});
    const auto counts_the_rest = [&](const WordLine* line) {
      return at < line->size() && WholeNumberIn((*line)[at]) == line->size() - at - 1;
    };
    if (same_width || !std::ranges::all_of(lines, counts_the_rest)) continue;
    const Count length{Count::kOfField, kind.items.back().field};
    kind.items.push_back({layout.NewField(), length});
    return kind;
  }
  return same_width ? std::optional(kind) : std::nullopt;
}

bool SortLines(Part& part, const LinesOfAKind& lines, Layout& layout) {
  constexpr size_t kMostKinds = 9;
  constexpr size_t kMostAfterALoneWord = 3;
  std::map<std::string_view, LinesOfAKind> by_key;
  for (const WordLine* const line : lines) by_key[line->front()].push_back(line);
  if (by_key.size() < 2 || by_key.size() > kMostKinds) return false;
  // Words that never come back start sentences, and are no commands.
  const bool keys_come_back = lines.size() > by_key.size();
  // Kinds that have numbers have them from 0 or 1, with at most one that the samples leave out.
  const auto last_number = static_cast<int64_t>(by_key.size()) + 1;
  for (const auto& [key, its_lines] : by_key) {
    const std::optional<int64_t> number = WholeNumberIn(key);
    const std::optional<Part> kind = KindOf(its_lines, layout);
    if (!kind || (number && (*number < -1 || *number > last_number))) return false;
    if (!number && std::isdigit(static_cast<unsigned char>(key[0])) != 0) return false;
    if (!number && !keys_come_back && kind->items.size() > kMostAfterALoneWord) return false;
    part.body.push_back(*kind);
  }
  return true;
}

bool SortParts(std::vector<Part>& parts, const Observations& seen, Layout& layout) {
  return std::ranges::all_of(parts, [&](Part& part) {
    if (part.kind != Part::kKinds) return SortParts(part.body, seen, layout);
    return SortLines(part, seen.lines_of_field[part.items[0].field], layout);
  });
}

}  // namespace

bool SortIntoKinds(Layout& layout, std::span<const Sample> samples) {
  const std::optional<Observations> seen = Observe(layout, samples);
  return seen && SortParts(layout.parts, *seen, layout);
}

}  // namespace sharklab::draft
