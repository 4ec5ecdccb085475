#pragma once

#include "judge/judge.h"
#include "stress/guided_search.h"
#include "stress/result.h"

namespace sharklab {

// The numbers and words in the sources of the subjects and of the reference.
Literals LiteralsOf(const Problem& problem, std::span<const Subject> subjects);

// A stress run's look inside one program and its reference.
class Guidance {
 public:
  Guidance(const Problem& problem, const Executor& program, const SearchOptions& options, int jobs);

  // Empty if the problem's inputs cannot be changed, or the run is held to some of them.
  std::optional<Stream> stream() const;
  // Only if there is such a stream.
  void AimAt(GuidedSearch::Aim aim) { search_->AimAt(std::move(aim)); }
  // Nothing is built before this, so that a fault among the first cases is found as soon as ever.
  void StartBuilding();
  void StopBuilding();

  // After a pass. `passed` are some of its inputs, which are tried while any line is unreached.
  std::optional<Unreached> UnreachedLines(std::span<const FixedCase> passed, Notes& notes);

 private:
  int jobs_;
  WatchedProgram program_;
  std::optional<WatchedProgram> reference_;
  std::shared_ptr<GuidedSearch> search_;
};

}  // namespace sharklab
