#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "base/random.h"
#include "core/probe.h"

namespace sharklab {

// The inputs that are worth changing. Each is the best so far at some goal: reaching a block,
// bringing a comparison nearer to equality, or running a block most often. What it holds depends
// only on what was added, and in what order.
class Corpus {
 public:
  // One to change, and for a comparison the sides that should meet.
  struct Pick {
    Input parent;  // empty if a fresh input should be made
    std::optional<Operands> aim;
  };

  // `seen` has an observation for each probe, always in the same order. An input with a `favour`
  // of 2 counts as half as dear to run.
  void Add(const Input& input, std::span<const Observation> seen, double favour = 1);
  // Those that few inputs have met, and that have been tried least, come most often.
  std::vector<Pick> Draw(Random& random, size_t count);

 private:
  enum Kind : uint8_t { kNear, kRare, kOften };
  struct Key {
    Kind kind = kRare;
    size_t probe = 0;
    uint32_t place = 0;  // a block or a comparison's site
    int variety = 0;     // how often it ran; which side is greater, and how large they are

    auto operator<=>(const Key&) const = default;
  };
  struct Goal {
    Input input;
    double shortfall = 0;  // the less the better
    double cost = 0;       // of running it, where a tiny input has 1
    std::optional<Operands> aim;
    uint64_t met = 0;    // by how many inputs
    uint64_t tries = 0;  // since it was last bettered
  };

  void Offer(const Key& key, const Goal& offered);
  double WeightOf(const Key& key, const Goal& goal) const;

  std::map<Key, Goal> goals_;
  // For each probe and site, a bit for each way in which its sides have compared.
  std::map<std::pair<size_t, uint32_t>, unsigned> relations_;
};

}  // namespace sharklab
