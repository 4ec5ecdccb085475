#include "report/excerpts.h"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "base/text.h"
#include "report/table.h"
#include "runner/ending.h"

namespace sharklab {
namespace {

std::string Shown(std::span<const std::string_view> lines) {
  std::string text;
  for (std::string_view line : lines) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    text += Printable(line, 200) + '\n';
  }
  return text;
}

std::string LeftOut(size_t lines) {
  return lines == 0 ? "" : fmt::format("... ({})\n", Counted(lines, "more line"));
}

}  // namespace

std::string VerdictText(Verdict verdict, const Style& style) {
  return style.Bad(fmt::format("{} ({})", Code(verdict), Meaning(verdict)));
}

std::string FirstLines(std::string_view text, size_t count) {
  const std::vector<std::string_view> lines = Lines(text);
  count = std::min(count, lines.size());
  return Shown(std::span(lines).first(count)) + LeftOut(lines.size() - count);
}

std::string LastLines(std::string_view text, size_t count) {
  const std::vector<std::string_view> lines = Lines(text);
  count = std::min(count, lines.size());
  return (count < lines.size() ? "...\n" : "") + Shown(std::span(lines).last(count));
}

std::string LinesAround(std::string_view text, size_t at) {
  constexpr size_t kLines = 6;
  constexpr size_t kLead = 30;  // bytes before `at` on a long line
  if (Trim(text).empty()) return "";
  // Spaces before the first word may be all that is wrong.
  const size_t first_word = Trim(text).data() - text.data();
  const size_t start = text.rfind('\n', first_word) + 1;
  text = text.substr(start, first_word - start + Trim(text).size());
  at = std::min(text.size(), at - std::min(at, start));
  const std::string_view before = text.substr(0, at);
  const size_t line_start = before.rfind('\n') + 1;
  const size_t skipped = std::ranges::count(before, '\n');
  if (at - line_start > 4 * kLead) {
    const std::string_view rest = text.substr(at - kLead);
    return fmt::format("(line {}) ...{}\n", skipped + 1,
                       Printable(rest.substr(0, rest.find('\n')), 2 * kLead));
  }
  if (skipped < kLines - 1) return FirstLines(text, kLines);
  return fmt::format("(from line {})\n{}", skipped,
                     FirstLines(text.substr(before.rfind('\n', line_start - 2) + 1), kLines / 2));
}

std::string StderrSection(std::string_view err) {
  constexpr size_t kLines = 10;
  if (Trim(err).empty()) return "";
  if (const std::string_view report = FromTheCause(err); !report.empty()) {
    return "\nstderr:\n" + Indented(FirstLines(report, kLines / 2));
  }
  return "\nThe end of stderr:\n" +
         Indented(LastLines(err.substr(0, err.find_last_not_of('\n') + 1), kLines));
}

std::string FailureText(const Failure& failure, const TextRows& more, const std::string& picture) {
  const auto& [given, outcome] = failure;
  std::string text = FirstLines(given.input.text(), 40) + "\n";
  if (!picture.empty()) text += Indented(picture) + "\n";
  TextRows rows;
  if (!outcome.dialogue.empty())
    text += "Dialogue, with > before what the program is told and < before what it says:\n" +
            Indented(LastLines(outcome.dialogue, 30)) + "\n";
  if (outcome.dialogue.empty() || !outcome.out.empty()) {
    AddRows(rows, "expected",
            given.answered ? LinesAround(given.answer, outcome.differs_at.answer)
                           : "(not known: no reference has answered this input)");
    AddRows(rows, "actual",
            Trim(outcome.out).empty() ? "(no output)"
                                      : LinesAround(outcome.out, outcome.differs_at.output));
  }
  if (!outcome.reason.empty()) AddRows(rows, "reason", Wrapped(Printable(outcome.reason, 500), 70));
  for (const std::vector<std::string>& row : more) AddRows(rows, row[0], row[1]);
  constexpr size_t kPrintedLines = 10;
  text += Table(rows, "ll");
  if (!Trim(outcome.printed).empty())
    text += "\nIt printed this too, which is not judged:\n" +
            Indented(LastLines(Trim(outcome.printed), kPrintedLines));
  return text + StderrSection(outcome.err);
}

std::string CompileErrorText(std::string_view program, const CompileError& error,
                             const Style& style) {
  return fmt::format("{}: {}\n{}\n{}", VerdictText(Verdict::kCE, style), Printable(program),
                     error.hint.empty() ? "" : "\n" + Wrapped(Printable(error.hint)),
                     Indented(FirstLines(error.messages, 25)));
}

}  // namespace sharklab
