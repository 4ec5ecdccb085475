#pragma once

#include <array>
#include <optional>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/random.h"
#include "generators/choices/scales.h"
#include "generators/choices/script.h"

namespace sharklab::choices {

// How one site's values lie within one input.
enum class Shape {
  kUniform,
  kSmall,
  kLogarithmic,
  kNearBounds,
  kLeast,
  kGreatest,
  kNearGreatest,
  kConstant,
  kFew,
  kRising,
  kFalling,
  kPeriodic,
  kMirrored,
  kNotable,
  kLiteral,
  kNeighbours,  // of one value, which is the same at every site with these bounds
  kMixed,       // each value has a shape of its own
};

// Answers a procedure's requests for values, by replaying a script's choices or by drawing new
// ones.
class Chooser {
 public:
  // What is remembered of one site while an input is made.
  struct SiteState {
    SitePlan plan;
    Shape shape = Shape::kUniform;
    uint64_t salt = 0;
    std::vector<int64_t> replay;
    size_t replayed = 0;
    uint64_t index = 0;   // within its run
    uint64_t length = 0;  // of that run, if it is known
    int64_t previous = 0;
    uint64_t sweep = 0;
    uint64_t letters = 0;  // how few values its lists keep to, if they have an alphabet; 0 for all
    uint64_t unit = 1;     // the choice that stands for 1, which is more for a decimal
    std::optional<int64_t> centre;  // of its neighbours
    std::vector<int64_t> notables;
    std::unordered_set<int64_t> seen;
    std::set<std::pair<int64_t, int64_t>> pairs;

    bool replaying() const { return replayed < replay.size(); }
  };

  explicit Chooser(const Script& script)
      : settings_(script.settings),
        random_(settings_.seed, script.replay.size()),
        wild_(settings_.wild) {
    for (const SitePlan& plan : script.plans) At(plan.site).plan = plan;
    for (const Choice& choice : script.replay) At(choice.site).replay.push_back(choice.value);
  }

  SiteState& At(SiteId id) {
    SiteState*& cached = cache_[id % cache_.size()];
    if (cached != nullptr && cached->plan.site == id) return *cached;
    const auto found = sites_.try_emplace(id);
    cached = &found.first->second;
    if (found.second) Prepare(*cached, id);
    return *cached;
  }

  // A list of that length begins, such as an array or a string.
  void BeginRun(SiteState& site, uint64_t length) {
    site.index = site.sweep = 0;
    site.length = length;
    site.salt = random_.Next();
    if (!site.seen.empty()) site.seen = {};
  }

  // A value within the bounds, which must be in order. It is not yet one of the choices.
  int64_t Propose(SiteState& site, int64_t low, int64_t high) {
    if (settings_.probes && !site.replaying()) site.replayed = 0;
    const int64_t value = std::clamp(site.replaying()  ? site.replay[site.replayed++]
                                     : settings_.draws ? Draw(site, low, high)
                                                       : 0,
                                     low, high);
    if (site.plan.rule == Rule::kDistinct) site.seen.insert(value);
    if (site.plan.rule == Rule::kEdgeEnd) site.pairs.emplace(last_, value);
    if (site.plan.is_size) last_size_ = Distance(0, value);
    ++site.index;
    return last_ = site.previous = value;
  }

  // The same, for a matter of form, which no rule should take for the last value.
  int64_t ProposeAside(SiteState& site, int64_t low, int64_t high) {
    const int64_t last = last_;
    Propose(site, low, high);
    return std::exchange(last_, last);
  }

  void Note(const Choice& choice) {
    ++count_;
    if (settings_.records) choices_.push_back(choice);
  }

  int64_t Next(SiteState& site, int64_t low, int64_t high) {
    const int64_t value = Propose(site, low, high);
    Note({value, low, high, site.plan.site});
    return value;
  }

  // Forgets the choices since there were that many.
  void Rewind(uint64_t count) {
    count_ = count;
    if (settings_.records) choices_.resize(count);
  }
  // For the next draws, since the plans have led to a failure.
  void Shake(uint64_t draws) { wild_ = draws; }

