// Bounds in words, in English, Korean and Japanese.

#include <algorithm>
#include <array>
#include <functional>

#include "base/text.h"
#include "draft/statement/statement.h"

namespace sharklab::draft {
namespace {

struct LimitPhrase {
  std::string_view words;
  bool is_upper = true;
  bool is_strict = false;
};

// The first that fits is taken.
constexpr auto kBeforeALimit = std::to_array<LimitPhrase>({{"not exceed"},
                                                           {"n't exceed"},
                                                           {"not exceeding"},
                                                           {"at most"},
                                                           {"no more than"},
                                                           {"not more than"},
                                                           {"not greater than"},
                                                           {"no greater than"},
                                                           {"no larger than"},
                                                           {"not larger than"},
                                                           {"no longer than"},
                                                           {"less than or equal to"},
                                                           {"up to"},
                                                           {"최대"},
                                                           {"at least", false},
                                                           {"no less than", false},
                                                           {"not less than", false},
                                                           {"greater than or equal to", false},
                                                           {"최소", false},
                                                           {"less than", true, true},
                                                           {"between", false},
                                                           {"is from", false},
                                                           {"are from", false},
                                                           {"integer from", false},
                                                           {"integers from", false},
                                                           {"range from", false},
                                                           {"length from", false},
                                                           {"range [", false},
                                                           {"range of [", false},
                                                           {"range", false}});
constexpr auto kAfterALimit = std::to_array<LimitPhrase>({{"이하"},
                                                          {"보다 작거나 같"},
                                                          {"보다 같거나 작"},
                                                          {"보다 크지 않"},
                                                          {"을 넘지"},
                                                          {"를 넘지"},
                                                          {"넘지"},
                                                          {"을 초과하지"},
                                                          {"를 초과하지"},
                                                          {"以下"},
                                                          {"を超えない"},
                                                          {"이상", false},
                                                          {"以上", false},
                                                          {"보다 크거나 같", false},
                                                          {"보다 같거나 크", false},
                                                          {"보다 작지 않", false},
                                                          {"미만", true, true},
                                                          {"未満", true, true},
                                                          {"보다 작", true, true},
                                                          {"보다 크", false, true},
                                                          {"보다 큰", false, true}});

// Lists of words are parted by bars.
constexpr std::string_view kUnits = "개|명|자|글자|文字|個|원|초";
constexpr std::string_view kLengthWords =
    "length|number of letters|number of characters|길이|長さ|number of nodes|문자열의 크기";
constexpr std::string_view kLengthUnits = "character|letter|lowercase|uppercase|글자|자 |文字";
constexpr std::string_view kTotalWords = "sum of|total length|total number|의 합|총합|総和|合計";
constexpr std::string_view kMagnitudeWords = "absolute value|절댓값|절대값|絶対値";
constexpr std::string_view kElementWords = "원소|각 |要素";
constexpr std::string_view kPositiveWords = "positive integer|자연수|양의 정수|正整数|正の整数";
constexpr std::string_view kNonNegativeWords = "non-negative|nonnegative|음이 아닌|非負";
// What follows such a number is not a value of the input.
constexpr std::string_view kOtherThings = "digit|decimal|place|time|once|call|자리|번|桁|second";
constexpr std::string_view kAboutOutput = "answer|정답|출력|return|答え";
constexpr std::string_view kDistinctWords =
    "distinct|unique|strictly increasing|strictly decreasing|서로 다|相異な|permutation|순열|順列";
constexpr std::string_view kSortedWords =
    "non-decreasing order|ascending order|increasing order|오름차순";

struct Letters {
  std::string_view words;
  std::string_view characters;
};
constexpr auto kAlphabets = std::to_array<Letters>(
    {{"lowercase|lower case|lower-case|소문자|英小文字", "a-z"},
     {"uppercase|upper case|upper-case|capital|대문자|대소문자|英大文字", "A-Z"},
     {"and digits|only digits|digits only|of digits|숫자로", "0-9"}});

bool AnyOf(std::string_view list, const std::function<bool(std::string_view)>& holds) {
  const std::string lines = Replaced(list, "|", "\n");
  return std::ranges::any_of(Lines(lines), holds);
}

bool HasAny(std::string_view text, std::string_view list) {
  return AnyOf(list, [&](std::string_view word) { return Contains(text, word); });
}

bool StartsWithAny(std::string_view text, std::string_view list) {
  return AnyOf(list, [&](std::string_view word) { return text.starts_with(word); });
}

Formula FormulaOfName(const Quantity& quantity) {
  return {.marks = {{.kind = Mark::kName, .text = quantity.name, .quantity = quantity}}};
}

Formula FormulaOfNumber(int number) {
  return {{{.kind = Mark::kNumber, .text = std::to_string(number)}}, number};
}

class PhraseReader {
 public:
  PhraseReader(const Sentence& sentence, std::span<const std::string> names)
      : sentence_(sentence),
        marks_(sentence.marks),
        names_(names),
        text_(Text(sentence.first, sentence.end)) {}

