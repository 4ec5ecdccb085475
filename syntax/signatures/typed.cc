// The definitions in C, C++ and Java, whose declarations have one form.
#include <algorithm>
#include <map>

#include "base/text.h"
#include "syntax/signatures/scanning.h"

namespace sharklab::syntax {
namespace {

constexpr std::string_view kModifiers =
    "public private protected static inline constexpr virtual explicit final synchronized";

class TypedReader {
 public:
  TypedReader(std::string_view source, const Grammar& grammar) : tokens_(source, grammar) {}

  Definitions Run() {
    for (size_t at = 0; at < tokens_.size(); ++at) {
      if (tokens_[at].Is("main") && tokens_[at + 1].Is("(") && !tokens_[at - 1].Is(".")) return {};
      NoteAliasAt(at);
    }
    Definitions::Class outside;
    ReadMembers(tokens_.All(), true, outside, &definitions_.classes);
    definitions_.functions = std::move(outside.methods);
    return std::move(definitions_);
  }

 private:
  void NoteAliasAt(size_t at) {
    if (tokens_[at].Is("typedef")) {
      const size_t end = tokens_.Find({at, tokens_.size()}, ";");
      if (tokens_.Find({at, end}, "{") == end) aliases_[tokens_[end - 1].text] = {at + 1, end - 1};
    } else if (tokens_[at].Is("using") && tokens_[at + 2].Is("=")) {
      aliases_[tokens_[at + 1].text] = {at + 3, tokens_.Find({at, tokens_.size()}, ";")};
    } else if (tokens_[at].Is("define") && tokens_[at].in_directive) {
      size_t end = at + 2;
      while (tokens_[end].line == tokens_[at].line) ++end;
      aliases_[tokens_[at + 1].text] = {at + 2, end};
    }
  }

  std::string Spelt(Span span, int aliases_deep) const {
    std::string text;
    for (size_t at = span.first; at < span.end; ++at) {
      const auto alias = aliases_deep > 0 ? aliases_.find(tokens_[at].text) : aliases_.end();
      if (tokens_[at].Is(kModifiers)) continue;
      if (!text.empty() && IsNameCharacter(text.back()) && IsNameCharacter(tokens_[at].text[0]))
        text += ' ';
      text += alias == aliases_.end() ? std::string(tokens_[at].text)
                                      : Spelt(alias->second, aliases_deep - 1);
    }
    return text;
  }

  // `after` has the brackets of `int a[]`.
  ValueType TypeIn(Span before, Span after = {}) const {
    // Enough for a list of lists of a short name, and it ends an alias of itself.
    constexpr int kDeepestAlias = 3;
    ValueType type = ValueTypeOf(Spelt(before, kDeepestAlias) + Spelt(after, 0));
    type.written = Spelt(before, 0) + Spelt(after, 0);
    return type;
  }

  Function FunctionAt(size_t start, size_t name) const {
    Function function{.name = std::string(tokens_[name].text), .result = TypeIn({start, name})};
    for (Span span : tokens_.Split(tokens_.Inside(name + 1), ",")) {
      // One that has a default is the function's own business.
      if (span.end - span.first < 2 || tokens_.Find(span, "=") < span.end) continue;
      const size_t own = tokens_[span.end - 1].Is("]") ? tokens_[span.end - 1].partner : span.end;
      size_t last = std::min(own, span.end) - 1;
      while (last > span.first && tokens_[last].Is("[ ]")) --last;
      function.parameters.push_back(
          {std::string(tokens_[last].text), TypeIn({span.first, last}, {last + 1, span.end})});
    }
    return function;
  }

  // Returns where it ends.
  size_t ReadClass(size_t word, size_t brace, std::vector<Definitions::Class>* classes) {
    if (classes != nullptr && tokens_[word + 1].kind == Token::kName) {
      Definitions::Class type{.name = std::string(tokens_[word + 1].text),
                              .mentions = NamesUsedIn(tokens_, {word + 2, tokens_.Skip(brace)})};
      ReadMembers(tokens_.Inside(brace), tokens_[word].Is("struct"), type, nullptr);
      classes->push_back(std::move(type));
    }
    return tokens_.Skip(brace);
  }

