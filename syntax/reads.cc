#include "syntax/reads.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "syntax/tokens.h"

namespace sharklab::syntax {
namespace {

// The words of all languages are tried on each, since none has another use for them.
constexpr std::string_view kLoopWords = "for while rep REP Rep FOR For forn F0R rep1 REP1 repi";
constexpr std::string_view kReadingCalls =
    "input raw_input readline readLine read nextInt nextLong nextDouble next nextLine nextToken "
    "readInt readLong ni nl ri II MI LI LII MII getint";
constexpr std::string_view kNumberWords =
    "int float parseInt parseLong parseDouble nextInt nextLong nextDouble Number BigInt readInt "
    "readLong ni nl ri II MI LI LII MII getint read eval";
constexpr std::string_view kHelperWords = "StringTokenizer BufferedReader Scanner lambda iter";

class ReadFinder {
 public:
  ReadFinder(std::string_view source, const Grammar& grammar)
      : grammar_(grammar), tokens_(source, grammar) {
    for (size_t at = 0; at < tokens_.size(); ++at) {
      NoteFunctionAt(at);
      NoteShorthandAt(at);
    }
  }

  std::vector<Read> Run() {
    Walk(functions_.contains("main") && !grammar_.blocks_by_indent && !grammar_.top_level_runs
             ? functions_.at("main")
             : tokens_.All());
    return std::move(reads_);
  }

 private:
  size_t ColumnOf(size_t at) const {
    const size_t begin = tokens_[at].begin;
    return begin - (tokens_.source().rfind('\n', begin) + 1);
  }

  bool StartsALine(size_t at) const { return at == 0 || tokens_[at - 1].line < tokens_[at].line; }

  size_t EndOfStatement(size_t at) const {
    const bool ends_with_line = grammar_.blocks_by_indent || grammar_.line_ends_statement;
    do {
      at = tokens_.Skip(at);
    } while (at < tokens_.size() && !tokens_[at].Is("; }") && !(ends_with_line && StartsALine(at)));
    return at;
  }

  // The head and the body of the loop or the function that starts with that word.
  std::pair<Span, Span> PartsOf(size_t at) const {
    if (grammar_.blocks_by_indent) {
      const size_t colon = tokens_.Find({at, tokens_.size()}, ":");
      size_t end = colon;
      while (end < tokens_.size() && !(StartsALine(end) && ColumnOf(end) <= ColumnOf(at)))
        end = tokens_.Skip(end);
      return {{at + 1, colon}, {colon + 1, end}};
    }
    const size_t body = tokens_.Skip(at + 1);
    size_t last = body;
    while (tokens_[last].Is(kLoopWords) || tokens_[last].Is("if")) last = tokens_.Skip(last + 1);
    const size_t end = tokens_[last].Is("{") ? tokens_.Skip(last) : EndOfStatement(last);
    return {tokens_.Inside(at + 1), {body, end}};
  }

  void NoteFunctionAt(size_t at) {
    const Token& name = tokens_[at];
    if (name.kind != Token::kName || !tokens_[at + 1].Is("(") || name.Is(kLoopWords) ||
        name.in_directive)
      return;
    if (tokens_[at - 1].Is("def")) {
      functions_[name.text] = PartsOf(at - 1).second;
      definitions_[at - 1] = functions_[name.text].end;
      return;
    }
    size_t brace = tokens_.Skip(at + 1);
    if (tokens_[brace].Is("throws")) brace = tokens_.Find({brace, tokens_.size()}, "{");
    if (!tokens_[brace].Is("{")) return;
    functions_[name.text] = tokens_.Inside(brace);
    definitions_[at] = tokens_.Skip(brace);
  }

  // Such as `ints = lambda: map(int, input().split())`, or a def that only returns that.
  void NoteShorthandAt(size_t at) {
    const size_t colon = tokens_[at + 2].Is("lambda") ? at + 3 : tokens_.Skip(at + 1);
    const bool is_one = tokens_[at + 2].Is("lambda") ||
                        (tokens_[at - 1].Is("def") && tokens_[colon + 1].Is("return"));
    if (!is_one || !tokens_[colon].Is(":")) return;
    const Span body{colon + 1, EndOfStatement(colon + 1)};
    // One that is made of others could take long to look through.
    for (size_t inside = body.first; inside < body.end; ++inside) {
      if (shorthands_.contains(tokens_[inside].text) && !tokens_[inside].Is(kReadingCalls)) return;
    }
    if (CallsAReader(body) && !tokens_[at].Is("input")) shorthands_[tokens_[at].text] = body;
  }