  std::vector<Constraint> Run() {
    if (HasAny(text_, kAboutOutput)) return {};
    for (size_t at = sentence_.first; at < sentence_.end;) at = ReadLimitAt(at);
    for (Constraint& constraint : found_) AddSignOfNumbers(constraint);
    AddFacts();
    return std::move(found_);
  }

 private:
  struct Limit {
    Formula formula;
    LimitPhrase phrase;
  };

  std::string Text(size_t from, size_t to) const {
    return Lowered(std::string(sentence_.TextOf(from, to)));
  }

  bool IsAName(size_t at) const {
    const Mark& mark = marks_[at];
    if (mark.kind != Mark::kName) return false;
    if (IsAnArticle(marks_, at)) return false;
    return mark.quantity.name.size() == 1 || marks_[at + 1].kind == Mark::kProse ||
           mark.quantity.aspect == Quantity::kLength ||
           std::ranges::count(names_, mark.quantity.name) > 0;
  }

  std::optional<Limit> LimitAt(size_t at) const {
    const std::optional<Formula> formula = FormulaAt(marks_, at);
    if (!formula || (!formula->constant && !IsAName(at) && marks_[at].kind != Mark::kNumber))
      return std::nullopt;
    const std::string before = Text(sentence_.first, at);
    std::string after = Text(formula->end, sentence_.end);
    if (StartsWithAny(after, kOtherThings)) return std::nullopt;
    const bool ends_a_range = is_in_a_range_ && (before.ends_with("and") ||
                                                 before.ends_with("to") || before.ends_with(","));
    if (ends_a_range) return Limit{*formula, {}};
    for (const LimitPhrase& phrase : kBeforeALimit) {
      if (before.ends_with(phrase.words)) return Limit{*formula, phrase};
    }
    AnyOf(kUnits, [&](std::string_view unit) {
      if (after.starts_with(unit)) after = Trim(after.substr(unit.size()));
      return false;
    });
    for (const LimitPhrase& phrase : kAfterALimit) {
      if (after.starts_with(phrase.words)) return Limit{*formula, phrase};
    }
    return std::nullopt;
  }

  // The nearest names before that mark, such as "A and B", and where they start.
  std::pair<std::vector<Quantity>, size_t> SubjectsBefore(size_t end) const {
    std::vector<Quantity> subjects;
    size_t start = end;
    int brackets = 0;
    for (size_t at = end; at-- > last_limit_end_;) {
      brackets += marks_[at].Is(")") ? 1 : marks_[at].Is("(") && brackets > 0 ? -1 : 0;
      if (brackets > 0) continue;
      if (IsAName(at)) {
        subjects.insert(subjects.begin(), marks_[at].quantity);
        start = at;
      } else if (!subjects.empty() &&
                 !Contains(" , and 와 과 と ... ", " " + marks_[at].text + " ")) {
        break;
      }
    }
    return {subjects, start};
  }

  // The sum or product that ends with the name at that mark, if there is one.
  std::optional<Formula> CompoundEndingAt(size_t last) const {
    size_t first = last;
    while (first >= last_limit_end_ + 2 && IsAName(first - 2) &&
           (marks_[first - 1].Is("*") || marks_[first - 1].Is("+")))
      first -= 2;
    return first == last ? std::nullopt : FormulaAt(marks_, first);
  }

  Constraint Begun(size_t at, const Limit& limit) {
    auto [subjects, start] = SubjectsBefore(at);
    compound_ = subjects.size() == 1 ? CompoundEndingAt(start) : std::nullopt;
    if (subjects.empty()) subjects.push_back({"?" + std::to_string(at)});
    const std::string before = Text(last_limit_end_, at);
    const std::string after = Text(limit.formula.end, sentence_.end);
    // In "the length N", N is the length itself.
    const std::string lead = Text(last_limit_end_, start);
    const bool names_the_length =
        AnyOf(kLengthWords, [&](std::string_view word) { return lead.ends_with(word); });
    for (Quantity& subject : subjects) {
      if ((HasAny(before, kLengthWords) && !names_the_length) ||
          StartsWithAny(after, kLengthUnits)) {
        subject.aspect = Quantity::kLength;
      } else if (HasAny(text_, kMagnitudeWords)) {
        subject.aspect = Quantity::kMagnitude;
      }
      if (HasAny(before, kElementWords) && subject.subscripts.empty()) subject.subscripts = {"i"};
    }
    return {.kind = HasAny(before, kTotalWords) ? Constraint::kTotal : Constraint::kRelations,
            .source = std::string(sentence_.TextOf(sentence_.first, sentence_.end)),
            .mark = at,
            .subjects = subjects};
  }

