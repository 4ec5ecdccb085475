#include "syntax/changes.h"

#include <algorithm>

namespace sharklab::syntax {
namespace {

// For each byte of a text, its place in the first source.
using Origins = std::vector<size_t>;
constexpr size_t kNewByte = -1;

// `fill` makes what stands for a change's text.
template <typename Sequence, typename Fill>
Sequence Spliced(const Sequence& old, std::vector<Change> changes, const Fill& fill) {
  Sequence result;
  size_t done = 0;
  const auto copy_up_to = [&](size_t end) {
    result.insert(result.end(), old.begin() + done, old.begin() + std::max(done, end));
  };
  for (const Change& change : InOrder(std::move(changes))) {
    copy_up_to(change.begin);
    const Sequence added = fill(change.text);
    result.insert(result.end(), added.begin(), added.end());
    done = std::max(done, change.end);
  }
  copy_up_to(old.size());
  return result;
}

}  // namespace

std::vector<Change> InOrder(std::vector<Change> changes) {
  std::ranges::stable_sort(
      changes, {}, [](const Change& change) { return std::pair(change.begin, change.end); });
  return changes;
}

std::string Applied(std::string_view source, std::vector<Change> changes) {
  return Spliced(std::string(source), std::move(changes),
                 [](const std::string& text) { return text; });
}

std::vector<Change> Composed(std::string_view source, const std::vector<Change>& first,
                             const std::vector<Change>& second) {
  const auto as_new = [](const std::string& text) { return Origins(text.size(), kNewByte); };
  Origins origins(source.size());
  for (size_t at = 0; at < origins.size(); ++at) origins[at] = at;
  origins = Spliced(Spliced(origins, first, as_new), second, as_new);
  origins.push_back(source.size());
  const std::string result = Applied(Applied(source, first), second);

  std::vector<Change> changes;
  Change open;
  for (size_t at = 0; at < origins.size(); ++at) {
    if (origins[at] == kNewByte) {
      open.text += result[at];
      continue;
    }
    open.end = origins[at];
    if (open.end > open.begin || !open.text.empty()) changes.push_back(open);
    open = {.begin = origins[at] + 1};
  }
  return changes;
}

}  // namespace sharklab::syntax
