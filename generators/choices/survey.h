#pragma once

#include <span>

#include "generators/choices/procedure.h"
#include "generators/choices/repairs.h"

namespace sharklab::choices {

// What trials have shown of a procedure.
struct Survey {
  std::vector<Size> sizes;
  std::vector<SitePlan> rules;                // under which its conditions seldom fail
  std::vector<std::vector<Choice>> examples;  // small legal inputs; none if `failure` says why
  std::string failure;
  // If there are any, all the rest is of the procedure `Within` them.
  std::vector<Limit> limits;
};

// `samples` are legal inputs, which help where chance makes none. The result depends on them and
// the procedure alone.
Survey SurveyOf(Procedure& procedure, std::span<const std::string> samples);

// The survey's rules if `by_rules`, and each size from `least` to `most` above its lower bound.
std::vector<SitePlan> PlansOf(const Survey& survey, bool by_rules, int64_t least, int64_t most);

// The greatest choice of each of those sites that the input has, in their order.
std::vector<std::pair<Size, Choice>> GreatestOf(std::span<const Size> sites,
                                                std::span<const Choice> choices);

}  // namespace sharklab::choices