  size_t ReadLimitAt(size_t at) {
    const std::optional<Limit> limit = LimitAt(at);
    if (!limit) return at + 1;
    // With no new name, it is the other end of the last range.
    const bool goes_on = !found_.empty() &&
                         found_.back().relations.size() == found_.back().subjects.size() &&
                         SubjectsBefore(at).first.empty();
    // Prose that has neither a name nor a number is no bound.
    if (!goes_on && !limit->formula.constant && SubjectsBefore(at).first.empty()) return at + 1;
    if (!goes_on) found_.push_back(Begun(at, *limit));
    Constraint& constraint = found_.back();
    const Relation::Sign sign = limit->phrase.is_strict ? Relation::kLess : Relation::kAtMost;
    const bool is_of_a_length =
        StartsWithAny(Text(limit->formula.end, sentence_.end), kLengthUnits);
    for (Quantity& subject : constraint.subjects) {
      if (is_of_a_length) subject.aspect = Quantity::kLength;
      const Formula name = compound_.value_or(FormulaOfName(subject));
      constraint.relations.push_back(limit->phrase.is_upper ? Relation{name, sign, limit->formula}
                                                            : Relation{limit->formula, sign, name});
    }
    is_in_a_range_ = !limit->phrase.is_upper && !goes_on;
    return last_limit_end_ = limit->formula.end;
  }

  void AddSignOfNumbers(Constraint& constraint) const {
    const bool is_positive = HasAny(text_, kPositiveWords) && !Contains(text_, "또는 0");
    const bool has_one_end = constraint.relations.size() == constraint.subjects.size() &&
                             constraint.relations[0].left.quantity() != nullptr;
    if (has_one_end && HasAny(text_, "non-empty|nonempty") &&
        constraint.subjects[0].aspect == Quantity::kLength)
      constraint.relations.push_back(
          {FormulaOfNumber(1), Relation::kAtMost, FormulaOfName(constraint.subjects[0])});
    if (!has_one_end || (!is_positive && !HasAny(text_, kNonNegativeWords))) return;
    for (const Quantity& subject : constraint.subjects) {
      if (subject.aspect == Quantity::kValue)
        constraint.relations.push_back(
            {FormulaOfNumber(is_positive ? 1 : 0), Relation::kAtMost, FormulaOfName(subject)});
    }
  }

  void AddFacts() {
    Constraint fact{.source = std::string(sentence_.TextOf(sentence_.first, sentence_.end)),
                    .mark = sentence_.first};
    for (size_t at = sentence_.first; at < sentence_.end; ++at) {
      if (IsAName(at)) fact.subjects.push_back(marks_[at].quantity);
    }
    const auto add = [&](Constraint::Kind kind) {
      fact.kind = kind;
      found_.push_back(fact);
    };
    for (const Letters& letters : kAlphabets) {
      if (HasAny(text_, letters.words)) fact.alphabet += letters.characters;
    }
    if (fact.alphabet.empty() && Contains(text_, "english letters")) fact.alphabet = "a-zA-Z";
    if (!fact.alphabet.empty()) add(Constraint::kAlphabet);
    if (HasAny(text_, kDistinctWords) && !Contains(text_, "not necessarily"))
      add(Constraint::kDistinct);
    if (HasAny(text_, kSortedWords)) add(Constraint::kSorted);
  }

  const Sentence& sentence_;
  const std::vector<Mark>& marks_;
  std::span<const std::string> names_;
  const std::string text_;  // in small letters
  size_t last_limit_end_ = sentence_.first;
  bool is_in_a_range_ = false;
  std::optional<Formula> compound_;  // what the last constraint bounds, if that is more than a name
  std::vector<Constraint> found_;
};

}  // namespace

void NoteTopicsOf(const Sentence& sentence, Topics& topics) {
  const std::string text = Lowered(std::string(sentence.TextOf(sentence.first, sentence.end)));
  topics.order = topics.order || HasAny(text,
                                        "creasing|search tree|scending|sorted|order|< ...|<= "
                                        "...|차순|정렬|순서|순으로|昇順|降順|単調");
  topics.parity = topics.parity ||
                  HasAny(text, "even|odd|divisible|multiple of|%|짝수|홀수|배수|偶数|奇数|倍数");
  topics.tests =
      topics.tests || HasAny(text, "test case|testcase|테스트 케이스|테스트케이스|テストケース");
  topics.offsets = topics.offsets || HasAny(text, "-1|- 1|+1|+ 1");
  topics.graphs =
      topics.graphs || HasAny(text,
                              "graph|edge|tree|node|vert|road|connect|friend|그래프|간선|트리|노드|"
                              "정점|도로|연결|친구|グラフ|辺|木|頂点|道|友");
  topics.ties =
      topics.ties || HasAny(text, kDistinctWords) ||
      HasAny(text, "different|no two|same|once|duplicate|!=|중복|같은|같지|다르|겹치|異な");
}

std::vector<Constraint> PhrasesIn(const Sentence& sentence, std::span<const std::string> names) {
  // A longer one is no sentence of a statement, and would take long to read.
  constexpr size_t kMostMarks = 200;
  if (sentence.end - sentence.first > kMostMarks) return {};
  return PhraseReader(sentence, names).Run();
}

}  // namespace sharklab::draft
