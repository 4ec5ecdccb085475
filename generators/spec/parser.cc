#include "generators/spec/parser.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/names.h"
#include "base/text.h"
#include "generators/spec/call_parser.h"
#include "generators/spec/item_parser.h"

namespace sharklab::spec {
namespace {

class Parser {
 public:
  explicit Parser(std::string_view text) : lines_(LinesOfSpec(text)) {}

  Spec Run() {
    if (lines_.empty())
      throw SyntaxError{
          1, 1, "the spec is empty; write one line for each line of input, such as 'n: 1..100'"};
    std::optional<Line> call;
    if (lines_.size() > 1 && IsACall(lines_.back())) {
      call = lines_.back();
      lines_.pop_back();
      spec_.call.emplace();
    }
    spec_.statements = ParseBlock(lines_[0].indent());
    if (next_ < lines_.size()) BadIndent();
    if (call) spec_.call = ParseCall(*call, spec_);
    return std::move(spec_);
  }

 private:
  static bool IsACall(const Line& line) { return line.Sees("call") && line.Sees("(", 1); }

  static bool IsLabelled(const Line& line) {
    const bool is_a_shape =
        (line.Sees("tree", 2) || line.Sees("graph", 2) || line.Sees("binary_tree", 2)) &&
        line.Sees("(", 3);
    return line.Peek().kind == Token::kWord && line.Sees(":", 1) &&
           (is_a_shape || (line.Sees("repeat", 2) && EndsInAColon(line)));
  }

  [[noreturn]] void BadIndent() const {
    const Line& line = lines_[next_];
    line.Fail(line.Peek().column,
              "this line is indented like no block above it; only the lines under one that ends in "
              "':' are indented further, all alike");
  }

  bool GoesOn(int indent) const {
    if (next_ < lines_.size() && lines_[next_].indent() > indent) BadIndent();
    return next_ < lines_.size() && lines_[next_].indent() == indent;
  }

  Block ParseBlock(int indent) {
    Block block;
    while (GoesOn(indent)) block.push_back(ParseStatement());
    return block;
  }

  // A keyword is still free to be a name.
  static bool TakeKeyword(Line& line, std::string_view word) {
    return !line.Sees(":", 1) && !line.Sees("[", 1) && line.Take(word);
  }

  Statement ParseStatement() {
    Line& line = lines_[next_++];
    const Token first = line.Peek();
    Statement statement{.line = line.number(), .column = first.column};
    const size_t variables = spec_.variables.size();
    if (IsACall(line))
      line.Fail(first.column,
                "call(...) is the last line of a spec, after those that name its arguments");
    if (IsLabelled(line)) {
      statement.label = line.Next().text;
      line.Next();
    }
    if (line.Sees("binary_tree") && line.Sees("(", 1)) {
      ParseBinaryTree(line, statement);
    } else if (TakeKeyword(line, "repeat")) {
      ParseRepeat(line, statement);
    } else if (line.Sees("one") && line.Sees("of", 1)) {
      ParseOneOf(line, statement);
    } else if (line.Sees("if") && EndsInAColon(line)) {
      ParseIf(line, statement);
    } else if (TakeKeyword(line, "require")) {
      statement.kind = Statement::kRequire;
      ParseCondition(line, statement);
      if (!line.AtEnd())
        line.Unexpected("the end of the line", "join conditions with 'and' or 'or'");
    } else if (TakeKeyword(line, "let")) {
      ParseLet(line, statement);
    } else if ((line.Sees("tree") || line.Sees("graph")) && line.Sees("(", 1)) {
      ParseEdges(line, statement);
    } else if (line.Sees("blank") && line.Peek(1).kind == Token::kEnd && !scope_.Knows("blank")) {
      line.Next();
    } else {
      RefuseMisspeltKeyword(line);
      ParseItems(line, scope_, statement);
    }
    statement.source = line.SourceFrom(first);
    for (const Block& block : statement.blocks) {
      for (const Statement& inner : block) statement.chooses |= inner.chooses;
    }
    for (size_t index = variables; index < spec_.variables.size(); ++index)
      statement.inner_variables.push_back(index);
    return statement;
  }

  static bool EndsInAColon(const Line& line) {
    size_t last = 0;
    while (line.Peek(last + 1).kind != Token::kEnd) ++last;
    return line.Sees(":", last);
  }

