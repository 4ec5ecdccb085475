#include "report/json_document.h"
#include "report/stress_report.h"

namespace sharklab {
namespace {

Json FindingJson(const Finding& finding) {
  return {
      {"input", finding.input},     {"expected", finding.expected}, {"actual", finding.actual},
      {"minimal", finding.minimal}, {"replay", finding.replay},     {"mistakes", Json::array()},
      {"culprit", finding.culprit}, {"origin", finding.origin},     {"saved_as", finding.saved_as}};
}

}  // namespace

std::string StressJson(const StressResult& result) {
  return JsonDocument({{"problem", result.problem},
                       {"tested", result.tested},
                       {"verdict", Code(result.verdict)},
                       // As text, because JavaScript would round a 64-bit number.
                       {"seed", std::to_string(result.seed)},
                       {"cases", result.cases},
                       {"suite_cases", result.suite_cases},
                       {"saved_cases", result.saved_cases},
                       {"seconds", result.seconds},
                       {"interrupted", result.interrupted},
                       {"notes", result.notes},
                       {"finding", result.finding ? FindingJson(*result.finding) : Json()}});
}

}  // namespace sharklab
