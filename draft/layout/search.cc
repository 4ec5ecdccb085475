#include "draft/layout/search.h"

#include <algorithm>
#include <map>

#include "draft/layout/kinds.h"

namespace sharklab::draft {
namespace {

constexpr size_t kBeamWidth = 32;
// A narrow search comes first, since what it finds sets a price that rules out most steps.
constexpr size_t kFirstBeamWidth = 3;
// A layout that needs more describes its samples line by line, and says nothing of other inputs.
constexpr double kMostCost = 32;
// Nothing else that is known can make up for more.
constexpr double kMostCostOverTheBest = 8;
// About a second's work, in lines that are followed.
constexpr size_t kMostWork = 20'000'000;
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
  BeamSearch(std::span<const Sample> samples, size_t width, double most_cost)
      : samples_(samples), width_(width), most_cost_(most_cost) {
    for (const Sample& sample : samples) all_lines_ += sample.size();
    furthest_.stops.resize(samples.size());
    Add(furthest_);
  }

  Layouts Run() {
    while (!beams_.empty() && work_ < kMostWork) {
      const std::vector<Candidate> beam = std::move(beams_.extract(beams_.begin()).mapped());
      for (const Candidate& candidate : beam) {
        if (candidate.cost > most_cost_) break;
        work_ += kStepsTriedFromOne * (1 + LinesRead(candidate));
        StepsFrom(candidate, samples_, {most_cost_, [&](const Candidate& next) { Add(next); }});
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
  void Add(const Candidate& candidate) {
    if (candidate.cost > most_cost_) return;
    const size_t lines = LinesRead(candidate);
    const auto depth = std::ssize(OpenRepeats(candidate.layout));
    if (lines == all_lines_ && depth == 0) return Finish(candidate);
    if (depth == 0 && lines > LinesRead(furthest_) && IsPlain(candidate)) furthest_ = candidate;
    // Closing a repeat may read nothing more, so the deeper come first.
    std::vector<Candidate>& beam = beams_[{lines, -depth}];
    if (beam.size() >= width_ && beam.back().cost <= candidate.cost) return;
    beam.insert(std::ranges::upper_bound(beam, candidate.cost, {}, &Candidate::cost), candidate);
    if (beam.size() > width_) beam.pop_back();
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
  size_t width_;
  double most_cost_;
  size_t all_lines_ = 0;
  std::map<std::pair<size_t, ptrdiff_t>, std::vector<Candidate>> beams_;
  std::vector<Candidate> found_;
  Candidate furthest_;
  size_t work_ = 0;
};

}  // namespace

Layouts FindLayouts(std::span<const Sample> samples) {
  Layouts first = BeamSearch(samples, kFirstBeamWidth, kMostCost).Run();
  const double most_cost = first.found.empty()
                               ? kMostCost
                               : std::min(kMostCost, first.found[0].cost + kMostCostOverTheBest);
  Layouts second = BeamSearch(samples, kBeamWidth, most_cost).Run();
  return second.found.empty() && !first.found.empty() ? first : second;
}

}  // namespace sharklab::draft
