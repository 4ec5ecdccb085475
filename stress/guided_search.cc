#include "stress/guided_search.h"

#include <algorithm>

namespace sharklab {

void GuidedSearch::StartPreparing() {
  if (preparation_) return;
  for (WatchedProgram* const program : programs_) program->StartBuilding();
  preparation_.emplace([this] { return mutator_->Prepare(), true; });
}

void GuidedSearch::Prepare() {
  // Of which one at least is likely to be quick.
  constexpr uint64_t kTinyInputs = 3;
  StartPreparing();
  preparation_->Get();
  std::erase_if(programs_, [](WatchedProgram* program) { return !program->IsReady(); });
  std::vector<Input> tiny;
  try {
    for (uint64_t number = 0; number < kTinyInputs; ++number)
      tiny.push_back(mutator_->Fresh(0, 2 * number));
  } catch (const HelperFault&) {
    // The first generation meets it too, and the judge rules on it then.
  }
  for (WatchedProgram* const program : programs_) program->Calibrate(Batch::Gathered(tiny));
}

uint64_t GuidedSearch::Advance(uint64_t number) {
  constexpr double kFavourOfTheAim = 8;
  // One pick in so many is of the inputs that were aimed at. So they must be short.
  constexpr size_t kPicksPerAimed = 4;
  constexpr size_t kLongestAimed = 5000;
  if (number < end_) return end_;
  if (end_ == 0) Prepare();
  for (const auto& [its_number, tried] : tried_)
    corpus_.Add(tried.input, tried.seen, ReachesTheAim(tried) ? kFavourOfTheAim : 1);
  tried_.clear();
  end_ = (number / kGeneration + 1) * kGeneration;
  Random random(~seed_, end_);
  picks_ = corpus_.Draw(random, kGeneration);
  for (size_t place = 0; place < picks_.size() && !aim_.inputs.empty(); place += kPicksPerAimed) {
    const Input& parent = aim_.inputs[random.Below(std::ssize(aim_.inputs))];
    if (parent.length() < kLongestAimed) picks_[place] = {parent};
  }
  return end_;
}

bool GuidedSearch::ReachesTheAim(const Tried& tried) const {
  if (aim_.lines.empty() || tried.seen.empty()) return false;
  return std::ranges::any_of(tried.seen[0].counts, [&](const Observation::Count& count) {
    const std::vector<int>& lines = programs_[0]->blocks()[count.block].lines;
    return std::ranges::find_first_of(lines, aim_.lines) != lines.end();
  });
}

Input GuidedSearch::MakeOne(int worker, uint64_t number) {
  // A change may break a condition, or leave the input as it was.
  constexpr int kTries = 4;
  const Corpus::Pick& pick = picks_[number % kGeneration];
  Random random(seed_ + 1, number);
  for (int tries = 0; tries < kTries && !pick.parent.empty(); ++tries) {
    const Input input = mutator_->Mutated(worker, random, pick.parent, pick.aim);
    if (!input.empty() && Batch(input).HashAt(0) != Batch(pick.parent).HashAt(0)) return input;
  }
  return mutator_->Fresh(worker, number);
}

Batch GuidedSearch::Make(int worker, Numbers numbers) {
  // An input that takes longer is too slow to be a parent.
  constexpr double kSecondsForAParent = 0.004;
  std::vector<Input> inputs;
  try {
    while (inputs.size() < numbers.count) inputs.push_back(MakeOne(worker, numbers[inputs.size()]));
  } catch (const HelperFault& fault) {
    throw fault.AtJob(inputs.size());
  }
  Batch batch = Batch::Gathered(inputs);
  std::vector<Tried> tried(inputs.size());
  for (WatchedProgram* const program : programs_) {
    std::vector<Observation> seen = program->Observe(batch, worker, kSecondsForAParent);
    for (size_t i = 0; i < seen.size(); ++i) tried[i].seen.push_back(std::move(seen[i]));
  }
  const std::lock_guard lock(mutex_);
  for (size_t i = 0; i < inputs.size(); ++i)
    tried_[numbers[i]] = {inputs[i], std::move(tried[i].seen)};
  return batch;
}

}  // namespace sharklab