  const Settings& settings() const { return settings_; }
  bool draws() const { return settings_.draws; }
  uint64_t count() const { return count_; }
  bool HasRoomFor(uint64_t more) const {
    return more <= settings_.hard_limit && count_ <= settings_.hard_limit - more;
  }
  std::vector<Choice>& choices() { return choices_; }
  Random& random() { return random_; }

 private:
  static constexpr size_t kMostNotables = 32;
  static constexpr int kPercentOfFewLetters = 30;

  static Shape AnyShape(Random& random) {
    using S = Shape;
    constexpr std::array kShapes = {
        S::kUniform,    S::kUniform, S::kUniform,     S::kUniform,      S::kUniform,
        S::kSmall,      S::kSmall,   S::kLogarithmic, S::kLogarithmic,  S::kNearBounds,
        S::kNearBounds, S::kLeast,   S::kGreatest,    S::kNearGreatest, S::kConstant,
        S::kFew,        S::kFew,     S::kRising,      S::kFalling,      S::kPeriodic,
        S::kMirrored,   S::kNotable, S::kNotable,     S::kLiteral,      S::kNeighbours,
        S::kNeighbours, S::kMixed,   S::kMixed};
    return kShapes[random.Below(kShapes.size())];
  }

  void Prepare(SiteState& site, SiteId id) const {
    site.plan.site = id;
    // In a third of the inputs, all sites have one shape.
    Random shared(settings_.seed);
    Random own(settings_.seed, id);
    site.shape = settings_.plain ? Shape::kUniform : AnyShape(shared.Percent(33) ? shared : own);
    site.salt = own.Next();
    // Strings match, repeat and overlap only over a tiny alphabet, which all of them must share.
    if (!settings_.plain && shared.Percent(kPercentOfFewLetters))
      site.letters = shared.Percent(70) ? 2 : 3;
  }

  int64_t DrawSize(const SiteState& site, int64_t low, int64_t high, bool wild) {
    const SitePlan& plan = site.plan;
    if (count_ > settings_.soft_limit && site.index > 0) return low;
    const auto bound = [&](int64_t value) {
      return plan.from_low ? Plus(low, std::min<uint64_t>(value, Distance(low, high)))
                           : std::clamp(value, low, high);
    };
    const bool pinned = plan.least == plan.most && !plan.from_low;
    if (!wild || pinned) return Uniform(random_, bound(plan.least), bound(plan.most));
    const uint64_t span = Distance(low, bound(plan.most));
    return random_.Percent(30)
               ? Plus(low, span - std::min<uint64_t>(span, random_.Below(3)))
               : Plus(low, UpTo(random_, span >> (random_.Percent(50) ? 0 : random_.Below(12))));
  }

  int64_t Draw(SiteState& site, int64_t low, int64_t high) {
    const bool wild = wild_ > 0;
    wild_ -= wild ? 1 : 0;
    const SitePlan& plan = site.plan;
    if (plan.rule != Rule::kFree) return ByRule(site, low, high);
    if (plan.is_size) return DrawSize(site, low, high, wild);
    if (!wild && site.letters > 0 && site.length > 0 && IsAnAlphabet(low, high) &&
        Distance(low, high) > 2 * site.letters) {
      // In half of the lists the first letter is the commonest by far.
      const bool favours_first = site.salt % 2 == 0 && random_.Percent(50);
      return favours_first ? low : Plus(low, UpTo(random_, site.letters - 1));
    }
    if (!wild) return Shaped(site, site.shape, low, high, true);
    const bool modest = random_.Percent(50);
    const Shape shape = random_.Percent(60)   ? Shape::kUniform
                        : random_.Percent(50) ? Shape::kSmall
                                              : Shape::kLogarithmic;
    return Shaped(site, shape, low, high, modest);
  }

