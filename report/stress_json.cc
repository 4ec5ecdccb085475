#include "report/json_document.h"
#include "report/notes_text.h"
#include "report/profile_json.h"
#include "report/programs_report.h"
#include "report/trace_json.h"

namespace sharklab {
namespace {

Json TwinJson(const note::TwinDiffers& twin) {
  return {{"kind", twin.kind == Twin::kLargerInfinity ? "infinity" : "overflow"},
          {"line", twin.line > 0 ? Json(twin.line) : Json()},
          {"reference_agrees", twin.reference_agrees}};
}

Json LinesJson(const Unreached& unreached) {
  Json lines = Json::array();
  for (const Unreached::Line& line : unreached.lines) lines.push_back(line.number);
  return lines;
}

Json DiagnosisJson(const Diagnosis& diagnosis) {
  Json fits = Json::array();
  for (const std::vector<NamedMistake>& fit : diagnosis.fits) {
    Json& mistakes = fits.emplace_back();
    for (const NamedMistake& mistake : fit) {
      mistakes.push_back({{"name", mistake.name},
                          {"detail", mistake.detail},
                          {"explanation", mistake.explanation}});
    }
  }
  Json traits = Json::array();
  for (const Trait& trait : diagnosis.traits) {
    traits.push_back({{"phrase", trait.phrase}, {"passing", trait.passing}});
  }
  return {{"fits", fits},
          {"probes", diagnosis.queries},
          {"wrong", diagnosis.wrong},
          {"traits", traits},
          {"too_slow_from", OrNull(diagnosis.too_slow_from)},
          {"cut_short", diagnosis.cut_short}};
}

Json HunksJson(const std::vector<Hunk>& hunks) {
  Json list = Json::array();
  for (const Hunk& hunk : hunks)
    list.push_back({{"line", hunk.line}, {"before", hunk.before}, {"after", hunk.after}});
  return list;
}

Json FixesJson(const FixResult& result) {
  Json fixes = Json::array();
  for (const Fix& fix : result.fixes) {
    const Json hunks = HunksJson(fix.hunks);
    Json& entry = fixes.emplace_back(hunks[0]);
    entry.update({{"patch", fix.patch}, {"passed", fix.passed}, {"changes", hunks}});
  }
  return fixes;
}

Json PartialFixJson(const PartialFix& partial) {
  return {{"changes", HunksJson(partial.hunks)},
          {"failing", partial.effect.failing},
          {"cured", partial.effect.cured},
          {"nearer", partial.effect.nearer}};
}

Json FixSearchJson(const FixResult& result) {
  Json suspects = Json::array();
  for (const SuspectLine& suspect : result.suspects)
    suspects.push_back({{"line", suspect.line},
                        {"text", suspect.text},
                        {"failing", suspect.failing},
                        {"passing", suspect.passing},
                        {"why", SuspicionText(suspect)}});
  return {{"edits", result.tried},
          {"cut_short", result.cut_short},
          {"reason", result.why_stopped},
          {"suspects", suspects},
          {"partial", result.partial ? PartialFixJson(*result.partial) : Json()},
          {"patterns", PatternTexts(result.patterns)}};
}

// A compile error takes the form of a finding without an input.
Json FindingJson(const StressReport& report) {
  const StressResult& result = report.result;
  if (!result.finding && !result.compile_error) return {};
  const CompileError error = result.compile_error.value_or(CompileError());
  const Finding unbuilt{.culprit = result.tested[0],
                        .failure = {{}, {.reason = error.hint, .err = error.messages}}};
  const Finding& finding = result.finding ? *result.finding : unbuilt;
  const auto& [given, outcome] = finding.failure;
  const StressReport* const past = report.past_extra_text.get();
  const std::optional<Diagnosis>& diagnosis =
      (past == nullptr ? report : *past).explanation.diagnosis;
  Json json = {{"input", given.input.text()},
               {"expected", Clipped(Trim(given.answer))},
               {"actual", Clipped(Trim(outcome.out))},
               {"answered", given.answered},
               {"dialogue", Clipped(outcome.dialogue)},
               {"minimal", finding.shrinking == Shrinking::kMinimal},
               {"replay", report.replay},
               {"mistakes", diagnosis.value_or(Diagnosis()).Names()},
               {"diagnosis", diagnosis ? DiagnosisJson(*diagnosis) : Json()},
               {"past_extra_text", past == nullptr ? Json()
                                                   : Json{{"verdict", Code(past->result.verdict())},
                                                          {"finding", FindingJson(*past)}}},
               {"fixes", FixesJson(report.fixes.value_or(FixResult()))},
               {"fix_search", report.fixes ? FixSearchJson(*report.fixes) : Json()},
               {"trace", TraceJson(report.trace)},
               {"reason", outcome.reason},
               {"reference_warning",
                finding.reference_warning ? Json(ReferenceWarningText(finding)) : Json()},
               {"twin", finding.twin ? TwinJson(*finding.twin) : Json()},
               {"stderr", outcome.err},
               {"printed", outcome.printed},
               {"deterministic", !finding.unlike_rerun},
               {"culprit", finding.culprit},
               {"origin", finding.first_seen},
               {"saved_as", finding.saved_as}};
  AddSlowness(finding.slowness, json);
  return json;
}

Json UsageJson(const Usage& usage) {
  return {{"warm_runs", usage.warm_only + usage.both_ways},
          {"cold_runs", usage.cold_runs},
          {"both_ways", usage.both_ways},
          {"slowest_seconds", usage.slowest_seconds},
          {"peak_bytes", usage.peak_bytes},
          {"time_limit_seconds", usage.limits.seconds},
          {"memory_limit_bytes", usage.limits.memory_bytes}};
}

Json BeyondDraftJson(const StressReport& report) {
  if (!report.beyond_draft) return {};
  return FindingJson({{.tested = report.result.tested, .finding = report.beyond_draft}});
}

Json DifferenceJson(const Difference& difference) {
  Json outputs = Json::array();
  for (const auto& [programs, outcome] : difference.sides)
    outputs.push_back({{"programs", programs},
                       {"output", Clipped(Trim(outcome.out))},
                       {"reason", outcome.reason}});
  return {
      {"input", difference.input.text()}, {"outputs", outputs}, {"saved_as", difference.saved_as}};
}

Json RunJson(const StressReport& report) {
  const StressResult& result = report.result;
  const Extent& extent = result.extent;
  return {
      {"problem", result.problem},
      {"tested", result.tested},
      {"verdict", Code(result.verdict())},
      // As text, because JavaScript would round a 64-bit number.
      {"seed", std::to_string(result.seed)},
      {"shard", std::to_string(result.shard.index + 1) + "/" + std::to_string(result.shard.count)},
      {"cases", result.cases},
      {"suite_cases", result.suite_cases},
      {"saved_cases", result.saved_cases},
      {"inputs",
       {{"smallest_bytes", std::min(extent.smallest, extent.largest)},
        {"largest_bytes", extent.largest},
        {"largest_compared_bytes", extent.largest_compared},
        {"compared", extent.compared},
        {"only_run", extent.only_run}}},
      {"guided_cases", result.guided_cases},
      {"unreached_lines", result.unreached ? LinesJson(*result.unreached) : Json()},
      {"seconds", result.seconds},
      {"interrupted", result.interrupted},
      {"usage", result.usage ? UsageJson(*result.usage) : Json()},
      {"notes", NoteTexts(result.notes)},
      {"draft", report.draft.empty() ? Json() : Json(report.draft)},
      {"beyond_draft", BeyondDraftJson(report)},
      {"finding", FindingJson(report)}};
}

}  // namespace

std::string StressJson(const StressReport& report) { return JsonDocument(RunJson(report)); }

std::string ProgramsJson(const ProgramsReport& report) {
  // The keys of a single run are those of the first program that has failed.
  const auto failed = std::ranges::find_if(report.programs, [](const StressReport& one) {
    return one.result.verdict() != Verdict::kAC;
  });
  Json json = RunJson(failed == report.programs.end() ? report.programs[0] : *failed);
  Json names = Json::array();
  Json programs = Json::array();
  for (size_t index = 0; index < report.programs.size(); ++index) {
    const StressReport& program = report.programs[index];
    names.push_back(program.result.tested[0]);
    programs.push_back({{"name", names.back()},
                        {"verdict", report.CodeOf(index)},
                        {"group", OrNull(report.GroupOf(index))},
                        {"cases", program.result.all_cases()},
                        {"beyond_draft", BeyondDraftJson(program)},
                        {"finding", FindingJson(program)}});
  }
  Json differences = Json::array();
  for (const Difference& difference : report.differences)
    differences.push_back(DifferenceJson(difference));
  json.update({{"tested", names},
               {"verdict", report.code()},
               {"interrupted", report.interrupted},
               {"notes", NoteTexts(report.notes)},
               {"programs", programs},
               {"differences", differences}});
  return JsonDocument(json);
}

}  // namespace sharklab
