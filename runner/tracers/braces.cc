#include "runner/tracers/braces.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "syntax/changes.h"
#include "syntax/declarations.h"
#include "syntax/expressions.h"

namespace sharklab {
namespace {

using syntax::Outline;
using syntax::Span;
using syntax::Statement;
using syntax::Variable;

// How a language's runtime is called.
struct TraceCalls {
  const syntax::Grammar& grammar;
  std::string_view before;  // the program
  std::string_view step;    // takes a place's number, a kind and a line; says whether to go on
  // By the number of a variable's dimensions. Each takes its identity and name as text, and then
  // it.
  std::array<std::string_view, 3> see;
  std::string_view see_deeper;
};

class TraceWriter {
 public:
  TraceWriter(std::string_view source, const TraceCalls& calls)
      : calls_(calls), outline_(source, calls.grammar), tokens_(outline_.tokens) {
    OutlineBraces(outline_);
  }

  std::string Run() {
    if (!outline_.blocks.empty()) WriteBlock(outline_.blocks[0]);
    return std::string(calls_.before) + Applied(tokens_.source(), changes_);
  }

 private:
  using Variables = std::vector<const Variable*>;

  void PutBefore(size_t at, std::string text) {
    // A label stays with its loop.
    const bool is_labelled = tokens_[at - 1].Is(":") &&
                             tokens_[at - 2].kind == syntax::Token::kName &&
                             !tokens_[at - 3].Is("case . :: ,");
    const size_t byte = tokens_[is_labelled ? at - 2 : at].begin;
    changes_.push_back({byte, byte, std::move(text)});
  }

  void PutAfter(Span span, std::string text) {
    const size_t byte = tokens_[span.end - 1].end();
    changes_.push_back({byte, byte, std::move(text)});
  }

  std::string Step(char kind, size_t at, const Variables& variables) {
    std::string sightings;
    for (const Variable* const variable : variables) {
      const auto dimensions = static_cast<size_t>(variable->type.dimensions);
      const std::string_view see =
          dimensions < calls_.see.size() ? calls_.see[dimensions] : calls_.see_deeper;
      if (!see.empty())
        sightings += fmt::format("{0}(\"{1} {2}\", {2}); ", see, variable->at, variable->name);
    }
    return fmt::format("if ({}({}, '{}', {})) {{ {}}} ", calls_.step, places_++, kind,
                       tokens_[at].line, sightings);
  }

  // What follows is another function's, with names of its own.
  bool StartsAFunction(size_t at) const {
    const bool captures =
        tokens_[at].Is("[") && !tokens_.EndsAValue(at - 1) && tokens_[tokens_.Skip(at)].Is("(");
    return captures || tokens_[at].Is("=> function") ||
           (tokens_[at].Is("->") && Precedence(tokens_, at) == 0) || OpensABody(outline_, at);
  }

  // Not so for `int x;` and `int a[9];`.
  bool StartsWithAValue(const Variable& variable) const {
    const bool takes_a_part =
        tokens_.Find({variable.declared_type.end, variable.at}, "[ {") < variable.at;
    const Span declarator = ValueFrom(tokens_, variable.at, tokens_.All());
    const bool is_bare = tokens_[declarator.end].Is(", ;") && !tokens_[declarator.end - 1].Is(")");
    return variable.declared_type.empty() || takes_a_part || !is_bare;
  }

  // Those that the code declares with a value or may change, and that can be seen at `then`.
  Variables ChangedBy(Span code, size_t then) const {
    Variables changed;
    const auto add = [&](const Variable* variable) {
      const bool is_new = std::ranges::count(changed, variable) == 0;
      if (variable != nullptr && is_new && outline_.VariableAt(variable->name, then) == variable)
        changed.push_back(variable);
    };
    const bool is_a_call =
        tokens_.Find(code, syntax::kAssignments) == code.end && !Mentions(tokens_, code, "cout");
    for (size_t at = code.first; at < code.end && !StartsAFunction(at); ++at) {
      const Variable* const variable = outline_.VariableNamedAt(at);
      if (variable == nullptr || tokens_[at + 1].Is("=> ->")) continue;
      const bool is_passed = is_a_call && tokens_[at - 1].Is("( ,") && tokens_[at + 1].Is(") ,");
      if (outline_.IsContainer(*variable) || is_passed || IsWritten(tokens_, {at, at + 1}, code))
        add(variable);
    }
    for (const Variable& variable : outline_.variables) {
      if (code.Holds({variable.at, variable.at + 1}) && StartsWithAValue(variable)) add(&variable);
    }
    return changed;
  }

