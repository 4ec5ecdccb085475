

#include <fmt/core.h>

#include "base/text.h"
#include "report/diagnosis_text.h"
#include "report/excerpts.h"
#include "report/replay_text.h"
#include "report/stress_report.h"
#include "report/table.h"

namespace sharklab {
namespace {

std::string Point(const std::string& text) { return Indented(Wrapped(text, 78)); }

std::string CoverageText(const StressResult& result) {
  std::vector<std::string> parts;
  if (result.saved_cases > 0) parts.push_back(Counted(result.saved_cases, "saved finding"));
  if (result.suite_cases > 0) parts.push_back(Counted(result.suite_cases, "suite case"));
  parts.push_back(fmt::format("{} ({})", Counted(result.cases, "generated case"), result.coverage));
  return Point(fmt::format("Checked in {}: {}.", TimeText(result.seconds), Join(parts, ", ")));
}

std::string UsageText(const Usage& usage) {
  if (usage.cold_runs + usage.warm_only == 0) return "";
  std::string text =
      Point(usage.warm_only + usage.both_ways == 0
                ? "Every case ran cold, as on the judge."
                : fmt::format("{} ran warm and {} cold, as on the judge; {} of them both ways.",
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

std::string PassText(const StressResult& result, const Style& style) {
  const std::string headline = result.interrupted ? style.Bold("Interrupted") : style.Good("AC");
  return Wrapped(fmt::format("{}: no failure found{} in {}.", headline,
                             result.interrupted ? " so far" : "",
                             Printable(Join(result.tested, ", ")))) +
         CoverageText(result) + (result.usage ? UsageText(*result.usage) : "") +
         Point("This is evidence, not proof: other inputs may still fail.");
}

std::string DiagnosisSection(const Finding& finding, const Style& style) {
  if (!finding.diagnosis) return "";
  const DiagnosisWords words = WordsOf(*finding.diagnosis);
  std::string text = '\n' + Wrapped(style.Bold(words.headline));
  for (const std::string& paragraph : words.paragraphs) text += Point(paragraph);
  const std::optional<Replay>& mistaken = finding.diagnosis->mistaken;
  if (!mistaken || !finding.game) return text;
  return text + "\nWhere the two runs part:\n" + PartingText(*finding.game, *mistaken, style);
}

std::string FindingText(const StressResult& result, const Finding& finding, const Style& style) {
  std::string text =
      fmt::format("{}: {}{}\n", VerdictText(result.verdict, style), Printable(finding.culprit),
                  finding.deterministic ? "" : " is non-deterministic");
  text += fmt::format("First seen on {}, seed {}.\n\n", Printable(finding.origin), result.seed);
  text += style.Bold(finding.minimal ? "Input, shrunk until no simpler step fails:" : "Input:");
  text += "\n" + FirstLines(finding.input, 40) + "\n";
  if (!finding.drawing.empty()) text += Indented(finding.drawing) + "\n";
  TextRows rows;
  AddRows(rows, "expected", LinesAround(finding.expected, finding.differs_at.expected));
  AddRows(rows, "actual",
          finding.actual.empty() ? "(no output)"
                                 : LinesAround(finding.actual, finding.differs_at.actual));
  if (!finding.reason.empty()) AddRows(rows, "reason", Wrapped(Printable(finding.reason, 500), 70));
  AddRows(rows, "saved", Printable(finding.saved_as));
  AddRows(rows, "replay", finding.replay);
  return text + Table(rows, "ll") + StderrSection(finding.stderr_tail) +
         DiagnosisSection(finding, style);
}

}  // namespace

std::string StressText(const StressResult& result, const Style& style) {
  if (!result.finding) return PassText(result, style);
  const Finding& finding = *result.finding;
  if (result.verdict != Verdict::kCE) return FindingText(result, finding, style);
  return CompileErrorText(finding.culprit, finding.reason, finding.stderr_tail, style);
}

}  // namespace sharklab
