#include <algorithm>

#include "base/text.h"
#include "syntax/signatures/scanning.h"

namespace sharklab::syntax {
namespace {

class JavaScriptReader {
 public:
  explicit JavaScriptReader(std::string_view source) : tokens_(source, kJavaScriptGrammar) {}

  Definitions Run() {
    if (HasAnyToken(tokens_, tokens_.All(),
                    "stdin readline readFileSync readSync readFile createReadStream argv"))
      return {};
    for (size_t at = 0; at < tokens_.size();) at = std::max(at + 1, ReadAt(at));
    // A function whose prototype has methods is their constructor.
    for (Definitions::Class& type : definitions_.classes) {
      std::erase_if(definitions_.functions, [&](const Definitions::Defined& one) {
        if (one.function.name != type.name) return false;
        type.constructor = one.function;
        type.mentions.insert(type.mentions.end(), one.mentions.begin(), one.mentions.end());
        return true;
      });
    }
    return std::move(definitions_);
  }

 private:
  // The type in `@param {number[]} nums` or `@return {void}`, in the comment before that token.
  ValueType Documented(size_t start, std::string_view tag, std::string_view name) const {
    const size_t from = start == 0 ? 0 : tokens_[start - 1].end();
    const std::string_view comments = tokens_.source().substr(from, tokens_[start].begin - from);
    for (const std::string_view line : Lines(comments)) {
      const size_t open = line.find('{');
      const size_t close = line.rfind('}');
      if (!Contains(line, tag) || open > close || close == std::string_view::npos) continue;
      const std::vector<std::string_view> after = Words(line.substr(close + 1));
      if (name.empty() || (!after.empty() && after[0] == name))
        return ValueTypeOf(line.substr(open + 1, close - open - 1));
    }
    return {};
  }

  // Of a body that is one expression.
  size_t EndOfExpression(size_t at) const {
    do {
      at = tokens_.Skip(at);
    } while (at < tokens_.size() && !tokens_[at].Is("; var let const function class"));
    return at;
  }

  // `at` is its bracket, or its only parameter. Returns where it ends, or 0 if it is no function.
  size_t ReadFunction(size_t start, size_t name, size_t at,
                      std::vector<Definitions::Defined>& functions) const {
    const size_t after = tokens_.Skip(at);
    const size_t first = tokens_[after].Is("=>") ? after + 1 : after;
    const bool has_a_block = tokens_[first].Is("{");
    if (first == after && !has_a_block) return 0;
    const Span body{first, has_a_block ? tokens_.Skip(first) : EndOfExpression(first)};
    Function function{.name = std::string(tokens_[name].text),
                      .result = Documented(start, "@return", "")};
    for (const Span span :
         tokens_.Split(tokens_[at].Is("(") ? tokens_.Inside(at) : Span{at, after}, ",")) {
      if (span.empty() || tokens_.Find(span, "=") < span.end) continue;
      const std::string own =
          span.end == span.first + 1 ? std::string(tokens_[span.first].text) : "argument";
      function.parameters.push_back({own, Documented(start, "@param", own)});
    }
    if (has_a_block) GuessUnstatedTypes(tokens_, body, function);
    functions.push_back({function, !function.name.starts_with('_') && !tokens_[name - 1].Is("#"),
                         NamesUsedIn(tokens_, body)});
    return body.end;
  }

  // What follows the sign in `name = function (...)` or `name = (...) =>`.
  size_t ReadAssigned(size_t start, size_t name,
                      std::vector<Definitions::Defined>& functions) const {
    size_t at = name + 2;
    if (tokens_[at].Is("function")) at = tokens_.Find({at, tokens_.size()}, "(");
    return tokens_[name + 1].Is("=") ? ReadFunction(start, name, at, functions) : 0;
  }

  Definitions::Class& ClassNamed(std::string_view name) {
    const auto known = std::ranges::find(definitions_.classes, name, &Definitions::Class::name);
    return known != definitions_.classes.end()
               ? *known
               : definitions_.classes.emplace_back(Definitions::Class{std::string(name)});
  }

  size_t ReadClass(size_t word) {
    const Span body = tokens_.Inside(tokens_.Find({word, tokens_.size()}, "{"));
    Definitions::Class& type = ClassNamed(tokens_[word + 1].text);
    type.mentions = NamesUsedIn(tokens_, body);
    for (size_t at = body.first; at < body.end;) {
      const size_t end = tokens_[at + 1].Is("(") ? ReadFunction(at, at, at + 1, type.methods) : 0;
      at = std::max(end, tokens_.Skip(at));
      if (end == 0 || type.methods.back().function.name != "constructor") continue;
      type.constructor = type.methods.back().function;
      type.methods.pop_back();
    }
    return body.end;
  }

  size_t ReadAt(size_t at) {
    const Token& token = tokens_[at];
    if (token.Is("class")) return ReadClass(at);
    if (token.Is("function") && tokens_[at + 2].Is("("))
      return ReadFunction(at, at + 1, at + 2, definitions_.functions);
    if (token.Is("var let const")) return ReadAssigned(at, at + 1, definitions_.functions);
    if (tokens_[at + 2].Is("prototype") && !token.Is("Array String Number Object Map Set")) {
      Definitions::Class& type = ClassNamed(token.text);
      const size_t end = ReadAssigned(at, at + 4, type.methods);
      std::ranges::move(NamesUsedIn(tokens_, {at + 1, end}), std::back_inserter(type.mentions));
      return end;
    }
    if (token.kind == Token::kName && tokens_[at + 1].Is("("))
      definitions_.used_at_the_top.emplace_back(token.text);
    return at + 1;
  }

  const Tokens tokens_;
  Definitions definitions_{.any_function_serves = true};
};

}  // namespace

Definitions DefinitionsInJavaScript(std::string_view source) {
  return JavaScriptReader(source).Run();
}

}  // namespace sharklab::syntax
