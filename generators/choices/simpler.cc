#include "generators/choices/simpler.h"

#include <algorithm>
#include <map>
#include <memory>
#include <numeric>

#include "generators/choices/counted.h"

namespace sharklab::choices {
namespace {

constexpr size_t kMostEdits = 20'000;

uint64_t Excess(const Choice& choice) {
  return Distance(choice.value, Simplest(choice.low, choice.high));
}

// Moves it that much nearer to the simplest.
void Lower(Choice& choice, uint64_t by) {
  choice.value = Plus(choice.value, choice.value > Simplest(choice.low, choice.high) ? -by : by);
}

}  // namespace

bool IsSimpler(std::span<const Choice> one, std::span<const Choice> other) {
  if (one.size() != other.size()) return one.size() < other.size();
  __extension__ using Wide = unsigned __int128;
  // Of two that are as far from 0, the negative one is the less simple.
  const auto weight = [](const Choice& choice) {
    return 2 * Wide{Excess(choice)} + (choice.value < 0 && choice.high > 0 ? 1 : 0);
  };
  const auto total = [&](std::span<const Choice> all) {
    return std::transform_reduce(all.begin(), all.end(), Wide{0}, std::plus(), weight);
  };
  if (total(one) != total(other)) return total(one) < total(other);
  return std::ranges::lexicographical_compare(one, other, {}, weight, weight);
}

SimplerChoices::SimplerChoices(std::vector<Choice> original, std::span<const Size> sizes)
    : original_(std::move(original)) {
  AddDeletions(sizes);
  deletions_ = edits_.size();
  AddValuesTogether();
  AddValuesAlone();
}

std::vector<Choice> SimplerChoices::operator[](size_t index) const {
  std::vector<Choice> choices = original_;
  edits_[index](choices);
  std::erase_if(choices, [](const Choice& choice) { return choice.site == 0; });
  return choices;
}

void SimplerChoices::AddDeletions(std::span<const Size> sizes) {
  constexpr size_t kShort = 300;
  const size_t most_counts = original_.size() > 100 * kShort ? 6 : 60;
  std::vector<std::shared_ptr<const Counted>> counts;
  for (size_t at = 0; at < original_.size() && counts.size() < most_counts; ++at) {
    const Choice& choice = original_[at];
    const bool is_size = std::ranges::count(sizes, choice.site, &Size::site) > 0;
    if (choice.value <= std::max<int64_t>(0, choice.low) ||
        (!is_size && (at > kShort || choice.value > 10)))
      continue;
    auto counted = std::make_shared<const Counted>(original_, at);
    if (counted->ways() > 0) counts.push_back(std::move(counted));
  }
  for (const auto& counted : counts) {
    if (counted->numbers_something())
      Add([counted](std::vector<Choice>& choices) { counted->DropUnusedNumbers(choices); });
  }
  // Halves of everything, then quarters, and so on down to single items.
  for (size_t parts = 2, more = 1; more > 0 && parts <= 1024; parts *= 2) {
    more = 0;
    for (const auto& counted : counts) {
      const size_t items = counted->items();
      if (parts > 2 && parts / 2 >= items) continue;
      const size_t width = (items + parts - 1) / parts;
      for (size_t end = items; end > 0; end -= std::min(end, width)) {
        for (size_t way = 0; way < counted->ways(); ++way) {
          Add([=](std::vector<Choice>& choices) {
            counted->Delete(choices, way, end - std::min(end, width), end);
          });
        }
      }
      ++more;
    }
  }
}

void SimplerChoices::AddValuesTogether() {
  constexpr size_t kMostGroups = 60;
  using Places = std::shared_ptr<std::vector<size_t>>;
  std::map<SiteId, Places> by_site;
  std::map<int64_t, Places> by_value;
  std::vector<Places> groups;
  const auto join = [&](Places& places, size_t at) {
    if (!places) groups.push_back(places = std::make_shared<std::vector<size_t>>());
    places->push_back(at);
  };
  for (size_t at = 0; at < original_.size(); ++at) join(by_site[original_[at].site], at);
  const size_t sites = groups.size();
  for (size_t at = 0; at < std::min<size_t>(original_.size(), 1000); ++at) {
    if (Excess(original_[at]) > 0) join(by_value[original_[at].value], at);
  }
  for (size_t group = 0, added = 0; group < groups.size() && added < kMostGroups; ++group) {
    const Places& places = groups[group];
    if (places->size() < 2) continue;
    ++added;
    uint64_t greatest = 0;
    for (const size_t at : *places) greatest = std::max(greatest, Excess(original_[at]));
    for (int shift = 0; shift < 64 && greatest >> shift > 0; ++shift) {
      Add([=](std::vector<Choice>& choices) {
        for (const size_t at : *places)
          Lower(choices[at],
                std::min(Excess(choices[at]), std::max<uint64_t>(1, Excess(choices[at]) >> shift)));
      });
    }
    if (group >= sites) continue;
    // The same values, rising.
    Add([=](std::vector<Choice>& choices) {
      std::vector<int64_t> values;
      for (const size_t at : *places) values.push_back(choices[at].value);
      std::ranges::sort(values);
      for (size_t i = 0; i < values.size(); ++i) choices[(*places)[i]].value = values[i];
    });
    // The same order, in the smallest values.
    Add([=](std::vector<Choice>& choices) {
      std::map<int64_t, int64_t> ranks;
      for (const size_t at : *places) ranks[choices[at].value];
      int64_t rank = 0;
      for (auto& entry : ranks) entry.second = rank++;
      for (const size_t at : *places)
        choices[at].value =
            Plus(Simplest(choices[at].low, choices[at].high), ranks[choices[at].value]);
    });
    for (size_t width = places->size() / 2; width >= 2 && width * 16 >= places->size();
         width /= 2) {
      for (size_t first = 0; first < places->size(); first += width) {
        Add([=](std::vector<Choice>& choices) {
          for (size_t i = first; i < std::min(first + width, places->size()); ++i)
            Lower(choices[(*places)[i]], Excess(choices[(*places)[i]]));
        });
      }
    }
  }
}

void SimplerChoices::AddValuesAlone() {
  for (size_t at = 0; at < original_.size() && complete_; ++at) {
    if (Excess(original_[at]) > 0)
      Add([=](std::vector<Choice>& choices) { Lower(choices[at], Excess(choices[at])); });
  }
  for (size_t at = 0; at < original_.size() && complete_; ++at) {
    const Choice choice = original_[at];
    const uint64_t excess = Excess(choice);
    if (choice.value < 0 && choice.high > 0)
      Add([=](std::vector<Choice>& choices) { choices[at].value = Plus(0, excess); });
    if (excess > 2) Add([=](std::vector<Choice>& choices) { Lower(choices[at], excess - 1); });
    // The way down is halved again and again, so that a threshold is found by bisection.
    for (uint64_t by = excess / 2; by > 0; by /= 2)
      Add([=](std::vector<Choice>& choices) { Lower(choices[at], by); });
    if (excess > 2) Add([=](std::vector<Choice>& choices) { Lower(choices[at], 2); });
  }
}

void SimplerChoices::Add(Edit edit) {
  complete_ = edits_.size() < kMostEdits;
  if (complete_) edits_.push_back(std::move(edit));
}

}  // namespace sharklab::choices
