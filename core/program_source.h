#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/literals.h"
#include "core/probe.h"
#include "core/sampler.h"

namespace sharklab {

class Executor;
struct TracedRun;

// A program with one of its limits lifted. It answers as the program does until that limit is met.
struct Twin {
  enum Kind { kWiderIntegers, kLargerInfinity };

  Kind kind = kWiderIntegers;
  // Of an infinity: where the first is, and the values that were raised.
  int line = 0;
  std::vector<int64_t> constants;
  // Throws an Error if it cannot be built. A twin that overflows in its turn crashes.
  std::function<std::shared_ptr<Executor>()> build;
};

// A program's text, and the other builds that can be made of it.
class ProgramSource {
 public:
  virtual ~ProgramSource() = default;

  virtual const std::string& text() const = 0;
  virtual Literals literals() const = 0;
  // Each is null if its language has none, and throws an Error if it cannot be built.
  virtual std::shared_ptr<Probe> BuildProbe(int workers) const = 0;
  virtual std::shared_ptr<Sampler> BuildSampler() const = 0;
  virtual std::vector<Twin> Twins(int workers) const = 0;
  // The line at which a signed integer first overflows on that input, if one can be seen to.
  virtual std::optional<int> LineOfOverflow(const Input& input) const = 0;
  // Empty if its language has no tracer. Throws an Error if that cannot be built.
  virtual std::optional<TracedRun> Trace(const Input& input) const = 0;
  // For a shell: it opens a debugger on the program, with that file as its input. May be empty.
  virtual std::string DebuggerCommand(const std::string& input_file) const = 0;
};

}  // namespace sharklab
