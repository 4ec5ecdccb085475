#include "draft/layout/steps.h"

#include <algorithm>

#include "base/at_scope_end.h"
#include "base/text.h"

namespace sharklab::draft {
namespace {

constexpr double kCostOfAValue = 0.8;
constexpr double kCostOfAList = 0.6;
constexpr double kCostOfARepeat = 0.6;
constexpr double kCostOfABlock = 1;  // a repeat of several lines
constexpr double kCostOfASecondUse = 0.6;
constexpr double kCostOfAUseInside = 3;  // of the number of blocks, in one of them
constexpr double kCostOfAnOddWidth = 2;
constexpr double kCostOfKinds = 5;
constexpr double kCostOfAFixedCount = 4;
constexpr double kCostOfAnOpenCount = 6;
constexpr double kCostOfATerminator = 1.5;
constexpr size_t kMostValuesInALine = 10;
constexpr size_t kMostBeforeAList = 3;
constexpr size_t kMostOpenRepeats = 2;

template <typename Thing>
struct Priced {
  Thing thing;
  double cost = 0;
};

std::vector<Part>& InnermostBlock(Layout& layout) {
  std::vector<Part>* block = &layout.parts;
  while (!block->empty() && block->back().open) block = &block->back().body;
  return *block;
}

// The single values that a count at the end of the layout can use.
std::vector<Field> FieldsInSight(std::span<const Part> parts) {
  std::vector<Field> fields;
  for (const Part& part : parts) {
    if (part.open) std::ranges::copy(FieldsInSight(part.body), std::back_inserter(fields));
    for (const Item& item : part.items) {
      if (!item.length) fields.push_back(item.field);
    }
  }
  return fields;
}

bool IsUsedIn(std::span<const Part> parts, Field field) {
  return field != kNoField && std::ranges::any_of(parts, [&](const Part& part) {
           const auto is_its_length = [&](const Item& item) {
             return item.length && item.length->Uses(field);
           };
           return part.count.Uses(field) || std::ranges::any_of(part.items, is_its_length) ||
                  IsUsedIn(part.body, field);
         });
}

// Such as "0 0", "-1" or "END".
bool LooksLikeAnEnd(const WordLine& line) {
  if (line.empty() || std::ranges::count(line, line[0]) != std::ssize(line)) return false;
  const std::string word = Lowered(std::string(line[0]));
  return word == "0" || word == "-1" || word == "0.0" || word == "-1.0" ||
         word.starts_with("end") || word == "stop" || word == "eoi" ||
         (word.find_first_not_of(word[0]) == std::string::npos &&
          Contains("#*$.-", word.substr(0, 1)));
}

class Stepper {
 public:
  Stepper(const Candidate& from, std::span<const Sample> samples, const StepSink& sink)
      : from_(from), trial_(from), samples_(samples), sink_(sink), open_(OpenRepeats(from.layout)) {
    for (size_t index = 0; index < samples.size(); ++index) {
      const Stop& stop = from.stops[index];
      if (!stop.skipped && stop.line < samples[index].size())
        rests_.push_back(std::span(samples[index]).subspan(stop.line));
    }
    for (const Field field : FieldsInSight(from.layout.parts)) {
      const auto is_a_number = [&](const Stop& stop) { return stop.skipped || stop.scene[field]; };
      if (std::ranges::all_of(from.stops, is_a_number)) counters_.push_back(field);
    }
  }

  void Run() {
    Close();
    const std::vector<Priced<Part>> lines = LineForms();
    for (const Priced<Part>& line : lines) Add(line.thing, line.cost);
    for (const auto& [count, cost] : RepeatCounts()) {
      if (!HasRoomFor(count)) continue;
      const auto add = [&, count = count, cost = cost](const Part& line, double more, bool open) {
        if (!IsAffordable(kCostOfARepeat + cost + more)) return;
        Add({.kind = Part::kRepeat, .count = count, .body = {line}, .open = open},
            kCostOfARepeat + cost + more);
      };
      const Part any_line{.kind = Part::kKinds, .items = {{from_.layout.fields}}};
      if (count.kind != Count::kFixed) add(any_line, kCostOfKinds, false);
      for (const Priced<Part>& line : lines) {
        const bool is_shapeless =
            count.kind == Count::kOpen && !from_.layout.parts.empty() && HasAnOpenList(line.thing);
        if (!is_shapeless) add(line.thing, line.cost + CostOfRows(count, line.thing), false);
        if (open_.size() < kMostOpenRepeats && count.kind != Count::kFixed)
          add(line.thing, line.cost + CostOfBlocks(count, line.thing), true);
      }
    }
  }

