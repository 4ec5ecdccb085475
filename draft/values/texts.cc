#include "draft/values/texts.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "base/text.h"
#include "draft/values/numbers.h"
#include "draft/values/orders.h"

namespace sharklab::draft {
namespace {

constexpr auto kClasses =
    std::to_array<std::pair<char32_t, char32_t>>({{'a', 'z'}, {'A', 'Z'}, {'0', '9'}});
constexpr size_t kDigits = 2;  // among those
constexpr size_t kNoClass = kClasses.size();

size_t ClassOf(char32_t character) {
  return std::ranges::find_if(
             kClasses,
             [&](const auto& one) { return one.first <= character && character <= one.second; }) -
         kClasses.begin();
}

std::u32string CharactersOf(std::string_view word) {
  std::u32string characters;
  for (; !word.empty(); word.remove_prefix(std::max<size_t>(1, Utf8Length(word))))
    characters += FirstCharacter(word);
  return characters;
}

std::string TextOfCharacter(char32_t character) {
  std::string text;
  AppendCharacter(text, character);
  return text;
}

// Runs of one class, and each other character alone.
std::vector<std::string_view> RunsOf(std::string_view word) {
  std::vector<std::string_view> runs;
  for (size_t begin = 0, end = 0; begin < word.size(); begin = end) {
    const size_t kind = ClassOf(word[end++]);
    while (end < word.size() && kind != kNoClass && ClassOf(word[end]) == kind) ++end;
    runs.push_back(word.substr(begin, end - begin));
  }
  return runs;
}

bool IsBalanced(std::string_view word) {
  std::string open;
  for (const char c : word) {
    const size_t kind = std::string_view("([{)]}").find(c);
    if (kind < 3) {
      open += c;
    } else if (kind == std::string_view::npos || !open.ends_with("([{"[kind - 3])) {
      return false;
    } else {
      open.pop_back();
    }
  }
  return open.empty();
}

class TextRules {
 public:
  TextRules(const Knowledge& knowledge, const Column& column, const Facts& facts)
      : knowledge_(knowledge), column_(column), facts_(facts) {
    for (const Sighting& sighting : column.seen) words_.push_back(sighting.word);
  }

  Entry Run() {
    const bool is_a_string = CounterOfLength(knowledge_.table, column_) != nullptr ||
                             facts_.length.is_whole() ||
                             (!facts_.alphabet.empty() && column_.line->items.size() == 1);
    if (column_.is_a_string && std::ranges::all_of(words_, &std::string_view::empty))
      words_.emplace_back("a");
    const bool has_an_empty_one = std::ranges::any_of(
        words_, [](std::string_view word) { return word.empty() || Trim(word) != word; });
    if (has_an_empty_one) {
      AsString();
      return entry_;
    }
    if ((!column_.is_quoted && AsDecimals()) ||
        ((column_.length || !is_a_string) && AsVocabulary()) || (!is_a_string && AsJoined()))
      return entry_;
    AsString();
    return entry_;
  }

 private:
  bool AsDecimals() {
    constexpr size_t kMostPlaces = 9;
    size_t places = 0;
    std::set<double> numbers;
    for (const std::string_view word : words_) {
      const std::optional<double> number = NumberIn<double>(word);
      if (!number || word.find_first_not_of("0123456789.-") != std::string_view::npos) return false;
      numbers.insert(*number);
      if (Contains(word, ".")) places = std::max(places, word.size() - word.find('.') - 1);
    }
    if (places == 0 || places > kMostPlaces) return false;
    const auto stated = [](const std::vector<End>& ends, double otherwise) {
      return !ends.empty() && ends[0].constant ? static_cast<double>(*ends[0].constant) : otherwise;
    };
    entry_.is_a_guess = !facts_.value.is_whole();
    entry_.values = fmt::format("{0:.{2}f}..{1:.{2}f}", stated(facts_.value.lows, *numbers.begin()),
                                stated(facts_.value.highs, std::ceil(*numbers.rbegin())), places);
    return true;
  }

