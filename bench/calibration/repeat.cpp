// A correct Baby Shark solution that plays its board REPEATS times, so that its work can be set.
#include <array>
#include <cstdio>

namespace {

constexpr int kWidth = 22;
constexpr int kWall = 99;
using Sea = std::array<int, kWidth * kWidth>;

int Play(Sea sea, int shark) {
  int seconds = 0;
  for (int size = 2, meals = 0;;) {
    Sea walk{};
    Sea queue{shark};
    walk[shark] = 1;
    int prey = 0;
    for (int head = 0, tail = 1; head < tail; ++head) {
      const int cell = queue[head];
      if (prey != 0 && walk[cell] > walk[prey]) break;
      if (sea[cell] != 0 && sea[cell] < size && (prey == 0 || cell < prey)) prey = cell;
      for (const int next : {cell - kWidth, cell - 1, cell + 1, cell + kWidth}) {
        if (walk[next] != 0 || sea[next] > size) continue;
        walk[next] = walk[cell] + 1;
        queue[tail++] = next;
      }
    }
    if (prey == 0) return seconds;
    seconds += walk[prey] - 1;
    sea[shark = prey] = 0;
    if (++meals == size) ++size, meals = 0;
  }
}

}  // namespace

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  Sea sea;
  sea.fill(kWall);
  // Volatile, so that the compiler cannot tell that each game is the same.
  volatile int shark = 0;
  for (int i = 0; i < n * n; ++i) {
    const int cell = (i / n + 1) * kWidth + i % n + 1;
    if (std::scanf("%d", &sea[cell]) != 1) return 1;
    if (sea[cell] == 9) sea[cell] = 0, shark = cell;
  }
  int total = 0;
  for (int game = 0; game < REPEATS; ++game) total += Play(sea, shark);
  std::printf("%d\n", total / REPEATS);
}
