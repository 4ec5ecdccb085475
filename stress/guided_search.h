#pragma once

#include <map>
#include <mutex>

#include "core/domain.h"
#include "stress/corpus.h"
#include "stress/watched_program.h"

namespace sharklab {

// Changes the inputs that have done something new inside the programs. It works in generations, and
// the inputs of each depend only on the seed and on those before it, whatever the number of jobs.
class GuidedSearch : public Search {
 public:
  static constexpr uint64_t kGeneration = 96;

  // Where a fault is to be looked for hardest.
  struct Aim {
    std::vector<int> lines;     // of the first program; inputs that reach them are favoured
    std::vector<Input> inputs;  // on which those lines are known to matter
  };

  GuidedSearch(std::unique_ptr<Mutator> mutator, std::vector<WatchedProgram*> programs,
               uint64_t seed)
      : mutator_(std::move(mutator)), programs_(std::move(programs)), seed_(seed) {}

  void AimAt(Aim aim) { aim_ = std::move(aim); }
  // Starts the builds that its first generation will wait for.
  void StartPreparing();
  void StopPreparing() { preparation_.reset(); }

  Origin origin() const override { return mutator_->origin(); }
  uint64_t Advance(uint64_t number) override;
  // A few generations are the least that can get anywhere.
  uint64_t enough() const override { return 8 * kGeneration; }
  Coverage coverage() const override { return {}; }

 private:
  struct Tried {
    Input input;
    std::vector<Observation> seen;  // by each program
  };

  void Prepare();
  bool ReachesTheAim(const Tried& tried) const;
  Batch Make(int worker, Numbers numbers) override;
  Input MakeOne(int worker, uint64_t number);

  std::unique_ptr<Mutator> mutator_;
  std::vector<WatchedProgram*> programs_;
  uint64_t seed_;
  std::optional<Background<bool>> preparation_;
  Aim aim_;
  Corpus corpus_;
  uint64_t end_ = 0;  // of the present generation
  std::vector<Corpus::Pick> picks_;
  std::mutex mutex_;
  std::map<uint64_t, Tried> tried_;  // by number
};

}  // namespace sharklab