  // A spec has no list of strings on one line, so that is always drawn from the samples' words.
  bool AsVocabulary() {
    constexpr size_t kMostOfAFew = 6;
    const std::set<std::string_view> different(words_.begin(), words_.end());
    const auto has_no_tie = [](const std::vector<std::string_view>& group) {
      return std::set(group.begin(), group.end()).size() == group.size();
    };
    const std::vector<std::vector<std::string_view>> groups = Grouped(column_, words_);
    // Names come back from one sample to the next, but not within one.
    const bool are_distinct =
        std::ranges::all_of(groups, has_no_tie) &&
        std::ranges::any_of(groups, [](const auto& group) { return group.size() > 2; });
    const bool come_back =
        words_.size() >= different.size() + 1 + different.size() / 3 && !are_distinct;
    const bool are_letters =
        std::ranges::all_of(different, [](std::string_view word) { return word.size() == 1; });
    const bool is_a_digit_string = IsOfDigitStrings(knowledge_.table, column_);
    const bool are_commands =
        come_back && (different.size() <= kMostOfAFew || column_.line->items.size() > 1) &&
        !is_a_digit_string && !(IsAGrid(column_) && HaveOneLength() && !are_letters);
    if (!column_.length && !are_letters && !are_commands) return false;
    std::vector<std::string> quoted;
    for (const std::string_view word : different) quoted.push_back(InQuotes(word));
    entry_.values = Join(quoted, " | ");
    if (are_distinct && knowledge_.daring == Daring::kCareful)
      entry_.options.emplace_back("distinct");
    return true;
  }

  bool HaveOneLength() const {
    return std::ranges::all_of(
        words_, [&](std::string_view word) { return word.size() == words_[0].size(); });
  }

  // One run of all the words; empty unless it is alike in all.
  static std::string PieceOf(const std::vector<std::string_view>& runs, const std::string& name) {
    constexpr size_t kMostDigits = 18;
    const size_t kind = ClassOf(runs[0][0]);
    const auto is_alike = [&](std::string_view run) {
      return kind == kNoClass ? run == runs[0] : ClassOf(run[0]) == kind;
    };
    const auto [shortest, longest] = std::ranges::minmax(runs, {}, &std::string_view::size);
    if (!std::ranges::all_of(runs, is_alike) || longest.size() > kMostDigits || !IsUtf8(runs[0]))
      return "";
    if (kind == kNoClass) return InQuotes(runs[0]);
    if (kind != kDigits) {
      std::set<std::string> quoted;
      for (const std::string_view run : runs) quoted.insert(InQuotes(run));
      return name + ": " + Join({quoted.begin(), quoted.end()}, " | ");
    }
    std::set<int64_t> numbers;
    for (const std::string_view run : runs) numbers.insert(NumberIn<int64_t>(run).value_or(0));
    const bool is_padded =
        shortest.size() == longest.size() && longest.size() > 1 &&
        (longest.size() == 2 ||
         std::ranges::any_of(runs, [](std::string_view run) { return run[0] == '0'; }));
    constexpr int64_t kGreatestDigit = 9;
    const int64_t low = is_padded ? *numbers.begin() : std::min<int64_t>(1, *numbers.begin());
    const bool shows_little = runs.size() <= 2 && !is_padded;
    return fmt::format("{}: {}..{}{}", name, low,
                       std::max(*numbers.rbegin(), shows_little ? kGreatestDigit : 0),
                       is_padded ? fmt::format(" digits {}", longest.size()) : "");
  }

  // Such as 12:30 or A7.
  bool AsJoined() {
    constexpr size_t kMostRuns = 7;
    const size_t count = RunsOf(words_[0]).size();
    if (count < 2 || count > kMostRuns ||
        words_[0].find_first_of("0123456789") == std::string_view::npos)
      return false;
    std::vector<std::vector<std::string_view>> columns(count);
    for (const std::string_view word : words_) {
      const std::vector<std::string_view> runs = RunsOf(word);
      if (runs.size() != count) return false;
      for (size_t at = 0; at < count; ++at) columns[at].push_back(runs[at]);
    }
    std::vector<std::string> pieces;
    for (const std::vector<std::string_view>& runs : columns) {
      pieces.push_back(PieceOf(runs, fmt::format("{}_{}", column_.name, pieces.size() + 1)));
      if (pieces.back().empty()) return false;
    }
    entry_.values = Join(pieces, " & ");
    return entry_.is_joined = true;
  }

