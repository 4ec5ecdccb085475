#include "draft/layout/search.h"

#include <algorithm>
#include <map>

#include "draft/layout/kinds.h"

namespace sharklab::draft {
namespace {

constexpr size_t kBeamWidth = 40;
// A layout that needs more describes its samples line by line, and says nothing of other inputs.
constexpr double kMostCost = 32;
// Nothing else that is known can make up for more.
constexpr double kMostCostOverTheBest = 10;
// About a second's work, in lines that are followed.
constexpr size_t kMostWork = 30'000'000;
constexpr size_t kStepsTriedFromOne = 300;

size_t LinesRead(const Candidate& candidate) {
  size_t lines = 0;
  for (const Stop& stop : candidate.stops) lines += stop.line;
  return lines;
}

void KeepCheapest(std::vector<Candidate>& candidates, size_t most) {
  std::ranges::stable_sort(candidates, {}, &Candidate::cost);
  candidates.resize(std::min(most, candidates.size()));
}

class BeamSearch {
 public:
  explicit BeamSearch(std::span<const Sample> samples) : samples_(samples) {
    for (const Sample& sample : samples) all_lines_ += sample.size();
    furthest_.stops.resize(samples.size());
    Add(furthest_);
  }

  Layouts Run() {
    while (!beams_.empty() && work_ < kMostWork) {
      std::vector<Candidate> beam = std::move(beams_.extract(beams_.begin()).mapped());
      KeepCheapest(beam, kBeamWidth);
      for (const Candidate& candidate : beam) {
        if (candidate.cost > most_cost_) break;
        work_ += kStepsTriedFromOne * (1 + LinesRead(candidate));
        for (Candidate& next : StepsFrom(candidate, samples_)) Add(std::move(next));
      }
    }
    constexpr size_t kMostFound = 200;
    KeepCheapest(found_, kMostFound);
    Layouts layouts{std::move(found_)};
    while (layouts.sample + 1 < samples_.size() &&
           furthest_.stops[layouts.sample].line == samples_[layouts.sample].size())
      ++layouts.sample;
    layouts.line = furthest_.stops[layouts.sample].line;
    return layouts;
  }

 private:
  void Add(Candidate candidate) {
    if (candidate.cost > most_cost_) return;
    const size_t lines = LinesRead(candidate);
    const auto depth = std::ssize(OpenRepeats(candidate.layout));
    if (lines == all_lines_ && depth == 0) return Finish(std::move(candidate));
    if (depth == 0 && lines > LinesRead(furthest_) && IsPlain(candidate)) furthest_ = candidate;
    // Closing a repeat may read nothing more, so the deeper come first.
    beams_[{lines, -depth}].push_back(std::move(candidate));
  }

  // One that has got far by unusual means does not show where the trouble is.
  static bool IsPlain(const Candidate& candidate) {
    constexpr double kMostForEachPart = 3;
    return candidate.cost <= kMostForEachPart * static_cast<double>(candidate.layout.parts.size());
  }

  void Finish(Candidate candidate) {
    if (!SortIntoKinds(candidate.layout, samples_)) return;
    most_cost_ = std::min(most_cost_, candidate.cost + kMostCostOverTheBest);
    found_.push_back(std::move(candidate));
  }

  std::span<const Sample> samples_;
  size_t all_lines_ = 0;
  std::map<std::pair<size_t, ptrdiff_t>, std::vector<Candidate>> beams_;
  std::vector<Candidate> found_;
  Candidate furthest_;
  double most_cost_ = kMostCost;
  size_t work_ = 0;
};

}  // namespace

Layouts FindLayouts(std::span<const Sample> samples) { return BeamSearch(samples).Run(); }

}  // namespace sharklab::draft