  // What is said as one of the statement's blocks starts.
  std::string Opening(const Statement& owner, const syntax::Block& body) {
    if (!body.runs || body.statements.empty() || owner.kind == Statement::kOther) return "";
    const size_t first = outline_.statements[body.statements[0]].span.first;
    // Nothing may come before a call of another constructor.
    if (tokens_[first].Is("this super") && tokens_[first + 1].Is("(")) return "";
    if (owner.kind == Statement::kLoop)
      return Step('R', owner.head.first, ChangedBy(owner.head, first));
    if (owner.kind == Statement::kBranch) return "";
    Variables parameters;
    for (const Variable& variable : outline_.variables) {
      const bool is_parameter =
          owner.head.Holds({variable.at, variable.at + 1}) && variable.scope.end <= owner.span.end;
      if (is_parameter && outline_.VariableAt(variable.name, first) == &variable)
        parameters.push_back(&variable);
    }
    return Step('C', owner.head.first, parameters);
  }

  void WriteStatement(const Statement& statement, bool runs) {
    if (outline_.IsPlumbing(statement) || Mentions(tokens_, statement.head, "constexpr consteval"))
      return;
    if (statement.kind == Statement::kLoop)
      PutBefore(statement.span.first, Step('L', statement.span.first, {}));
    if (statement.kind == Statement::kJump)
      PutBefore(statement.span.first, Step('S', statement.span.first, {}));
    for (const size_t index : statement.bodies) {
      const syntax::Block& body = outline_.blocks[index];
      WriteBlock(body, Opening(statement, body));
    }
    if (runs &&
        (statement.kind == Statement::kPlain || statement.kind == Statement::kDeclaration)) {
      const Variables changed = ChangedBy(statement.head, statement.head.end);
      PutAfter(statement.span, (tokens_[statement.span.end - 1].Is(";") ? " " : "; ") +
                                   Step('S', statement.span.first, changed));
    }
  }

  void WriteBlock(const syntax::Block& block, const std::string& opening = "") {
    for (const size_t index : block.statements) {
      const Statement& statement = outline_.statements[index];
      // So that there is room for more than the one statement.
      const bool needs_braces = !block.takes_more || (tokens_[statement.span.first - 1].Is("->") &&
                                                      !tokens_[statement.span.first].Is("{"));
      if (needs_braces) PutBefore(statement.span.first, "{ ");
      if (index == block.statements[0] && !opening.empty())
        PutBefore(statement.span.first, opening);
      WriteStatement(statement, block.runs);
      if (needs_braces) PutAfter(statement.span, " }");
    }
  }

  const TraceCalls& calls_;
  Outline outline_;
  const syntax::Tokens& tokens_;
  std::vector<syntax::Change> changes_;
  int places_ = 0;
};

std::string TracedNative(std::string_view source, const syntax::Grammar& grammar) {
  return TraceWriter(source, {.grammar = grammar,
                              .before = "#include \"sharklab_tracer.h\"\n#line 1\n",
                              .step = "sharklab_step",
                              .see = {"sharklab_see", "sharklab_see_list", "sharklab_see_grid"}})
      .Run();
}

}  // namespace

std::string TracedC(std::string_view source) { return TracedNative(source, syntax::kCGrammar); }

std::string TracedCpp(std::string_view source) { return TracedNative(source, syntax::kCppGrammar); }

std::string TracedJava(std::string_view source) {
  constexpr std::string_view kSee = "sharklab.Tracer.see";
  return TraceWriter(source, {.grammar = syntax::kJavaGrammar,
                              .step = "sharklab.Tracer.step",
                              .see = {kSee, kSee, kSee},
                              .see_deeper = kSee})
      .Run();
}

std::string TracedJavaScript(std::string_view source) {
  return TraceWriter(source, {.grammar = syntax::kJavaScriptGrammar,
                              .step = "$sharklab.step",
                              .see = {"$sharklab.see"}})
      .Run();
}

}  // namespace sharklab
