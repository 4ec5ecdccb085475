// The statements of C, C++, Java and JavaScript.
#include <algorithm>

#include "base/error.h"
#include "syntax/declarations.h"
#include "syntax/expressions.h"

namespace sharklab::syntax {
namespace {

class BraceParser {
 public:
  explicit BraceParser(Outline& outline)
      : outline_(outline), tokens_(outline.tokens), grammar_(outline.grammar) {}

  void Run() {
    NoteLengths();
    ParseBlock({0, tokens_.size()}, kNone, {tokens_.size(), grammar_.top_level_runs});
    for (size_t at = 0; at < tokens_.size(); ++at) {
      if (tokens_[at].Is("#") && tokens_[at + 1].Is("define")) AddMacro(at + 2);
    }
  }

 private:
  void NoteLengths() {
    size_t index_end = 0;
    for (size_t at = 0; at < tokens_.size(); ++at) {
      if (tokens_[at].Is("[")) index_end = std::max(index_end, tokens_.Skip(at));
      if (at < index_end || tokens_[at].in_type || tokens_[at - 1].Is("case"))
        outline_.lengths.insert(tokens_[at].text);
    }
  }

  void AddMacro(size_t name) {
    const bool takes_arguments =
        tokens_[name + 1].Is("(") && tokens_[name + 1].begin == tokens_[name].end();
    Span body{takes_arguments ? tokens_.Skip(name + 1) : name + 1};
    for (body.end = body.first; tokens_[body.end].in_directive && !tokens_[body.end].Is("#");)
      ++body.end;
    AddSite(outline_, {Site::kFixed, body});
    if (!takes_arguments && tokens_[body.end - 1].kind == Token::kNumber)
      outline_.AddVariable({tokens_[name].text, name, {Type::kWhole}, {body.end, tokens_.size()}});
  }

  size_t NewBlock(size_t owner, bool takes_more, bool runs) {
    if (owner != kNone) outline_.statements[owner].bodies.push_back(outline_.blocks.size());
    outline_.blocks.push_back({owner, takes_more, runs});
    return outline_.blocks.size() - 1;
  }

  void ParseBlock(Span span, size_t owner, Surroundings around) {
    const size_t block = NewBlock(owner, true, around.runs);
    around.scope_end = span.end;
    for (size_t at = span.first; at < span.end;) at = ParseStatement({at, span.end}, block, around);
  }

  // These return where the next statement starts.
  size_t ParseBody(Span rest, size_t owner) {
    if (outline_.statements[owner].bodies.empty()) outline_.statements[owner].head.end = rest.first;
    if (!tokens_[rest.first].Is("{"))
      return ParseStatement(rest, NewBlock(owner, false, true), {rest.end});
    ParseBlock(tokens_.Inside(rest.first), owner, {});
    return tokens_.Skip(rest.first);
  }

  size_t ParseStatement(Span rest, size_t block, const Surroundings& around) {
    constexpr int kDeepest = 300;
    const size_t at = rest.first;
    const Token& first = tokens_[at];
    if (rest.empty() || first.in_directive || first.Is(";")) return at + 1;
    const bool is_annotation = first.Is("@") && !tokens_[at + 1].Is("interface");
    if (is_annotation) return std::max(at + 1, ValueFrom(tokens_, at + 1, rest).end);
    const bool label =
        tokens_[at + 1].Is(":") && (first.kind == Token::kName || first.Is("default"));
    if (label || first.Is("case")) return tokens_.Find(rest, ": ->") + 1;
    if (++depth_ > kDeepest) throw Error("its blocks are nested too deeply");
    const size_t index = outline_.statements.size();
    outline_.statements.push_back({.block = block, .head = {at, at}});
    outline_.blocks[block].statements.push_back(index);
    const size_t end = std::clamp(
        around.runs && (first.Is("{ if for while do switch try catch finally") || IsLoopMacro(at))
            ? ParseCompound(rest, index)
            : ParseSimple(rest, index, around),
        at + 1, rest.end);
    outline_.statements[index].span = {at, end};
    --depth_;
    return end;
  }

  // As in `rep(i, n) sum += i;`.
  bool IsLoopMacro(size_t at) const {
    const Token& after = tokens_[tokens_.Skip(at + 1)];
    return !grammar_.directive.empty() && tokens_[at].kind == Token::kName &&
           tokens_[at + 1].Is("(") &&
           (after.Is("{") || after.kind == Token::kName || after.kind == Token::kKeyword);
  }

  size_t ParseCompound(Span rest, size_t index) {
    const Token& word = tokens_[rest.first];
    outline_.statements[index].kind = word.Is("if") ? Statement::kBranch
                                      : word.Is("for while do") || word.kind == Token::kName
                                          ? Statement::kLoop
                                          : Statement::kOther;
    if (word.Is("{")) return ParseBody(rest, index);
    const size_t bracket = rest.first + (tokens_[rest.first + 1].Is("await constexpr") ? 2 : 1);
    const bool has_head = tokens_[bracket].Is("(") && !word.Is("do");
    size_t end = ParseBody({has_head ? tokens_.Skip(bracket) : bracket, rest.end}, index);
    if (word.Is("if while")) AddCondition(tokens_.Inside(bracket));
    if (word.Is("for")) AddLoopHead(tokens_.Inside(bracket), end);
    if (word.kind == Token::kName) {
      if (tokens_[bracket + 1].kind == Token::kName)
        outline_.AddVariable(
            {tokens_[bracket + 1].text, bracket + 1, {}, {tokens_.Skip(bracket), end}});
      AddSite(outline_, {Site::kFixed, tokens_.Inside(bracket)});
    }
    if (word.Is("if") && tokens_[end].Is("else")) return ParseBody({end + 1, rest.end}, index);
    if (!word.Is("do")) return end;
    AddCondition(tokens_.Inside(end + 1));
    return tokens_.Skip(end + 1);
  }

