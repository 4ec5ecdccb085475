#include <algorithm>
#include <utility>

#include "base/text.h"
#include "syntax/signatures/scanning.h"

namespace sharklab::syntax {
namespace {

class PythonReader {
 public:
  explicit PythonReader(std::string_view source) : tokens_(source, kPythonGrammar) {}

  Definitions Run() {
    Definitions definitions;
    for (size_t at = 0; at < tokens_.size(); ++at) {
      if (ReadsInputAt(at)) return {};
    }
    for (size_t at = 0; at < tokens_.size();) {
      const Span block{at, EndOfBlock(at)};
      if (tokens_[at].Is("def")) {
        if (tokens_[at + 1].Is("main")) return {};
        definitions.functions.push_back(DefinedIn(block, false));
      } else if (tokens_[at].Is("class")) {
        definitions.classes.push_back(ClassIn(block));
      } else {
        std::ranges::move(NamesUsedIn(tokens_, block),
                          std::back_inserter(definitions.used_at_the_top));
      }
      at = block.end;
    }
    return definitions;
  }

 private:
  // A parameter may well be named `input` or `open`.
  bool ReadsInputAt(size_t at) const {
    const Token& token = tokens_[at];
    return token.Is("stdin fileinput argv") ||
           (token.Is("input raw_input") && tokens_[at + 1].Is("(")) ||
           (token.Is("input") && tokens_[at - 1].Is("=") && tokens_[at + 1].line != token.line &&
            ColumnOf(at - 2) == 0) ||
           (token.Is("open read") && tokens_[at + 1].Is("(") &&
            (tokens_[at + 2].Is("0") || tokens_[at + 2].kind == Token::kString));
  }

  size_t ColumnOf(size_t at) const {
    const size_t begin = tokens_[at].begin;
    return begin - (tokens_.source().rfind('\n', begin) + 1);
  }

  size_t EndOfBlock(size_t first) const {
    const size_t column = ColumnOf(first);
    size_t end = tokens_.Skip(first);
    while (end < tokens_.size() &&
           (tokens_[end].line == tokens_[end - 1].line || ColumnOf(end) > column))
      end = tokens_.Skip(end);
    return end;
  }

  // From a docstring's line such as `:type nums: List[int]`.
  ValueType Documented(size_t docstring, const std::string& label) const {
    const std::string_view text =
        tokens_[docstring].kind == Token::kString ? tokens_[docstring].text : "";
    const size_t at = text.find(label);
    const std::vector<std::string_view> words =
        Words(at == std::string_view::npos ? "" : text.substr(at + label.size()));
    return ValueTypeOf(words.empty() ? "" : words[0]);
  }

  Definitions::Defined DefinedIn(Span block, bool is_a_method) const {
    const size_t bracket = block.first + 2;
    const size_t after = tokens_.Skip(bracket);
    const size_t colon = tokens_.Find({after, block.end}, ":");
    Function function{.name = std::string(tokens_[block.first + 1].text),
                      .result = tokens_[after].Is("->")
                                    ? ValueTypeOf(tokens_.TextOf({after + 1, colon}))
                                    : Documented(colon + 1, ":rtype:")};
    bool is_self = is_a_method && !tokens_[block.first - 1].Is("staticmethod");
    for (const Span span : tokens_.Split(tokens_.Inside(bracket), ",")) {
      const std::string name(tokens_[span.first].text);
      // One that has a default is the function's own business.
      if (std::exchange(is_self, false) || span.empty() ||
          tokens_[span.first].kind != Token::kName || tokens_.Find(span, "=") < span.end)
        continue;
      function.parameters.push_back(
          {name, span.end > span.first + 2 ? ValueTypeOf(tokens_.TextOf({span.first + 2, span.end}))
                                           : Documented(colon + 1, ":type " + name + ":")});
    }
    GuessUnstatedTypes(tokens_, {colon, block.end}, function);
    return {function, !function.name.starts_with('_'), NamesUsedIn(tokens_, {colon, block.end})};
  }

  Definitions::Class ClassIn(Span block) const {
    Definitions::Class type{.name = std::string(tokens_[block.first + 1].text),
                            .mentions = NamesUsedIn(tokens_, {block.first + 2, block.end})};
    for (size_t at = tokens_.Find(block, ":") + 1; at < block.end; at = EndOfBlock(at)) {
      if (!tokens_[at].Is("def")) continue;
      const Definitions::Defined method = DefinedIn({at, EndOfBlock(at)}, true);
      if (method.function.name == "__init__") type.constructor = method.function;
      if (!method.function.name.starts_with("__")) type.methods.push_back(method);
    }
    return type;
  }

  const Tokens tokens_;
};

}  // namespace

Definitions DefinitionsInPython(std::string_view source) { return PythonReader(source).Run(); }

}  // namespace sharklab::syntax