  bool Mentions(Span span, std::string_view words) const {
    for (size_t at = span.first; at < span.end; ++at) {
      if (tokens_[at].Is(words)) return true;
      const auto shorthand = shorthands_.find(tokens_[at].text);
      if (shorthand != shorthands_.end() && shorthand->second.end <= at &&
          Mentions(shorthand->second, words))
        return true;
    }
    return false;
  }

  // With those that give a container its size, as n does in `vector<int> a(n)`.
  std::set<std::string> NamesIn(Span head) const {
    std::set<std::string> names;
    const auto add = [&](Span span) {
      for (size_t at = span.first; at < span.end; ++at) {
        if (tokens_[at].kind == Token::kName) names.emplace(tokens_[at].text);
      }
    };
    add(head);
    const size_t colon = tokens_.Find(head, ":");
    for (size_t at = 0; colon < head.end && at < head.first; ++at) {
      if (tokens_[at].text != tokens_[colon + 1].text) continue;
      const size_t bracket = tokens_[at + 2].Is("resize assign") ? at + 3 : at + 1;
      if (tokens_[bracket].Is("( [")) add(tokens_.Inside(bracket));
    }
    return names;
  }

  bool IsDeclaredAsText(std::string_view name, size_t before) const {
    for (size_t at = before; at-- > 0;) {
      if (tokens_[at].text != name) continue;
      size_t first = at;
      while (first > 0 && !tokens_[first - 1].Is("; { } ) ( = >>")) --first;
      if (Mentions({first, at}, "string String char")) return true;
      if (Mentions({first, at}, "int long ll double auto")) return false;
    }
    return false;
  }

  // The name in `&a[i]` or `p[i].x`.
  void AddTarget(Span target) {
    std::string_view name;
    for (size_t at = target.first; at < target.end; at = tokens_.Skip(at)) {
      const Token& token = tokens_[at];
      const bool is_member = tokens_[at - 1].Is(". ->") && !token.Is("first second back");
      if (token.kind == Token::kName && (name.empty() || is_member)) name = token.text;
    }
    if (!name.empty())
      reads_.push_back({std::string(name), loops_, IsDeclaredAsText(name, target.first),
                        PicksABranch(name, target.end)});
  }

  bool PicksABranch(std::string_view name, size_t from) const {
    // The rest of its line is read first.
    constexpr size_t kMostTokensBetween = 60;
    for (size_t at = from; at < std::min(tokens_.size(), from + kMostTokensBetween); ++at) {
      if (tokens_[at].text != name) continue;
      const size_t start = tokens_[at - 1].Is("(") ? at - 2 : at - 1;
      const size_t end = tokens_[at + 1].Is("[") ? tokens_.Skip(at + 1) : at + 1;
      const bool is_compared = tokens_[end].Is("== ===") && tokens_[end + 1].kind != Token::kName;
      if (tokens_[start].Is("switch") || (tokens_[start].Is("if") && is_compared)) return true;
    }
    return false;
  }

  // Each returns where it ends.

  size_t ReadStream(size_t at) {
    while (tokens_[at].Is(">>")) {
      const size_t end = tokens_.Find({at + 1, tokens_.size()}, ">> ; , ) && ||");
      if (!tokens_[at + 1].Is("ws")) AddTarget({at + 1, end});
      at = end;
    }
    return at;
  }

  size_t ReadArguments(size_t bracket) {
    const std::vector<Span> arguments = tokens_.Split(tokens_.Inside(bracket), ",");
    for (size_t index = 1; index < arguments.size(); ++index) AddTarget(arguments[index]);
    return tokens_.Skip(bracket);
  }

  size_t ReadAssignment(size_t equals, Span value) {
    size_t first = equals;
    while (first > 0 && !StartsALine(first) && !tokens_[first - 1].Is("; { } : (")) --first;
    std::vector<Span> targets = tokens_.Split({first, equals}, ",");
    // In `int n = next(), m = next()` the comma starts another declaration.
    if (!grammar_.blocks_by_indent && !targets.empty()) {
      size_t name = equals - 1;
      while (tokens_[name].Is("]") && tokens_[name].partner != kNone)
        name = tokens_[name].partner - 1;
      targets = {{name, name + 1}};
    }
    AddValues(targets, value);
    return value.end;
  }