  void RefuseMisspeltKeyword(const Line& line) const {
    const Token& word = line.Peek();
    if (word.kind != Token::kWord || scope_.Knows(word.text) || word.text == "chars") return;
    if (word.text == "else")
      line.Fail(word.column, "this else follows no if; indent it as far as its if");
    if (word.text == "if" && !line.Sees("(", 1))
      line.Fail(word.column, "an if ends in a colon, as in 'if op == 1:'");
    if (word.text == "for" || word.text == "while")
      line.Fail(word.column, "a loop is written 'repeat n:'");
    if (EndsInAColon(line) ? !line.Sees(":", 1) && !line.Sees("[", 1)
                           : line.Peek(1).kind == Token::kWord && !line.Sees("in", 1)) {
      line.Fail(
          word.column,
          UnknownName("keyword", word.text, {"repeat", "require", "one of", "if", "let"}).what());
    }
  }

  // Takes the colon, and returns the indent of the lines under it.
  int BeginBody(Line& line, std::string_view example) {
    line.Expect(":", fmt::format("write '{}:'", example));
    if (!line.AtEnd())
      line.Unexpected("the end of the line", "the block goes on the next lines, indented");
    if (next_ == lines_.size() || lines_[next_].indent() <= line.indent())
      line.Fail(line.Peek().column, "this block is empty; indent the lines that belong to it");
    if (scope_.depth() == kMostNesting)
      line.Fail(line.Peek().column, fmt::format("blocks are nested at most {} deep", kMostNesting));
    return lines_[next_].indent();
  }

  void ParseBody(Line& line, std::string_view example, Statement& statement) {
    const int indent = BeginBody(line, example);
    scope_.Open(statement.kind == Statement::kRepeat);
    statement.blocks.push_back(ParseBlock(indent));
    scope_.Close();
  }

  void ParseRepeat(Line& line, Statement& statement) {
    statement.kind = Statement::kRepeat;
    statement.count = ParseLength(line, scope_);
    statement.needs = statement.count.range.low.needs | statement.count.range.high.needs;
    line.Take("times");
    const size_t variables = spec_.variables.size();
    ParseBody(line, "repeat n", statement);
    // How many values they have depends on the count.
    for (Variable& variable : std::span(spec_.variables).subspan(variables))
      variable.needs |= statement.needs;
  }

  void ParseBinaryTree(Line& line, Statement& statement) {
    constexpr const char* kMend =
        "write 'root: binary_tree(n), value: 1..9', and pass root to call";
    if (!spec_.call) line.Fail(statement.column, kMend);
    statement.kind = Statement::kRepeat;
    statement.is_a_binary_tree = true;
    line.Next();
    line.Next();
    statement.count = ParseLength(line, scope_);
    statement.needs = statement.count.range.low.needs;
    line.Expect(")", kMend);
    line.Expect(",", kMend);
    Statement node{.line = line.number(), .column = statement.column, .source = "binary_tree"};
    Line place(line.number(), "0..i");
    scope_.Open(true);
    ParseItems(place, scope_, node);
    ParseItems(line, scope_, node);
    scope_.Close();
    if (node.items.size() != 2 || !node.items[1].lengths.empty())
      line.Fail(statement.column, kMend);
    statement.blocks.push_back({std::move(node)});
  }

  void ParseOneOf(Line& line, Statement& statement) {
    statement.kind = Statement::kOneOf;
    scope_.spec().open_ended = true;
    statement.site = scope_.NewSite();
    line.Next();
    line.Next();
    for (const int indent = BeginBody(line, "one of"); GoesOn(indent);) {
      // A condition or a let belongs to the line before it.
      const auto belongs = [&] {
        return lines_[next_].Sees("require") || lines_[next_].Sees("let");
      };
      if (belongs())
        lines_[next_].Fail(lines_[next_].Peek().column,
                           "this belongs after one of the lines to choose from; move it down");
      scope_.Open(false);
      Block block = {ParseStatement()};
      while (GoesOn(indent) && belongs()) block.push_back(ParseStatement());
      scope_.Close();
      statement.blocks.push_back(std::move(block));
    }
  }

