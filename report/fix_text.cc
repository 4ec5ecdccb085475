#include <fmt/core.h>

#include "report/reports.h"
#include "report/table.h"

namespace sharklab {
namespace {

std::string HunkText(const std::string& program, const Hunk& hunk, const Style& style) {
  constexpr size_t kLongestLine = 300;
  const auto context = [](const std::string& line) {
    return Trim(line).empty() ? "" : " " + Printable(line, kLongestLine) + '\n';
  };
  std::string text =
      fmt::format("{}:{}\n", Printable(program), hunk.line) + context(hunk.line_above);
  for (const std::string_view line : Lines(hunk.before))
    text += style.Paint("31", "-" + Printable(line, kLongestLine)) + '\n';
  for (const std::string_view line : Lines(hunk.after))
    text += style.Paint("32", "+" + Printable(line, kLongestLine)) + '\n';
  return text + context(hunk.line_below);
}

std::string InputPatternText(const InputPattern& pattern) {
  // In the order of InputPattern::Kind.
  constexpr std::array kForms = {"{0} = {1}",
                                 "{0} ≤ {1}",
                                 "{0} ≥ {1}",
                                 "{0} < {1}",
                                 "{0} is even",
                                 "{0} is odd",
                                 "all values of {0} are equal",
                                 "two values of {0} are equal",
                                 "a value of {0} is {1}",
                                 "a value of {0} is negative",
                                 "{0} is not sorted"};
  return fmt::format(fmt::runtime(kForms.at(pattern.kind)), pattern.name,
                     Printable(pattern.other, 40));
}

std::string OutputPatternText(const OutputPattern& pattern) {
  constexpr size_t kShownBytes = 30;
  switch (pattern.kind) {
    case OutputPattern::kOffBy:
      return fmt::format("Where it fails, the output is always {} too {}.",
                         std::abs(pattern.excess), pattern.excess > 0 ? "large" : "small");
    case OutputPattern::kTooSmall:
      return "Where it fails, the output is always too small.";
    case OutputPattern::kTooLarge:
      return "Where it fails, the output is always too large.";
    case OutputPattern::kAnswerIs:
      return "It fails only where the answer is " + Quoted(pattern.text, kShownBytes) + ".";
    case OutputPattern::kOutputIs:
      break;
  }
  return "Where it fails, it always prints " + Quoted(pattern.text, kShownBytes) + ".";
}

// As in "cures 6 of 8 failing inputs, and breaks none of 16 that pass".
std::string EffectText(const fix::Effect& effect) {
  std::string help =
      effect.cured > 0
          ? fmt::format("cures {} of {}", effect.cured, Counted(effect.failing, "failing input"))
          : fmt::format("brings {} of {} nearer to the answer", effect.nearer,
                        Counted(effect.failing, "failing input"));
  if (effect.passing == 0) return help;
  // It would have been shown as a fix otherwise.
  if (effect.cured == effect.failing && effect.broken == 0)
    return help + ", but was not borne out as a fix";
  return fmt::format("{}, and breaks {} of {} that pass", help,
                     effect.broken == 0 ? "none" : std::to_string(effect.broken), effect.passing);
}

std::string NoFixText(const std::string& program, const FixResult& result, const Style& style) {
  std::string text =
      '\n' +
      Wrapped(fmt::format(
          "No fix was found among {}{}.", Counted(result.tried, "small edit"),
          result.cut_short ? " before the search ended; --fix-time 2m gives it longer" : ""));
  if (result.partial) {
    text += '\n' + Wrapped("This change is not enough, but it " +
                           EffectText(result.partial->effect) + ":");
    for (const Hunk& hunk : result.partial->hunks) text += HunkText(program, hunk, style);
  }
  if (!result.suspects.empty())
    text += '\n' + style.Bold("The likeliest lines, as a hint and no more:") + '\n';
  for (const SuspectLine& suspect : result.suspects) {
    text += fmt::format("{}:{}: hint: {}\n    {}\n", Printable(program), suspect.line,
                        SuspicionText(suspect), Printable(suspect.text, 200));
  }
  return text;
}

}  // namespace

std::string SuspicionText(const SuspectLine& suspect) {
  if (suspect.overflows) return "an integer overflows here";
  if (suspect.in_crash) return "the report of the crash or the memory error names this line";
  if (suspect.best_edit) return "an edit here " + EffectText(*suspect.best_edit);
  if (suspect.output_depends_on_it && suspect.passing == suspect.all_passing)
    return "the wrong output depends on this line";
  return fmt::format("it runs in {} of {} failing and {} of {} passing runs", suspect.failing,
                     suspect.all_failing, suspect.passing, suspect.all_passing);
}

std::vector<std::string> PatternTexts(const Patterns& patterns) {
  std::vector<std::string> sentences;
  std::vector<std::string> conditions;
  std::ranges::transform(patterns.inputs, std::back_inserter(conditions), InputPatternText);
  if (!conditions.empty())
    sentences.push_back("It fails only when " + Join(conditions, " and ") + ".");
  if (patterns.output) sentences.push_back(OutputPatternText(*patterns.output));
  return sentences;
}

std::string FixesText(const std::string& program, const FixResult& result, const Style& style) {
  std::string text;
  if (const std::vector<std::string> patterns = PatternTexts(result.patterns); !patterns.empty()) {
    text = '\n' + Wrapped(fmt::format("{} That held on all {} that were seen.", Join(patterns, " "),
                                      Counted(result.patterns.failing, "failing input")));
  }
  for (const Fix& fix : result.fixes) {
    const char* const lead =
        &fix == result.fixes.data() ? "This change passes" : "Or this one, which passes";
    text += '\n' +
            style.Bold(
                fmt::format("{} the failing input and {}:", lead, Counted(fix.passed, "other"))) +
            '\n';
    for (const Hunk& hunk : fix.hunks) text += HunkText(program, hunk, style);
  }
  if (!result.fixes.empty()) return text;
  if (!result.why_stopped.empty())
    return '\n' + Wrapped(Printable("No fix was looked for: " + result.why_stopped + "."));
  if (result.needs_another_method) {
    return '\n' +
           Wrapped(
               "No fix was found. None of the usual cures is enough, and a small edit seldom "
               "changes how a cost grows, so the program needs a method that does less work.");
  }
  return text + NoFixText(program, result, style);
}

}  // namespace sharklab
