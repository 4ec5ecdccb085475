#include <fmt/core.h>

#include "base/text.h"
#include "report/embedded.h"
#include "report/excerpts.h"
#include "report/json_document.h"
#include "report/page.h"
#include "report/profile_text.h"
#include "report/replays.h"
#include "report/trace_json.h"
#include "report/trace_report.h"

namespace sharklab {
namespace {

Json RunJson(std::string_view label, const Replay& replay) {
  Json frames = Json::array();
  for (const Frame& frame : replay.frames) {
    std::vector<std::string> texts;
    std::string roles;
    for (const Tile& tile : frame.tiles) {
      texts.push_back(tile.text);
      roles += std::to_string(static_cast<int>(tile.role));
    }
    frames.push_back({{"title", frame.title},
                      {"size", frame.size},
                      {"tiles", Join(texts, ",")},
                      {"roles", roles},
                      {"caption", frame.caption}});
  }
  return {{"label", label}, {"frames", frames}};
}

Json GameJson(const Replay& right, const std::optional<Replay>& mistaken) {
  Json runs = Json::array({RunJson(mistaken ? "Right. " : "", right)});
  if (mistaken) runs.push_back(RunJson("Mistaken. ", *mistaken));
  return {{"runs", runs},
          {"parting", mistaken ? PartingFrame(right, *mistaken) : 0},
          {"candidate", right.candidate_means}};
}

std::string Player(const Json& games) {
  return DataElement("games", games) + std::string(embedded::kReplayPlayer);
}

std::string Fact(std::string_view label, std::string_view text) {
  if (text.empty()) return "";
  return fmt::format("<dt>{0}</dt><dd><pre id=\"{0}\">\n{1}</pre></dd>\n", label,
                     Escaped(FirstLines(text, 200)));
}

}  // namespace

std::string ReplayPage(std::string_view title, const std::vector<Replay>& games) {
  Json list = Json::array();
  for (const Replay& game : games) list.push_back(GameJson(game, std::nullopt));
  return Page(title, Player(list));
}

std::string StressPage(const StressReport& report) {
  const StressResult& result = report.result;
  const std::string title = fmt::format("{} ({}): {}", Code(result.verdict()),
                                        Meaning(result.verdict()), Join(result.tested, ", "));
  if (!result.finding) {
    return Page(result.interrupted ? "Interrupted" : title,
                "<pre>" + Escaped(StressText(report, {})) + "</pre>\n<dl>\n" +
                    Fact("replay", report.replay) + "</dl>\n");
  }
  const auto& [picture, game, diagnosis] = report.explanation;
  std::string body;
  if (diagnosis) {
    const DiagnosisWords words = WordsOf(*diagnosis);
    body += "<h2>" + Escaped(words.headline) + "</h2>\n";
    for (const std::string& text : words.paragraphs) body += "<p>" + Escaped(text) + "</p>\n";
  }
  if (report.past_extra_text)
    body += "<h2>Without its extra text</h2>\n<pre>" +
            Escaped(StressText(*report.past_extra_text, {})) + "</pre>\n";
  if (report.fixes)
    body += "<h2>The line to change</h2>\n<pre>" +
            Escaped(FixesText(result.finding->culprit, *report.fixes, {})) + "</pre>\n";
  const Slowness& slowness = result.finding->slowness;
  if (slowness.demand) body += "<p>" + Escaped(SlownessText({slowness.demand}, {})) + "</p>\n";
  if (slowness.profile) body += ProfileHtml("Hot lines", *slowness.profile);
  if (game)
    body += Player(Json::array({GameJson(*game, diagnosis ? diagnosis->mistaken : std::nullopt)}));
  if (report.trace) body += TraceHtml(*report.trace);
  body += DrawingsHtml(report.parts);
  const auto& [given, outcome] = result.finding->failure;
  body += "<h2>The finding</h2>\n<dl>\n" + Fact("input", given.input.text()) +
          Fact("expected", LinesAround(given.answer, outcome.differs_at.answer)) +
          Fact("actual", LinesAround(outcome.out, outcome.differs_at.output)) +
          Fact("dialogue", outcome.dialogue) + Fact("reason", outcome.reason) +
          Fact("printed", outcome.printed) + Fact("stderr", outcome.err) +
          Fact("replay", report.replay) + "</dl>\n";
  return Page(title, body);
}

}  // namespace sharklab
