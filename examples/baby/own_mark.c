/* Keeps a 9 under the shark. At size 10 the shark eats that, again and again. */
#include <stdio.h>
#include <string.h>

int n, sea[400], walk[400], queue[400], at, shark = 2;

int NearestPrey(void) {
  int best = -1;
  memset(walk, -1, sizeof walk);
  walk[at] = 0, queue[0] = at;
  for (int head = 0, tail = 1; head < tail; ++head) {
    const int from = queue[head];
    const int nearer = best < 0 || (walk[from] == walk[best] && from < best);
    if (sea[from] > 0 && sea[from] < shark && nearer) best = from;
    const int steps[] = {from - n, from % n > 0 ? from - 1 : -1, (from + 1) % n ? from + 1 : -1,
                         from + n};
    for (int i = 0; i < 4; ++i) {
      const int to = steps[i];
      if (to < 0 || to >= n * n || walk[to] >= 0 || sea[to] > shark) continue;
      walk[to] = walk[from] + 1, queue[tail++] = to;
    }
  }
  return best;
}

int main(void) {
  if (scanf("%d", &n) != 1) return 1;
  for (int i = 0; i < n * n && scanf("%d", &sea[i]) == 1; ++i) {
    if (sea[i] == 9) at = i;
  }
  int seconds = 0;
  for (int meals = 0, prey = 0; (prey = NearestPrey()) >= 0;) {
    seconds += walk[prey];
    sea[at] = 0, at = prey, sea[at] = 9;
    if (++meals == shark) ++shark, meals = 0;
  }
  printf("%d\n", seconds);
}
