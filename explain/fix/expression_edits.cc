// Edits to operators, well-known words, and the order of things.
#include <array>

#include <fmt/core.h>

#include "base/text.h"
#include "explain/fix/edits.h"

namespace sharklab::fix {
namespace {

struct Family {
  std::string_view members;  // any may have been meant for another
  int cost;
};

constexpr auto kOperators = std::to_array<Family>(
    {{"< <=", 1},          {"> >=", 1},    {"< >", 1},        {"<= >=", 1},
     {"== !=", 1},         {"=== !==", 1}, {"&& ||", 1},      {"and or", 1},
     {"+ -", 1},           {"+= -=", 1},   {"= +=", 2},       {"< <= > >= == !=", 2},
     {"=== < <= > >=", 2}, {"* /", 2},     {"/ %", 2},        {"+ *", 2},
     {"<< >>", 2},         {"& | ^", 2},   {"|= &= ^= =", 3}, {"+= -= *= /= %= =", 3},
     {"+ - * / %", 3},     {"== =", 3}});
constexpr auto kPythonOperators =
    std::to_array<Family>({{"/ //", 1}, {"// % *", 2}, {"* **", 2}, {"/= //= %=", 2}, {"** ^", 2}});
constexpr auto kWords = std::to_array<Family>({{"min max", 1},
                                               {"break continue", 1},
                                               {"true false", 1},
                                               {"True False", 1},
                                               {"++ --", 1},
                                               {"first second", 1},
                                               {"floor ceil round trunc", 1},
                                               {"lower_bound upper_bound", 1},
                                               {"bisect_left bisect_right", 1},
                                               {"front back", 1},
                                               {"push_back push_front", 1},
                                               {"pop_back pop_front", 1},
                                               {"append appendleft", 1},
                                               {"any all", 1},
                                               {"min_element max_element", 1},
                                               {"pollFirst pollLast", 1},
                                               {"peekFirst peekLast", 1},
                                               {"addFirst addLast", 1},
                                               {"offerFirst offerLast", 1},
                                               {"INT_MAX INT_MIN", 1},
                                               {"MAX_VALUE MIN_VALUE", 1},
                                               {"some every", 1},
                                               {"begin rbegin", 3},
                                               {"nextInt nextLong", 3},
                                               {"sum max min len", 3}});
constexpr auto kUntypedWords = std::to_array<Family>(
    {{"pop popleft", 1}, {"pop shift", 1}, {"push unshift", 1}, {"append extend", 2}});

class ExpressionEdits {
 public:
  ExpressionEdits(const Outline& outline, size_t site, std::vector<Edit>& edits)
      : outline_(outline),
        tokens_(outline.tokens),
        site_(site),
        span_(outline.sites[site].span),
        edits_(edits) {}

  void Add() {
    const bool streams = tokens_.Find(span_, "cin cout cerr") < span_.end;
    for (size_t at = span_.first; at < span_.end; ++at) {
      const Token& token = tokens_[at];
      if (token.in_type || (streams && token.Is("<< >>"))) continue;
      Exchange(at, kWords);
      if (!outline_.grammar.typed) Exchange(at, kUntypedWords);
      if (Precedence(tokens_, at) >= 0 && !token.Is("not")) Binary(at);
      if (token.Is("! not ~") || (token.Is("-") && Precedence(tokens_, at) < 0))
        Replace({at, at + 2}, tokens_[at + 1].text, token.Is("-") ? 1 : 2);
      if (token.Is("break continue")) Replace({at, at + 1}, "return", 3);
      if (token.Is("return") && (at + 1 == span_.end || tokens_[at + 1].Is(";"))) {
        for (const char* jump : {"break", "continue"}) Replace({at, at + 1}, jump, 3);
      }
      if (token.Is("abs") && tokens_[at + 1].Is("(") && !tokens_[at - 1].Is("."))
        Replace({at, at + 2}, "(", 3);
      if (token.Is("in") && outline_.grammar.indented && !tokens_[at - 1].Is("not") &&
          outline_.sites[site_].cast == "!!")
        Replace({at, at + 1}, "not in", 2);
      if (token.opens()) SwapNeighbours(tokens_.Inside(at));
      if (token.Is("[") && tokens_[tokens_.Skip(at)].Is("[") && tokens_.EndsAValue(at - 1))
        Swap(tokens_.Inside(at), tokens_.Inside(tokens_.Skip(at)), 2);
    }
    for (const Span side :
         outline_.grammar.indented ? tokens_.Split(span_, "= return in") : std::vector<Span>())
      SwapNeighbours(side);
    if (outline_.sites[site_].cast != "!!") return;
    const bool simple = ValueFrom(tokens_, span_.first, span_).end == span_.end;
    Replace(span_,
            fmt::format(fmt::runtime(simple ? "{}{}" : "{}({})"),
                        outline_.grammar.indented ? "not " : "!", tokens_.TextOf(span_)),
            simple ? 2 : 4);
  }

