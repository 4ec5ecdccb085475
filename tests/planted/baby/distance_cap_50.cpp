// Fault: "infinite" distance is 50.
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
int n, a[20][20], d[20][20], sx, sy, sz = 2, ate;
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
void bfs() {
  memset(d, -1, sizeof d);
  queue<pair<int, int>> q;
  q.push({sx, sy});
  d[sx][sy] = 0;
  while (!q.empty()) {
    int x = q.front().first, y = q.front().second;
    q.pop();
    for (int k = 0; k < 4; k++) {
      int nx = x + dx[k], ny = y + dy[k];
      if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
      if (d[nx][ny] != -1 || a[nx][ny] > sz) continue;
      d[nx][ny] = d[x][y] + 1;
      q.push({nx, ny});
    }
  }
}
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      scanf("%d", &a[i][j]);
      if (a[i][j] == 9) sx = i, sy = j, a[i][j] = 0;
    }
  int ans = 0;
  while (true) {
    bfs();
    int best = 50, bx = -1, by = -1;
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        if (a[i][j] > 0 && a[i][j] < sz && d[i][j] != -1 && d[i][j] < best)
          best = d[i][j], bx = i, by = j;
    if (bx < 0) break;
    ans += best;
    a[bx][by] = 0;
    sx = bx, sy = by;
    if (++ate == sz) sz++, ate = 0;
  }
  printf("%d\n", ans);
}
