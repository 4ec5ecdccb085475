#include <fmt/core.h>

#include "base/text.h"
#include "report/stress_report.h"
#include "report/table.h"

namespace sharklab {
namespace {

std::string CoverageText(const StressResult& result) {
  std::vector<std::string> parts;
  if (result.saved_cases > 0) parts.push_back(Counted(result.saved_cases, "saved finding"));
  if (result.suite_cases > 0) parts.push_back(Counted(result.suite_cases, "suite case"));
  parts.push_back(fmt::format("{} ({})", Counted(result.cases, "generated case"), result.coverage));
  return fmt::format("Checked {} in {}.", Join(parts, ", "), TimeText(result.seconds));
}

std::string PassText(const StressResult& result, const Style& style) {
  const std::string headline = result.interrupted ? style.Bold("Interrupted") : style.Good("AC");
  return Wrapped(fmt::format("{}: no difference from the reference{} in {}.", headline,
                             result.interrupted ? " so far" : "",
                             Printable(Join(result.tested, ", ")))) +
         Indented(Wrapped(CoverageText(result), 78));
}

std::string FindingText(const StressResult& result, const Finding& finding, const Style& style) {
  const std::string headline =
      fmt::format("{} ({})", Code(result.verdict), Meaning(result.verdict));
  std::string text =
      fmt::format("{}: {}\nFirst seen on {}, seed {}.\n\n", style.Bad(headline),
                  Printable(finding.culprit), Printable(finding.origin), result.seed);
  text += style.Bold(finding.minimal ? "Input, shrunk until no simpler step fails:" : "Input:");
  text += "\n" + finding.input + "\n" + Indented(finding.drawing) + "\n";
  TextRows rows = {{"expected", finding.expected}, {"actual", finding.actual}};
  if (!finding.saved_as.empty()) {
    rows.push_back({"saved", Printable(finding.saved_as)});
    rows.push_back({"replay", finding.replay});
  }
  return text + Table(rows, "ll");
}

}  // namespace

std::string StressText(const StressResult& result, const Style& style) {
  return result.finding ? FindingText(result, *result.finding, style) : PassText(result, style);
}

}  // namespace sharklab
