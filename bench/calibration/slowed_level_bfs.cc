// Linked into `slowed_sharklab` in place of level-bfs, which it makes 30% slower. That build is
// what `compare` is measured against.

#include <chrono>

#include "boards/baby/board.h"

int RealLevelBfs(const sharklab::baby::Board& board) asm("__real_" SHARKLAB_SLOWED);
// NOLINTNEXTLINE(misc-use-internal-linkage): the linker looks for it
int SlowedLevelBfs(const sharklab::baby::Board& board) asm("__wrap_" SHARKLAB_SLOWED);

int SlowedLevelBfs(const sharklab::baby::Board& board) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  const int answer = RealLevelBfs(board);
  const Clock::time_point until = start + (Clock::now() - start) * 13 / 10;
  while (Clock::now() < until) {
  }
  return answer;
}