  void AddValues(const std::vector<Span>& targets, Span value) {
    const size_t outer_loops = loops_.size();
    for (size_t at = value.end; at-- > value.first;) {
      if (tokens_[at].Is("for") && tokens_[at + 3].Is("range"))
        loops_.push_back({at, NamesIn(tokens_.Inside(at + 4))});
    }
    const bool is_a_list = targets.size() == 1 && Mentions(value, "split LI LII");
    for (const Span target : targets) {
      const size_t count = reads_.size();
      AddTarget(target);
      if (reads_.size() == count) continue;
      reads_.back().is_text = !Mentions(value, kNumberWords);
      if (is_a_list || tokens_[target.first].Is("*")) reads_.back().loops.push_back({target.first});
    }
    loops_.resize(outer_loops);
  }

  bool CallsAReader(Span value) const {
    for (size_t at = value.first; at < value.end; ++at) {
      if ((tokens_[at].Is(kReadingCalls) || shorthands_.contains(tokens_[at].text)) &&
          tokens_[at + 1].Is("("))
        return !Mentions(value, kHelperWords);
    }
    return false;
  }

  size_t WalkLoop(size_t at) {
    const auto [head, body] = PartsOf(at);
    loops_.push_back({at, NamesIn(head)});
    if (grammar_.blocks_by_indent && CallsAReader(head)) {
      reads_.push_back({"t", {loops_.begin(), loops_.end() - 1}});
      loops_.back().names.insert("t");
    }
    Walk(head);
    Walk(body);
    loops_.pop_back();
    return body.end;
  }

  size_t Step(size_t at, size_t end) {
    const Token& token = tokens_[at];
    const bool is_called = tokens_[at + 1].Is("(");
    if (token.in_directive) return at + 1;
    if (definitions_.contains(at)) return definitions_.at(at);
    if (token.Is(kLoopWords) && (grammar_.blocks_by_indent ? StartsALine(at) : is_called))
      return WalkLoop(at);
    if (token.Is("cin fin")) return ReadStream(at + 1);
    if (token.Is("scanf getline") && is_called) return ReadArguments(at + 1);
    if (token.Is("=")) {
      Span value{at + 1, std::min(end, EndOfStatement(at))};
      if (!grammar_.blocks_by_indent) value.end = tokens_.Find(value, ",");
      if (CallsAReader(value)) return ReadAssignment(at, value);
    }
    if (token.Is("append add push") && is_called && at >= 2 &&
        CallsAReader(tokens_.Inside(at + 1))) {
      AddValues({{at - 2, at - 1}}, tokens_.Inside(at + 1));
      return tokens_.Skip(at + 1);
    }
    // A function is followed once, which also ends any recursion.
    if (is_called && functions_.contains(token.text)) Walk(functions_.extract(token.text).mapped());
    return at + 1;
  }

  void Walk(Span span) {
    constexpr size_t kDeepest = 100;
    if (++depth_ <= kDeepest) {
      for (size_t at = span.first; at < span.end;) at = std::max(at + 1, Step(at, span.end));
    }
    --depth_;
  }

  const Grammar& grammar_;
  const Tokens tokens_;
  std::map<std::string_view, Span> functions_;   // their bodies, by name
  std::map<std::string_view, Span> shorthands_;  // likewise, of those that read one line
  std::map<size_t, size_t> definitions_;         // where each starts and ends
  std::vector<ReadLoop> loops_;
  std::vector<Read> reads_;
  size_t depth_ = 0;
};

// A template's `while (t--)` may stand round everything, though t is never read.
void DropIdleLoop(std::vector<Read>& reads) {
  const auto is_in_it = [&](const Read& read) {
    return !read.loops.empty() && read.loops[0] == reads[0].loops[0];
  };
  if (reads.empty() || !std::ranges::all_of(reads, is_in_it)) return;
  const auto counts_tests = [](const std::string& name) {
    return Contains(" t tc tt test tests ", " " + Lowered(name) + " ");
  };
  const std::set<std::string>& head = reads[0].loops[0].names;
  if (head.contains(reads[0].name) || std::ranges::none_of(head, counts_tests)) return;
  for (Read& read : reads) read.loops.erase(read.loops.begin());
}

}  // namespace

std::vector<Read> ReadsOf(std::string_view source, const Grammar& grammar) {
  std::vector<Read> reads = ReadFinder(source, grammar).Run();
  DropIdleLoop(reads);
  return reads;
}

}  // namespace sharklab::syntax