 private:
  // A grid's width is mostly just a number of the input, and anything else chance.
  static double CostOfRows(const Count& rows, const Part& line) {
    if (line.items.empty() || !line.items[0].length || !line.items[0].length->is_printed())
      return 0;
    const Count& width = *line.items[0].length;
    const bool is_plain = width.Is(width.field) && (rows.Is(rows.field) || !rows.Uses(width.field));
    return is_plain ? 0 : kCostOfAnOddWidth;
  }

  double CostOfBlocks(const Count& blocks, const Part& first_line) const {
    if (IsUsedIn({&first_line, 1}, blocks.field)) return kCostOfABlock + kCostOfAUseInside;
    const bool are_tests = from_.layout.fields == 1 && blocks.Is(0);
    return are_tests ? 0 : kCostOfABlock;
  }

  static bool HasAnOpenList(const Part& line) {
    return !line.items.empty() && line.items.back().length &&
           line.items.back().length->kind == Count::kOpen;
  }

  std::vector<Priced<Count>> CountsOf(std::span<const Field> fields) const {
    // The products and sums of more would be mostly chance.
    constexpr size_t kMostPaired = 4;
    std::vector<Priced<Count>> counts;
    for (const Field field : fields) {
      const bool counts_a_block_round_it =
          std::ranges::any_of(open_, [&](const Part* repeat) { return repeat->count.Uses(field); });
      const double cost_of_reuse = counts_a_block_round_it ? kCostOfAUseInside : kCostOfASecondUse;
      const double base = IsUsedIn(from_.layout.parts, field) ? cost_of_reuse : 0;
      const auto add = [&](Count::Kind kind, int64_t factor, int64_t number, double cost) {
        counts.push_back({{kind, field, kNoField, factor, number}, base + cost});
      };
      add(Count::kOfField, 1, 0, 0);
      add(Count::kOfField, 1, -1, 1.2);
      add(Count::kOfField, 1, 1, 3);
      add(Count::kOfField, 2, 0, 3);
      add(Count::kOfField, 2, -1, 4.5);
      add(Count::kOfField, 2, 1, 5);
      add(Count::kOfField, 3, 0, 5);
      add(Count::kPowerOfTwo, 1, 0, 4.5);
      add(Count::kPowerOfTwo, 1, -1, 5);
    }
    for (size_t one = 0; one < std::min(kMostPaired, fields.size()); ++one) {
      for (size_t other = 0; other <= one; ++other) {
        counts.push_back({{Count::kProduct, fields[other], fields[one]}, 4.2});
        if (other < one) counts.push_back({{Count::kSum, fields[other], fields[one]}, 4.8});
      }
    }
    return counts;
  }

  std::vector<Priced<Count>> RepeatCounts() const {
    constexpr int64_t kFewestFixedRounds = 3;
    std::vector<Priced<Count>> counts = CountsOf(counters_);
    if (rests_.empty()) return counts;
    const std::span<const WordLine> rest = rests_[0];
    const int64_t alike =
        std::ranges::find_if(rest,
                             [&](const WordLine& line) { return line.size() != rest[0].size(); }) -
        rest.begin();
    if (alike >= kFewestFixedRounds) counts.push_back({{.number = alike}, kCostOfAFixedCount});
    if (open_.empty()) counts.push_back({{Count::kOpen}, kCostOfAnOpenCount});
    // The end of the input is the likeliest place for one, and then the nearest.
    if (open_.empty() && LooksLikeAnEnd(rest.back()))
      counts.push_back({{.kind = Count::kUntil, .terminator = rest.back()}, kCostOfATerminator});
    const auto nearest = std::ranges::find_if(rest, LooksLikeAnEnd);
    if (nearest != rest.end() && (!open_.empty() || *nearest != rest.back()))
      counts.push_back({{.kind = Count::kUntil, .terminator = *nearest}, kCostOfAFixedCount});
    return counts;
  }

  Part LineOfValues(size_t count) const {
    Part line;
    for (size_t at = 0; at < count; ++at) line.items.push_back({from_.layout.fields + at});
    return line;
  }

  // For one with so many values before it on its line. It is mostly counted by one of those.
  std::vector<Priced<Count>> CountsOfAList(size_t before) const {
    constexpr double kCostOfACountOnItsLine = 0.5;
    constexpr double kCostOfACountElsewhere = 2;
    if (before == 0) return CountsOf(counters_);
    std::vector<Field> fields;
    for (size_t at = 0; at < before; ++at) fields.push_back(from_.layout.fields + at);
    if (before == 1) fields.insert(fields.end(), counters_.begin(), counters_.end());
    std::vector<Priced<Count>> counts = CountsOf(fields);
    for (Priced<Count>& count : counts)
      count.cost += count.thing.field >= from_.layout.fields ? kCostOfACountOnItsLine
                                                             : kCostOfACountElsewhere;
    return counts;
  }

