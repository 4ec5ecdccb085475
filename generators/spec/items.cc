#include "generators/spec/items.h"

#include <fmt/core.h>

#include "base/at_scope_end.h"
#include "core/input.h"
#include "generators/spec/arrange.h"

namespace sharklab::spec {
namespace {

std::string OrderText(const Order& order) {
  if (order.balanced || order.symmetric) return order.balanced ? "balanced" : "symmetric";
  std::string direction = order.sorted ? "sorted" : order.reversed ? "in falling order" : "";
  if (order.crosswise) direction += " along each row and each column";
  return order.distinct ? "distinct" + (direction.empty() ? "" : " and " + direction) : direction;
}

// Of items that are each `width` choices, and then their end.
std::vector<size_t> EvenStarts(size_t first, size_t items, size_t width) {
  std::vector<size_t> starts;
  for (size_t item = 0; item <= items; ++item) starts.push_back(first + item * width);
  return starts;
}

}  // namespace

bool Items::HasRoomFor(Wide values) {
  const bool fits = values <= choices::kMostChoices &&
                    chooser_.HasRoomFor(static_cast<uint64_t>(values)) &&
                    tape_.mark().at <= kMostTextBytes;
  return fits || Fail(choices::kTooLarge);
}

std::span<const int64_t> Items::InEarlierRounds(const Item& item) const {
  return state_.Values(*item.variable, spec_.variables[*item.variable].level - 1);
}

bool Items::Single(const Item& item) {
  if (!Load(item)) return false;
  tape_.Separate(item.joins_previous);
  const std::optional<int64_t> choice = tape_.reads()    ? Read(item, item.joins_next)
                                        : item.site == 0 ? values_.low()
                                                         : Draw(item);
  if (!choice) return false;
  const int64_t value = values_.ValueOf(*choice);
  if (!tape_.reads()) tape_.Write(item, value);
  if (tape_.reads() && item.order.any() && !KeepsOrder(item, value))
    return Fail(fmt::format("the values of {} are not {}", item.name, OrderText(item.order)));
  if (item.site != 0) {
    if (values_.own_choices()) spans_.Bounded(item.ranges[0].high, chooser_.count());
    if (item.variable) spans_.Named(*item.variable, chooser_.count());
    chooser_.Note({*choice, values_.low(), values_.high(), item.site});
  }
  if (item.variable && spec_.variables[*item.variable].used) state_.Set(*item.variable, value);
  return true;
}

std::optional<int64_t> Items::Draw(const Item& item) {
  choices::Chooser::SiteState& site = chooser_.At(item.site);
  const State::Round& round = state_.round;
  if (round.number == 0 && round.count > 1 && !site.plan.is_size)
    chooser_.BeginRun(site, round.count);
  Bounds bounds = {values_.low(), values_.high()};
  if (!item.order.any() && item.quotas.empty())
    return chooser_.Propose(site, bounds.first, bounds.second);

  Memory& memory = memories_[item.site];
  const std::span<const int64_t> earlier = InEarlierRounds(item);
  if (item.order.any()) {
    if (earlier.empty()) {
      memory.choices.resize(round.count - round.number);
      for (int64_t& choice : memory.choices)
        choice = chooser_.Propose(site, bounds.first, bounds.second);
      if (!Arrange(item.order, memory.choices, 1, bounds.first, bounds.second))
        memory.choices.clear();
    }
    if (earlier.size() < memory.choices.size())
      return std::clamp(memory.choices[earlier.size()], bounds.first, bounds.second);
    Fail(item.name + " has too few values to be distinct");
    return std::nullopt;
  }
  if (memory.serial != round.serial || memory.summed > earlier.size())
    memory = {.serial = round.serial};
  while (memory.summed < earlier.size()) memory.sum += earlier[memory.summed++];
  if (values_.own_choices())
    bounds = Narrowed(item, Expression::kSum, spec_.variables[*item.variable].level - 1, bounds,
                      memory.sum, round.count - round.number - 1);
  return chooser_.Propose(site, bounds.first, bounds.second);
}

Items::Bounds Items::Narrowed(const Item& item, Expression::Kind total, size_t level, Bounds bounds,
                              Wide so_far, int64_t left) {
  Wide low = bounds.first;
  Wide high = bounds.second;
  for (const Quota& quota : item.quotas) {
    if (quota.of.kind != total || quota.of.operands[0].level != level) continue;
    if (quota.least)
      low = std::max(low, state_.Evaluate(*quota.least) - so_far - Wide{left} * bounds.second);
    if (!quota.most) continue;
    const Wide spare = state_.Evaluate(*quota.most) - so_far - Wide{left + 1} * bounds.first;
    // In half of the inputs it is shared out evenly, and in the others the first take all.
    const choices::Chooser::SiteState& site =
        chooser_.At(total == Expression::kLen ? item.lengths.back().site : item.site);
    const bool evenly = site.salt % 2 == 1 && !site.replaying() && left > 0;
    high = std::min(
        high, std::max(low, bounds.first +
                                (evenly ? std::min(spare, 2 * spare / (left + 1) + 1) : spare)));
  }
  return low <= high ? Bounds(low, high) : bounds;
}

bool Items::KeepsOrder(const Item& item, int64_t value) {
  const std::span<const int64_t> earlier = InEarlierRounds(item);
  if (!earlier.empty() && ((item.order.sorted && value < earlier.back()) ||
                           (item.order.reversed && value > earlier.back())))
    return false;
  return !item.order.distinct || state_.IsNew(item.site, {&value, 1});
}

std::optional<int64_t> Items::Read(const Item& item, bool open_ended) {
  const Tape::Mark before = tape_.mark();
  const std::optional<int64_t> value = tape_.Read(item, open_ended);
  if (const std::optional<int64_t> choice = value ? values_.ChoiceOf(*value) : std::nullopt)
    return choice;
  tape_.Undo(before);
  std::string bounds = item.source;
  const bool named = item.ranges[0].low.kind != Expression::kNumber ||
                     item.ranges[0].high.kind != Expression::kNumber;
  if (values_.own_choices() && named && item.places == 0)
    bounds += fmt::format(", which is {}..{} here", values_.low(), values_.high());
  Fail(fmt::format("{} must be {}{}, but found {}", item.name, item.site == 0 ? "" : "within ",
                   bounds, tape_.WhatFollows()));
  return std::nullopt;
}

bool Items::List(const Item& item) {
  const bool grid = item.lengths.size() == 2;
  const bool hidden = item.lengths.back().hidden();
  const int64_t rows = grid ? state_.Integer(item.lengths[0].range.low) : 1;
  const int64_t length = hidden ? 0 : state_.Integer(item.lengths.back().range.low);
  if (rows < 0 || length < 0) return Fail("the length of " + item.name + " is negative");
  if (!HasRoomFor(Wide{rows} * std::max<int64_t>(grid ? 1 : 0, length))) return false;
  const AtScopeEnd restore([this, row = state_.row] { state_.row = row; });
  std::vector<int64_t>* const stored =
      spec_.variables[*item.variable].used ? &state_.Begin(*item.variable, length) : nullptr;
  const size_t first = chooser_.count();
  if (!hidden) {
    if (!tape_.reads()) return WriteList(item, rows, length, stored);
    if (!ReadList(item, rows, {length, length}, stored)) return false;
    if (spans_.on()) RecordSpans(item, first, rows, length);
    return true;
  }
  return RowsOfHiddenLength(item, rows, stored);
}

void Items::RecordSpans(const Item& item, size_t first, int64_t rows, int64_t length) {
  for (int64_t row = 0; row < rows; ++row)
    spans_.List(item.lengths.back().range.low, EvenStarts(first + row * length, length, 1));
  if (item.lengths.size() == 2)
    spans_.List(item.lengths[0].range.low, EvenStarts(first, rows, length));
}

bool Items::RowsOfHiddenLength(const Item& item, int64_t rows, std::vector<int64_t>* stored) {
  const bool grid = item.lengths.size() == 2;
  std::vector<size_t> starts;
  for (int64_t row = 0; row < rows; ++row) {
    if (grid) state_.row = row;
    spans_.Start(starts, chooser_.count());
    if (!ListOfHiddenLength(item, stored)) return false;
  }
  spans_.Start(starts, chooser_.count());
  if (grid) spans_.List(item.lengths[0].range.low, starts);
  return true;
}

bool Items::ListOfHiddenLength(const Item& item, std::vector<int64_t>* stored) {
  const Length& length = item.lengths.back();
  const Bounds bounds = {std::max<int64_t>(0, state_.Integer(length.range.low)),
                         state_.Integer(length.range.high)};
  if (bounds.first > bounds.second)
    return Fail("the range of the length of " + item.name + " is empty");
  const uint64_t place = chooser_.count();
  if (tape_.reads()) {
    chooser_.Note({0, bounds.first, bounds.second, length.site});
    if (!ReadList(item, 1, bounds, stored)) return false;
    chooser_.choices()[place].value = std::ssize(list_);
    if (spans_.on()) spans_.ListOfHiddenLength(place, EvenStarts(place + 1, list_.size(), 1));
    return true;
  }
  const size_t level = spec_.variables[*item.variable].level;
  const Bounds allowed =
      item.quotas.empty() || level == 0
          ? bounds
          : Narrowed(item, Expression::kLen, level - 1, bounds, std::ssize(InEarlierRounds(item)),
                     state_.round.count - state_.round.number - 1);
  int64_t count = chooser_.Propose(chooser_.At(length.site), allowed.first, allowed.second);
  if (item.order.balanced && count % 2 == 1)
    count += count > bounds.first ? -1 : count < bounds.second ? 1 : 0;
  chooser_.Note({count, bounds.first, bounds.second, length.site});
  return HasRoomFor(count) && WriteList(item, 1, count, stored);
}

// For an item whose bounds depend on its place.
bool Items::LoadAt(const Item& item, int64_t row, int64_t column) {
  if (item.lengths.size() == 1 || !item.lengths[1].hidden())
    state_.row = item.lengths.size() == 1 ? column : row;
  state_.column = column;
  return Load(item);
}

bool Items::DrawList(const Item& item, int64_t rows, int64_t length) {
  list_.resize(rows * length);
  choices::Chooser::SiteState& site = chooser_.At(item.site);
  chooser_.BeginRun(site, list_.size());
  if (!list_.empty() && !item.uses_index && !Load(item)) return false;
  const bool summed = !item.quotas.empty() && values_.own_choices() && !item.uses_index;
  Wide sum = 0;
  for (int64_t at = 0; at < std::ssize(list_); ++at) {
    CountStep();
    if (item.uses_index && !LoadAt(item, at / length, at % length)) return false;
    Bounds bounds = {values_.low(), values_.high()};
    if (summed)
      bounds = Narrowed(item, Expression::kSum, spec_.variables[*item.variable].level, bounds, sum,
                        std::ssize(list_) - at - 1);
    sum += list_[at] = chooser_.Propose(site, bounds.first, bounds.second);
  }
  if (!item.quotas.empty() && !item.uses_index && !list_.empty()) MeetCounts(item, list_);
  return Arrange(item.order, list_, rows, values_.low(), values_.high()) ||
         Fail(fmt::format("{} cannot be {} at that length", item.name, OrderText(item.order)));
}

bool Items::WriteList(const Item& item, int64_t rows, int64_t length,
                      std::vector<int64_t>* stored) {
  if (!DrawList(item, rows, length)) return false;
  tape_.Reserve(list_.size() * (item.chars ? 1 : 2 + std::to_string(values_.high()).size()));
  for (int64_t row = 0, at = 0; row < rows; ++row) {
    for (int64_t column = 0; column < length; ++column, ++at) {
      CountStep();
      if (item.uses_index &&
          (!LoadAt(item, row, column) || list_[at] < values_.low() || list_[at] > values_.high()))
        return Fail("the bounds of " + item.name + " are not symmetric");
      if (column == 0 || !item.chars) tape_.Separate(column == 0 && item.joins_previous);
      const int64_t value = values_.ValueOf(list_[at]);
      tape_.Write(item, value);
      chooser_.Note({list_[at], values_.low(), values_.high(), item.site});
      if (stored != nullptr) stored->push_back(value);
    }
    if (item.lengths.size() == 2) tape_.EndLine();
  }
  return HasRoomFor(0);
}

void Items::MeetCounts(const Item& item, std::span<int64_t> list) {
  std::vector<Tally> tallies;
  for (const Quota& quota : item.quotas) {
    if (quota.of.kind != Expression::kCount ||
        quota.of.operands[0].level != spec_.variables[*item.variable].level)
      continue;
    if (const std::optional<int64_t> choice =
            values_.ChoiceOf(state_.Integer(quota.of.operands[1]))) {
      tallies.push_back({*choice, quota.least ? state_.Integer(*quota.least) : 0,
                         quota.most ? state_.Integer(*quota.most) : INT64_MAX});
    }
  }
  MeetTallies(tallies, list, values_.low(), values_.high(), chooser_.random());
}

bool Items::ReadList(const Item& item, int64_t rows, Bounds length, std::vector<int64_t>* stored) {
  list_.clear();
  const bool with_spaces = item.chars && Load(item) && values_.ChoiceOf(kFirstCharacter + ' ');
  for (int64_t row = 0; row < rows; ++row) {
    if (length.first == 0 || with_spaces) tape_.KeepBlankLine();
    if (!ReadRow(item, row, length, with_spaces, stored) || !EndsString(item, length)) return false;
    if (item.lengths.size() == 2 && row + 1 < rows && !EndLine()) return false;
  }
  return IsInOrder(item, rows) && (item.lengths.size() == 1 || rows == 0 || EndLine());
}

bool Items::ReadRow(const Item& item, int64_t row, Bounds length, bool with_spaces,
                    std::vector<int64_t>* stored) {
  for (int64_t column = 0; column < length.second; ++column) {
    CountStep();
    const bool loaded = item.uses_index ? LoadAt(item, row, column) : !list_.empty() || Load(item);
    if (!loaded) return false;
    const Tape::Mark before = tape_.mark();
    if (column == 0) {
      tape_.Separate(item.joins_previous || (with_spaces && !before.in_line));
    } else if (!item.chars) {
      tape_.Separate(false);
    }
    const std::optional<int64_t> choice =
        Read(item, item.chars || (item.joins_next && column + 1 == length.second));
    if (!choice) {
      if (column < length.first) return false;
      tape_.Undo(before);
      break;
    }
    list_.push_back(*choice);
    if (values_.own_choices()) spans_.Bounded(item.ranges[0].high, chooser_.count());
    chooser_.Note({*choice, values_.low(), values_.high(), item.site});
    if (stored != nullptr) stored->push_back(values_.ValueOf(*choice));
  }
  return true;
}

bool Items::EndsString(const Item& item, Bounds length) {
  if (!item.chars || item.joins_next || list_.empty() || tape_.AtSpace()) return true;
  return Fail(fmt::format("{} must be {} {} from {}, but it goes on with {}", item.name,
                          length.first < length.second ? "at most" : "just",
                          Counted(length.second, "character"), item.source.substr(6),
                          tape_.WhatFollows()));
}

bool Items::IsInOrder(const Item& item, int64_t rows) {
  if (!item.order.any()) return true;
  std::vector<int64_t> arranged = list_;
  return (Arrange(item.order, arranged, rows, values_.low(), values_.high()) &&
          arranged == list_) ||
         Fail(fmt::format("{} is not {}", item.name, OrderText(item.order)));
}

}  // namespace sharklab::spec