  int64_t Shaped(SiteState& site, Shape shape, int64_t low, int64_t high, bool modest) {
    const int64_t simplest = Simplest(low, high);
    const auto narrow = [&](uint64_t reach) {
      low = Plus(simplest, -std::min(reach, Distance(low, simplest)));
      high = Plus(simplest, std::min(reach, Distance(simplest, high)));
    };
    const auto in_units = [&](uint64_t whole) {
      return static_cast<uint64_t>(std::min<DoubleWord>(DoubleWord{whole} * site.unit, UINT64_MAX));
    };
    // A short range is a list of cases, none of which should be left out.
    if (modest && settings_.magnitude != UINT64_MAX && Distance(low, high) > 12)
      narrow(in_units(settings_.magnitude));
    const uint64_t span = Distance(low, high);
    const auto fixed = [&](uint64_t which) {
      Random random(site.salt, which);
      return Uniform(random, low, high);
    };
    const uint64_t length = site.length > 0 ? site.length : std::max<uint64_t>(last_size_, 2);
    const uint64_t place = site.index % length;
    switch (shape) {
      case Shape::kUniform:
        break;
      case Shape::kSmall:
        narrow(in_units(1 + site.salt % 10));
        break;
      case Shape::kLogarithmic:
        narrow(UINT64_MAX >> std::min(63, __builtin_clzll(span | 1) +
                                              random_.Below(64 - __builtin_clzll(span | 1))));
        break;
      case Shape::kNearBounds: {
        const uint64_t inward = std::min<uint64_t>(span, random_.Percent(60) ? 0 : 1);
        return random_.Percent(15)   ? simplest
               : random_.Percent(50) ? Plus(low, inward)
                                     : Plus(high, -inward);
      }
      case Shape::kLeast:
        return low;
      case Shape::kGreatest:
        return high;
      case Shape::kNearGreatest:
        return Plus(high, -UpTo(random_, std::min(span, std::max<uint64_t>(2, span / 16))));
      case Shape::kConstant:
        return fixed(0);
      case Shape::kFew:
        return fixed(random_.Below(2 + site.salt % 3));
      case Shape::kRising:
        return Plus(low, Ramp(span, place, length));
      case Shape::kFalling:
        return Plus(high, -Ramp(span, place, length));
      case Shape::kPeriodic:
        return fixed(place % (2 + site.salt % 4));
      case Shape::kMirrored:
        return fixed(std::min(place, length - 1 - place));
      case Shape::kNotable:
        // They are slow to find, so a long list repeats its first few.
        if (site.notables.size() < kMostNotables)
          return site.notables.emplace_back(Notable(random_, low, high));
        return std::clamp(random_.Pick(site.notables), low, high);
      case Shape::kLiteral:
        return NearALiteral(site, low, high);
      case Shape::kNeighbours:
        return Neighbour(site, low, high);
      case Shape::kMixed:
        return Shaped(site, AnyShape(random_), low, high, false);
    }
    return Uniform(random_, low, high);
  }

  int64_t NearALiteral(SiteState& site, int64_t low, int64_t high) {
    const int64_t literal = random_.Pick(settings_.literals);
    const int64_t value =
        Moved(literal, random_.Percent(60) ? 0 : random_.Between(-1, 1), INT64_MIN, INT64_MAX);
    if (literal != 0 && value >= low && value <= high) return value;
    return Shaped(site, site.salt % 2 == 0 ? Shape::kSmall : Shape::kNotable, low, high, false);
  }

  int64_t Neighbour(SiteState& site, int64_t low, int64_t high) {
    constexpr int kReach = 3;
    if (!site.centre) {
      Random shared(~settings_.seed);
      site.centre = shared.Percent(40)   ? Moved(high, -kReach, low, high)
                    : shared.Percent(50) ? Notable(shared, low, high)
                                         : Uniform(shared, low, high);
    }
    return Moved(*site.centre, random_.Between(-kReach, kReach), low, high);
  }

  // Somewhere in the place's own share of the span.
  uint64_t Ramp(uint64_t span, uint64_t place, uint64_t length) {
    if (span < length) return place * (span + 1) / length;
    const uint64_t share = span / length;
    return place * share + UpTo(random_, share - 1);
  }

