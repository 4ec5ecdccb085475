#include "explain/fix/suspects.h"

#include <algorithm>

#include "base/text.h"

namespace sharklab::fix {
namespace {

// A line's score is the promise of its best edit, and these weights of the other evidence.
constexpr double kWeightOfCrash = 0.6;  // halved for each call further out
constexpr double kWeightOfOverflow = 1;
constexpr double kWeightOfCoverage = 0.3;
constexpr double kWeightOfDependence = 0.05;
// Among many edits, a rare one is likelier to help by chance.
constexpr double kDoubtPerCost = 0.05;

double Share(size_t part, size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

struct Scored {
  SuspectLine suspect;
  double best_edit = 0;
  double score = 0;
};

}  // namespace

double PromiseOf(const Effect& effect) {
  constexpr double kWorthOfNearer = 0.5;
  // An edit that was tried on few cases has shown little.
  const size_t failing = effect.failing + 1;
  const double cures =
      Share(effect.cured, failing) + kWorthOfNearer * Share(effect.nearer, failing);
  const double keeps = 1 - Share(effect.broken, effect.passing + 1);
  return cures * keeps * keeps;
}

std::vector<SuspectLine> RankSuspects(const LineEvidence& evidence, std::string_view source) {
  std::map<int, Scored> lines;
  for (const auto& [line, cost, effect] : evidence.edits) {
    Scored& scored = lines[line];
    scored.suspect.output_depends_on_it =
        scored.suspect.output_depends_on_it || effect.changes_output;
    const double promise = PromiseOf(effect) * (1 - kDoubtPerCost * cost);
    if (promise <= scored.best_edit) continue;
    scored.best_edit = promise;
    scored.suspect.best_edit = effect;
  }
  double weight = kWeightOfCrash;
  for (const int line : evidence.crash_lines) {
    lines[line].score += std::exchange(weight, weight / 2);
    lines[line].suspect.in_crash = true;
  }
  if (evidence.overflow_line) {
    lines[*evidence.overflow_line].score += kWeightOfOverflow;
    lines[*evidence.overflow_line].suspect.overflows = true;
  }
  const LineCoverage& coverage = evidence.coverage;
  for (const auto& [line, runs] : coverage.lines) {
    lines[line].score += kWeightOfCoverage * coverage.SuspicionOf(line);
    lines[line].suspect.failing = runs.failing;
    lines[line].suspect.passing = runs.passing;
  }

  const std::vector<std::string_view> texts = Lines(source);
  std::vector<Scored> ranked;
  for (auto& [line, scored] : lines) {
    SuspectLine& suspect = scored.suspect;
    scored.score += scored.best_edit + (suspect.output_depends_on_it ? kWeightOfDependence : 0);
    if (scored.score == 0 || line < 1 || line > std::ssize(texts)) continue;
    suspect.line = line;
    suspect.text = Trim(texts[line - 1]);
    suspect.all_failing = coverage.all.failing;
    suspect.all_passing = coverage.all.passing;
    ranked.push_back(scored);
  }
  // Of equals, the later is nearer to the output.
  std::ranges::sort(ranked, std::greater(),
                    [](const Scored& one) { return std::pair(one.score, one.suspect.line); });
  std::vector<SuspectLine> suspects;
  for (const Scored& scored : ranked) suspects.push_back(scored.suspect);
  return suspects;
}

}  // namespace sharklab::fix
