#include "explain/fix/edits/edit_list.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace sharklab::fix {
namespace {

size_t BytesOfEdit(const Edit& edit) {
  size_t bytes = sizeof edit;
  for (const Change& change : edit.changes) bytes += sizeof change + change.text.size();
  for (const Alternative& one : edit.alternatives) bytes += sizeof one + one.text.size();
  return bytes;
}

// A polynomial hash of the source as an edit leaves it. It never writes that text out, so an edit
// to a long program takes no longer than one to a short program.
class EditedTextHash {
 public:
  explicit EditedTextHash(std::string_view source) : prefixes_(source.size() + 1) {
    for (size_t at = 0; at < source.size(); ++at)
      prefixes_[at + 1] = WithText(prefixes_[at], source.substr(at, 1));
  }

  uint64_t Of(const std::vector<Change>& changes) const {
    uint64_t hash = 0;
    size_t done = 0;
    for (const Change& change : InOrder(changes)) {
      hash = WithText(WithSource(hash, done, std::max(done, change.begin)), change.text);
      done = std::max(done, change.end);
    }
    return WithSource(hash, done, prefixes_.size() - 1);
  }

 private:
  // Odd, so that no power of it is zero, and with its bits well mixed.
  static constexpr uint64_t kBase = 0x9E3779B97F4A7C15;

  static uint64_t BaseToThe(size_t exponent) {
    uint64_t power = 1;
    for (uint64_t square = kBase; exponent > 0; exponent /= 2, square *= square) {
      if (exponent % 2 == 1) power *= square;
    }
    return power;
  }

  static uint64_t WithText(uint64_t hash, std::string_view text) {
    for (const char byte : text) hash = hash * kBase + static_cast<unsigned char>(byte);
    return hash;
  }

  uint64_t WithSource(uint64_t hash, size_t begin, size_t end) const {
    return (hash - prefixes_[begin]) * BaseToThe(end - begin) + prefixes_[end];
  }

  std::vector<uint64_t> prefixes_;  // the hash of the source up to each byte
};

}  // namespace

bool EditList::Collect(const std::function<void()>& make, double seconds) {
  time_ = TimeLimit(seconds);
  try {
    make();
    return true;
  } catch (const OutOfTime&) {
    return false;
  }
}

void EditList::Add(Edit edit) {
  // A shared build repeats the site for each of its edits. A table of constants would make that
  // build too large to compile, and crowd all other edits out of this list.
  constexpr size_t kLongestAlternative = 2000;
  CheckTime();
  const auto is_long = [](const Alternative& one) { return one.text.size() > kLongestAlternative; };
  if (std::ranges::any_of(edit.alternatives, is_long)) edit.alternatives.clear();
  bytes_ += BytesOfEdit(edit);
  std::deque<Edit>& alike = by_cost_[edit.cost];
  alike.push_back(std::move(edit));
  while (bytes_ > most_bytes_) {
    const auto costliest = std::prev(by_cost_.end());
    bytes_ -= BytesOfEdit(costliest->second.back());
    costliest->second.pop_back();
    if (costliest->second.empty()) by_cost_.erase(costliest);
  }
}

void EditList::CheckTime() const {
  if (!time_.IsOver()) return;
  if (Interrupted()) throw Interruption();
  throw OutOfTime();
}

std::vector<Edit> EditList::TakeDistinct(std::string_view source) {
  const EditedTextHash hash(source);
  std::unordered_set<uint64_t> seen = {hash.Of({})};
  std::vector<Edit> distinct;
  bytes_ = 0;
  for (auto& [cost, edits] : std::exchange(by_cost_, {})) {
    for (Edit& edit : edits) {
      if (edit.guard || seen.insert(hash.Of(edit.changes)).second)
        distinct.push_back(std::move(edit));
    }
  }
  return distinct;
}

}  // namespace sharklab::fix
