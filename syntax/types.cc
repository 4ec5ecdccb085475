#include "syntax/types.h"

#include <array>
#include <optional>

namespace sharklab::syntax {
namespace {

std::optional<Type::Base> BaseNamedBy(const Token& token) {
  constexpr auto kBases = std::to_array<std::pair<Type::Base, std::string_view>>(
      {{Type::kUnknown, "auto var let"},
       {Type::kWhole,
        "int long short unsigned signed byte ll LL lint ull i64 int64_t uint64_t size_t Integer "
        "Long"},
       {Type::kReal, "double float ld Double"},
       {Type::kTruth, "bool boolean Boolean"},
       {Type::kCharacter, "char Character"}});
  for (const auto& [base, words] : kBases) {
    if (token.Is(words)) return base;
  }
  return std::nullopt;
}

}  // namespace

bool IsBasicType(const Token& token) { return BaseNamedBy(token).has_value() || token.Is("void"); }

bool IsQualifier(const Token& token) {
  return token.Is(
      "const constexpr static final private public protected volatile register inline extern "
      "struct std :: &");
}

Type TypeIn(const Tokens& tokens, Span span) {
  Type type;
  for (size_t at = span.first; at < span.end; ++at) {
    const Token& token = tokens[at];
    const std::optional<Type::Base> base = BaseNamedBy(token);
    if (IsQualifier(token) || token.Is("]")) continue;
    if (token.in_type) {
      const bool repeats = base == Type::kWhole && BaseNamedBy(tokens[at - 1]) == Type::kWhole;
      if (!repeats) type.name += base == Type::kWhole ? "int" : token.text;
    } else if (token.Is("* [")) {
      ++type.dimensions;
    } else {
      // Of several words the last tells most, as in `long double`.
      type.base = base.value_or(Type::kOther);
      if (!base) type.name += token.text;
    }
  }
  return type;
}

}  // namespace sharklab::syntax
