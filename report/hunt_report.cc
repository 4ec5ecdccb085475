#include "report/hunt_report.h"

#include <fmt/core.h>

#include "base/text.h"
#include "report/excerpts.h"
#include "report/json_document.h"
#include "report/table.h"

namespace sharklab {
namespace {

std::string HuntHeadline(const HuntResult& result, const Style& style) {
  if (!result.cold) {
    return fmt::format("{}, confirmed by naive.",
                       style.Bold(fmt::format("{} {}", Grouped(result.score), result.unit)));
  }
  const Outcome& cold = *result.cold;
  const std::string program = Printable(result.program);
  if (cold.verdict != Verdict::kAC) {
    const std::string why = cold.verdict == Verdict::kWA ? "printed " + Quoted(Trim(cold.out), 30)
                                                         : Printable(cold.reason);
    return fmt::format("{}: {} on this board: {}.", VerdictText(cold.verdict, style), program, why);
  }
  return fmt::format("{} for {} on this board. A cold run takes {} of {}, and {} of {}.",
                     style.Bold(TimeText(static_cast<double>(result.score) / 1e9)), program,
                     TimeText(cold.seconds), TimeText(result.limits.seconds),
                     MemoryText(cold.peak_bytes), MemoryText(result.limits.memory_bytes));
}

}  // namespace

std::string HuntText(const HuntResult& result, const Style& style) {
  if (const auto& error = result.compile_error) {
    return CompileErrorText(result.program, error->hint, error->messages, style);
  }
  TextRows rows = {
      {"answer", std::to_string(result.answer)},
      {"tried", fmt::format("{} in {}{}", Counted(result.boards, "board"), TimeText(result.seconds),
                            result.interrupted ? ", until interrupted" : "")},
      {"found", fmt::format("--seed {} --rounds {}", result.seed, result.rounds)}};
  if (result.verdict() != Verdict::kAC) {
    rows = {rows[0], {"next", "sharklab stress can look for a smaller board, and the reason"}};
  }
  if (!result.saved_as.empty()) rows.push_back({"saved", Printable(result.saved_as)});
  return fmt::format("{}\n{}\n{}", Wrapped(HuntHeadline(result, style)), result.input,
                     Table(rows, "ll"));
}

std::string HuntJson(const HuntResult& result) {
  const auto& cold = result.cold;
  return JsonDocument({{"problem", result.problem},
                       {"maximize", result.objective},
                       {"verdict", Code(result.verdict())},
                       {"input", result.input},
                       {"answer", result.answer},
                       {"score", result.score},
                       {"cold_seconds", cold ? Json(cold->seconds) : Json()},
                       {"peak_bytes", cold ? Json(cold->peak_bytes) : Json()},
                       {"compile_error", CompileErrorJson(result.compile_error)},
                       {"seed", std::to_string(result.seed)},
                       {"rounds", result.rounds},
                       {"boards", result.boards},
                       {"seconds", result.seconds},
                       {"interrupted", result.interrupted},
                       {"saved_as", result.saved_as},
                       {"notes", result.notes}});
}

}  // namespace sharklab
