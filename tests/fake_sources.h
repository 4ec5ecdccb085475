#pragma once

#include "core/program_source.h"
#include "core/trace.h"
#include "tests/fakes.h"

// Programs of tests/fakes.h that can be looked into.
namespace sharklab {

class FakeProbe : public Probe {
 public:
  using Watch = std::function<Observation(int number)>;

  FakeProbe(std::vector<Block> blocks, Watch watch)
      : blocks_(std::move(blocks)), watch_(std::move(watch)) {}

  const std::vector<Block>& blocks() const override { return blocks_; }
  uint64_t steps_per_second() const override { return 1'000'000; }
  std::vector<Observation> Observe(const Batch& inputs, int /*worker*/,
                                   uint64_t /*most_steps*/) override {
    std::vector<Observation> seen(inputs.size());
    for (size_t i = 0; i < inputs.size(); ++i) seen[i] = watch_(NumberOf(inputs[i]));
    return seen;
  }

 private:
  std::vector<Block> blocks_;
  Watch watch_;
};

struct FakeInside {
  std::string text;
  Literals literals;
  std::shared_ptr<Probe> probe;
  std::vector<Twin> twins;
  std::optional<int> line_of_overflow;
  std::shared_ptr<Sampler> sampler;
};

class OpenProgram : public FakeExecutor, ProgramSource {
 public:
  OpenProgram(FakeRun run, FakeInside inside)
      : FakeExecutor("mine", std::move(run)), inside_(std::move(inside)) {}

  const ProgramSource* source() const override { return this; }

 private:
  const std::string& text() const override { return inside_.text; }
  Literals literals() const override { return inside_.literals; }
  std::shared_ptr<Probe> BuildProbe(int /*workers*/) const override { return inside_.probe; }
  std::shared_ptr<Sampler> BuildSampler() const override { return inside_.sampler; }
  std::vector<Twin> Twins(int /*workers*/) const override { return inside_.twins; }
  std::optional<TracedRun> Trace(const Input& /*input*/) const override { return std::nullopt; }
  std::string DebuggerCommand(const std::string& /*input_file*/) const override { return ""; }
  std::optional<int> LineOfOverflow(const Input& /*input*/) const override {
    return inside_.line_of_overflow;
  }

  FakeInside inside_;
};

}  // namespace sharklab
