// level-bfs: an iterative BFS that finishes a level and takes its top-most, left-most prey.
//
// Cells are numbered in reading order inside a border of walls, so that prey is the least number
// on its level. Cost: the cells nearer than the prey, per meal; O(N^4) at worst.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <limits>

#include "solvers/baby/solvers.h"

namespace sharklab::baby {
namespace {

class LevelSearch {
 public:
  explicit LevelSearch(const Board& board) : cell_count_((board.size + 2) * kStride) {
    std::fill_n(fish_.begin(), cell_count_, kBorder);
    for (int row = 0; row < board.size; ++row) {
      // A copy of fixed length is a few instructions; the border then cuts it to size.
      std::memcpy(&fish_[Number({row, 0})], board.fish[row].data(), kMaxSize);
      fish_[Number({row, board.size})] = kBorder;
    }
    for (int cell = 0; cell < cell_count_; ++cell) {
      prey_[cell] = kNone;
      last_search_[cell] = fish_[cell] == 0 || fish_[cell] == 1 ? int16_t{0} : kNone;
    }
  }

  static int Number(Cell cell) { return (cell.row + 1) * kStride + cell.col + 1; }

  // Fish of the shark's new size stop being walls, and those one smaller become prey.
  void GrowTo(int shark_size) {
    const auto equal = static_cast<uint8_t>(shark_size);
    const auto smaller = static_cast<uint8_t>(shark_size - 1);
    const auto cell_count = static_cast<int16_t>(cell_count_);
    int16_t more_prey = 0;
    for (int16_t cell = 0; cell < cell_count; ++cell) {
      last_search_[cell] = fish_[cell] == equal ? int16_t{0} : last_search_[cell];
      prey_[cell] = fish_[cell] == smaller ? cell : prey_[cell];
      more_prey = static_cast<int16_t>(more_prey + (fish_[cell] == smaller ? 1 : 0));
    }
    prey_left_ += more_prey;
  }

  // Moves `shark` onto the nearest prey and eats it. Returns the distance, or 0 if there is none.
  int Hunt(int& shark) {
    if (prey_left_ == 0) return 0;
    int prey = LeastPreyBeside(shark);
    int distance = 1;
    if (prey == kNone) {
      ++search_;
      last_search_[shark] = search_;
      queue_[0] = static_cast<int16_t>(shark);
      for (int head = 0, tail = 1; prey == kNone; ++distance) {
        const int level_start = tail;
        for (; head < level_start; ++head) tail = Expand(queue_[head], tail);
        if (tail == level_start) return 0;
        // Prey beside this level is on the next one, which is then never queued.
        for (int i = level_start; i < tail; ++i) prey = std::min(prey, LeastPreyBeside(queue_[i]));
      }
    }
    prey_[prey] = kNone;
    --prey_left_;
    shark = prey;
    return distance;
  }

 private:
  static constexpr int kStride = 24;
  static constexpr int kCells = (kMaxSize + 2) * kStride;
  static constexpr uint8_t kBorder = 255;
  static constexpr int16_t kNone = std::numeric_limits<int16_t>::max();

  int LeastPreyBeside(int cell) const {
    return std::min(std::min<int>(prey_[cell - kStride], prey_[cell - 1]),
                    std::min<int>(prey_[cell + 1], prey_[cell + kStride]));
  }

  // Always stores, and keeps the entry only if the cell is new: no branch to mispredict.
  int Expand(int cell, int tail) {
    const int16_t search = search_;
    for (const int next : {cell - kStride, cell - 1, cell + 1, cell + kStride}) {
      const int16_t last = last_search_[next];
      queue_[tail] = static_cast<int16_t>(next);
      tail += last < search ? 1 : 0;
      last_search_[next] = std::max(last, search);
    }
    return tail;
  }

  int cell_count_;
  int prey_left_ = 0;
  int16_t search_ = 0;
  std::array<uint8_t, kCells> fish_;
  std::array<int16_t, kCells> prey_;  // a cell's own number if it holds prey, else kNone
  // The last search that reached each cell, so nothing is cleared between meals. kNone is a wall.
  std::array<int16_t, kCells> last_search_;
  std::array<int16_t, kCells> queue_;
};

}  // namespace

int SolveByLevelBfs(const Board& board) {
  LevelSearch search(board);
  int shark = LevelSearch::Number(board.shark);
  int clock = 0;
  for (int shark_size = kFirstSharkSize;; ++shark_size) {
    search.GrowTo(shark_size);
    // Past the biggest fish, growing changes nothing.
    const int meals_to_grow = shark_size > kBiggestFish ? kMaxSize * kMaxSize : shark_size;
    for (int meal = 0; meal < meals_to_grow; ++meal) {
      const int distance = search.Hunt(shark);
      if (distance == 0) return clock;
      clock += distance;
    }
  }
}

}  // namespace sharklab::baby
