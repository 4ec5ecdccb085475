#include "stress/corpus.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace sharklab {
namespace {

enum Relation { kLeftIsLess, kSidesAreEqual, kLeftIsGreater, kRelations };
constexpr unsigned kEveryRelation = (1U << kRelations) - 1;

// An input costs twice as much as a tiny one with so many bytes, or so many steps.
constexpr double kBytesOfACost = 400;
constexpr double kStepsOfACost = 20'000;
// Once, twice or three times, four to seven, and so on: a block that ran so many times has done
// something new. Beyond this many binary digits, only the greatest count matters.
constexpr int kMostCountDigits = 4;
// Sides are of another size with so many more binary digits, and precision differs there.
constexpr int kDigitsOfASize = 16;

Relation RelationOf(Operands sides) {
  return sides.left < sides.right   ? kLeftIsLess
         : sides.left > sides.right ? kLeftIsGreater
                                    : kSidesAreEqual;
}

int SizeClassOf(Operands sides) {
  const double larger = std::max(std::abs(static_cast<double>(sides.left)),
                                 std::abs(static_cast<double>(sides.right)));
  return std::ilogb(1 + larger) / kDigitsOfASize;
}

double GapOf(Operands sides) {
  const auto [less, greater] = std::minmax(sides.left, sides.right);
  return static_cast<double>(static_cast<uint64_t>(greater) - static_cast<uint64_t>(less));
}

}  // namespace

void Corpus::Add(const Input& input, std::span<const Observation> seen, double favour) {
  // It crashed or was too slow, as those near it would be.
  if (!std::ranges::all_of(seen, &Observation::finished)) return;
  double cost = 1 + static_cast<double>(input.length()) / kBytesOfACost;
  for (const Observation& one : seen) cost += static_cast<double>(one.steps) / kStepsOfACost;
  cost /= favour;

  for (size_t probe = 0; probe < seen.size(); ++probe) {
    for (const Observation::Count& count : seen[probe].counts) {
      const int digits = std::min<int>(kMostCountDigits, std::bit_width(count.times));
      Offer({kRare, probe, count.block, digits}, {input, 0, cost});
      if (count.times > 1)
        Offer({kOften, probe, count.block}, {input, -static_cast<double>(count.times), cost});
    }
    for (const Observation::Comparison& comparison : seen[probe].comparisons) {
      const Operands sides = comparison.operands;
      const Relation relation = RelationOf(sides);
      relations_[{probe, comparison.site}] |= 1U << relation;
      const int variety = kRelations * SizeClassOf(sides) + relation;
      if (relation == kSidesAreEqual) {
        // Blocks have the varieties from 1 up.
        Offer({kRare, probe, comparison.site, -variety}, {input, 0, cost});
      } else {
        Offer({kNear, probe, comparison.site, variety}, {input, GapOf(sides), cost, sides});
      }
    }
  }
}

void Corpus::Offer(const Key& key, const Goal& offered) {
  const auto [known, is_new] = goals_.try_emplace(key, offered);
  Goal& goal = known->second;
  const uint64_t met = goal.met + 1;
  if (offered.shortfall < goal.shortfall) {
    goal = offered;
  } else if (offered.shortfall == goal.shortfall && offered.cost <= goal.cost) {
    // An equal takes its place, so that the search drifts across a plateau.
    const uint64_t tries = goal.tries;
    goal = offered;
    goal.tries = tries;
  }
  goal.met = met;
}

double Corpus::WeightOf(const Key& key, const Goal& goal) const {
  // A goal that has had so many tries in vain is drawn half as often.
  constexpr double kTriesToHalve = 16;
  // For a comparison that has already come out in every way, at some size.
  constexpr double kWeightOfSettled = 0.1;
  const double weight = 1 / (goal.cost * (1 + static_cast<double>(goal.tries) / kTriesToHalve));
  if (key.kind == kRare) return weight / std::sqrt(static_cast<double>(goal.met));
  const bool settled = key.kind == kNear && relations_.at({key.probe, key.place}) == kEveryRelation;
  return settled ? kWeightOfSettled * weight : weight;
}

std::vector<Corpus::Pick> Corpus::Draw(Random& random, size_t count) {
  // Of every ten picks. The last is a fresh input, which may be unlike all that are kept.
  constexpr std::array kKinds = {kNear, kNear, kNear, kNear, kRare, kRare, kRare, kRare, kOften};
  constexpr int kGrains = 1 << 30;
  struct Wheel {
    std::vector<Goal*> goals;
    std::vector<double> ends;  // the running total of their weights
  };
  std::array<Wheel, 3> wheels;
  for (auto& [key, goal] : goals_) {
    Wheel& wheel = wheels[key.kind];
    wheel.goals.push_back(&goal);
    wheel.ends.push_back(WeightOf(key, goal) + (wheel.ends.empty() ? 0 : wheel.ends.back()));
  }
  std::vector<Pick> picks(count);
  for (Pick& pick : picks) {
    const auto lot = static_cast<size_t>(random.Below(kKinds.size() + 1));
    if (lot == kKinds.size()) continue;
    const Wheel& wheel = wheels[wheels[kKinds[lot]].goals.empty() ? kRare : kKinds[lot]];
    if (wheel.goals.empty()) continue;
    const double point = wheel.ends.back() * random.Below(kGrains) / kGrains;
    Goal& goal = *wheel.goals[std::ranges::lower_bound(wheel.ends, point) - wheel.ends.begin()];
    ++goal.tries;
    pick = {goal.input, goal.aim};
  }
  return picks;
}

}  // namespace sharklab
