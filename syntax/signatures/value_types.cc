#include <algorithm>
#include <array>
#include <functional>

#include "base/text.h"
#include "syntax/signatures/signature.h"

namespace sharklab::syntax {
namespace {

constexpr auto kKindsByWord = std::to_array<std::pair<std::string_view, ValueType::Kind>>(
    {{" int long short unsigned signed size_t int32_t int64_t uint32_t uint64_t Integer Long Short "
      "bigint ",
      ValueType::kInteger},
     {" double float Double Float ", ValueType::kDecimal},
     {" bool boolean Boolean _Bool ", ValueType::kTruth},
     {" char character Character ", ValueType::kCharacter},
     {" string String str ", ValueType::kText},
     {" ListNode ", ValueType::kListNode},
     {" TreeNode ", ValueType::kTreeNode},
     {" void ", ValueType::kNothing},
     {" number Any ", ValueType::kUnstated}});
constexpr std::string_view kListWords = " vector List list ArrayList LinkedList Array Sequence ";
constexpr std::string_view kIdleTypeWords =
    " const final std java util typing Optional null None struct auto ";

std::vector<std::string> WordsOfType(std::string_view written) {
  std::string spaced(written);
  std::ranges::replace_if(spaced, std::not_fn(IsNameCharacter), ' ');
  std::vector<std::string> words;
  for (const std::string_view word : Words(spaced)) words.push_back(" " + std::string(word) + " ");
  return words;
}

}  // namespace

ValueType ValueTypeOf(std::string_view written) {
  ValueType type{.kind = Trim(written) == "None" ? ValueType::kNothing : ValueType::kUnstated,
                 .written = std::string(Trim(written))};
  for (const std::string& word : WordsOfType(written)) {
    const auto* const known = std::ranges::find_if(
        kKindsByWord, [&](const auto& one) { return Contains(one.first, word); });
    if (Contains(kListWords, word)) {
      ++type.depth;
    } else if (known == kKindsByWord.end() && !Contains(kIdleTypeWords, word)) {
      return {ValueType::kUnsupported, 0, type.written};
    } else if (known != kKindsByWord.end()) {
      type.kind = known->second;
    }
  }
  const std::string bare = Replaced(written, " ", "");
  for (size_t at = 0; (at = bare.find("[]", at)) != std::string::npos; ++at) ++type.depth;
  if (Contains(bare, "...")) ++type.depth;
  // A node is always reached through one, and so are a string's characters.
  int pointers = static_cast<int>(std::ranges::count(written, '*'));
  if (pointers > 0 && (type.is_a_node() || type.kind == ValueType::kCharacter)) --pointers;
  if (Contains(written, "*") && type.kind == ValueType::kCharacter) type.kind = ValueType::kText;
  type.depth += pointers;
  return type;
}

}  // namespace sharklab::syntax
