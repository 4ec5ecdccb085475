#include "explain/fix/clues.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "runner/languages/language.h"

namespace sharklab::fix {
namespace {

using WordList = std::vector<std::string_view>;

std::string Without(std::string text, std::string_view characters) {
  std::erase_if(text, [&](char c) { return Contains(characters, {&c, 1}); });
  return text;
}

bool NeedsOver32Bits(std::string_view word) {
  return std::abs(NumberIn<double>(word).value_or(0)) >= INT32_MAX;
}

int PlacesOf(std::string_view number) {
  const size_t point = number.find('.');
  return point == std::string_view::npos ? 0 : static_cast<int>(number.size() - point - 1);
}

void AddWrongWord(std::string_view printed, std::string_view expected, Clues& clues) {
  // Each may become an edit of every string.
  constexpr size_t kMostWrongWords = 4;
  constexpr size_t kLongestWord = 40;
  const bool are_numbers = NumberIn<double>(printed) && NumberIn<double>(expected);
  if (are_numbers && PlacesOf(expected) > 0) {
    clues.symptoms.insert(Symptom::kPrecision);
    clues.places = std::max(clues.places, PlacesOf(expected));
  } else if (are_numbers && printed.find_first_of(".eE") != std::string_view::npos) {
    clues.symptoms.insert(Symptom::kFraction);
  }
  const Clues::WrongWord word{std::string(printed), std::string(expected)};
  if (clues.wrong_words.size() < kMostWrongWords && expected.size() <= kLongestWord &&
      std::ranges::count(clues.wrong_words, word) == 0)
    clues.wrong_words.push_back(word);
}

void AddCluesOfOutput(const std::string& output, const std::string& answer, Clues& clues) {
  constexpr std::string_view kSpaces = " \t\r\n";
  const std::string bare_output = Without(output, kSpaces);
  const std::string bare_answer = Without(answer, kSpaces);
  if (bare_output == bare_answer) {
    clues.symptoms.insert(Symptom::kSpacing);
    return;
  }
  if (Without(bare_output, "[](),'") == bare_answer) clues.symptoms.insert(Symptom::kListPrinted);
  const WordList printed = Words(output);
  const WordList expected = Words(answer);
  const auto [one, other] = std::ranges::mismatch(printed, expected);
  if (one != printed.end() && other != expected.end()) AddWrongWord(*one, *other, clues);
}

void AddCluesOfInput(const std::string& input, Clues& clues) {
  constexpr size_t kMostWords = 6;
  constexpr size_t kLongestWord = 12;
  // The product of two such needs over 32 bits.
  constexpr double kLargeFactor = 46'341;
  for (const std::string_view word : Words(input)) {
    const std::optional<double> number = NumberIn<double>(word);
    if (number && std::abs(*number) >= kLargeFactor) clues.symptoms.insert(Symptom::kOverflow);
    if (!number && word.size() <= kLongestWord && clues.input_words.size() < kMostWords)
      clues.input_words.emplace(word);
  }
}

}  // namespace

Clues CluesIn(std::span<const Failure> failures) {
  Clues clues;
  for (const auto& [given, outcome] : failures) {
    if (outcome.verdict == Verdict::kWA) AddCluesOfOutput(outcome.out, given.answer, clues);
  }
  // The first is shrunk, so that nothing about it is by chance.
  const auto& [given, outcome] = failures.front();
  AddCluesOfInput(given.input.text(), clues);
  if (std::ranges::any_of(Words(given.answer), NeedsOver32Bits))
    clues.symptoms.insert({Symptom::kOverflow, Symptom::kLargeAnswer});
  if (outcome.verdict == Verdict::kRE) clues.symptoms.insert(Symptom::kCrash);
  if (FindSign(Sign::kStackOverflow, outcome.err) != nullptr)
    clues.symptoms.insert(Symptom::kTooDeep);
  return clues;
}

std::vector<int> LinesOfCrash(std::string_view report, const std::string& file) {
  // A traceback that says it in these words lists the innermost call last.
  constexpr std::string_view kInWords = "\", line ";
  constexpr size_t kMostDigits = 9;
  std::vector<int> lines;
  for (size_t at = 0; (at = report.find(file, at)) != std::string_view::npos;) {
    const std::string_view rest = report.substr(at += file.size());
    const bool in_words = rest.starts_with(kInWords);
    if (!in_words && !rest.starts_with(':')) continue;
    const std::string digits(rest.substr(in_words ? kInWords.size() : 1, kMostDigits));
    const int line = std::atoi(digits.c_str());
    if (line <= 0) continue;
    if (in_words) std::erase(lines, line);
    if (std::ranges::count(lines, line) == 0)
      lines.insert(in_words ? lines.begin() : lines.end(), line);
  }
  return lines;
}

size_t WrongWords(std::string_view output, std::string_view answer) {
  // The work is the square of this. A longer text is judged by its start and its length.
  constexpr size_t kMostWords = 100;
  WordList printed = Words(output);
  WordList expected = Words(answer);
  const auto [fewer, more] = std::minmax({printed.size(), expected.size()});
  printed.resize(std::min(kMostWords, printed.size()));
  expected.resize(std::min(kMostWords, expected.size()));

  // Levenshtein's distance, a row at a time.
  std::vector<size_t> row(expected.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const std::string_view word : printed) {
    size_t diagonal = row[0]++;
    for (size_t at = 0; at < expected.size(); ++at) {
      const size_t changed = diagonal + (word == expected[at] ? 0 : 1);
      diagonal = row[at + 1];
      row[at + 1] = std::min({changed, row[at] + 1, row[at + 1] + 1});
    }
  }
  return std::max(row.back(), more - fewer);
}

}  // namespace sharklab::fix
