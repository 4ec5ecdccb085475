#pragma once

#include <bit>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/error.h"
#include "core/input.h"
#include "core/notes.h"
#include "core/program.h"
#include "core/verdict.h"

namespace sharklab {

struct Job {
  Input input;
  std::vector<std::string> arguments;
  bool both_ways = false;  // run it cold as well, if it runs warm
};

// The sample of a run's cases that go both ways: powers of four, then every 4,096th. A cold run
// costs as much as several hundred warm ones.
inline bool RunsBothWays(uint64_t number) {
  return number % 4096 == 0 || (std::has_single_bit(number) && std::countr_zero(number) % 2 == 0);
}

// A job for each input. If the first one's case number is given, they are sampled by theirs.
std::vector<Job> JobsOf(const Batch& inputs, std::optional<uint64_t> first_number = std::nullopt);

// Byte offsets into an answer and an output.
struct Position {
  size_t answer = 0;
  size_t output = 0;
};

// How one run ended. Its verdict is AC if it ended cleanly, until Judged looks at the output. Only
// the fault of the program that ran is an outcome: a helper's is thrown.
struct Outcome {
  Verdict verdict = Verdict::kAC;
  std::string reason;            // in words, unless AC
  bool reason_is_whole = false;  // of a WA: it needs neither the answer nor the output beside it
  int exit_code = 0;             // -1 if it did not exit by itself
  // Of an RE: the same for two runs that failed in the same way, whatever their inputs.
  std::string kind_of_crash;
  std::string out;
  std::string answer_file;          // where `out` was written, if not to stdout
  std::string err;                  // the end of it
  std::string printed;              // by a function, whose output is what it returns; the end of it
  bool uncaught_exception = false;  // in a thread, one leaves the exit code 0
  std::string dialogue;  // with an interactor: "> " before its lines, "< " before the program's
  bool read_stdin = false;
  double seconds = 0;                     // of CPU time
  std::optional<double> seconds_of_call;  // of a function alone, without its main
  int64_t peak_bytes = 0;
  Position differs_at;  // of a WA

  // "printed '7'", "got RE".
  std::string Summary() const;
};

// The failure of a generator, reference, validator or checker, which is never a verdict.
class HelperFault : public Error {
 public:
  explicit HelperFault(const std::string& what, Verdict ending = Verdict::kRE, size_t job = 0)
      : Error(what), ending_(ending), job_(job) {}
  // Its place in the batch.
  size_t job() const { return job_; }
  HelperFault Continued(const std::string& more) const {
    return HelperFault(what() + more, ending_, job_);
  }
  HelperFault AtJob(size_t job) const { return HelperFault(what(), ending_, job); }
  bool over_a_limit() const { return ending_ == Verdict::kTLE || ending_ == Verdict::kMLE; }

 private:
  Verdict ending_;
  size_t job_;
};

struct Rejection {
  size_t index = 0;
  Outcome outcome;  // never of a warm run, unless that was allowed
};

// Whether job `index` went as it should. It may be asked again about a rerun; the last answer
// holds.
using Accept = std::function<bool(size_t index, const Outcome& outcome)>;

inline bool EndsCleanly(size_t /*index*/, const Outcome& outcome) {
  return outcome.verdict == Verdict::kAC;
}

struct RunOptions {
  int worker = 0;            // each thread has its own, from 0
  double cutoff = kForever;  // of CPU time for a job, if that is less than the limit
  bool cold = false;         // a new process for each job, as on the judge
  // The caller will confirm cold whatever it reports. So a warm run that ends cleanly or takes too
  // long
  // is given as it is, and is not counted as a case.
  bool provisional = false;
  // Jobs of another round meet another hash seed, though they run warm.
  uint64_t hash_round = 0;
  std::optional<uint32_t> hash_seed;  // of a cold run; else a new one is drawn
};

// Of the runs so far that ended cleanly. Time and memory are of cold runs alone.
struct Usage {
  Limits limits = {kForever, 0};
  uint64_t cold_runs = 0;
  double total_seconds = 0;
  double slowest_seconds = 0;
  int64_t peak_bytes = 0;
  uint64_t warm_only = 0;
  uint64_t both_ways = 0;
  std::string why_cold;  // if it has stopped running warm
  bool sanitized = false;
  std::string answer_file;  // if it has written its answer to one
  // The inputs that ran only warm and took the most time and memory, where that could matter.
  std::vector<Input> heaviest;

  void Count(const Outcome& cold) {
    ++cold_runs;
    total_seconds += cold.seconds;
    slowest_seconds = std::max(slowest_seconds, cold.seconds);
    peak_bytes = std::max(peak_bytes, cold.peak_bytes);
    if (!cold.answer_file.empty()) answer_file = cold.answer_file;
  }
};

// What it costs to start one run, which decides what else is worth doing around it.
enum class Startup {
  kNone,   // a call in this process
  kQuick,  // a process
  kSlow,   // a process with a runtime to load, which a warm run is spared
};

// Something that answers inputs: a solver in this process, or a program, cold or warm.
class Executor {
 public:
  virtual ~Executor() = default;

  virtual std::string name() const = 0;

  // Runs the jobs in order, up to the first that is not accepted. Throws Interruption on an
  // interrupt.
  virtual std::optional<Rejection> Run(std::span<const Job> jobs, const RunOptions& options,
                                       const Accept& accept) = 0;

  // The shortcut of a solver in this process: its answers as numbers. Any other gives none.
  virtual std::vector<int> Solve(const Batch& /*inputs*/) const { return {}; }

  virtual Startup startup() const { return Startup::kQuick; }
  // What it was built from, for those who would build or start that themselves. A solver has none.
  virtual const Program* program() const { return nullptr; }
  // Null if it cannot be looked into.
  virtual const ProgramSource* source() const {
    return program() != nullptr ? program()->source.get() : nullptr;
  }
  virtual Usage usage() const { return {}; }

  // The last outcome that `accept` was asked about.
  Outcome RunOne(const Job& job, const RunOptions& options, const Accept& accept = EndsCleanly);

  // The program's own notes, and why it stopped running warm if it did.
  Notes notes() const;

  // A time after which a run may be taken for a hang: well over `passing_seconds`, the time of a
  // comparable run that ended, and never over the limit.
  double ShortCutoff(double passing_seconds) const;
};

enum class Standing : uint8_t {
  kAnswered,
  kOnlyRun,   // the reference has no answer for it
  kSetAside,  // it may be illegal, and is not even run
};

// A reference's answers to a batch: numbers from a solver, and otherwise texts.
struct Answers {
  std::vector<int> numbers;
  std::vector<std::string> texts;
  std::vector<Standing> standings;  // empty if all are answered

  Standing standing(size_t index) const {
    return standings.empty() ? Standing::kAnswered : standings[index];
  }
  bool has(size_t index) const { return standing(index) == Standing::kAnswered; }
  std::string operator[](size_t index) const {
    return texts.empty() ? std::to_string(numbers[index]) + '\n' : texts[index];
  }
};

// `reference` is a solver, or a helper, which throws where it fails.
Answers AnswersOf(Executor& reference, const Batch& inputs, const RunOptions& options,
                  std::optional<uint64_t> first_number = std::nullopt);

// What is on trial: a solver, or a user's file, which may not have compiled.
struct Subject {
  std::string name;
  std::shared_ptr<Executor> executor;
  std::optional<CompileError> compile_error;
  std::function<Subject()> sanitized;  // builds it again with sanitizers, where that can be done
};

}  // namespace sharklab
