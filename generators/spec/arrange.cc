#include "generators/spec/arrange.h"

#include <algorithm>

#include "generators/choices/chooser.h"

namespace sharklab::spec {
namespace {

// Equal values are pushed apart, and the order of the rest is kept.
bool MakeDistinct(std::span<int64_t> list, int64_t low, int64_t high) {
  if (list.empty()) return true;
  if (list.size() - 1 > choices::Distance(low, high)) return false;
  std::vector<std::pair<int64_t, size_t>> rising(list.size());
  for (size_t at = 0; at < list.size(); ++at) rising[at] = {list[at], at};
  std::ranges::sort(rising);
  Wide floor = low;
  for (size_t rank = 0; rank < rising.size(); ++rank) {
    const Wide value = std::clamp<Wide>(rising[rank].first, floor,
                                        Wide{high} - static_cast<Wide>(rising.size() - 1 - rank));
    list[rising[rank].second] = static_cast<int64_t>(value);
    floor = value + 1;
  }
  return true;
}

// An even choice opens a bracket, and the next one closes it.
bool Balance(std::span<int64_t> list) {
  std::vector<int64_t> open;
  for (size_t at = 0; at < list.size(); ++at) {
    if (open.empty() || (list[at] % 2 == 0 && open.size() < list.size() - at)) {
      open.push_back(list[at] -= list[at] % 2);
    } else {
      list[at] = open.back() + 1;
      open.pop_back();
    }
  }
  return open.empty();
}

void Sort(const Order& order, std::span<int64_t> list) {
  if (order.sorted) std::ranges::sort(list);
  if (order.reversed) std::ranges::sort(list, std::greater());
}

// Sorting the columns of a grid leaves its sorted rows sorted.
void SortCrosswise(const Order& order, std::span<int64_t> grid, size_t rows) {
  if (grid.empty()) return;
  const size_t width = grid.size() / rows;
  for (size_t row = 0; row < rows; ++row) Sort(order, grid.subspan(row * width, width));
  std::vector<int64_t> cells(rows);
  for (size_t column = 0; column < width; ++column) {
    for (size_t row = 0; row < rows; ++row) cells[row] = grid[row * width + column];
    Sort(order, cells);
    for (size_t row = 0; row < rows; ++row) grid[row * width + column] = cells[row];
  }
}

}  // namespace

bool Arrange(const Order& order, std::span<int64_t> list, size_t rows, int64_t low, int64_t high) {
  if (order.balanced) return Balance(list);
  if (order.symmetric && rows * rows != list.size()) return false;
  for (size_t row = 0; row < rows && order.symmetric; ++row) {
    for (size_t column = 0; column < row; ++column)
      list[row * rows + column] = list[column * rows + row];
  }
  if (order.distinct && !MakeDistinct(list, low, high)) return false;
  if (order.crosswise) {
    SortCrosswise(order, list, rows);
  } else {
    Sort(order, list);
  }
  return true;
}

void MeetTallies(std::span<const Tally> tallies, std::span<int64_t> list, int64_t low, int64_t high,
                 Random& random) {
  const auto is_tallied = [&](int64_t choice) {
    return std::ranges::count(tallies, choice, &Tally::choice) > 0;
  };
  // Takes so many of the places, by chance.
  const auto change = [&](const auto& may_change, int64_t count, const auto& value) {
    std::vector<size_t> places;
    for (size_t at = 0; at < list.size(); ++at) {
      if (may_change(list[at])) places.push_back(at);
    }
    for (; count > 0 && !places.empty(); --count, places.pop_back()) {
      std::swap(places.back(), places[random.Below(std::ssize(places))]);
      list[places.back()] = value();
    }
  };
  const auto another = [&] {
    int64_t choice = low;
    for (int tries = 0; tries < 50 && is_tallied(choice = choices::Uniform(random, low, high));
         ++tries) {
    }
    return choice;
  };
  for (const Tally& tally : tallies) {
    const int64_t count = std::ranges::count(list, tally.choice);
    if (count > tally.most)
      change([&](int64_t choice) { return choice == tally.choice; },
             count - std::max<int64_t>(0, tally.most), another);
  }
  for (const Tally& tally : tallies) {
    const int64_t count = std::ranges::count(list, tally.choice);
    if (count < tally.least)
      change(std::not_fn(is_tallied), tally.least - count, [&] { return tally.choice; });
  }
}

}  // namespace sharklab::spec
