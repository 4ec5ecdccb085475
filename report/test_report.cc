#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "report/excerpts.h"
#include "report/json_document.h"
#include "report/profile_json.h"
#include "report/reports.h"
#include "report/table.h"
#include "report/trace_json.h"
#include "report/trace_report.h"

namespace sharklab {
namespace {

bool Passed(const TestRow& row) { return row.outcome.verdict == Verdict::kAC; }

std::string Detail(const TestRow& row) {
  std::string reason = Printable(row.outcome.reason, 300);
  if (row.outcome.verdict != Verdict::kWA || !row.answered || row.outcome.reason_is_whole)
    return reason;
  return fmt::format("expected {}, got {}{}", Quoted(Trim(row.expected), 20),
                     Quoted(Trim(row.outcome.out), 20), reason.empty() ? "" : "; " + reason);
}

std::string UncheckedText(const TestResult& result) {
  if (result.verdict != Verdict::kAC || result.only_run == 0) return "";
  if (result.compared == 0) return ", but no answer was checked";
  return ", but no answer was checked on " + Counted(result.only_run, "input");
}

}  // namespace

std::string TestText(const TestResult& result, const std::optional<Trace>& trace,
                     const Style& style) {
  if (const auto& error = result.compile_error) {
    return CompileErrorText(result.program, *error, style);
  }
  TextRows rows = {{"case", "verdict", "time", "memory", ""}};
  for (const TestRow& row : result.rows) {
    const std::string_view code = Code(row.outcome.verdict);
    rows.push_back({Printable(row.name), Passed(row) ? style.Good(code) : style.Bad(code),
                    TimeText(row.outcome.seconds), MemoryText(row.outcome.peak_bytes),
                    Detail(row)});
  }
  const std::optional<Failure>& failure = result.first_failure;
  const std::string headline = result.verdict != Verdict::kAC ? VerdictText(result.verdict, style)
                               : result.interrupted           ? style.Bold("Interrupted")
                                                              : style.Good("AC");
  return fmt::format(
      "{}{}{}{}\n{}: {} of {} passed{}. Limits: {}, {}.\n", Table(rows, "llrrl"),
      failure ? "\n" + style.Bold("Input of " + Printable(failure->given.name) + ":") + "\n" +
                    FailureText(*failure) + SlownessText(result.slowness, style)
              : "",
      result.profile ? "\n" + ProfileText("Hot lines on " + Printable(result.profiled_case) +
                                              ", the slowest case",
                                          *result.profile, style)
                     : "",
      trace ? TraceText(*trace, false, style) : "", headline,
      std::ranges::count_if(result.rows, Passed), Counted(result.rows.size(), "case"),
      UncheckedText(result), TimeText(result.limits.seconds),
      MemoryText(result.limits.memory_bytes));
}

std::string TestJson(const TestResult& result, const std::optional<Trace>& trace) {
  Json cases = Json::array();
  for (const TestRow& row : result.rows) {
    cases.push_back({{"name", row.name},
                     {"verdict", Code(row.outcome.verdict)},
                     {"seconds", row.outcome.seconds},
                     {"peak_bytes", row.outcome.peak_bytes},
                     {"input", Passed(row) ? Json() : Json(row.input)},
                     {"expected", Clipped(Trim(row.expected))},
                     {"actual", Clipped(Trim(row.outcome.out))},
                     {"reason", row.outcome.reason},
                     {"stderr", row.outcome.err},
                     {"printed", row.outcome.printed}});
  }
  Json body = {{"problem", result.problem},
               {"program", result.program},
               {"verdict", Code(result.verdict)},
               {"time_limit_seconds", result.limits.seconds},
               {"memory_limit_bytes", result.limits.memory_bytes},
               {"compile_error", CompileErrorJson(result.compile_error)},
               {"inputs", {{"compared", result.compared}, {"only_run", result.only_run}}},
               {"interrupted", result.interrupted},
               {"notes", NoteTexts(result.notes)},
               {"results", cases},
               {"trace", TraceJson(trace)}};
  AddSlowness(result.slowness, body);
  if (result.profile) AddProfile(result.profile, body);
  return JsonDocument(body);
}

}  // namespace sharklab