  // Those that the next line of the first sample may have.
  std::vector<Priced<Part>> LineForms() {
    constexpr size_t kShortestFixedList = 4;
    const size_t width = rests_.empty() ? 0 : rests_[0][0].size();
    std::vector<Priced<Part>> forms;
    const auto add_list = [&](size_t before, const Priced<Count>& count, size_t after) {
      if (!IsAffordable(count.cost)) return;
      Part line = LineOfValues(before + 1 + after);
      line.items[before].length = count.thing;
      const auto singles = static_cast<double>(before + after);
      forms.push_back(
          {line, kCostOfAList + count.cost + kCostOfAValue * singles * (after > 0 ? 3 : 1)});
    };
    if (width <= kMostValuesInALine && !rests_.empty())
      forms.push_back(
          {LineOfValues(width), kCostOfAValue * static_cast<double>(std::max<size_t>(1, width))});
    if (width >= kShortestFixedList)
      add_list(0, {{.number = static_cast<int64_t>(width)}, kCostOfAFixedCount}, 0);
    for (size_t before = 0; before <= std::min(width, kMostBeforeAList); ++before) {
      if (before < std::min<size_t>(2, width))
        add_list(before, {{Count::kOpen}, kCostOfAnOpenCount}, 0);
      for (const Priced<Count>& count : CountsOfAList(before)) {
        add_list(before, count, 0);
        if (count.thing.Is(count.thing.field)) add_list(before, count, 1);
      }
    }
    std::erase_if(forms, [&](const Priced<Part>& form) {
      return !IsAffordable(form.cost) || !FitsTheNextLine(form.thing);
    });
    return forms;
  }

  bool IsAffordable(double cost) const { return from_.cost + cost <= sink_.most_cost; }

  // Each round takes a line at least.
  bool HasRoomFor(const Count& count) const {
    for (size_t index = 0; index < samples_.size(); ++index) {
      const Stop& stop = from_.stops[index];
      if (!stop.skipped &&
          count.In(stop.scene) > static_cast<int64_t>(samples_[index].size() - stop.line))
        return false;
    }
    return true;
  }

  // Runs `use` while the trial's layout has one more part.
  template <typename Use>
  auto With(Part part, Use use) {
    std::vector<Part>& block = InnermostBlock(trial_.layout);
    trial_.layout.fields += (part.kind == Part::kRepeat ? part.body[0] : part).items.size();
    block.push_back(std::move(part));
    const AtScopeEnd undo([&] {
      block.pop_back();
      trial_.layout.fields = from_.layout.fields;
    });
    return use();
  }

  // In some sample. That spares trying each form in every repeat.
  bool FitsTheNextLine(const Part& line) {
    const auto fits = [&](const Sample& sample) {
      const std::optional<Stop> stop = Follow(trial_.layout, sample);
      return stop && !stop->skipped;
    };
    return With(line, [&] { return std::ranges::any_of(samples_, fits); });
  }

  void Add(Part part, double cost) {
    trial_.cost = from_.cost + cost;
    With(std::move(part), [&] { Offer(true); });
  }

  void Close() {
    if (open_.empty() || open_.back()->body.size() < 2) return;
    Part* innermost = &trial_.layout.parts.back();
    while (innermost->body.back().open) innermost = &innermost->body.back();
    innermost->open = false;
    Offer(false);
    innermost->open = true;
  }

  void Offer(bool must_advance) {
    bool advances = false;
    for (size_t index = 0; index < samples_.size(); ++index) {
      std::optional<Stop> stop = Follow(trial_.layout, samples_[index]);
      if (!stop) return;
      advances = advances || stop->line > from_.stops[index].line;
      trial_.stops[index] = std::move(*stop);
    }
    if (advances || !must_advance) sink_.take(trial_);
  }

  const Candidate& from_;
  Candidate trial_;
  std::span<const Sample> samples_;
  const StepSink& sink_;
  std::vector<const Part*> open_;
  std::vector<std::span<const WordLine>> rests_;  // of the samples that go on
  std::vector<Field> counters_;
};

}  // namespace

std::vector<const Part*> OpenRepeats(const Layout& layout) {
  std::vector<const Part*> open;
  for (const std::vector<Part>* block = &layout.parts; !block->empty() && block->back().open;
       block = &block->back().body)
    open.push_back(&block->back());
  return open;
}

void StepsFrom(const Candidate& from, std::span<const Sample> samples, const StepSink& sink) {
  Stepper(from, samples, sink).Run();
}

}  // namespace sharklab::draft
