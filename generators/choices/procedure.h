#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/input_part.h"
#include "core/origin.h"
#include "generators/choices/limits.h"

namespace sharklab::choices {

// The most values that an input may hold.
inline constexpr uint64_t kMostChoices = 30'000'000;
inline constexpr const char* kTooLarge = "it would hold over 30,000,000 values or 128 MB";

// Choices that go with a count.
struct Span {
  enum Role {
    kItems,    // of a list: its values, the rows of a grid or the rounds of a repeat
    kEdges,    // items whose first two choices are vertices
    kNumbers,  // single choices that name the count's items, such as vertices
  };

  Role role = kItems;
  size_t counter = 0;  // the place of the count among the choices
  // Where each item starts, and then where the last ends. Of numbers, just their places.
  std::vector<size_t> places;
  std::optional<size_t> vertices;  // of edges, the place of the number of vertices
};

struct Made {
  bool ok = false;
  std::string text;
  std::vector<Choice> choices;
  uint64_t progress = 0;  // how many there were, though they may not have been recorded
  std::string failure;
  uint64_t check = 0;  // if not 0, it is the same whenever the same condition fails
  std::vector<OpenSite> open;
  std::optional<std::vector<Span>> spans;  // only from Outline
};

// A site that decides how large an input is.
struct Size {
  SiteId site = 0;
  std::string name;
  bool outer = false;  // it counts blocks that have sizes of their own
};

// Something that asks for values, each within bounds: a spec, or a validator that is run backwards.
// Calls come from many threads at once.
class Procedure {
 public:
  virtual ~Procedure() = default;

  virtual std::string name() const = 0;
  // Of the inputs that it makes.
  virtual Origin::Kind origin() const { return Origin::kValidator; }
  // Whether its inputs are the arguments of a function, as lines of JSON.
  virtual bool makes_calls() const { return false; }
  // Compiles it now, if it needs that, and not when it is first used. A failure shows then.
  virtual void Prepare() const {}
  // The input that these choices give.
  virtual Made Make(int worker, const Script& script) = 0;
  // The choices that give this input, or why it is not legal.
  virtual Made Read(int worker, std::string_view text) = 0;
  // The same, with its spans if the procedure knows them.
  virtual Made Outline(int worker, std::string_view text) { return Read(worker, text); }
  // Empty unless it has names for them.
  virtual std::vector<InputPart> PartsOf(std::string_view /*text*/) const { return {}; }
  // Empty if they must be found by trial.
  virtual std::optional<std::vector<Size>> sizes() const { return std::nullopt; }

  // The named whole numbers that are not sizes, nor in a list. One may set the work all the same.
  virtual std::vector<Size> values() const { return {}; }

  // These two are for one that has open sites. The first gives it with narrower choices there.
  virtual std::shared_ptr<Procedure> Within(const std::vector<Limit>& /*limits*/) const {
    return nullptr;
  }
  // The numbers above 0 in its source, which its bounds are likely to be among.
  virtual std::vector<int64_t> literals() const { return {}; }
};

}  // namespace sharklab::choices
