#include "report/programs_report.h"

#include <fmt/core.h>

#include "report/excerpts.h"
#include "report/page.h"

namespace sharklab {
namespace {

constexpr std::string_view kDiffers = "DIFF";
constexpr size_t kShownLines = 22;

const std::string& NameOfProgram(const StressReport& program) { return program.result.tested[0]; }

std::string OnOneLine(std::string_view text) {
  constexpr size_t kColumns = 24;
  constexpr size_t kEnoughBytes = 200;
  return Fitted(Replaced(Printable(Trim(text), kEnoughBytes), "\n", " / "), kColumns);
}

TextRows RowsOfPrograms(const ProgramsReport& report) {
  TextRows rows = {{"program", "verdict", "group", "cases", "input", "expected", "actual"}};
  for (size_t index = 0; index < report.programs.size(); ++index) {
    const StressResult& result = report.programs[index].result;
    const std::optional<size_t> group = report.GroupOf(index);
    std::vector<std::string>& row = rows.emplace_back(
        std::vector<std::string>{Printable(result.tested[0]), std::string(report.CodeOf(index)),
                                 group ? std::to_string(*group) : "", Grouped(result.all_cases())});
    if (result.finding) {
      const auto& [given, outcome] = result.finding->failure;
      row.insert(row.end(),
                 {OnOneLine(given.input.text()), OnOneLine(given.answer),
                  OnOneLine(outcome.verdict == Verdict::kWA ? outcome.out : outcome.reason)});
    }
    row.resize(rows[0].size());
  }
  return rows;
}

std::vector<std::string> SummaryOf(const ProgramsReport& report) {
  std::vector<std::string> sentences;
  if (report.interrupted)
    sentences.emplace_back(
        "The run was interrupted, so a program that has passed may have had few cases or none.");
  for (const std::vector<size_t>& group : report.groups) {
    std::vector<std::string> names;
    for (const size_t index : group)
      names.push_back(Printable(NameOfProgram(report.programs[index])));
    if (names.size() > 1)
      sentences.push_back(fmt::format("Group {} fails in the same way on every finding: {}.",
                                      *report.GroupOf(group[0]), Join(names, ", ")));
  }
  if (report.compared_with_each_other) {
    sentences.push_back(
        std::string("There is no reference, so the programs were compared with one another. ") +
        (report.differences.empty() ? "They did not differ, but they may share a mistake."
                                    : "Where they differ, nothing says which is right, and both "
                                      "may be if the problem has several answers."));
  }
  sentences.push_back(fmt::format("The seed was {}. A pass is evidence, not proof.",
                                  report.programs[0].result.seed));
  return sentences;
}

std::string DifferenceText(const Difference& difference, const Style& style) {
  std::string text = style.Bold("They differ on this input:") + "\n" +
                     FirstLines(difference.input.text(), kShownLines) + "\n";
  TextRows rows;
  for (const auto& [programs, outcome] : difference.sides)
    AddRows(rows, Printable(Join(programs, ", ")),
            outcome.verdict == Verdict::kAC
                ? FirstLines(Trim(outcome.out).empty() ? "(nothing)" : outcome.out, kShownLines)
                : Printable(outcome.reason));
  if (!difference.saved_as.empty()) rows.push_back({"saved", Printable(difference.saved_as)});
  return text + Table(rows, "ll");
}

// One for each program that has failed, and each difference.
std::vector<std::string> DetailsOf(const ProgramsReport& report, const Style& style) {
  std::vector<std::string> details;
  for (const StressReport& program : report.programs) {
    if (program.result.verdict() != Verdict::kAC || program.beyond_draft)
      details.push_back(StressText(program, style));
  }
  for (const Difference& difference : report.differences)
    details.push_back(DifferenceText(difference, style));
  return details;
}

}  // namespace

std::string_view ProgramsReport::CodeOf(size_t program) const {
  const Verdict verdict = programs[program].result.verdict();
  return verdict == Verdict::kAC && !differences.empty() ? kDiffers : Code(verdict);
}

std::string_view ProgramsReport::code() const {
  for (const StressReport& program : programs) {
    if (program.result.verdict() != Verdict::kAC) return Code(program.result.verdict());
  }
  return CodeOf(0);
}

std::optional<size_t> ProgramsReport::GroupOf(size_t program) const {
  for (size_t group = 0; group < groups.size(); ++group) {
    if (std::ranges::count(groups[group], program) > 0) return group + 1;
  }
  return std::nullopt;
}

std::string ProgramsText(const ProgramsReport& report, const Style& style) {
  std::string text;
  for (const std::string& detail : DetailsOf(report, style)) text += detail + "\n";
  text += Table(RowsOfPrograms(report), "llrrlll") + "\n";
  for (const std::string& sentence : SummaryOf(report)) text += Wrapped(sentence);
  return text;
}

std::string ProgramsCsv(const ProgramsReport& report) {
  // A spreadsheet's cell holds 32,767 characters, and one byte may be shown as four.
  constexpr size_t kMostBytes = 8000;
  const auto cell = [](std::string_view text) { return CsvText(Trim(text).substr(0, kMostBytes)); };
  std::string csv =
      std::string(kProgramsCsvMark) + "cases,input,expected,actual,reason,saved_as\r\n";
  for (size_t index = 0; index < report.programs.size(); ++index) {
    const StressResult& result = report.programs[index].result;
    Finding finding = result.finding.value_or(Finding());
    if (result.compile_error) finding.failure.outcome.reason = FirstError(*result.compile_error);
    for (const Difference::Side& side : report.CodeOf(index) == kDiffers
                                            ? report.differences[0].sides
                                            : std::vector<Difference::Side>()) {
      if (std::ranges::count(side.programs, result.tested[0]) > 0)
        finding = {.failure = {{.input = report.differences[0].input}, side.outcome},
                   .saved_as = report.differences[0].saved_as};
    }
    const auto& [given, outcome] = finding.failure;
    const std::optional<size_t> group = report.GroupOf(index);
    csv += fmt::format("{},{},{},{},{},{},{},{},{}\r\n", CsvText(result.tested[0]),
                       report.CodeOf(index), group ? std::to_string(*group) : "",
                       result.all_cases(), cell(given.input.text()), cell(given.answer),
                       cell(outcome.out), cell(outcome.reason), CsvText(finding.saved_as));
  }
  return csv;
}

std::string ProgramsPage(const ProgramsReport& report) {
  std::string body = HtmlTable(RowsOfPrograms(report));
  for (const std::string& sentence : SummaryOf(report))
    body += "<p>" + Escaped(sentence) + "</p>\n";
  for (const std::string& detail : DetailsOf(report, {}))
    body += "<pre>" + Escaped(detail) + "</pre>\n";
  return Page(
      Counted(report.programs.size(), "program") + " on " + report.programs[0].result.problem,
      body);
}

}  // namespace sharklab
