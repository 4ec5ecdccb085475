#include "stress/schedule.h"

#include <algorithm>
#include <numeric>

#include "base/interrupt.h"

namespace sharklab {

Schedule::Schedule(std::span<const Stream> streams, Shard shard, Loop whole)
    : streams_(streams),
      shard_(shard),
      whole_(whole),
      quotas_(streams.size(), whole.cases),
      turn_ends_(streams.size()),
      places_(streams.size()) {
  constexpr uint64_t kCasesPerLargeOne = 25;
  constexpr uint64_t kMostLargeOnes = 40;
  // Even a run of a few cases meets the largest size.
  const uint64_t large_ones = std::clamp<uint64_t>(whole.cases / kCasesPerLargeOne,
                                                   whole.cases > 2 ? 1 : 0, kMostLargeOnes);
  double round = 0;
  for (const Stream& stream : streams) round += static_cast<double>(stream.turn);
  for (size_t i = 1; i < streams.size() && whole.cases != kEndless; ++i) {
    const double share = static_cast<double>(streams[i].turn) / round;
    quotas_[i] = streams[i].is_large()
                     ? large_ones
                     : static_cast<uint64_t>(static_cast<double>(whole.cases) * share);
    quotas_[i] = std::min({quotas_[i], quotas_[0], streams[i].search->size()});
    quotas_[0] -= quotas_[i];
  }
  for (size_t i = 0; i < streams.size(); ++i)
    quotas_[i] = std::min(quotas_[i], streams[i].search->size());
  for (size_t i = 0; i < streams.size() && whole.one_round && streams.size() > 1; ++i)
    quotas_[i] = std::min(quotas_[i], std::max(streams[i].turn, streams[i].search->enough()));
  if (!streams.empty()) BeginTurn();
}

double Schedule::SecondsLeft() const {
  const bool stretches = IsInOvertime() && whole_.pace == Pace::kStretching;
  return (stretches ? 2 : 1) * whole_.seconds - clock_.Seconds();
}

void Schedule::BeginTurn() {
  // Once the large inputs that matter most have been run, the rest are no better than small ones.
  constexpr uint64_t kFewerLargeOnes = 3;
  current_ = turns_++ % streams_.size();
  turn_has_started_ = false;
  const Stream& stream = streams_[current_];
  const uint64_t done = shard_.count * places_[current_];
  const bool fewer = stream.is_large() && done > 0 && done >= stream.search->enough();
  const uint64_t turn = fewer ? std::max<uint64_t>(1, stream.turn / kFewerLargeOnes) : stream.turn;
  turn_ends_[current_] = streams_.size() == 1 ? kEndless : done + shard_.count * turn;
}

std::optional<Schedule::Turn> Schedule::RestOfTurn() {
  // A turn may take its share of this, which only a slow program comes near.
  constexpr double kRoundSeconds = 6;
  const Stream& stream = streams_[current_];
  const uint64_t place = places_[current_];
  Loop loop = whole_;
  loop.cases = std::min(quotas_[current_], turn_ends_[current_]);
  if (loop.cases > 0 && IsInOvertime() && SecondsLeft() > 0)
    loop.cases = std::min(loop.cases, shard_.count * stream.search->enough());
  if (place >= shard_.ShareOf(loop.cases) || SecondsLeft() <= 0) return std::nullopt;

  // It may have to wait for a build, which is no part of its turn.
  loop.cases = std::min(loop.cases, stream.search->Advance(shard_.NumbersFrom(place).first));
  if (!std::exchange(turn_has_started_, true)) turn_clock_.Restart();
  loop.seconds = SecondsLeft();
  if (streams_.size() > 1 && whole_.seconds != kForever) {
    const double longest = (whole_.pace == Pace::kStretching ? 2 : 1) * whole_.seconds;
    const double allowed = std::min(kRoundSeconds, longest) * stream.share;
    loop.seconds = std::min(loop.seconds, allowed - turn_clock_.Seconds());
  }
  if (loop.seconds <= 0) return std::nullopt;
  return Turn{current_, place, loop};
}

std::optional<Schedule::Turn> Schedule::Next() {
  try {
    for (size_t idle = 0; idle <= streams_.size() && !streams_.empty() && !Interrupted(); ++idle) {
      if (std::optional<Turn> turn = RestOfTurn()) return turn;
      BeginTurn();
    }
  } catch (const Interruption&) {
    // The run ends, and says so.
  }
  return std::nullopt;
}

uint64_t Schedule::HashRoundOf(uint64_t place) const {
  // Each round costs a new host, so there are only a few in a run, whether it is counted or timed.
  constexpr uint64_t kRoundsOfACount = 32;
  constexpr uint64_t kFewestCasesOfARound = 32;
  constexpr double kRoundsOfATime = 10;
  const uint64_t cases_of_a_round = std::max(kFewestCasesOfARound, whole_.cases / kRoundsOfACount);
  return place / cases_of_a_round +
         static_cast<uint64_t>(kRoundsOfATime * clock_.Seconds() / whole_.seconds);
}

}  // namespace sharklab
