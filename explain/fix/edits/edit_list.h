#pragma once

#include <deque>
#include <map>

#include "base/limits.h"
#include "explain/fix/edits/edit.h"
#include "explain/fix/time_limit.h"

namespace sharklab::fix {

// Collects edits in bounded time and memory, since a program's edits grow with the square of its
// length, or faster.
class EditList {
 public:
  explicit EditList(size_t most_bytes) : most_bytes_(most_bytes) {}

  // Runs `make`, and returns false if that had to be stopped after `seconds`. Throws Interruption.
  bool Collect(const std::function<void()>& make, double seconds);

  // Past the limit on memory, the costliest edits go, and of those the latest.
  void Add(Edit edit);
  // Does not return once the time is over. `Add` calls it; so must any loop that can run long
  // without making an edit.
  void CheckTime() const;

  // The cheapest first. Of those that give the same text only the first is kept, and none that
  // leaves the source as it is. Those with a guard are all kept.
  std::vector<Edit> TakeDistinct(std::string_view source);

 private:
  struct OutOfTime {};

  size_t most_bytes_;
  size_t bytes_ = 0;
  TimeLimit time_{kForever};
  std::map<int, std::deque<Edit>> by_cost_;
};

}  // namespace sharklab::fix