  // A class that is stated, or of which many different characters come, is taken whole.
  std::string Alphabet() const {
    std::multiset<char32_t> all;
    for (const std::string_view word : words_) {
      for (const char32_t character : CharactersOf(word)) all.insert(character);
    }
    std::set<char32_t> rest(all.begin(), all.end());
    std::string alphabet = rest.erase('-') > 0 ? "-" : "";
    for (const auto& [first, last] : kClasses) {
      if (const std::string whole = TextOfCharacter(first) + "-" + TextOfCharacter(last);
          Contains(facts_.alphabet, whole)) {
        rest.erase(rest.lower_bound(first), rest.upper_bound(last));
        alphabet += whole;
      }
      const auto different = std::distance(rest.lower_bound(first), rest.upper_bound(last));
      constexpr ptrdiff_t kManyCharacters = 7;
      constexpr ptrdiff_t kManyForABoldDraft = 5;
      if (different < (knowledge_.daring == Daring::kBold ? kManyForABoldDraft : kManyCharacters))
        continue;
      // Letters that run on from the first may well be all that are allowed.
      const char32_t greatest = *std::prev(rest.upper_bound(last));
      const bool is_a_run = greatest - first + 1 == static_cast<char32_t>(different);
      rest.erase(rest.lower_bound(first), rest.upper_bound(last));
      alphabet += TextOfCharacter(first) + "-" + TextOfCharacter(is_a_run ? greatest : last);
    }
    for (const char32_t character : rest) alphabet += TextOfCharacter(character);
    return alphabet;
  }

  std::string LengthText() const {
    constexpr size_t kFewestForAFixedLength = 3;
    if (const Column* const counter = CounterOfLength(knowledge_.table, column_))
      return counter->name;
    std::set<int64_t> lengths;
    for (const std::string_view word : words_) lengths.insert(std::ssize(CharactersOf(word)));
    if (lengths.size() == 1 && facts_.length.highs.empty() &&
        words_.size() >= kFewestForAFixedLength)
      return std::to_string(*lengths.begin());
    // Two strings that always have one length mostly must.
    for (const size_t index : column_.in_sight) {
      const Column& other = knowledge_.table.columns[index];
      const auto length = [](const Sighting& one) { return one.word.size(); };
      if (other.numbers.empty() && other.depth() == column_.depth() &&
          knowledge_.daring == Daring::kCareful &&
          std::ranges::equal(other.seen, column_.seen, {}, length, length) && words_[0].size() > 1)
        return "len(" + other.name + ")";
    }
    const Ends ends = EndsOfASize(knowledge_, facts_.length, *lengths.begin(), *lengths.rbegin());
    return LowText(ends) == HighText(ends) ? LowText(ends) : LowText(ends) + ".." + HighText(ends);
  }

  void AsString() {
    const std::string alphabet = Alphabet();
    entry_.string_length = LengthText();
    const bool is_counted = CounterOfLength(knowledge_.table, column_) != nullptr;
    entry_.is_a_guess = alphabet != facts_.alphabet || !(is_counted || facts_.length.is_whole());
    const bool is_a_grid = IsAGrid(column_) && !Contains(entry_.string_length, "..");
    if (Contains(" () [] {} ()[] ()[]{} ", " " + alphabet + " ") && !is_a_grid &&
        std::ranges::all_of(words_, IsBalanced))
      entry_.options.emplace_back("balanced");
    entry_.values = "chars " + InQuotes(alphabet);
    if (is_a_grid) return AddGridRules();
    AddParityOfLength();
    const auto starts_with_zero = [](std::string_view word) { return word.starts_with('0'); };
    if (IsOfDigitStrings(knowledge_.table, column_) && Contains(alphabet, "0") &&
        std::ranges::none_of(words_, starts_with_zero))
      entry_.conditions.push_back(column_.name + "[0] != \"0\"");
    const auto has_no_tie = [](const std::vector<std::string_view>& group) {
      return std::set(group.begin(), group.end()).size() == group.size();
    };
    const bool is_of_rounds = !column_.repeats.empty() &&
                              column_.repeats.back()->body.size() == 1 &&
                              !RepeatsTests(knowledge_.table, *column_.repeats.back());
    if (is_of_rounds &&
        (facts_.distinct || (knowledge_.daring == Daring::kCareful && knowledge_.topics.ties)) &&
        std::ranges::all_of(Grouped(column_, words_), has_no_tie))
      entry_.conditions.push_back("unique(" + column_.name + ")");
  }

