#include "generators/baby/painting.h"

#include <algorithm>
#include <utility>

namespace sharklab::baby {

Cell AnyCell(Random& random, int size) {
  const int row = random.Below(size);
  return {row, random.Below(size)};
}

Board FilledBoard(Random& random, int size, int fish) {
  return Strewn(random, size, [&] { return fish; });
}

int BiggestPreyAtMeal(int meal) {
  int shark_size = kFirstSharkSize;
  while (meal >= shark_size && shark_size <= kBiggestFish) meal -= shark_size++;
  return shark_size - 1;
}

void ScatterFoodChain(Random& random, Board& board, int count) {
  std::vector<Cell> empty;
  for (const Cell cell : Cells(board.size)) {
    if (board[cell] == 0 && cell != board.shark) empty.push_back(cell);
  }
  random.Shuffle(empty);
  // Fish as big as can be make longer games, but in a corridor they block the way.
  const int slack = random.Below(3);
  for (int meal = 0; meal < count && meal < std::ssize(empty); ++meal) {
    const int biggest = BiggestPreyAtMeal(meal);
    board[empty[meal]] =
        static_cast<uint8_t>(random.Between(std::max(1, biggest - slack), biggest));
  }
}

std::vector<std::vector<Cell>> LevelsFromShark(const Board& board,
                                               const std::array<Cell, 4>& steps) {
  Board unseen = board;
  unseen[board.shark] = kWall;
  std::vector<std::vector<Cell>> levels;
  for (std::vector<Cell> level = {board.shark}; !level.empty();) {
    for (const Cell from : levels.emplace_back(std::exchange(level, {}))) {
      for (const Cell step : steps) {
        const Cell to = from + step;
        if (!Inside(to, board.size) || unseen[to] == kWall) continue;
        unseen[to] = kWall;
        level.push_back(to);
      }
    }
  }
  return levels;
}

Reach ReachOf(const Board& board) {
  constexpr int kWidth = Board::kRowBytes;
  std::array<bool, size_t{kWidth} * (kMaxSize + 2)> open{};
  for (const Cell cell : Cells(board.size)) {
    open[(cell.row + 1) * kWidth + cell.col] = board[cell] != kWall;
  }
  std::array<int, size_t{kMaxSize} * kMaxSize + 1> queue;
  queue[0] = (board.shark.row + 1) * kWidth + board.shark.col;
  open[queue[0]] = false;
  Reach reach{.farthest = -1};
  for (int head = 0, tail = 1; head < tail; ++reach.farthest) {
    reach.widest_level = std::max(reach.widest_level, tail - head);
    for (const int level_end = tail; head < level_end; ++head) {
      for (const int step : {-kWidth, -1, 1, kWidth}) {
        queue[tail] = queue[head] + step;
        tail += static_cast<int>(std::exchange(open[queue[tail]], false));
      }
    }
  }
  return reach;
}

Board WithPreyAtFarEnd(Board board) {
  const Cell end = LevelsFromShark(board).back().front();
  if (end != board.shark) board[end] = 1;
  return board;
}

Board WithoutWater(Board board) {
  for (const Cell cell : Cells(board.size)) {
    if (board[cell] == 0 && cell != board.shark) board[cell] = 1;
  }
  return board;
}

Board Turned(const Board& board, int symmetry) {
  const auto image = [&](Cell cell) {
    if ((symmetry & 1) != 0) cell.row = board.size - 1 - cell.row;
    if ((symmetry & 2) != 0) cell.col = board.size - 1 - cell.col;
    return (symmetry & 4) != 0 ? Cell{cell.col, cell.row} : cell;
  };
  Board turned{.size = board.size, .shark = image(board.shark)};
  for (const Cell cell : Cells(board.size)) turned[image(cell)] = board[cell];
  return turned;
}

}  // namespace sharklab::baby