  void AddCondition(Span span) {
    // Java counts on `while (true)` never to end.
    if (span.end == span.first + 1 && tokens_[span.first].Is("true 1")) return;
    AddSite(outline_, {Site::kCondition, span});
    ParseInnerBodies(span, kNone);
  }

  void AddLoopHead(Span head, size_t loop_end) {
    const std::vector<Span> parts = tokens_.Split(head, ";");
    if (parts.size() != 3) {
      const size_t word = tokens_.Find(head, ": of in");
      AddDeclaration(outline_, {head.first, word}, {loop_end});
      if (!tokens_[word + 1].Is("{")) AddSite(outline_, {Site::kValue, {word + 1, head.end}});
      return;
    }
    const bool declares = AddDeclaration(outline_, parts[0], {loop_end});
    AddCondition(parts[1]);
    for (const Span part : {declares ? Span() : parts[0], parts[2]}) {
      for (const Span effect : tokens_.Split(part, ",")) AddSite(outline_, {Site::kEffect, effect});
    }
  }

  // JavaScript lets a line's end stand for a semicolon.
  bool EndsAtLineBreak(size_t at) const {
    const Token& next = tokens_[at];
    const bool starts_one = next.kind != Token::kSymbol || next.Is("++ --");
    return grammar_.line_ends_statement && next.line > tokens_[at - 1].line && starts_one &&
           (tokens_.EndsAValue(at - 1) || tokens_[at - 1].Is("} break continue return"));
  }

  size_t ParseSimple(Span rest, size_t index, const Surroundings& around) {
    size_t end = rest.first;
    bool may_define = !tokens_[end].Is("return throw") &&
                      (!around.runs || tokens_[end].Is("function async class struct"));
    for (; end < rest.end && !tokens_[end].Is(";") && (end == rest.first || !EndsAtLineBreak(end));
         end = tokens_.Skip(end)) {
      may_define = may_define && !(tokens_[end].Is("=") && !tokens_[end - 1].Is("operator"));
      if (may_define && OpensABody(outline_, end)) return ParseDefinition({rest.first, end}, index);
    }
    const Span code{rest.first, std::min(end, rest.end)};
    end += tokens_[end].Is(";") ? 1 : 0;
    const Token& first = tokens_[code.first];
    Statement::Kind kind = first.Is("return break continue") ? Statement::kJump
                           : first.kind == Token::kKeyword && !first.Is("new delete await")
                               ? Statement::kOther
                               : Statement::kPlain;
    if (kind == Statement::kPlain && AddDeclaration(outline_, code, around))
      kind = Statement::kDeclaration;
    if (kind == Statement::kPlain &&
        (!around.runs || (first.Is("this super") && tokens_[code.first + 1].Is("("))))
      kind = Statement::kOther;
    if (kind == Statement::kPlain || kind == Statement::kJump)
      AddSite(outline_, {Site::kStatement, {code.first, end}});
    outline_.statements[index].kind = kind;
    outline_.statements[index].head.end = code.end;
    ParseInnerBodies(code, index);
    return end;
  }

  size_t ParseDefinition(Span head, size_t index) {
    outline_.statements[index].kind = Statement::kDefinition;
    outline_.statements[index].head = head;
    size_t parameters = tokens_.Find(head, "(");
    if (tokens_[parameters - 1].Is("operator")) parameters = tokens_.Skip(parameters);
    const bool is_class =
        parameters >= head.end &&
        tokens_.Find(head, "class struct interface enum union namespace") < head.end;
    if (parameters < head.end) AddParameters(tokens_.Inside(parameters), head.end);
    ParseBlock(tokens_.Inside(head.end), index,
               {.runs = !is_class, .in_class = is_class && !tokens_[head.first].Is("namespace")});
    return tokens_.Skip(head.end);
  }

  void AddParameters(Span list, size_t brace) {
    const size_t sites = outline_.sites.size();
    for (const Span one : tokens_.Split(list, ",")) {
      if (grammar_.declares_by_type() && AddDeclaration(outline_, one, {tokens_.Skip(brace)}))
        continue;
      const Token& name = tokens_[one.first];
      const bool is_untyped = !grammar_.declares_by_type() || one.end == one.first + 1;
      if (name.kind == Token::kName && is_untyped && !IsBasicType(name))
        outline_.AddVariable({name.text, one.first, {}, {brace, tokens_.Skip(brace)}});
    }
    outline_.sites.resize(sites);
  }

  // Of lambdas, callbacks and classes without names.
  void ParseInnerBodies(Span code, size_t owner) {
    for (size_t at = code.first; at < code.end; ++at) {
      if (!OpensABody(outline_, at)) continue;
      size_t close = at - 1;
      while (close > code.first && !tokens_[close].Is(") ] ( , =")) --close;
      const size_t open = tokens_[close].partner;
      if (tokens_[close].Is(")") && open != kNone)
        AddParameters(tokens_.Inside(open), at);
      else if (tokens_[at - 1].Is("=> ->"))
        AddParameters({at - 2, at - 1}, at);
      const size_t type = tokens_[open - 1].in_type ? tokens_[open - 1].partner - 1 : open - 1;
      const bool is_class = tokens_[at - 1].Is(")") && tokens_[type - 1].Is("new");
      ParseBlock(tokens_.Inside(at), owner, {.runs = !is_class});
      at = tokens_.Skip(at) - 1;
    }
  }

  Outline& outline_;
  const Tokens& tokens_;
  const Grammar& grammar_;
  int depth_ = 0;
};

}  // namespace

void OutlineBraces(Outline& outline) { BraceParser(outline).Run(); }

}  // namespace sharklab::syntax
