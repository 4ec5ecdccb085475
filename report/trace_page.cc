#include <fmt/core.h>

#include "report/embedded.h"
#include "report/page.h"
#include "report/trace_json.h"
#include "report/trace_report.h"

namespace sharklab {
namespace {

// Text, a list of texts, or a list of those.
Json ValueJson(const TracedValue& value) {
  if (value.shape == TracedValue::kGrid) return value.rows;
  const std::vector<std::string> cells =
      value.rows.empty() ? std::vector<std::string>() : value.rows[0];
  return value.shape == TracedValue::kList ? Json(cells) : Json(Join(cells, ""));
}

Json StepsJson(const std::vector<TraceStep>& steps) {
  Json list = Json::array();
  for (const TraceStep& step : steps) {
    Json changes = Json::array();
    for (const TraceChange& change : step.changes)
      changes.push_back({{"name", change.name},
                         {"value", ValueJson(change.value)},
                         {"goes_on", change.value.goes_on}});
    if (step.kind != TraceEvent::kLoop) list.push_back({{"line", step.line}, {"changes", changes}});
  }
  return list;
}

}  // namespace

Json TraceJson(const std::optional<Trace>& trace) {
  if (!trace) return {};
  return {{"steps", StepsJson(trace->steps)},
          {"cut_short", trace->cut_short},
          {"reason", trace->why_none},
          {"debugger", trace->debugger}};
}

std::string DataElement(std::string_view id, const Json& data) {
  // Nothing in the data may end its element.
  return fmt::format("<script id=\"{}\" type=\"application/json\">{}</script>\n", id,
                     Replaced(Dumped(data, -1), "<", "\\u003c"));
}

std::string TraceHtml(const Trace& trace) {
  const std::string heading = "<h2>What changed as it ran</h2>\n";
  if (trace.steps.empty())
    return heading + "<pre>" + Escaped(Trim(TraceText(trace, false, {}))) + "</pre>\n";
  Json data = TraceJson(trace);
  data["source"] = Lines(trace.source);
  return heading + DataElement("trace-data", data) + std::string(embedded::kTracePlayer);
}

std::string DrawingsHtml(std::span<const InputPart> parts) {
  // A larger one could not be read.
  constexpr size_t kMostRows = 60;
  constexpr size_t kMostDrawings = 4;
  Json drawings = Json::array();
  for (const InputPart& part : parts) {
    const bool is_drawn = part.shape != InputPart::kValue && part.shape != InputPart::kList;
    const bool is_small = part.rows.size() <= kMostRows &&
                          static_cast<size_t>(part.vertices) <= kMostRows &&
                          (part.rows.empty() || part.rows[0].size() <= kMostRows);
    if (!is_drawn || !is_small || drawings.size() == kMostDrawings) continue;
    drawings.push_back({{"name", part.name},
                        {"shape", part.shape == InputPart::kGrid   ? "grid"
                                  : part.shape == InputPart::kTree ? "tree"
                                                                   : "graph"},
                        {"rows", part.rows},
                        {"first", part.first_vertex},
                        {"vertices", part.vertices},
                        {"directed", part.directed}});
  }
  if (drawings.empty()) return "";
  return "<h2>The input, drawn</h2>\n" + DataElement("drawings-data", drawings) +
         std::string(embedded::kInputDrawer);
}

}  // namespace sharklab
