#include "judge/trust.h"

#include <algorithm>

namespace sharklab {
namespace {

// A brute force that needs more for a small input would leave no time for others.
constexpr double kSecondsForSmall = 0.4;
// Enough for a real solution to answer a large input, and soon over for a brute force.
constexpr double kSecondsForLarge = 1;
// Where the reference needs most of the limit, a program cannot be blamed for a little more.
constexpr double kShareOfLimitForAGuess = 0.6;

}  // namespace

Trust TrustIn(Origin origin, double limit) {
  using enum Consequence;
  const double for_large = std::min(limit, kSecondsForLarge);
  switch (origin.kind) {
    case Origin::kGenerator:
    case Origin::kPackageGenerator:
      return {};
    case Origin::kFixedTest:
      return {.legal_by_definition = true};
    case Origin::kSavedFinding:
      // It may have been a guess, or be of a problem that has changed since.
      return {origin.large ? for_large : kForever, kOnlyRun, kSetAside};
    case Origin::kSpec:
      // A brute force may well crash on a large input, but not on a small one that the spec allows.
      return origin.large ? Trust{for_large, kOnlyRun, kOnlyRun} : Trust{kSecondsForSmall};
    case Origin::kBoundedDraft:
      // Its large inputs are of a size that is allowed, so a brute force may well be too slow.
      return origin.large ? Trust{for_large, kOnlyRun, kSetAside}
                          : Trust{kSecondsForSmall, kSetAside, kSetAside};
    case Origin::kDraft:
    case Origin::kValidator:
      return {origin.large ? kShareOfLimitForAGuess * limit : kSecondsForSmall, kSetAside,
              kSetAside};
    case Origin::kBorrowedGenerator:
      return {kForever, kSetAside, kSetAside};
  }
  return {};
}

}  // namespace sharklab