  void ReadFunction(Span head, size_t bracket, bool is_public, Definitions::Class& owner) const {
    if (tokens_[bracket - 1].kind != Token::kName ||
        HasAnyToken(tokens_, {head.first, bracket}, "operator template ~ ="))
      return;
    const Function function = FunctionAt(head.first, bracket - 1);
    is_public = is_public || HasAnyToken(tokens_, {head.first, bracket}, "public");
    if (function.name != owner.name) {
      owner.methods.push_back(
          {function, is_public, NamesUsedIn(tokens_, tokens_.Inside(head.end))});
    } else if (!owner.constructor) {
      owner.constructor = function;
    }
  }

  // The brace that opens a body, or the semicolon of what has none. Those of `: a{1}` open none.
  size_t EndOfHead(Span rest) const {
    size_t end = tokens_.Find(rest, "; {");
    const bool initialises =
        tokens_.Find({rest.first, end}, ":") < end && tokens_.Find({rest.first, end}, "(") < end;
    while (initialises && tokens_[end].Is("{") && tokens_[end - 1].kind == Token::kName)
      end = tokens_.Find({tokens_.Skip(end), rest.end}, "; {");
    return end;
  }

  void ReadMembers(Span body, bool is_public, Definitions::Class& owner,
                   std::vector<Definitions::Class>* classes) {
    for (size_t at = body.first; at < body.end;) {
      if (tokens_[at].in_directive) {
        ++at;
      } else if (tokens_[at].Is("@") || (tokens_[at].Is(kModifiers) && tokens_[at + 1].Is(":"))) {
        if (!tokens_[at].Is("@")) is_public = tokens_[at].Is("public");
        at = tokens_[at + 2].Is("(") ? tokens_.Skip(at + 2) : at + 2;
      } else {
        const Span head{at, EndOfHead({at, body.end})};
        const size_t bracket = tokens_.Find(head, "(");
        const size_t word = tokens_.Find(head, "class struct");
        at = tokens_.Skip(head.end);
        if (!tokens_[head.end].Is("{")) continue;
        if (bracket < head.end) ReadFunction(head, bracket, is_public, owner);
        if (bracket == head.end && word < head.end) at = ReadClass(word, head.end, classes);
      }
    }
  }

  const Tokens tokens_;
  std::map<std::string_view, Span> aliases_;
  Definitions definitions_;
};

// In C, a list is followed by its length, and a grid by its rows and columns.
void DropLengths(Function& function) {
  std::vector<Parameter> kept;
  int lengths = 0;
  for (const Parameter& parameter : function.parameters) {
    const bool is_a_length =
        lengths > 0 && parameter.type.kind == ValueType::kInteger && parameter.type.depth == 0;
    if (lengths > 0 && !is_a_length) break;
    lengths = is_a_length ? lengths - 1 : parameter.type.depth;
    if (!is_a_length) kept.push_back(parameter);
  }
  if (lengths > 0)
    kept.back().type = {ValueType::kUnsupported, 0,
                        kept.back().type.written + " with no length after it"};
  function.parameters = std::move(kept);
}

}  // namespace

Definitions DefinitionsInC(std::string_view source) {
  Definitions definitions = TypedReader(source, kCGrammar).Run();
  definitions.classes.clear();
  for (Definitions::Defined& one : definitions.functions) DropLengths(one.function);
  return definitions;
}

Definitions DefinitionsInCpp(std::string_view source) {
  return TypedReader(source, kCppGrammar).Run();
}

Definitions DefinitionsInJava(std::string_view source) {
  return TypedReader(source, kJavaGrammar).Run();
}

}  // namespace sharklab::syntax
