#include "generators/choices/classic_lists.h"

#include <array>
#include <bit>
#include <numeric>

#include "generators/choices/killers.h"
#include "generators/choices/scales.h"

namespace sharklab::choices {
namespace {

// A shorter list is quick even in quadratic time, and small inputs meet its patterns by chance.
constexpr size_t kLongList = 1000;

template <typename ValueAt>
std::vector<int64_t> ListOf(const ListBounds& list, const ValueAt& value_at) {
  std::vector<int64_t> values(list.count);
  for (size_t place = 0; place < list.count; ++place) values[place] = value_at(place);
  return values;
}

// From the least to the greatest in even steps.
int64_t StepOfRamp(const ListBounds& list, size_t place) {
  const DoubleWord values = DoubleWord{Distance(list.low, list.high)} + 1;
  if (place + 1 == list.count) return list.high;
  return Plus(list.low, static_cast<uint64_t>(values * place / list.count));
}

// Every other row is a wall, with its gap at the right and the left in turn. The last cell is on
// it, since that is often the goal.
bool IsOnTheWinding(size_t place, const ListBounds& grid) {
  const size_t row = place / grid.columns;
  const size_t gap = row % 4 == 1 ? grid.columns - 1 : 0;
  return row % 2 == 0 || place % grid.columns == gap || place + 1 == grid.count;
}

// A power of two near the middle of the range, or else the middle itself.
int64_t RoundMiddle(const ListBounds& list) {
  const int64_t middle = std::midpoint(list.low, list.high);
  const auto power = static_cast<int64_t>(std::bit_floor(Distance(0, middle)));
  return power >= list.low && power <= middle ? power : middle;
}

std::vector<int64_t> KillerList(ListShape shape, const ListBounds& list) {
  if (list.count < kLongList || Distance(list.low, list.high) < kLongList) return {};
  const auto make = shape == ListShape::kAgainstUnorderedMap  ? AgainstUnorderedMap
                    : shape == ListShape::kAgainstDict        ? AgainstDict
                    : shape == ListShape::kAgainstMiddlePivot ? AgainstMiddlePivot
                                                              : AgainstMedianOfThree;
  return make(list.count, list.low, list.high);
}

}  // namespace

std::string_view DescriptionOf(ListShape shape) {
  constexpr std::array kInOrder = {"random values",
                                   "the greatest values",
                                   "the least values",
                                   "zeros",
                                   "ones",
                                   "the greatest prime",
                                   "middling values",
                                   "a rising list",
                                   "a falling list",
                                   "a list that falls until its last value",
                                   "equal values and a greater last one",
                                   "a list of two halves",
                                   "a list that rises and falls",
                                   "alternating values",
                                   "the Thue-Morse word",
                                   "a winding grid",
                                   "a winding grid",
                                   "keys that collide in unordered_map",
                                   "keys that collide in a Python dict",
                                   "the killer of a middle pivot",
                                   "the killer of a median-of-three pivot"};
  static_assert(kInOrder.size() == 1 + static_cast<size_t>(ListShape::kAgainstMedianOfThree));
  return kInOrder[static_cast<size_t>(shape)];
}

std::vector<int64_t> ClassicList(ListShape shape, const ListBounds& list) {
  using enum ListShape;
  using Values = std::vector<int64_t>;
  const auto all_if = [&](bool wanted, int64_t value) {
    return wanted ? Values(list.count, value) : Values();
  };
  const auto greatest_where = [&](const auto& holds) {
    return ListOf(list, [&](size_t place) { return holds(place) ? list.high : list.low; });
  };
  const bool is_alphabet = IsAnAlphabet(list.low, list.high);
  const size_t last = list.count - 1;
  switch (shape) {
    case kAsDrawn:
      return {};
    case kGreatest:
      return all_if(true, list.high);
    case kLeast:
      return all_if(true, list.low);
    case kZero:
    case kOne: {
      const int64_t value = shape == kZero ? 0 : 1;
      return all_if(list.low < value && value < list.high, value);
    }
    case kGreatestPrime:
      if (is_alphabet || list.high < 2) return {};
      return all_if(true, std::max(list.low, Plus(0, PrimeAtMost(list.high))));
    case kHalf:
      return all_if(true, RoundMiddle(list));
    case kLeastButTheLast:
      return greatest_where([&](size_t place) { return place == last; });
    case kFallingButTheLast:
      return ListOf(list, [&](size_t place) {
        return place == last ? list.high : StepOfRamp(list, last - place);
      });
    case kRising:
      return ListOf(list, [&](size_t place) { return StepOfRamp(list, place); });
    case kFalling:
      return ListOf(list, [&](size_t place) { return StepOfRamp(list, last - place); });
    case kOrganPipe:
      return ListOf(list, [&](size_t place) {
        return StepOfRamp(list, 2 * place <= last ? 2 * place : 2 * (last - place) + 1);
      });
    case kTwoHalves:
      return greatest_where([&](size_t place) { return 2 * place < list.count; });
    case kAlternating:
      return greatest_where([](size_t place) { return place % 2 == 0; });
    case kThueMorse:
      if (!is_alphabet || list.count < kLongList || list.columns > 0) return {};
      return greatest_where([](size_t place) { return std::popcount(place) % 2 == 1; });
    case kWinding:
    case kWindingInverted:
      if (list.columns == 0) return {};
      return greatest_where(
          [&](size_t place) { return IsOnTheWinding(place, list) == (shape == kWinding); });
    default:
      return KillerList(shape, list);
  }
}

}  // namespace sharklab::choices
