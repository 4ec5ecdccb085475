#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "base/random.h"
#include "core/executor.h"
#include "core/input_part.h"
#include "core/literals.h"
#include "core/probe.h"

namespace sharklab {

struct SizeRange {
  int low = 0;
  int high = 0;
  std::string name;               // of the value in a spec, if the user has chosen one
  std::vector<SizeRange> others;  // that the user has named too; they move in step with this one

  // Just that size, and the others as far along their own ranges.
  SizeRange At(int size) const;
};

// Throws an Error unless the first of the sizes that are asked for is legal.
void CheckSizes(const SizeRange& asked, const SizeRange& legal);

// One input, as the largest of a family with its shape.
struct Scale {
  std::string name;  // of its main size; may be empty
  int64_t least = 0;
  int64_t size = 0;
  int64_t most = 0;  // that the problem allows
  // For a size up to its own. Its other sizes go along. Empty if it would not be legal.
  std::function<Input(int64_t size)> at;
};

// Which inputs to make. A domain refuses what it does not have.
struct SearchOptions {
  uint64_t seed = 0;
  std::optional<std::string> family;  // else a mix of all
  std::optional<SizeRange> sizes;     // else all, small ones early
  std::optional<std::string> workload;
  bool exhaustive = false;
  std::optional<uint64_t> cases;  // of the whole run, if that is known
  Literals literals;              // to favour
};

// Case numbers at even steps.
struct Numbers {
  uint64_t first = 0;
  uint64_t count = 1;
  uint64_t step = 1;

  uint64_t operator[](uint64_t index) const { return first + index * step; }
};

// What the inputs of a search have been.
struct Coverage {
  enum Source { kNone, kAllFamilies, kFamily, kWorkload, kEveryInput, kFile };

  Source source = kNone;
  std::string name;            // of the family, the workload or the file
  size_t more_generators = 0;  // that take turns with that file
  std::optional<SizeRange> sizes;
  uint64_t total = 0;               // of kEveryInput
  std::optional<int> largest_size;  // that a generator was asked for
  std::optional<int> size_not_reached;
  std::vector<note::SizeReached> reach;  // as Search::Reach gives it, if that was asked
  Notes notes;
};

// Proposes numbered inputs. Input i depends on the options and on i alone, or on earlier inputs too
// if Advance says so.
class Search {
 public:
  virtual ~Search() = default;

  // If it is not endless, all of its inputs differ.
  virtual uint64_t size() const { return kEndless; }
  virtual Origin origin() const { return {}; }
  // How many must be run before a pass means much. A run of the usual length stretches to get them.
  virtual uint64_t enough() const {
    constexpr uint64_t kEnoughSmallOnes = 200;
    return origin().large ? 0 : kEnoughSmallOnes;
  }
  // Hears that all inputs before that number have been run, while none is being made. Returns the
  // number up to which it can now propose.
  virtual uint64_t Advance(uint64_t /*number*/) { return kEndless; }
  Batch Propose(int worker, Numbers numbers) { return Make(worker, numbers).From(origin()); }
  // Makes one again in the way that can be trusted most, before a program is blamed for it.
  virtual void Confirm(uint64_t /*number*/, const Input& /*proposed*/) {}
  // Hears that a helper could not cope with that input. Returns the size that it will keep to, if
  // it can.
  virtual std::optional<int> Avoid(uint64_t /*number*/) { return std::nullopt; }
  // Of what has been proposed.
  virtual Coverage coverage() const = 0;
  // The named sizes of the largest input so far, which must be read to tell.
  virtual std::vector<note::SizeReached> Reach() const { return {}; }

 private:
  virtual Batch Make(int worker, Numbers numbers) = 0;
};

// One of the sources that a stress run takes turns among.
struct Stream {
  std::shared_ptr<Search> search;
  std::string label = "case";  // as in "case 12"
  double share = 1;            // of a round's time, that its turn may take at most
  uint64_t turn = 2048;        // cases

