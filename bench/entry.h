#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/result.h"

namespace sharklab {

struct Workload {
  std::string name;
  int size = 0;
  std::vector<std::string> inputs;
  // Empty if `output` is right for that input; else what is wrong with it.
  std::function<std::optional<std::string>(size_t index, std::string_view output)> objection;
  std::vector<WorkCount> work;
};

// A run of a workload's inputs.
struct Slice {
  size_t first = 0;
  size_t count = 0;
};

// Something that can be timed.
class Entry {
 public:
  virtual ~Entry() = default;

  // Checks the answers to the first `count` inputs, and readies itself for Time. The workload
  // outlives those calls.
  virtual EntryResult Check(const Workload& workload, size_t count) = 0;

  // Nanoseconds per board for one pass. There is only one, so that the branch predictor cannot
  // learn the boards.
  virtual double Time(Slice slice) = 0;
};

// A program that did not compile.
class UnbuiltEntry : public Entry {
 public:
  UnbuiltEntry(std::string name, std::string fault)
      : result_{.name = std::move(name),
                .kind = EntryKind::kCold,
                .verdict = Verdict::kCE,
                .fault = std::move(fault)} {}

  EntryResult Check(const Workload& /*workload*/, size_t /*count*/) override { return result_; }
  double Time(Slice /*slice*/) override { return 0; }

 private:
  EntryResult result_;
};

}  // namespace sharklab
