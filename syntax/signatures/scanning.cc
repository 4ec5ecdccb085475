#include "syntax/signatures/scanning.h"

namespace sharklab::syntax {

void GuessUnstatedTypes(const Tokens& tokens, Span body, Function& function) {
  bool returns_a_value = false;
  bool has_next = false;
  bool has_children = false;
  for (size_t at = 0; at < tokens.size(); ++at) {
    const bool is_a_field = tokens[at - 1].Is(".") && !tokens[at + 1].Is("(");
    has_next = has_next || (is_a_field && tokens[at].Is("next"));
    has_children = has_children || (is_a_field && tokens[at].Is("left right"));
    if (body.Holds({at, at + 1}) && tokens[at].Is("return yield"))
      returns_a_value =
          returns_a_value || (tokens[at + 1].line == tokens[at].line && !tokens[at + 1].Is("; }"));
  }
  for (auto& [name, type] : function.parameters) {
    if (!type.written.empty()) continue;
    if (has_next && name.starts_with("head")) type.kind = ValueType::kListNode;
    if (has_children && name.starts_with("root")) type.kind = ValueType::kTreeNode;
  }
  if (function.result.written.empty() && !returns_a_value)
    function.result.kind = ValueType::kNothing;
}

}  // namespace sharklab::syntax
