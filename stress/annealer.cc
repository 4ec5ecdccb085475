#include "stress/annealer.h"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "base/clock.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "base/workers.h"

namespace sharklab {

namespace {

class Annealer {
 public:
  Annealer(const Landscape& landscape, const AnnealPlan& plan)
      : landscape_(landscape), plan_(plan) {}

  AnnealResult Run(const ProgressSink& progress) {
    const Stopwatch clock;
    const auto work = [this](int /*worker*/) {
      // The first round is always begun, so that there is a result.
      for (uint64_t round = next_round_++; round < plan_.rounds && (round == 0 || !stop_);
           round = next_round_++)
        RunRound(round);
    };
    const auto tick = [&] {
      if (Interrupted() || clock.Seconds() > plan_.seconds) stop_ = true;
      const uint64_t begun = std::min(next_round_.load(), plan_.rounds);
      const double by_rounds = static_cast<double>(begun) / static_cast<double>(plan_.rounds);
      const std::string stage = "hunting, best " + Grouped(highest_);
      progress({stage, begun, "round", std::max(clock.Seconds() / plan_.seconds, by_rounds)});
    };
    RunWorkers(plan_.jobs, work, tick, stop_);
    result_.seconds = clock.Seconds();
    return result_;
  }

 private:
  void RunRound(uint64_t round) {
    uint64_t tried = 0;
    const auto score = [&](const Input& input) -> std::optional<int64_t> {
      if (stop_ && tried > 0) return std::nullopt;
      ++tried;
      const int64_t points = landscape_.score(input);
      if (points > highest_) highest_ = points;
      return points;
    };
    Random random(plan_.seed, round);
    Cooling cooling = landscape_.first_round;
    cooling.steps *= static_cast<int64_t>(1 + round / 2);
    const Scored<Input> best =
        Anneal(random, landscape_.start(random), landscape_.mutate, score, cooling);

    const std::lock_guard lock(mutex_);
    result_.tried += tried;
    // Of equal scores, the earlier round's.
    if (std::tie(best.score, result_.round) > std::tie(result_.best.score, round)) {
      result_.best = best;
      result_.round = round;
    }
  }

  const Landscape& landscape_;
  const AnnealPlan& plan_;
  AnnealResult result_;
  std::mutex mutex_;
  std::atomic<uint64_t> next_round_ = 0;
  std::atomic<int64_t> highest_ = 0;
  std::atomic<bool> stop_ = false;
};

}  // namespace

AnnealResult AnnealInRounds(const Landscape& landscape, const AnnealPlan& plan,
                            const ProgressSink& progress) {
  return Annealer(landscape, plan).Run(progress);
}

}  // namespace sharklab
