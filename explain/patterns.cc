#include "explain/patterns.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace sharklab {
namespace {

using Facts = std::set<InputPattern>;

// Fewer say little, whatever they share.
constexpr size_t kFewestFailing = 4;

// Without a spec, the words have no names.
std::vector<InputPart> NamedParts(Domain& domain, const Input& input) {
  std::vector<InputPart> parts = domain.PartsOf(input);
  const std::string text = input.text();
  const std::vector<std::string_view> words = Words(text);
  if (!parts.empty() || words.empty()) return parts;
  return {{InputPart::kValue, "the first word", {{std::string(words[0])}}},
          {InputPart::kList, "the rest of the input", {{words.begin() + 1, words.end()}}}};
}

void AddFactsOfValue(const InputPart& part, std::span<const InputPart> all, Facts& facts) {
  // A bound further out is seldom the cause, and often just the least that was seen.
  constexpr int kLargestBound = 4;
  const std::string& text = part.rows[0][0];
  facts.insert({InputPattern::kIs, part.name, text});
  const std::optional<int64_t> value = NumberIn<int64_t>(text);
  if (!value) return;
  facts.insert({*value % 2 == 0 ? InputPattern::kIsEven : InputPattern::kIsOdd, part.name});
  for (int bound = -1; bound <= kLargestBound; ++bound) {
    if (*value <= bound) facts.insert({InputPattern::kAtMost, part.name, std::to_string(bound)});
    if (*value >= bound) facts.insert({InputPattern::kAtLeast, part.name, std::to_string(bound)});
  }
  for (const InputPart& other : all) {
    if (other.shape != InputPart::kValue || &other == &part) continue;
    const std::optional<int64_t> its = NumberIn<int64_t>(other.rows[0][0]);
    if (its == value && &part < &other) facts.insert({InputPattern::kIs, part.name, other.name});
    if (its && *value < *its) facts.insert({InputPattern::kBelow, part.name, other.name});
  }
}

void AddFactsOfList(const InputPart& part, std::span<const InputPart> all, Facts& facts) {
  std::vector<std::string> cells;
  for (const std::vector<std::string>& row : part.rows)
    cells.insert(cells.end(), row.begin(), row.end());
  const std::set<std::string> different(cells.begin(), cells.end());
  if (different.size() == 1) facts.insert({InputPattern::kAllEqual, part.name});
  if (different.size() < cells.size()) facts.insert({InputPattern::kHasEqualValues, part.name});
  std::vector<double> numbers;
  for (const std::string& cell : cells) {
    const std::optional<double> number = NumberIn<double>(cell);
    if (!number || std::abs(*number) <= 1) facts.insert({InputPattern::kHolds, part.name, cell});
    if (number) numbers.push_back(*number);
    if (number && *number < 0) facts.insert({InputPattern::kHoldsANegative, part.name});
  }
  if (!std::ranges::is_sorted(numbers)) facts.insert({InputPattern::kIsUnsorted, part.name});
  for (const InputPart& other : all) {
    if (other.shape == InputPart::kValue && different.contains(other.rows[0][0]))
      facts.insert({InputPattern::kHolds, part.name, other.name});
  }
}

Facts FactsOf(Domain& domain, const Input& input) {
  std::vector<InputPart> parts = NamedParts(domain, input);
  std::erase_if(parts,
                [](const InputPart& part) { return part.rows.empty() || part.rows[0].empty(); });
  Facts facts;
  for (const InputPart& part : parts) {
    if (part.shape == InputPart::kValue) AddFactsOfValue(part, parts, facts);
    if (part.shape == InputPart::kList || part.shape == InputPart::kGrid)
      AddFactsOfList(part, parts, facts);
  }
  return facts;
}

// The chance that so many cases, drawn at random from those left, would all have a fact.
double ChanceOfAll(size_t failing, size_t passing_with, size_t passing) {
  double chance = 1;
  for (size_t drawn = 0; drawn < failing; ++drawn)
    chance *= static_cast<double>(failing + passing_with - drawn) /
              static_cast<double>(failing + passing - drawn);
  return chance;
}

// Each is the one that rules out most of the passing cases that those before it have left.
std::vector<InputPattern> Telling(const Facts& shared, size_t failing, std::vector<Facts> passing) {
  constexpr size_t kMostPatterns = 2;
  // Some hundred facts are looked at, so that one in a thousand would mislead too often.
  constexpr double kMostChance = 1e-4;
  // One that nearly all inputs have tells nothing, however sure it is.
  constexpr double kMostShareOfPassing = 0.6;
  std::vector<InputPattern> patterns;
  while (patterns.size() < kMostPatterns && !shared.empty() && !passing.empty()) {
    const auto passing_with = [&](const InputPattern& fact) {
      return static_cast<size_t>(
          std::ranges::count_if(passing, [&](const Facts& facts) { return facts.contains(fact); }));
    };
    const InputPattern& best = *std::ranges::min_element(shared, {}, passing_with);
    const size_t left = passing_with(best);
    if (ChanceOfAll(failing, left, passing.size()) > kMostChance ||
        static_cast<double>(left) > kMostShareOfPassing * static_cast<double>(passing.size()))
      break;
    patterns.push_back(best);
    std::erase_if(passing, [&](const Facts& facts) { return !facts.contains(best); });
  }
  return patterns;
}

std::vector<InputPattern> InputPatternsIn(Domain& domain, std::span<const KnownCase> cases) {
  // Neighbours of a finding are like it by descent, so random cases are the better witnesses.
  const auto random_failures = std::ranges::count_if(
      cases, [](const KnownCase& one) { return one.is_random && one.fails(); });
  const bool takes_random = static_cast<size_t>(random_failures) >= kFewestFailing;
  std::optional<Facts> shared;
  std::vector<Facts> passing;
  size_t failing = 0;
  for (const KnownCase& one : cases) {
    const bool is_witness = one.is_random == takes_random;
    if (one.is_long() && one.fails()) return {};
    if (!is_witness && !one.fails()) continue;
    Facts facts = FactsOf(domain, one.given.input);
    if (!one.fails()) {
      passing.push_back(std::move(facts));
      continue;
    }
    failing += is_witness ? 1 : 0;
    if (shared)
      std::erase_if(facts, [&](const InputPattern& fact) { return !shared->contains(fact); });
    shared = std::move(facts);
  }
  if (failing < kFewestFailing) return {};
  return Telling(*shared, failing, std::move(passing));
}

std::optional<OutputPattern> PatternOfNumbers(std::span<const KnownCase* const> wrong) {
  // By chance they would all lean one way once in a thousand times.
  constexpr size_t kFewestToLean = 11;
  std::set<long double> excesses;
  for (const KnownCase* const one : wrong) {
    const auto output = NumberIn<int64_t>(Trim(one->outcome.out));
    const auto answer = NumberIn<int64_t>(Trim(one->given.answer));
    if (!output || !answer) return std::nullopt;
    excesses.insert(static_cast<long double>(*output) - static_cast<long double>(*answer));
  }
  if (excesses.size() == 1 && std::abs(*excesses.begin()) < INT32_MAX)
    return OutputPattern{OutputPattern::kOffBy, static_cast<int64_t>(*excesses.begin())};
  if (wrong.size() < kFewestToLean) return std::nullopt;
  if (*excesses.begin() > 0) return OutputPattern{OutputPattern::kTooLarge};
  if (*excesses.rbegin() < 0) return OutputPattern{OutputPattern::kTooSmall};
  return std::nullopt;
}

std::optional<OutputPattern> OutputPatternIn(std::span<const KnownCase> cases) {
  std::vector<const KnownCase*> wrong;
  std::set<std::string_view> answers;
  std::set<std::string_view> outputs;
  for (const KnownCase& one : cases) {
    if (!one.fails()) continue;
    if (one.outcome.verdict != Verdict::kWA || !one.given.answered) return std::nullopt;
    wrong.push_back(&one);
    answers.insert(Trim(one.given.answer));
    outputs.insert(Trim(one.outcome.out));
  }
  if (wrong.size() < kFewestFailing) return std::nullopt;
  if (answers.size() == 1)
    return OutputPattern{.kind = OutputPattern::kAnswerIs, .text = std::string(*answers.begin())};
  if (outputs.size() == 1)
    return OutputPattern{.kind = OutputPattern::kOutputIs, .text = std::string(*outputs.begin())};
  return PatternOfNumbers(wrong);
}

}  // namespace

Patterns PatternsIn(Domain& domain, std::span<const KnownCase> cases) {
  return {InputPatternsIn(domain, cases), OutputPatternIn(cases),
          static_cast<size_t>(std::ranges::count_if(cases, &KnownCase::fails))};
}

}  // namespace sharklab
