#include "naive/baby/naive.h"

#include <algorithm>
#include <array>
#include <optional>

namespace sharklab::baby {
namespace {

constexpr int kUnreachable = -1;

// Seconds from the shark to every cell. A bigger fish is a wall.
class Distances {
 public:
  Distances(const Board& sea, int shark_size) {
    for (auto& row : seconds_) row.fill(kUnreachable);
    std::array<Cell, size_t{kMaxSize} * kMaxSize> queue;
    int queued = 0;
    queue[queued++] = sea.shark;
    seconds_[sea.shark.row][sea.shark.col] = 0;
    for (int next = 0; next < queued; ++next) {
      for (const Cell step : kSteps) {
        const Cell to = queue[next] + step;
        if (!Inside(to, sea.size) || sea[to] > shark_size || (*this)[to] != kUnreachable) continue;
        seconds_[to.row][to.col] = (*this)[queue[next]] + 1;
        queue[queued++] = to;
      }
    }
  }

  int operator[](Cell cell) const { return seconds_[cell.row][cell.col]; }

 private:
  std::array<std::array<int, kMaxSize>, kMaxSize> seconds_;
};

bool IsPrey(int fish, int shark_size) { return fish != 0 && fish < shark_size; }

// Cells are met in reading order, so the first at the least distance wins a tie.
std::optional<Cell> NearestPrey(const Board& sea, int shark_size, const Distances& distance) {
  std::optional<Cell> nearest;
  for (const Cell cell : Cells(sea.size)) {
    if (!IsPrey(sea[cell], shark_size) || distance[cell] == kUnreachable) continue;
    if (!nearest || distance[cell] < distance[*nearest]) nearest = cell;
  }
  return nearest;
}

std::vector<Cell> PathTo(Cell goal, int size, const Distances& distance) {
  std::vector<Cell> path(distance[goal]);
  for (Cell cell = goal; distance[cell] > 0;) {
    path[distance[cell] - 1] = cell;
    cell = cell + *std::ranges::find_if(kSteps, [&](Cell step) {
             return Inside(cell + step, size) && distance[cell + step] == distance[cell] - 1;
           });
  }
  return path;
}

// Adds one search, and the walk that it leads to, to the trace.
void Record(const Board& sea, int shark_size, const Distances& distance, std::optional<Cell> prey,
            Trace& trace) {
  std::array<int, size_t{kMaxSize} * kMaxSize> level_width{};
  if (prey) trace.meals.push_back({PathTo(*prey, sea.size, distance), {}, *prey, sea[*prey]});
  for (const Cell cell : Cells(sea.size)) {
    if (IsPrey(sea[cell], shark_size)) {
      if (!prey) trace.prey_walled_off = true;
      if (prey && distance[cell] == distance[*prey]) trace.meals.back().tied.push_back(cell);
    }
    if (distance[cell] == kUnreachable) continue;
    ++trace.cells_visited;
    if (!prey || distance[cell] <= distance[*prey]) ++trace.cells_up_to_prey;
    trace.widest_level = std::max(trace.widest_level, ++level_width[distance[cell]]);
  }
}

int Play(Board sea, Trace* trace) {
  int shark_size = kFirstSharkSize;
  int meals = 0;
  int clock = 0;
  for (;;) {
    const Distances distance(sea, shark_size);
    const std::optional<Cell> prey = NearestPrey(sea, shark_size, distance);
    if (trace != nullptr) Record(sea, shark_size, distance, prey, *trace);
    if (!prey) return clock;

    clock += distance[*prey];
    sea.PutShark(*prey);
    if (++meals == shark_size) {
      ++shark_size;
      meals = 0;
    }
    if (trace != nullptr) {
      trace->meals.back().shark_size = shark_size;
      trace->meals.back().clock = clock;
    }
  }
}

}  // namespace

int SolveNaively(const Board& board) { return Play(board, nullptr); }

Trace TraceNaively(const Board& board) {
  Trace trace;
  trace.answer = Play(board, &trace);
  return trace;
}

}  // namespace sharklab::baby