 private:
  void Replace(Span span, std::string_view text, int cost, Edit::Purpose purpose = Edit::kAny) {
    if (span_.Holds(span) && !span.empty())
      edits_.push_back(Replacement(outline_, site_, span, text, cost, purpose));
  }

  void Exchange(size_t at, std::span<const Family> families) {
    for (const Family& family : families) {
      for (const std::string_view other : tokens_[at].Is(family.members)
                                              ? Words(family.members)
                                              : std::vector<std::string_view>()) {
        const bool foreign = (other.size() == 3 && other[1] == '=' &&
                              (outline_.grammar.typed || outline_.grammar.indented)) ||
                             (other == "=" && tokens_[at].Is("=="));
        if (!foreign &&
            (!outline_.grammar.typed || !Contains(" sum len ", fmt::format(" {} ", other))))
          Replace({at, at + 1}, other, family.cost);
      }
    }
  }

  // The operand on one side of the operator there.
  Span Operand(size_t at, bool right) const {
    const int level = Precedence(tokens_, at);
    const auto binds = [&](size_t other, int least) {
      return Precedence(tokens_, other) < 0 || Precedence(tokens_, other) >= least ||
             (right && tokens_[other].Is("not") && level <= 2);
    };
    Span span{at + 1, at + 1};
    while (right && span.end < span_.end && !tokens_[span.end].closes() &&
           binds(span.end, level + 1))
      span.end = tokens_.Skip(span.end);
    if (right) return span;
    for (span = {at, at}; span.first > span_.first && !tokens_[span.first - 1].opens() &&
                          binds(span.first - 1, level);) {
      span.first = std::min(span.first - 1, tokens_[span.first - 1].partner);
    }
    return span;
  }

  void Binary(size_t at) {
    const Token& sign = tokens_[at];
    // A keyword argument is no assignment.
    if (sign.Is("=") && tokens_.Find(span_, "=") != at) return;
    Exchange(at, kOperators);
    if (outline_.grammar.indented) Exchange(at, kPythonOperators);
    if (Precedence(tokens_, at) == 0) return;
    const Span left = Operand(at, false);
    const Span right = Operand(at, true);
    if (left.empty() || right.empty()) return;
    const Span whole{left.first, right.end};
    const std::string_view text = tokens_.TextOf(whole);
    if (sign.Is("+ - * / // % && || and or")) {
      Replace(whole, tokens_.TextOf(left), sign.Is("+ -") && tokens_.TextOf(right) == "1" ? 1 : 3);
      Replace(whole, tokens_.TextOf(right), 3);
    }
    if (sign.Is("- / // % && and << **")) Swap(left, right, sign.Is("-") ? 2 : 3);
    // Text or a list that grows at the wrong end.
    if (sign.Is("+") && left.first > span_.first + 1 && tokens_[left.first - 1].Is("=") &&
        tokens_.TextOf(left) == tokens_.TextOf({span_.first, left.first - 1}))
      Swap(left, right, 3);
    if (sign.Is("-")) Replace(whole, fmt::format("{}abs({})", outline_.grammar.math, text), 3);
    if (sign.Is("/") && !outline_.grammar.typed && !outline_.grammar.indented)
      Replace(whole, fmt::format("Math.floor({})", text), 2);
    if (sign.Is("* + <<") && outline_.grammar.typed)
      Replace(whole, fmt::format("{}{}", outline_.grammar.widener, text), sign.Is("+") ? 4 : 3,
              Edit::kWidens);
    AddBrackets(at, left, right);
  }

  // Brackets that were forgotten make the operator there act before a neighbour that now comes
  // first, as in (a + b) / 2, (1 << n) - 1 and a - (b + c).
  void AddBrackets(size_t at, Span left, Span right) {
    const int level = Precedence(tokens_, at);
    const bool is_logical = tokens_[at].Is("|| or");
    if (!is_logical && !tokens_[at].Is("+ - * / // % << >> & | ^")) return;
    const auto competes = [&](size_t other) {
      return Precedence(tokens_, other) >= level &&
             (!is_logical || tokens_[other].Is("|| or && and"));
    };
    std::vector<size_t> firsts = {left.first};
    std::vector<size_t> ends = {right.end};
    for (size_t other = left.first; other < right.end; other = tokens_.Skip(other)) {
      if (other < at && competes(other)) firsts.push_back(other + 1);
      if (other > at && competes(other)) ends.push_back(other);
    }
    for (const size_t first : firsts) {
      for (const size_t end : ends) {
        if (first != left.first || end != right.end)
          Replace({first, end}, fmt::format("({})", tokens_.TextOf({first, end})),
                  tokens_[end].Is("== != === !==") ? 2 : 3);
      }
    }
  }

