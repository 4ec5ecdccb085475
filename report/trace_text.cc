#include <fmt/core.h>

#include "report/table.h"
#include "report/trace_report.h"

namespace sharklab {
namespace {

constexpr size_t kCodeWidth = 34;
// Of the changes beside a line.
constexpr size_t kChangesWidth = 60;

using TextLines = std::vector<std::string>;

bool HasChanged(const TraceChange& change, size_t row, size_t column) {
  if (!change.before) return false;
  const CellRows& old = change.before->rows;
  return row >= old.size() || column >= old[row].size() ||
         old[row][column] != change.value.rows[row][column];
}

std::string ListText(const TraceChange& change) {
  constexpr size_t kMostCells = 12;
  constexpr size_t kMostNamed = 2;
  const std::vector<std::string> cells =
      change.value.rows.empty() ? TextLines() : change.value.rows[0];
  TextLines changed;
  for (size_t at = 0; at < cells.size(); ++at) {
    if (HasChanged(change, 0, at))
      changed.push_back(fmt::format("{}[{}] = {}", change.name, at, cells[at]));
  }
  const bool keeps_its_length = change.before && !change.before->rows.empty() &&
                                change.before->rows[0].size() == cells.size();
  if (cells.size() > kMostCells && keeps_its_length && !changed.empty() &&
      changed.size() <= kMostNamed)
    return Join(changed, ", ");
  TextLines shown(cells.begin(),
                  cells.begin() + static_cast<ptrdiff_t>(std::min(kMostCells, cells.size())));
  if (change.value.goes_on || shown.size() < cells.size()) shown.emplace_back("...");
  return fmt::format("{} = [{}]", change.name, Join(shown, ", "));
}

// The cells that have changed stand in brackets.
TextLines GridLines(const TraceChange& change) {
  const CellRows& rows = change.value.rows;
  size_t width = 0;
  for (const std::vector<std::string>& row : rows) {
    for (const std::string& cell : row) width = std::max(width, DisplayWidth(cell));
  }
  TextLines lines;
  for (size_t row = 0; row < rows.size(); ++row) {
    std::string line =
        row == 0 ? change.name + " = " : std::string(DisplayWidth(change.name) + 3, ' ');
    for (size_t column = 0; column < rows[row].size(); ++column) {
      const std::string& cell = rows[row][column];
      line += std::string(width - DisplayWidth(cell), ' ');
      line += HasChanged(change, row, column) ? "[" + cell + "]" : " " + cell + " ";
    }
    lines.push_back(line + (row == 0 && change.value.goes_on ? "..." : ""));
  }
  return lines;
}

TextLines ChangeLines(const TraceStep& step) {
  TextLines lines;
  TextLines grids;
  for (const TraceChange& change : step.changes) {
    if (change.value.shape == TracedValue::kGrid) {
      std::ranges::copy(GridLines(change), std::back_inserter(grids));
      continue;
    }
    const bool is_single = change.value.shape == TracedValue::kSingle && !change.value.rows.empty();
    const std::string text =
        is_single ? change.name + " = " + Join(change.value.rows[0], "") : ListText(change);
    if (lines.empty() || lines.back().size() + text.size() > kChangesWidth) {
      lines.push_back(text);
    } else {
      lines.back() += ", " + text;
    }
  }
  lines.insert(lines.end(), grids.begin(), grids.end());
  if (step.kind == TraceEvent::kUnwatched) lines.emplace_back("(it goes on unwatched)");
  return lines;
}

// Its start tells most. A tab has no width that could be counted on.
std::string CodeText(std::string_view line) {
  const std::string text = Replaced(Trim(line), "\t", " ");
  return Fitted(Printable(text, text.size() > kCodeWidth ? kCodeWidth - 3 : kCodeWidth),
                kCodeWidth);
}

TextLines StepLines(const TraceStep& step, const std::vector<std::string_view>& source) {
  TextLines lines = ChangeLines(step);
  if (lines.empty() && step.rounds > 0) lines.emplace_back();
  const bool is_known = step.line >= 1 && step.line <= std::ssize(source);
  const std::string code = step.rounds > 0 ? fmt::format("... {} more rounds", step.rounds)
                                           : CodeText(is_known ? source[step.line - 1] : "");
  for (size_t at = 0; at < lines.size(); ++at) {
    const std::string left = at == 0 ? fmt::format("{:>5}  {}", step.line, code) : "";
    const std::string text =
        left + std::string(kCodeWidth + 9 - DisplayWidth(left), ' ') + Printable(lines[at], 200);
    lines[at] = text.substr(0, text.find_last_not_of(' ') + 1) + '\n';
  }
  return lines;
}

// Its start and its end, in whole steps.
std::string Shortened(const std::vector<TextLines>& steps, size_t most_lines) {
  size_t head = 0;
  size_t tail = steps.size();
  for (size_t lines = 0; head < tail && lines < most_lines;) {
    const bool takes_the_head = head <= steps.size() - tail;
    lines += steps[takes_the_head ? head++ : --tail].size();
  }
  std::string text;
  for (size_t at = 0; at < steps.size(); ++at) {
    if (at == head && head < tail)
      text += fmt::format("       ... {} left out\n", Counted(tail - head, "step"));
    if (at < head || at >= tail) text += Join(steps[at], "");
  }
  return text;
}

std::string EndingText(const Trace& trace) {
  std::string text = trace.cut_short ? "The rest of the run was too long to be watched. " : "";
  const Outcome& outcome = trace.outcome;
  return Wrapped(text + (outcome.verdict == Verdict::kAC
                             ? "It " + outcome.Summary() + "."
                             : "It ended there: " + Printable(outcome.reason) + "."));
}

}  // namespace

std::string TraceText(const Trace& trace, bool is_short, const Style& style) {
  constexpr size_t kLinesOfAShortOne = 24;
  constexpr size_t kLinesOfALongOne = 200;
  const std::string debugger =
      trace.debugger.empty() ? "" : "To step through it in a debugger:\n  " + trace.debugger + '\n';
  if (!trace.why_none.empty())
    return '\n' + Wrapped(Printable("There is no trace: " + trace.why_none + ".")) + debugger;
  const std::vector<std::string_view> source = Lines(trace.source);
  std::vector<TextLines> steps;
  for (const TraceStep& step : Folded(WithoutIdleRounds(trace.steps), is_short ? 1 : 3)) {
    if (TextLines lines = StepLines(step, source); !lines.empty())
      steps.push_back(std::move(lines));
  }
  return '\n' +
         style.Bold(is_short ? "What changed as it ran, in short; --trace shows more:"
                             : "What changed as it ran:") +
         '\n' + Shortened(steps, is_short ? kLinesOfAShortOne : kLinesOfALongOne) +
         EndingText(trace) + debugger;
}

}  // namespace sharklab
