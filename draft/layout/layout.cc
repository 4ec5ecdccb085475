#include "draft/layout/layout.h"

#include <algorithm>

#include "base/text.h"

namespace sharklab::draft {
namespace {

// No sample is longer, and products of two such counts cannot overflow.
constexpr int64_t kGreatestCount = 1'000'000;

class Follower {
 public:
  Follower(const Layout& layout, const Sample& sample, Observations* seen)
      : sample_(sample),
        seen_(seen),
        shortest_open_(layout.arguments.empty() ? 1 : 0),
        stop_{.scene = Scene(layout.fields)} {}

  std::optional<Stop> Run(std::span<const Part> parts) {
    return Parts(parts, {NewGroup(), 0}) ? std::optional(std::move(stop_)) : std::nullopt;
  }

 private:
  struct Round {
    size_t run = 0;
    size_t number = 0;
  };

  // Each scene is a line, so its number serves to tell groups apart too.
  size_t NewGroup() {
    if (seen_ == nullptr) return 0;
    seen_->scenes.emplace_back();
    return seen_->scenes.size() - 1;
  }

  bool AtEnd() const { return stop_.line == sample_.size(); }

  bool Parts(std::span<const Part> parts, Round round) {
    return std::ranges::all_of(parts, [&](const Part& part) {
      if (part.kind == Part::kRepeat) return Repeat(part);
      return part.kind == Part::kKinds ? Kinds(part, round) : Line(part.items, round);
    });
  }

  bool Repeat(const Part& part) {
    const Count& count = part.count;
    const std::optional<int64_t> rounds = count.In(stop_.scene);
    if (!rounds && count.kind != Count::kOpen && count.kind != Count::kUntil) return false;
    const auto is_over = [&](size_t done) {
      if (rounds) return static_cast<int64_t>(done) == *rounds;
      return AtEnd() || (count.kind == Count::kUntil && sample_[stop_.line] == count.terminator);
    };
    Round round{NewGroup(), 0};
    if (part.open) {
      stop_.skipped = is_over(0);
      return stop_.skipped || Parts(part.body, round);
    }
    for (; !is_over(round.number); ++round.number) {
      const size_t start = stop_.line;
      if (!Parts(part.body, round) || stop_.line == start) return false;
    }
    if (count.kind != Count::kUntil) return true;
    return stop_.line++ < sample_.size();
  }

  bool Kinds(const Part& part, Round round) {
    if (AtEnd() || sample_[stop_.line].empty()) return false;
    const WordLine& line = sample_[stop_.line];
    if (part.body.empty()) {
      if (seen_ != nullptr) seen_->lines_of_field[part.items[0].field].push_back(&line);
      ++stop_.line;
      return true;
    }
    const auto kind = std::ranges::find(part.body, line[0], &Part::key);
    return kind != part.body.end() && Line(kind->items, round, 1);
  }

  // An empty list or a blank line may be left out.
  bool MayBeLeftOut(std::span<const Item> items) const {
    if (items.empty()) return AtEnd();
    const bool is_empty =
        items.size() == 1 && items[0].length && items[0].length->In(stop_.scene) == 0;
    return is_empty && (AtEnd() || !sample_[stop_.line].empty());
  }

  bool Line(std::span<const Item> items, Round round, size_t at = 0) {
    if (at == 0 && MayBeLeftOut(items)) return true;
    if (AtEnd()) return false;
    const WordLine& line = sample_[stop_.line++];
    const size_t scene = NewGroup();
    for (const Item& item : items) {
      const bool is_open = item.length && item.length->kind == Count::kOpen;
      const std::optional<int64_t> length =
          !item.length ? 1
          : is_open    ? std::max<int64_t>(shortest_open_, line.size() - at)
                       : item.length->In(stop_.scene);
      if (!length || at + *length > line.size()) return false;
      if (!item.length) stop_.scene[item.field] = WholeNumberIn(line[at]);
      if (seen_ != nullptr) Record(item, std::span(line).subspan(at, *length), scene, round);
      at += *length;
    }
    if (seen_ != nullptr) seen_->scenes[scene] = stop_.scene;
    return at == line.size();
  }

  void Record(const Item& item, std::span<const std::string_view> words, size_t scene,
              Round round) {
    for (size_t place = 0; place < words.size(); ++place) {
      seen_->of_field[item.field].push_back({words[place], scene, item.length ? scene : round.run,
                                             round.run, item.length ? place : round.number});
    }
  }

  const Sample& sample_;
  Observations* seen_;
  int64_t shortest_open_;  // a blank line is an empty list only where the layout is known
  Stop stop_;
};

}  // namespace

Sample SampleOf(std::string_view text) {
  Sample sample;
  for (const std::string_view line : Lines(Trim(text))) sample.push_back(Words(line));
  return sample;
}

std::optional<int64_t> WholeNumberIn(std::string_view word) {
  const bool is_padded = (word.size() > 1 && word[0] == '0') || word.starts_with("-0");
  return is_padded ? std::nullopt : NumberIn<int64_t>(word);
}

std::optional<int64_t> Count::In(const Scene& scene) const {
  constexpr int64_t kGreatestExponent = 20;
  if (kind == kFixed) return number;
  const auto is_a_count = [&](Field one) {
    return scene[one] && *scene[one] >= 0 && *scene[one] <= kGreatestCount;
  };
  if (field == kNoField || !is_a_count(field) || (other != kNoField && !is_a_count(other)))
    return std::nullopt;
  const int64_t value = *scene[field];
  if (kind == kSum) return value + *scene[other];
  if (kind == kProduct) return value * *scene[other];
  if (kind == kPowerOfTwo && value > kGreatestExponent) return std::nullopt;
  const int64_t count = (kind == kPowerOfTwo ? int64_t{1} << value : factor * value) + number;
  return count >= 0 ? std::optional(count) : std::nullopt;
}

std::optional<Stop> Follow(const Layout& layout, const Sample& sample, Observations* seen) {
  return Follower(layout, sample, seen).Run(layout.parts);
}

std::optional<Observations> Observe(const Layout& layout, std::span<const Sample> samples) {
  Observations seen;
  seen.of_field.resize(layout.fields);
  seen.lines_of_field.resize(layout.fields);
  for (const Sample& sample : samples) {
    const std::optional<Stop> stop = Follow(layout, sample, &seen);
    if (!stop || stop->line != sample.size()) return std::nullopt;
  }
  return seen;
}

}  // namespace sharklab::draft
