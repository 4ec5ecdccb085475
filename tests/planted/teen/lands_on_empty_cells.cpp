// Fault: the shark may stop on an empty cell, keeping its direction.
#include <cstdio>
#include <cstring>
struct Fish {
  int x, y, d;
  bool alive;
} fish[17];
int a[4][4], ans;
int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, dy[8] = {0, -1, -1, -1, 0, 1, 1, 1};
bool in(int x, int y) { return x >= 0 && x < 4 && y >= 0 && y < 4; }
void moveFish() {
  for (int i = 1; i <= 16; i++) {
    Fish& f = fish[i];
    if (!f.alive) continue;
    for (int k = 0; k < 8; k++) {
      int nd = (f.d + k) % 8;
      int nx = f.x + dx[nd], ny = f.y + dy[nd];
      if (!in(nx, ny) || a[nx][ny] == -1) continue;
      int o = a[nx][ny];
      if (o) fish[o].x = f.x, fish[o].y = f.y;
      a[f.x][f.y] = o;
      a[nx][ny] = i;
      f.x = nx, f.y = ny;
      f.d = nd;
      break;
    }
  }
}
void dfs(int x, int y, int d, int sum) {
  if (sum > ans) ans = sum;
  moveFish();
  int ta[4][4];
  Fish tf[17];
  memcpy(ta, a, sizeof a);
  memcpy(tf, fish, sizeof fish);
  for (int s = 1; s <= 3; s++) {
    int nx = x + dx[d] * s, ny = y + dy[d] * s;
    if (!in(nx, ny)) break;
    int id = a[nx][ny];
    a[x][y] = 0;
    a[nx][ny] = -1;
    fish[id].alive = false;
    dfs(nx, ny, id ? fish[id].d : d, sum + id);
    memcpy(a, ta, sizeof a);
    memcpy(fish, tf, sizeof fish);
  }
}
int main() {
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < 4; j++) {
      int d;
      scanf("%d %d", &a[i][j], &d);
      fish[a[i][j]] = {i, j, d - 1, true};
    }
  int first = a[0][0];
  fish[first].alive = false;
  a[0][0] = -1;
  dfs(0, 0, fish[first].d, first);
  printf("%d\n", ans);
}