  // So that a run has time for only a few of its inputs.
  bool is_large() const { return search->origin().large; }
};

// A list of inputs, each of which is made only when it is asked for, and may then turn out empty.
struct Steps {
  size_t size = 0;
  std::function<Input(int worker, size_t index)> at;
  std::optional<note::NotShrunk::Why> incomplete;  // if some are left out
  double worth_seconds = kForever;                 // of trying them, if they are only guesses

  static Steps Of(const Batch& inputs) {
    return {inputs.size(), [inputs](int /*worker*/, size_t index) { return inputs[index]; }};
  }
};

// Makes the inputs of a guided search. Each call depends on its arguments alone, and calls come
// from many threads at once.
class Mutator {
 public:
  virtual ~Mutator() = default;

  virtual Origin origin() const = 0;
  // Does what would otherwise hold up the first call.
  virtual void Prepare() {}
  virtual Input Fresh(int worker, uint64_t number) = 0;
  // A legal input near `parent`, or an empty one if this try has failed. `aim` has the sides of a
  // comparison that a program made on the parent, which the change may bring together.
  virtual Input Mutated(int worker, Random& random, const Input& parent,
                        std::optional<Operands> aim) = 0;
};

// A problem's inputs: it makes, reads, changes and simplifies them. Calls that take a worker come
// from many threads at once.
class Domain {
 public:
  virtual ~Domain() = default;

  virtual std::unique_ptr<Search> Generate(const SearchOptions& options) = 0;

  // For a stress run. There are none if the problem has only fixed cases.
  virtual std::vector<Stream> Streams(const SearchOptions& options) {
    return {{Generate(options)}};
  }

  // Null if a guided search would be of no use.
  virtual std::unique_ptr<Mutator> MutatorFor(const SearchOptions& /*options*/) { return nullptr; }

  // Hands over the inputs in a user's text, before each wait for more of it. Anything illegal is an
  // Error that names its place.
  virtual void Read(const ByteSource& source, const std::string& name,
                    const std::function<void(const Batch&)>& take) = 0;

  // Throws an Error that says what is missing, unless it can make or change inputs.
  virtual void NeedChanges() {}
  // A legal input near this one, and no larger.
  virtual Input Mutate(int worker, Random& random, const Input& input) = 0;

  // Empty unless the problem has names for them.
  virtual std::vector<InputPart> PartsOf(const Input& /*input*/) { return {}; }

  // Empty if it cannot be made at other sizes.
  virtual std::optional<Scale> ScaleOf(const Input& /*input*/) { return std::nullopt; }

  // The inputs one step simpler, boldest first. Each comes earlier in one order of the domain's
  // own, so that shrinking ends. They need not be legal.
  virtual Steps Simpler(const Input& input) = 0;

  // Fresh inputs that are simpler than a failing one, simplest first, to try before it has been
  // shrunk or after.
  virtual Steps Restarts(const Input& failing, uint64_t seed, bool shrunk) = 0;

  // The ways in which an input might be many tests, each as inputs of one test. They are guesses at
  // its layout, for a domain that has no better steps.
  virtual std::vector<Batch> Splits(const Input& /*input*/) { return {}; }
  // Why the input is not legal, if it is not. A cold answer is the one that counts.
  virtual std::optional<std::string> Refusal(const Input& /*input*/,
                                             const RunOptions& /*options*/) {
    return std::nullopt;
  }
  // Whether it has validators, and they would take any text at all.
  virtual bool AcceptsNonsense() { return false; }
  bool IsLegal(const Input& input, const RunOptions& options) { return !Refusal(input, options); }
};

// One of `count` disjoint shares of the case numbers. They are dealt in turn, so that every share
// has small cases early.
struct Shard {
  uint64_t index = 0;  // from 0
  uint64_t count = 1;

  Numbers NumbersFrom(uint64_t place, uint64_t places = 1) const {
    return {place * count + index, places, count};
  }
  uint64_t ShareOf(uint64_t cases) const { return cases / count + (index < cases % count ? 1 : 0); }
};

}  // namespace sharklab
