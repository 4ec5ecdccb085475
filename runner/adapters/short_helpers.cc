#include "runner/adapters/short_helpers.h"

#include "runner/embedded.h"
#include "syntax/tokens.h"

namespace sharklab {

std::string WithHelperMain(std::string_view source) {
  const syntax::Tokens tokens(source, syntax::kPythonGrammar);
  bool defines_one = false;
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].Is("argv")) return "";
    if (!tokens[at].Is("check interact") || !tokens[at + 1].Is("(") || tokens[at - 1].Is("."))
      continue;
    if (!tokens[at - 1].Is("def")) return "";
    const size_t begin = tokens[at - 1].begin;
    defines_one = defines_one || begin == 0 || source[begin - 1] == '\n';
  }
  return defines_one ? std::string(source) + "\n\n" + std::string(embedded::kShortHelperMain) : "";
}

}  // namespace sharklab
