#include "stress/line_up.h"

#include <algorithm>

#include "stress/first_failure.h"

namespace sharklab {

LineUp::LineUp(Judge& judge, std::span<const Subject> subjects, std::vector<Case> cases, int jobs)
    : cases_(std::move(cases)), outcomes_(subjects.size(), std::vector<Outcome>(cases_.size())) {
  const auto run = [&](int worker, uint64_t number) {
    const size_t subject = number / cases_.size();
    const size_t index = number % cases_.size();
    if (subjects[subject].executor)
      outcomes_[subject][index] = judge.RunCold(*subjects[subject].executor, cases_[index], worker);
    return true;
  };
  FirstFailure({.cases = subjects.size() * cases_.size(), .jobs = jobs}, OneByOne(run),
               IgnoreProgress);
}

std::vector<Case> LineUp::FailedBy(size_t subject) const {
  std::vector<Case> failed;
  for (size_t index = 0; index < cases_.size(); ++index) {
    if (outcomes_[subject][index].verdict != Verdict::kAC) failed.push_back(cases_[index]);
  }
  return failed;
}

bool LineUp::FailAlike(size_t one, size_t other) const {
  return std::ranges::equal(
      outcomes_[one], outcomes_[other], [](const Outcome& its, const Outcome& others) {
        return its.verdict == others.verdict &&
               (its.verdict != Verdict::kWA || Words(its.out) == Words(others.out));
      });
}

std::vector<std::vector<size_t>> LineUp::Groups() const {
  std::vector<std::vector<size_t>> groups;
  for (size_t subject = 0; subject < outcomes_.size(); ++subject) {
    if (FailedBy(subject).empty()) continue;
    const auto group = std::ranges::find_if(
        groups, [&](const std::vector<size_t>& one) { return FailAlike(one[0], subject); });
    (group == groups.end() ? groups.emplace_back() : *group).push_back(subject);
  }
  return groups;
}

bool Difference::Parts(const std::string& one, const std::string& other) const {
  return std::ranges::any_of(sides, [&](const Side& side) {
    return std::ranges::count(side.programs, one) != std::ranges::count(side.programs, other);
  });
}

Difference DifferenceOn(const Problem& problem, std::span<const Subject> subjects,
                        const Input& input) {
  Difference difference{input};
  for (const Subject& subject : subjects) {
    const Outcome outcome = subject.executor->RunOne({input}, {.cold = true});
    const auto side = std::ranges::find_if(difference.sides, [&](const Difference::Side& one) {
      if (one.outcome.verdict != outcome.verdict) return false;
      return outcome.verdict != Verdict::kAC ||
             !problem.evidence.checker->Check(0, {"", input, one.outcome.out}, outcome.out);
    });
    (side == difference.sides.end() ? difference.sides.emplace_back(Difference::Side{{}, outcome})
                                    : *side)
        .programs.push_back(subject.name);
  }
  return difference;
}

}  // namespace sharklab