  void AddParityOfLength() {
    const auto is_even = [](std::string_view word) { return word.size() % 2 == 0; };
    const bool are_brackets = words_[0].find_first_not_of("()[]{}") == std::string_view::npos;
    if (Contains(entry_.string_length, "..") && entry_.options.empty() &&
        std::ranges::all_of(words_, is_even) &&
        knowledge_.Keeps(std::pow(0.5, static_cast<double>(words_.size())),
                         are_brackets ? 0.3 : 0.02))
      entry_.conditions.push_back("len(" + column_.name + ") % 2 == 0");
  }

  void AddGridRules() {
    std::vector<Cells> grids;
    for (const std::vector<std::string_view>& rows : Grouped(column_, words_)) {
      Cells& grid = grids.emplace_back();
      for (const std::string_view row : rows) {
        const std::u32string characters = CharactersOf(row);
        grid.emplace_back(characters.begin(), characters.end());
      }
    }
    AddRulesOfGrids(
        knowledge_, column_, grids,
        [](int64_t cell) { return InQuotes(TextOfCharacter(static_cast<char32_t>(cell))); },
        entry_);
  }

  const Knowledge& knowledge_;
  const Column& column_;
  const Facts& facts_;
  std::vector<std::string_view> words_;
  Entry entry_;
};

}  // namespace

const Column* CounterOfLength(const Table& table, const Column& column) {
  const Column* counter = nullptr;
  for (const size_t index : column.length ? std::vector<size_t>() : column.in_sight) {
    const Column& other = table.columns[index];
    const auto is_its_length = [&](const Sighting& one) {
      return table.ValueAt(other, one) == std::ssize(CharactersOf(one.word));
    };
    // Of two that fit, the one that counts nothing else is likelier.
    const bool is_better =
        counter == nullptr ||
        (!column.repeats.empty() && column.repeats.back()->count.Uses(counter->field));
    if (is_better && !other.numbers.empty() && std::ranges::all_of(column.seen, is_its_length))
      counter = &other;
  }
  const auto is_long = [](const Sighting& one) { return one.word.size() > 1; };
  return std::ranges::any_of(column.seen, is_long) ? counter : nullptr;
}

bool IsOfDigitStrings(const Table& table, const Column& column) {
  constexpr size_t kShortestBits = 4;
  const auto is_of = [&](std::string_view characters) {
    return std::ranges::all_of(column.seen, [&](const Sighting& one) {
      return one.word.find_first_not_of(characters) == std::string_view::npos;
    });
  };
  if (column.counts || column.length || !is_of("0123456789")) return false;
  if (column.numbers.empty()) return true;
  const size_t longest = std::ranges::max(column.seen, {}, [](const Sighting& one) {
                           return one.word.size();
                         }).word.size();
  const bool is_counted =
      CounterOfLength(table, column) != nullptr && (longest > 2 || column.reads_as_text);
  const auto is_round = [](const Sighting& one) {
    return one.word.find('1', 1) == std::string_view::npos;
  };
  return is_counted ||
         (is_of("01") && !std::ranges::all_of(column.seen, is_round) &&
          longest >= (column.reads_as_text ? 2 : kShortestBits) && column.seen.size() > 1);
}

Entry EntryOfTexts(const Knowledge& knowledge, size_t index) {
  return TextRules(knowledge, knowledge.table.columns[index], knowledge.facts[index]).Run();
}

std::string InQuotes(std::string_view word) {
  return '"' + Replaced(Replaced(word, "\\", "\\\\"), "\"", "\\\"") + '"';
}

}  // namespace sharklab::draft