  void ParseIf(Line& line, Statement& statement) {
    statement.kind = Statement::kIf;
    line.Next();
    ParseCondition(line, statement);
    ParseBody(line, "if x == 1", statement);
    if (!GoesOn(line.indent()) || !lines_[next_].Take("else")) return;
    ParseBody(lines_[next_++], "else", statement);
  }

  void ParseCondition(Line& line, Statement& statement) {
    statement.expression = ExpressionParser(line, scope_).Condition();
    statement.needs = statement.expression.needs;
    if (statement.expression.rank > 0)
      line.Fail(statement.expression.column,
                "a list is not a condition; compare something, as in 'sum(a) <= 100'");
  }

  void ParseLet(Line& line, Statement& statement) {
    statement.kind = Statement::kLet;
    if (line.Peek().kind != Token::kWord) line.Unexpected("a name", "write 'let cells = n * m'");
    const Token name = line.Next();
    line.Expect("=", "write 'let cells = n * m'");
    ParseCondition(line, statement);
    if (!line.AtEnd()) line.Unexpected("the end of the line", "a let gives one name one value");
    const Expression& value = statement.expression;
    const std::optional<size_t> counter = scope_.Counter(name.text);
    statement.variable =
        counter
            ? *counter
            : scope_.Declare(line, name,
                             {.places = value.places, .is_text = value.is_text, .is_let = true});
    Variable& variable = spec_.variables[statement.variable];
    if (variable.places != value.places)
      line.Fail(value.column, "a new value must have as many decimal places as the first");
    variable.kept = variable.kept || counter.has_value();
    variable.needs |= value.needs;
  }

  void ParseEdges(Line& line, Statement& statement) {
    statement.kind = Statement::kEdges;
    Edges& edges = statement.edges;
    GraphKind& kind = edges.kind;
    kind.tree = line.Next().text == "tree";
    const char* const mend = kind.tree ? "write tree(n), for n vertices"
                                       : "write graph(n, m), for n vertices and m edges";
    line.Next();
    ExpressionParser expressions(line, scope_);
    edges.vertices = expressions.WholeNumber();
    if (!kind.tree) line.Expect(",", mend);
    edges.count = kind.tree ? expressions.Combine(Expression::kSubtract,
                                                  {edges.vertices, {.number = 1}}, statement.column)
                            : expressions.WholeNumber();
    line.Expect(")", mend);
    statement.needs = edges.vertices.needs | edges.count.needs;
    edges.site = scope_.NewSite();
    scope_.NewSite();
    while (ParseEdgeOption(line, edges)) {
    }
    if (kind.tree && kind.directed && kind.sorted)
      line.Fail(statement.column, "a tree cannot be both directed and sorted; keep one");
    if (line.AtEnd()) return;
    line.Expect(",", "more columns follow a comma, as in 'tree(n), w: 1..9'");
    scope_.Open(true);
    ParseItems(line, scope_, statement);
    scope_.Close();
  }

  static bool ParseEdgeOption(Line& line, Edges& edges) {
    GraphKind& kind = edges.kind;
    const size_t at = line.Sees(",") ? 1 : 0;
    if (line.Peek(at).kind != Token::kWord || line.Sees(":", at + 1) || line.Sees("[", at + 1))
      return false;
    const std::array<std::pair<std::string, bool*>, 6> options = {{{"simple", &kind.simple},
                                                                   {"connected", &kind.connected},
                                                                   {"directed", &kind.directed},
                                                                   {"acyclic", &kind.acyclic},
                                                                   {"sorted", &kind.sorted},
                                                                   {"from", nullptr}}};
    std::vector<std::string> known;
    for (const auto& option : options) {
      known.push_back(option.first);
      if (!line.Sees(option.first, at)) continue;
      line.Take(",");
      line.Next();
      if (option.second != nullptr) return *option.second = true;
      if (!line.Sees("0") && !line.Sees("1"))
        line.Unexpected("0 or 1", "'from 0' numbers the vertices from 0");
      edges.first_vertex = static_cast<int64_t>(line.Next().number);
      return true;
    }
    if (at == 0)
      line.Fail(line.Peek().column, UnknownName("option", line.Peek().text, known).what());
    return false;
  }

  std::vector<Line> lines_;
  size_t next_ = 0;
  Spec spec_;
  Scope scope_{spec_};
};

}  // namespace

Spec Parse(std::string_view text) { return Parser(text).Run(); }

}  // namespace sharklab::spec
