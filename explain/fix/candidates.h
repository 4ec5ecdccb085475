#pragma once

#include <set>

#include "explain/fix/edits/edit.h"
#include "explain/fix/faulty_program.h"
#include "runner/hosts/warm_host.h"

namespace sharklab::fix {

using Edits = std::vector<const Edit*>;

// Whether it needs a choice at one of those sites.
bool UsesAnyOf(const Edit& edit, const std::set<size_t>& sites);

// One build, which runs any of its edits.
class Candidates {
 public:
  static constexpr int64_t kOriginal = -1;

  // Edits that do not compile are left out. `left_alone` learns of sites that cannot hold a choice.
  // Both are null if nothing builds.
  static std::shared_ptr<Candidates> Together(const FaultyProgram& faulty, const Outline& outline,
                                              Edits edits, std::set<size_t>& left_alone);
  static std::shared_ptr<Candidates> Alone(const FaultyProgram& faulty, const Edit& edit);

  Candidates(const FaultyProgram& faulty, Edits edits, std::shared_ptr<Executor> executor,
             bool together);

  const Edits& edits() const { return edits_; }
  // If not, it has one edit and no fuel.
  bool can_run_unedited() const { return together_; }
  // A run is ended once it has burnt `fuel` or taken `seconds`. Since most are wrong, a warm
  // failure is believed.
  Outcome Run(int worker, int64_t edit, const Input& input, uint64_t fuel, double seconds);

 private:
  std::string SourceOf(int64_t edit) const;
  Job JobOf(int64_t edit, const Input& input, uint64_t fuel) const;

  const FaultyProgram& faulty_;
  Edits edits_;
  std::shared_ptr<Executor> executor_;
  bool together_;
  std::vector<std::unique_ptr<WarmHost>> hosts_;  // by worker
};

}  // namespace sharklab::fix
