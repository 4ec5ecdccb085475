#pragma once

#include "judge/judge.h"
#include "stress/result.h"

// Several programs side by side, on the inputs that any of them has failed.
namespace sharklab {

// How each program fares on each of some cases, run cold.
class LineUp {
 public:
  // A subject that did not compile is not run.
  LineUp(Judge& judge, std::span<const Subject> subjects, std::vector<Case> cases, int jobs);

  std::vector<Case> FailedBy(size_t subject) const;
  // Those that fail any, parted so that two are together if they fail the same cases with the same
  // verdicts and the same outputs.
  std::vector<std::vector<size_t>> Groups() const;

 private:
  bool FailAlike(size_t one, size_t other) const;

  std::vector<Case> cases_;
  std::vector<std::vector<Outcome>> outcomes_;  // by subject, and then by case
};

// An input on which programs differ, where nothing says which is right.
struct Difference {
  struct Side {
    std::vector<std::string> programs;
    Outcome outcome;  // of the first of them
  };

  Input input;
  std::vector<Side> sides;
  std::string saved_as;

  bool Parts(const std::string& one, const std::string& other) const;
};

// Two are on one side if the problem's checker takes one's output for the other's.
Difference DifferenceOn(const Problem& problem, std::span<const Subject> subjects,
                        const Input& input);

}  // namespace sharklab
