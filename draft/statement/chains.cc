// Inequalities such as `1 <= u, v <= n`.

#include <algorithm>

#include "base/text.h"
#include "draft/statement/statement.h"

namespace sharklab::draft {
namespace {

using Term = std::vector<Formula>;  // several, as in `u, v`

struct Chain {
  std::vector<Term> terms;
  std::vector<std::string> signs;  // between them
  size_t end = 0;
  std::string order;  // the sign before the dots of `a_1 < a_2 < ... < a_n`
};

bool IsComparison(const Mark& mark) {
  return mark.kind == Mark::kSign && Contains(" <= < >= > != == ", " " + mark.text + " ");
}

bool IsShortName(const Formula& formula) {
  const Quantity* const quantity = formula.quantity();
  return quantity != nullptr && (quantity->name.size() <= 2 || !quantity->subscripts.empty() ||
                                 quantity->aspect != Quantity::kValue);
}

// A comma goes on with the term if it stands between names in the middle of a chain. After a whole
// chain, as in `1 <= u <= n, u != v`, it starts another.
std::optional<Term> TermAt(const std::vector<Mark>& marks, size_t at, const Chain& before) {
  const std::optional<Formula> first = FormulaAt(marks, at);
  if (!first) return std::nullopt;
  Term term = {*first};
  const bool opens_chain = before.signs.empty();
  const auto can_be_listed = [&](const Formula& one) {
    return opens_chain ? IsShortName(one) : one.quantity() != nullptr;
  };
  if (!can_be_listed(*first)) return term;
  for (size_t next = first->end; marks[next].Is(",");) {
    if (marks[next + 1].Is("...")) {
      next += 2;
      continue;
    }
    const std::optional<Formula> more = FormulaAt(marks, next + 1);
    if (!more || !can_be_listed(*more)) break;
    term.push_back(*more);
    next = more->end;
  }
  const Mark& after = marks[term.back().end];
  const bool is_in_the_middle =
      IsComparison(after) && after.text != "!=" &&
      (opens_chain || (before.signs.size() == 1 && before.terms[0][0].constant));
  if (!is_in_the_middle) term.resize(1);
  return term;
}

Chain ChainAt(const std::vector<Mark>& marks, size_t at) {
  constexpr size_t kMostTerms = 12;
  Chain chain;
  for (std::optional<Term> term;
       chain.terms.size() < kMostTerms && (term = TermAt(marks, at, chain));) {
    chain.end = term->back().end;
    chain.terms.push_back(std::move(*term));
    at = chain.end;
    if (IsComparison(marks[at]) && marks[at + 1].Is("...")) {
      chain.order = marks[at].text;
      at += 2;
    }
    // A lone = mostly defines a name, unless it is said of a length.
    const auto is_a_length = [](const std::optional<Formula>& one) {
      return one && one->quantity() != nullptr && one->quantity()->aspect != Quantity::kValue;
    };
    const bool equates = marks[at].Is("=") && (is_a_length(chain.terms.back()[0]) ||
                                               is_a_length(FormulaAt(marks, at + 1)));
    if (!IsComparison(marks[at]) && !equates) break;
    chain.signs.push_back(equates ? "==" : marks[at].text);
    ++at;
  }
  chain.signs.resize(std::max<size_t>(1, chain.terms.size()) - 1);
  return chain;
}

// Makes one term of a chain's a_1, a_2 and a_n. Returns it, if there were any.
std::optional<Quantity> FoldElements(Chain& chain) {
  const auto list_of = [](const Term& term) {
    const Quantity* const quantity = term[0].quantity();
    if (quantity == nullptr) return std::string();
    const size_t letters = quantity->name.find_last_not_of("0123456789") + 1;
    return letters < quantity->name.size() || !quantity->subscripts.empty()
               ? quantity->name.substr(0, letters)
               : "";
  };
  const auto first =
      std::ranges::find_if(chain.terms, [&](const Term& term) { return !list_of(term).empty(); });
  if (chain.order.empty() || first == chain.terms.end()) return std::nullopt;
  Quantity element{list_of(*first), {"i"}};
  const auto at = first - chain.terms.begin();
  while (at + 1 < std::ssize(chain.terms) && list_of(chain.terms[at + 1]) == element.name) {
    chain.terms.erase(chain.terms.begin() + at + 1);
    chain.signs.erase(chain.signs.begin() + at);
  }
  chain.terms[at][0].marks[0].quantity = element;
  return element;
}

// MathJax's formulas are copied twice over, so `1 <= n <= 10^5` becomes `1<=n<=1051<=n<=10^5`.
void DropFirstCopy(Chain& chain) {
  const size_t half = chain.signs.size() / 2;
  if (half < 2 || chain.signs.size() % 2 != 0) return;
  const Quantity* const once = chain.terms[1][0].quantity();
  const Quantity* const again = chain.terms[half + 1][0].quantity();
  if (once == nullptr || again == nullptr || once->name != again->name) return;
  chain.terms.erase(chain.terms.begin() + 1,
                    chain.terms.begin() + 1 + static_cast<ptrdiff_t>(half));
  chain.signs.resize(half);
}

void AddRelations(const Chain& chain, size_t from, size_t to, std::vector<Relation>& relations) {
  const auto signs = std::span(chain.signs).subspan(from, to - from);
  const auto has = [&](char c) {
    return std::ranges::any_of(signs, [&](const std::string& sign) { return sign[0] == c; });
  };
  if ((has('<') && has('>')) || (has('!') && signs.size() > 1)) return;
  const bool is_strict =
      std::ranges::any_of(signs, [](const std::string& sign) { return sign.size() == 1; });
  Relation::Sign sign = is_strict ? Relation::kLess : Relation::kAtMost;
  if (!has('<') && !has('>')) sign = has('!') ? Relation::kUnequal : Relation::kEqual;
  for (const Formula& one : chain.terms[from]) {
    for (const Formula& other : chain.terms[to]) {
      if (one.constant && other.constant) continue;
      relations.push_back({has('>') ? other : one, sign, has('>') ? one : other, to - from});
    }
  }
}

// As in `a_i != a_j` or `a_i <= a_{i+1}`.
bool IsAboutTwoElements(const Constraint& constraint) {
  if (constraint.relations.size() != 1) return false;
  const Quantity* const one = constraint.relations[0].left.quantity();
  const Quantity* const other = constraint.relations[0].right.quantity();
  return one != nullptr && other != nullptr && one->name == other->name &&
         one->subscripts.size() == 1 && constraint.relations[0].sign != Relation::kEqual;
}

// "a_i in (1, 2, 3)" and "x is either 0 or 1", if the numbers leave no gap.
Chain ChoiceAt(const std::vector<Mark>& marks, size_t at) {
  const auto is_among = [&](size_t one, std::string_view words) {
    return Contains(words, " " + marks[one].text + " ");
  };
  const std::optional<Formula> subject = FormulaAt(marks, at);
  if (!subject || !IsShortName(*subject) || !is_among(subject->end, " in is = == ")) return {};
  size_t next = subject->end + 1;
  if (is_among(next, " either ( ")) ++next;
  std::vector<Formula> numbers;
  for (std::optional<Formula> number; (number = FormulaAt(marks, next)) && number->constant;) {
    if (!numbers.empty() && *number->constant != *numbers.back().constant + 1) return {};
    numbers.push_back(*number);
    for (next = number->end; is_among(next, " , or ");) ++next;
  }
  if (numbers.size() < 2 || marks[next].Is("...")) return {};
  return {{{numbers.front()}, {*subject}, {numbers.back()}}, {"<=", "<="}, numbers.back().end};
}

// Of the chain that starts at that mark.
void AddConstraints(const Sentence& sentence, size_t at, Chain& chain,
                    std::vector<Constraint>& constraints) {
  const std::vector<Mark>& marks = sentence.marks;
  if (const std::optional<Quantity> element = FoldElements(chain)) {
    Constraint order{.kind = Constraint::kSorted,
                     .source = std::string(sentence.TextOf(at, chain.end)),
                     .mark = at,
                     .subjects = {*element}};
    constraints.push_back(order);
    order.kind = Constraint::kDistinct;
    if (chain.order.size() == 1) constraints.push_back(order);
  }
  DropFirstCopy(chain);
  Constraint constraint{Constraint::kRelations, std::string(sentence.TextOf(at, chain.end)), at};
  const std::string before = Lowered(std::string(sentence.TextOf(sentence.first, at)));
  const bool ends_a_sum = at >= 2 && marks[at - 1].Is("+") && marks[at - 2].Is("...");
  if (before.ends_with("sum of") || before.ends_with("sum") || ends_a_sum)
    constraint.kind = Constraint::kTotal;
  for (size_t to = 1; to < chain.terms.size(); ++to) {
    for (size_t from = 0; from < to; ++from) AddRelations(chain, from, to, constraint.relations);
  }
  if (IsAboutTwoElements(constraint)) {
    constraint.subjects = {*constraint.relations[0].left.quantity()};
    constraint.kind = constraint.relations[0].sign == Relation::kUnequal ? Constraint::kDistinct
                                                                         : Constraint::kSorted;
    constraint.relations.clear();
  }
  if (!constraint.relations.empty() || !constraint.subjects.empty())
    constraints.push_back(std::move(constraint));
}

}  // namespace

std::vector<Constraint> ChainsIn(const Sentence& sentence) {
  const std::vector<Mark>& marks = sentence.marks;
  std::vector<Constraint> constraints;
  for (size_t at = sentence.first; at < sentence.end;) {
    // A dash before a chain is a list's bullet if a space follows.
    const bool is_a_bullet =
        at == sentence.first && marks[at].Is("-") && marks[at].end < marks[at + 1].begin;
    Chain chain = ChoiceAt(marks, at);
    if (chain.signs.empty() && !is_a_bullet) chain = ChainAt(marks, at);
    if (chain.signs.empty()) {
      if (marks[at].Is("<=") || marks[at].Is(">="))
        constraints.push_back(
            {Constraint::kUnread, std::string(sentence.TextOf(sentence.first, sentence.end)), at});
      ++at;
      continue;
    }
    AddConstraints(sentence, at, chain, constraints);
    at = chain.end;
  }
  return constraints;
}

}  // namespace sharklab::draft
