#include "generators/choices/scaling.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace sharklab::choices {
namespace {

// The first that is not dwarfed by another, since n is the natural size of a graph and comes before
// m. A number of tests is the main size only if the tests are small.
std::optional<std::pair<Size, Choice>> MainOf(std::span<const std::pair<Size, Choice>> sizes) {
  constexpr int64_t kLeastWorthLowering = 8;
  int64_t greatest = 0;
  for (const auto& size : sizes) greatest = std::max(greatest, size.second.value);
  for (const auto& [size, choice] : sizes) {
    const auto value = static_cast<double>(choice.value);
    const bool holds_its_own =
        size.outer ? choice.value == greatest : value * value >= static_cast<double>(greatest);
    if (holds_its_own && choice.value >= kLeastWorthLowering) return std::pair(size, choice);
  }
  return std::nullopt;
}

class Rescaler {
 public:
  Rescaler(std::shared_ptr<Explorer> explorer, std::vector<Choice> choices,
           std::span<const std::pair<Size, Choice>> sizes, const Choice& main)
      : explorer_(std::move(explorer)), choices_(std::move(choices)), main_(main) {
    for (const auto& [size, choice] : sizes) {
      if (!size.outer || size.site == main.site) sizes_[size.site] = choice.value;
    }
    for (const Choice& choice : choices_) ++counts_[choice.site];
  }

  // Each list keeps its first values, so one that is sorted or all equal stays so.
  Input At(int64_t size) const {
    // What a list of values that must differ, or a graph, may need to draw anew.
    constexpr uint64_t kMoreRoom = 1000;
    std::vector<Choice> choices = choices_;
    for (Choice& choice : choices) choice.value = ValueAt(choice, size);
    Random random(size);
    Made made = explorer_->Replayed(0, random, std::move(choices), choices_.size() + kMoreRoom);
    return made.ok ? Input::Of(Explorer::TextOf(std::move(made))) : Input();
  }

 private:
  int64_t ValueAt(const Choice& choice, int64_t size) const {
    if (const auto own = sizes_.find(choice.site); own != sizes_.end())
      return InProportion(choice.value, own->second, Lowered(own->second, size));
    // A value that a size bounds names an item, and must name one that is left.
    for (const auto& [site, greatest] : sizes_) {
      if (Distance(choice.high, greatest) > 1) continue;
      const int64_t lowered = Lowered(greatest, size);
      const bool is_left = choice.value <= choice.high - (greatest - lowered);
      return is_left && counts_.at(choice.site) > 1 ? choice.value
                                                    : InProportion(choice.value, greatest, lowered);
    }
    return choice.value;
  }

  int64_t Lowered(int64_t greatest, int64_t size) const {
    return Along(greatest, main_.value, size);
  }

  static int64_t InProportion(int64_t value, int64_t from, int64_t to) {
    return from <= 0 ? value : std::llround(static_cast<long double>(value) * to / from);
  }

  std::shared_ptr<Explorer> explorer_;
  std::vector<Choice> choices_;
  Choice main_;
  std::map<SiteId, int64_t> sizes_;  // the greatest value of each that changes
  std::map<SiteId, size_t> counts_;
};

}  // namespace

int64_t Along(int64_t other, int64_t from, int64_t to) {
  const auto value = static_cast<long double>(other);
  if (from <= 0 || value * value < from) return other;
  return std::max<int64_t>(1, std::llround(value * to / from));
}

std::optional<Scale> ScaleOf(const std::shared_ptr<Explorer>& explorer, const Input& input) {
  Made read = explorer->procedure().Read(0, input.As<Text>().text);
  if (!read.ok) return std::nullopt;
  std::vector<std::pair<Size, Choice>> sizes = GreatestOf(explorer->survey().sizes, read.choices);
  std::optional<std::pair<Size, Choice>> main = MainOf(sizes);
  if (!main) {
    // In so short an input, it is a value that sets the work.
    std::vector<Size> values = explorer->procedure().values();
    if (values.empty() && !read.choices.empty())
      values = {{std::ranges::max(read.choices, {}, &Choice::value).site}};
    main = MainOf(GreatestOf(values, read.choices));
    if (!main) return std::nullopt;
    sizes = {*main};
  }
  const auto rescaler =
      std::make_shared<const Rescaler>(explorer, std::move(read.choices), sizes, main->second);
  // A smaller one is no longer a test that the real judge runs.
  const Origin origin{explorer->procedure().origin(), true};
  return Scale{.name = main->first.name,
               .least = std::max<int64_t>(1, main->second.low),
               .size = main->second.value,
               .most = main->second.high,
               .at = [rescaler, origin](int64_t size) { return rescaler->At(size).From(origin); }};
}

}  // namespace sharklab::choices