  void Swap(Span one, Span other, int cost) {
    if (one.empty() || other.empty()) return;
    const size_t gap = tokens_[one.end - 1].end();
    Replace({one.first, other.end},
            fmt::format("{}{}{}", tokens_.TextOf(other),
                        tokens_.source().substr(gap, tokens_[other.first].begin - gap),
                        tokens_.TextOf(one)),
            cost);
  }

  void SwapNeighbours(Span list) {
    constexpr size_t kShort = 4;
    const std::vector<Span> items = tokens_.Split(list, ",");
    for (size_t one = 0; one < items.size(); ++one) {
      for (size_t other = one + 1;
           other < items.size() && (other == one + 1 || items.size() <= kShort); ++other)
        Swap(items[one], items[other], other == one + 1 ? 2 : 3);
    }
  }

  const Outline& outline_;
  const Tokens& tokens_;
  size_t site_;
  Span span_;
  std::vector<Edit>& edits_;
};

// Types and the words that open statements lie outside every site.
void AddEditsOfWords(const Outline& outline, std::vector<Edit>& edits) {
  const Tokens& tokens = outline.tokens;
  const auto change = [&](size_t at, std::string_view text) {
    return Change{tokens[at].begin, tokens[at].end(), std::string(text)};
  };
  Edit whole_line;
  Edit whole_file{.cost = 4, .purpose = Edit::kWidens};
  for (size_t at = 0; at <= tokens.size(); ++at) {
    const Token& token = tokens[at];
    const auto add = [&](std::string_view text, int cost, Edit::Purpose purpose = Edit::kAny) {
      edits.push_back({{change(at, text)}, {}, cost, token.line, {}, purpose});
    };
    if (token.line != whole_line.line && whole_line.changes.size() > 1) edits.push_back(whole_line);
    if (token.line != whole_line.line)
      whole_line = {.cost = 2, .line = token.line, .purpose = Edit::kWidens};
    if (token.Is("if") && tokens[at - 1].line < token.line) add("while", 4);
    if (token.Is("while")) add("if", 4);
    if (token.Is("elif")) add("if", 3);
    if (token.Is("if") && outline.grammar.indented && tokens[at - 1].line < token.line)
      add("elif", 3);
    if (token.Is("in of") && !outline.grammar.indented && !outline.grammar.typed)
      add(token.Is("in") ? "of" : "in", 2);
    // A copy is changed, or made on each call, where the original was meant.
    if (outline.grammar.references && tokens[at + 1].kind == Token::kName &&
        tokens[at + 2].Is(", ) :") &&
        (token.Is("auto string") || (token.Is("> >>") && token.in_type)))
      add(fmt::format("{}&", token.text), 3);
    if (token.Is("greater less") && outline.grammar.typed)
      add(token.Is("less") ? "greater" : "less", 2);
    if (token.Is("priority_queue") && tokens[at + 1].Is("<") && tokens[at + 1].partner != kNone) {
      const size_t close = tokens[at + 1].partner;
      const std::string_view type = tokens.source().substr(
          tokens[at + 1].end(), tokens[close].end() - 1 - tokens[at + 1].end());
      edits.push_back({{{tokens[close].end() - 1, tokens[close].end() - 1,
                         fmt::format(", vector<{}>, greater<>", type)}},
                       {},
                       2,
                       token.line});
    }
    if (token.Is("float") && outline.grammar.typed) add("double", 2, Edit::kWidens);
    if (!outline.grammar.typed || !token.Is("int short") || tokens[at - 1].Is("long short") ||
        tokens[at + 1].Is("main argc"))
      continue;
    const bool counts_rounds = tokens[at - 2].Is("for");
    add(outline.grammar.wide_type, counts_rounds ? 4 : 2, Edit::kWidens);
    if (counts_rounds) continue;
    for (Edit* many : {&whole_line, &whole_file})
      many->changes.push_back(change(at, outline.grammar.wide_type));
    if (whole_file.line == 0) whole_file.line = token.line;
  }
  if (whole_file.changes.size() > 1) edits.push_back(whole_file);
}

}  // namespace

void AddExpressionEdits(const Outline& outline, std::vector<Edit>& edits) {
  for (size_t site = 0; site < outline.sites.size(); ++site)
    ExpressionEdits(outline, site, edits).Add();
  AddEditsOfWords(outline, edits);
}

}  // namespace sharklab::fix