  int64_t ByRule(SiteState& site, int64_t low, int64_t high) {
    const auto within = [&](int64_t least, int64_t most) {
      least = std::clamp(least, low, high);
      return Shaped(site, site.shape, least, std::clamp(most, least, high), false);
    };
    const auto after = [](int64_t value) { return value == INT64_MAX ? value : value + 1; };
    const auto before = [](int64_t value) { return value == INT64_MIN ? value : value - 1; };
    const uint64_t length = site.length > 0 ? site.length : std::max<uint64_t>(last_size_, 1);
    const uint64_t span = Distance(low, high);
    const uint64_t stride = std::min(span / length, settings_.magnitude);
    const bool first = site.index % length == 0;
    switch (site.plan.rule) {
      case Rule::kFree:
        break;
      case Rule::kNotLast: {
        const int64_t value = within(low, high);
        return value != last_ ? value : value == high ? low : value + 1;
      }
      case Rule::kAboveLast:
        return within(after(last_), high);
      case Rule::kAtLeastLast:
        return within(last_, high);
      case Rule::kBelowLast:
        return within(low, before(last_));
      case Rule::kAtMostLast:
        return within(low, last_);
      case Rule::kDistinct:
        return Unseen(site, within(low, high), low, high);
      case Rule::kRising:
        return first ? Plus(low, UpTo(random_, stride))
                     : Plus(site.previous, 1 + UpTo(random_, std::max<uint64_t>(stride, 1) - 1));
      case Rule::kNotFalling:
        return Plus(first ? low : site.previous,
                    std::min(Distance(first ? low : site.previous, high),
                             UpTo(random_, std::max<uint64_t>(stride, 1))));
      case Rule::kFalling:
        return first ? high
                     : Plus(site.previous, -1 - UpTo(random_, std::max<uint64_t>(stride, 1) - 1));
      case Rule::kLeast:
        return low;
      case Rule::kEcho:
        return At(site.plan.argument).previous;
      case Rule::kAmong:
        return Among(site.plan, low, high);
      case Rule::kEdgeStart:
        return site.index < span ? within(low, Plus(low, site.index))
                                 : Uniform(random_, low, std::max(low, before(high)));
      case Rule::kEdgeEnd:
        return NewEnd(site, low, high);
    }
    return low;
  }

  int64_t Unseen(SiteState& site, int64_t value, int64_t low, int64_t high) {
    // All are used, so a new list must have begun.
    if (site.seen.size() > Distance(low, high)) BeginRun(site, 0);
    for (int tries = 0; tries < 20 && Holds(site.seen, value); ++tries)
      value = Uniform(random_, low, high);
    while (Holds(site.seen, value) && site.sweep <= Distance(low, high))
      value = Plus(low, site.sweep++);
    return value;
  }

  int64_t Among(const SitePlan& plan, int64_t low, int64_t high) {
    for (int tries = 0; tries < 1000; ++tries) {
      const uint64_t offset = UpTo(random_, std::min<uint64_t>(127, Distance(low, high)));
      if (((offset < 64 ? plan.argument : plan.second_argument) >> offset % 64 & 1) != 0)
        return Plus(low, offset);
    }
    return low;
  }

  int64_t NewEnd(SiteState& site, int64_t low, int64_t high) {
    // The lower bound may itself be "above the start".
    const int64_t first_vertex = std::min<int64_t>(low, 1);
    if (site.index < Distance(first_vertex, high)) return Plus(first_vertex, site.index + 1);
    int64_t value = high;
    for (int tries = 0; tries < 20 && last_ < high; ++tries) {
      value = Uniform(random_, std::max(low, last_ + 1), high);
      if (!Holds(site.pairs, {last_, value})) break;
    }
    return value;
  }

  Settings settings_;
  Random random_;
  uint64_t wild_;
  std::unordered_map<SiteId, SiteState> sites_;
  std::array<SiteState*, 64> cache_{};
  std::vector<Choice> choices_;
  uint64_t count_ = 0;
  int64_t last_ = 0;
  uint64_t last_size_ = 0;
};

}  // namespace sharklab::choices
