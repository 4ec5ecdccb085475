#include <fmt/core.h>

#include "base/text.h"
#include "report/coverage_text.h"
#include "report/excerpts.h"
#include "report/notes_text.h"
#include "report/profile_text.h"
#include "report/replays.h"
#include "report/reports.h"
#include "report/table.h"
#include "report/trace_report.h"

namespace sharklab {
namespace {

std::string Point(const std::string& text) { return Indented(Wrapped(text, 78)); }

std::string CheckedText(const StressResult& result) {
  std::vector<std::string> parts;
  if (result.saved_cases > 0) parts.push_back(Counted(result.saved_cases, "saved finding"));
  if (result.suite_cases > 0) parts.push_back(Counted(result.suite_cases, "suite case"));
  if (const std::string coverage = CoverageText(result); !coverage.empty())
    parts.push_back(fmt::format("{} ({})", Counted(result.cases, "generated case"), coverage));
  return Point(fmt::format("Checked in {}: {}.", TimeText(result.seconds), Join(parts, ", ")));
}

std::string ComparedText(const StressResult& result) {
  // Below this, every input is small, and their lengths tell a reader nothing.
  constexpr size_t kWorthSaying = 1000;
  const Extent& extent = result.extent;
  if (extent.compared == 0) {
    return Point(std::string("Only crashes, limits and memory errors could show.") +
                 (result.has_reference ? ""
                                       : " To check answers, add --ref FILE, a solution that is "
                                         "known to be right, such as a brute force."));
  }
  const std::string different = Counted(extent.compared, "different input");
  if (extent.only_run > 0) {
    return Point(
        fmt::format("Answers were compared on {} of up to {}. No reference could answer {} of up "
                    "to {}, which were only run, for crashes and limits.",
                    different, BytesText(extent.largest_compared),
                    Counted(extent.only_run, "input"), BytesText(extent.largest)));
  }
  if (extent.largest < kWorthSaying) return Point("Answers were compared on " + different + ".");
  return Point(fmt::format("Answers were compared on {} of {} to {}.", different,
                           BytesText(extent.smallest), BytesText(extent.largest)));
}

std::string UsageText(const Usage& usage) {
  if (usage.cold_runs + usage.warm_only == 0) return "";
  std::string text =
      Point(usage.warm_only + usage.both_ways == 0
                ? "Every case ran cold, as on the judge."
                : fmt::format("{} ran warm, in a process that is reused, and {} cold, in a new one "
                              "as on the judge. {} of these ran both ways.",
                              Grouped(usage.warm_only + usage.both_ways), Grouped(usage.cold_runs),
                              Grouped(usage.both_ways)));
  if (usage.sanitized) {
    return text + Point("The sanitizers found nothing. They distort time and memory.");
  }
  if (usage.cold_runs == 0) return text;
  return text +
         Point(fmt::format("Slowest cold run {} of {}; peak memory {} of {}.",
                           TimeText(usage.slowest_seconds), TimeText(usage.limits.seconds),
                           MemoryText(usage.peak_bytes), MemoryText(usage.limits.memory_bytes)));
}

std::string UnreachedText(const StressResult& result) {
  constexpr size_t kMostShown = 8;
  constexpr size_t kShownBytes = 64;
  if (!result.unreached) return "";
  const auto& [lines, inputs] = *result.unreached;
  const std::string guided =
      result.guided_cases == 0
          ? ""
          : fmt::format("{} of the cases were guided by what the program did. ",
                        Grouped(result.guided_cases));
  if (lines.empty()) return Point(guided + "Every line was reached.");
  std::string text = Point(
      fmt::format("{}{} not reached by any of the {} that were watched, so {} untested:", guided,
                  lines.size() == 1 ? "This line was" : "These lines were",
                  Counted(inputs, "input"), lines.size() == 1 ? "it is" : "they are"));
  for (const Unreached::Line& line : std::span(lines).first(std::min(kMostShown, lines.size())))
    text += fmt::format("  {:>5} | {}\n", line.number, Printable(line.text, kShownBytes));
  if (lines.size() > kMostShown)
    text += fmt::format("    and {} more, which --json lists\n", lines.size() - kMostShown);
  return text;
}

std::string TwinSection(const Finding& finding) {
  if (!finding.twin) return "";
  const note::TwinDiffers& twin = *finding.twin;
  std::string text = "On this input " + TwinText(twin) + ". ";
  text += twin.reference_agrees ? "The reference agrees with that build."
                                : fmt::format(
                                      "The reference is too slow here, so the expected answer is "
                                      "that build's. It gave the reference's answer on {}.",
                                      Counted(twin.agreed, "other input"));
  return '\n' + Wrapped(text);
}

std::string PassText(const StressResult& result, const Style& style) {
  const std::string headline = result.interrupted ? style.Bold("Interrupted") : style.Good("AC");
  return Wrapped(fmt::format("{}: no failure found{} in {}{}.", headline,
                             result.interrupted ? " so far" : "",
                             Printable(Join(result.tested, ", ")), ShortfallText(result))) +
         CheckedText(result) + ComparedText(result) + UnreachedText(result) +
         (result.usage ? UsageText(*result.usage) : "") +
         Point("This is evidence, not proof: other inputs may still fail.");
}

std::string BeyondDraftText(const StressReport& report, const Style& style) {
  if (!report.beyond_draft) {
    if (!report.draft_lacks_bounds) return "";
    return '\n' + Wrapped(
                      "The bounds were guessed from the samples, so nothing large was tried. "
                      "For the real ones, paste the statement into statement.txt.");
  }
  const Finding& finding = *report.beyond_draft;
  return '\n' +
         Wrapped(style.Bold("Warning:") +
                 fmt::format(" it gets {} on an input that goes beyond what the samples show. If "
                             "the statement allows that input, this is a fault.",
                             Code(finding.failure.outcome.verdict))) +
         FailureText(finding.failure, {{"saved", Printable(finding.saved_as)}});
}

std::string DiagnosisSection(const Explanation& explanation, const Style& style) {
  if (!explanation.diagnosis) return "";
  const DiagnosisWords words = WordsOf(*explanation.diagnosis);
  std::string text = '\n' + Wrapped(style.Bold(words.headline));
  for (const std::string& paragraph : words.paragraphs) text += Point(paragraph);
  const std::optional<Replay>& mistaken = explanation.diagnosis->mistaken;
  if (!mistaken || !explanation.game) return text;
  return text + "\nWhere the two runs part:\n" + PartingText(*explanation.game, *mistaken, style);
}

std::string FindingText(const StressReport& report, const Finding& finding, const Style& style) {
  const Outcome& outcome = finding.failure.outcome;
  std::string text;
  if (finding.reference_warning)
    text = Wrapped(style.Bold("Check the reference first.") + " " + ReferenceWarningText(finding)) +
           '\n';
  text += fmt::format("{}: {}{}\n", VerdictText(outcome.verdict, style), Printable(finding.culprit),
                      finding.unlike_rerun ? " is non-deterministic" : "");
  text += fmt::format("First seen on {}, seed {}.\n", Printable(finding.first_seen),
                      report.result.seed);
  const Origin origin = finding.failure.given.input.origin();
  if (origin.is_drafted() || (origin.kind == Origin::kSavedFinding && !report.draft.empty()))
    text += "The input is a guess, so this is a fault only if the statement allows it.\n";
  text += '\n';
  text += style.Bold(
      finding.shrinking == Shrinking::kMinimal ? "Input, shrunk until no simpler step fails:"
      : finding.slowness.demand ? "Input, cut to about the smallest of its shape that fails:"
                                : "Input:");
  return text + "\n" +
         FailureText(finding.failure,
                     {{"saved", Printable(finding.saved_as)}, {"replay", report.replay}},
                     report.explanation.picture) +
         TwinSection(finding) + SlownessText(finding.slowness, style) +
         DiagnosisSection(report.explanation, style);
}

}  // namespace

std::string ReferenceWarningText(const Finding& finding) {
  const ReferenceWarning& warning = *finding.reference_warning;
  if (!warning.sanitizer_report.empty())
    return Printable("With sanitizers, " + warning.sanitizer_report +
                     ". So its answer may be the wrong one.");
  std::vector<std::string> signs;
  if (warning.ignores_input)
    signs.emplace_back(
        "it gave the same answer without the second half of the input, so it leaves input unread");
  if (warning.never_agrees) signs.push_back("it disagreed with " + Printable(finding.culprit));
  return fmt::format(
      "No stored answer and no second reference vouches for {}, and on each of {} {}. If it solves "
      "another problem, the verdict means nothing.",
      Quoted(warning.reference), Counted(warning.inputs, "input"), Join(signs, ", and "));
}

std::string FirstSightText(const Finding& finding) {
  constexpr size_t kShownWhole = 30;  // bytes of an answer or an output
  const auto& [given, outcome] = finding.failure;
  const std::string_view answer = Trim(given.answer);
  const bool are_short = answer.size() <= kShownWhole && Trim(outcome.out).size() <= kShownWhole;
  const bool shows_both = outcome.verdict == Verdict::kWA && outcome.dialogue.empty() &&
                          given.answered && (are_short || outcome.reason.empty());
  const std::string what = shows_both ? fmt::format("expected {}, but it {}",
                                                    Quoted(answer, kShownWhole), outcome.Summary())
                                      : outcome.reason;
  return fmt::format(
      "{}{} on {}: {}\n{}Looking for a smaller input; Ctrl-C keeps the smallest so far.\n",
      finding.reference_warning ? "if the reference is right, which is in question, " : "",
      Code(outcome.verdict), finding.first_seen, what,
      Indented(FirstLines(given.input.text(), 22)));
}

std::string DraftText(const std::string& spec) {
  return "this spec is a guess from the samples; 'sharklab init' saves it, to be corrected\n" +
         Indented(spec);
}

std::string StressText(const StressReport& report, const Style& style) {
  const StressResult& result = report.result;
  if (result.compile_error) return CompileErrorText(result.tested[0], *result.compile_error, style);
  if (!result.finding) return PassText(result, style) + BeyondDraftText(report, style);
  std::string text = FindingText(report, *result.finding, style);
  if (const StressReport* const past = report.past_extra_text.get()) {
    text += "\nThe program prints extra text, which the judge does not accept. Without it:\n\n" +
            StressText(*past, style);
  }
  if (report.fixes) {
    const std::optional<Diagnosis>& diagnosis = report.explanation.diagnosis;
    text += FixesText(result.finding->culprit, *report.fixes, style);
    if (!report.fixes->suspects.empty() && diagnosis && !diagnosis->fits.empty())
      text += "The diagnosis above is a better guide than these lines.\n";
  }
  if (report.trace) text += TraceText(*report.trace, report.trace_is_short, style);
  if (report.can_fix && !report.fixes) text += "\nAdd --fix to search for the line to change.\n";
  return text;
}

}  // namespace sharklab
