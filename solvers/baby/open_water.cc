// open-water: twenty meals make the shark bigger than every fish. From then on nothing is a wall,
// so a walk is a Manhattan distance and no search is needed, and a row of adjacent prey is eaten
// in one bit operation. The first twenty meals are bit-flood's.
//
// Cost: bit-flood's for twenty meals, then O(1) per run of fish and O(N) per longer walk.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "solvers/baby/flood.h"
#include "solvers/baby/solvers.h"

namespace sharklab::baby {
namespace {

class OpenWater {
 public:
  explicit OpenWater(const FloodGame& game)
      : row_(game.shark.row + 1), col_(game.shark.col + 1), clock_(game.clock) {
    for (int row = 0; row < kMaxSize; ++row) prey_[row + 1] = game.prey[row] << 1;
  }

  int Finish() {
    do {
      while (EatAdjacent()) {
      }
    } while (EatDistant());
    return clock_;
  }

 private:
  // Adjacent prey wins in the order up, left, right, down. So a run along a row goes on until the
  // row has a gap or a fish appears above the shark.
  bool EatAdjacent() {
    const uint32_t shark = 1U << col_;
    const uint32_t above = prey_[row_ - 1];
    uint32_t& here = prey_[row_];
    if ((above & shark) != 0) {
      prey_[--row_] ^= shark;
      ++clock_;
    } else if ((here & shark >> 1) != 0) {
      const int stop = 31 - std::countl_zero((~here << 1 | above) & (shark - 1));
      here &= ~(shark - (1U << stop));
      clock_ += col_ - stop;
      col_ = stop;
    } else if ((here & shark << 1) != 0) {
      const int stop = std::countr_zero((~here >> 1 | above) & -(shark << 1));
      here &= ~((2U << stop) - shark);
      clock_ += stop - col_;
      col_ = stop;
    } else if ((prey_[row_ + 1] & shark) != 0) {
      prey_[++row_] ^= shark;
      ++clock_;
    } else {
      return false;
    }
    return true;
  }

  // Distance, row and column in one number, so that the least wins.
  static int Key(int distance, int row, int col) { return distance << 16 | row << 8 | col; }

  int NearestInRow(int row) const {
    // A far bit on each side stands for "no fish", and spares a branch.
    const uint64_t fish = prey_[row];
    const int left = std::countl_zero(fish << (63 - col_) | 1);
    const int right = std::countr_zero(fish >> col_ | uint64_t{1} << 63);
    const int col = left <= right ? col_ - left : col_ + right;
    return Key(std::min(left, right) + std::abs(row - row_), row, col & 0xFF);
  }

  bool EatDistant() {
    int best = NearestInRow(row_);
    for (int away = 1; away <= best >> 16 && away < kMaxSize; ++away) {
      best = std::min(best, NearestInRow(std::max(row_ - away, 0)));
      best = std::min(best, NearestInRow(std::min(row_ + away, kMaxSize + 1)));
    }
    if (best >> 16 >= 2 * kMaxSize) return false;
    clock_ += best >> 16;
    row_ = best >> 8 & 0xFF;
    col_ = best & 0xFF;
    prey_[row_] ^= 1U << col_;
    return true;
  }

  std::array<uint32_t, kMaxSize + 2> prey_{};  // inside an empty border
  int row_;
  int col_;
  int clock_;
};

}  // namespace

int SolveByOpenWater(const Board& board) {
  FloodGame game;
  return PlayUntilGrown(BestFlood(), board, game) ? OpenWater(game).Finish() : game.clock;
}

}  // namespace sharklab::baby
